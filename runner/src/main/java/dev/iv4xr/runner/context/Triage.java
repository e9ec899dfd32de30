package dev.iv4xr.runner.context;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.Fingerprint;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.oracle.ErrorSignature;
import dev.iv4xr.engine.oracle.FindingCollector;
import dev.iv4xr.engine.oracle.FirmGround;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.runner.written.LevelIdentity;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.known.KnownFile;
import dev.iv4xr.specs.known.KnownFinding;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the bugs of one test their fingerprints, and recognises the known ones. */
public final class Triage {
    /** As a share of the side of a bug's place, which makes it 4 body radii. */
    private static final double STOREY = 0.25;

    private final TestContext context;
    private final List<KnownFinding> known;
    private final FirmGround ground = new FirmGround();

    /** Fixed at the start, so that an entry cannot expire in the middle of a test. */
    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);

    Triage(TestContext context, @Nullable KnownFile file) {
        this.context = context;
        known = file == null ? List.of() : file.findings();
    }

    public Finding finding(FindingCollector.Entry<?> entry, Finding.@Nullable Reproduction reproduction) {
        BugOccurrence bug = entry.first();
        Fingerprint print = fingerprint(bug);
        Failure failure = bug.failure();
        if (!print.cases().isEmpty()) {
            Optional<Fingerprint> covering = covering(print);
            if (covering.isEmpty() && knownPrints().map(Fingerprint::kind).anyMatch(print.kind()::equals)) {
                failure = failure.withValues(Stream.concat(
                                failure.values().stream(),
                                Stream.of("cases that no known finding lists in full = "
                                        + String.join("; ", print.cases())))
                        .toList());
            }
            print = print.named(covering.orElse(
                            print.otherThan(knownPrints().map(Fingerprint::text).collect(Collectors.toSet())))
                    .text());
        }
        Finding finding = new Finding(bug.oracle(), bug.fails(), failure, entry.count(), reproduction, print, null);
        return recognise(List.of(finding)).get(0);
    }

    public FirmGround ground() {
        return ground;
    }

    /** Whether two occurrences of what looks like one bug are two holes, or are not excused by the same entry. */
    public boolean areApart(BugOccurrence one, BugOccurrence other) {
        if (other.opening() != null) {
            return isAnotherHole(one, other.opening());
        }
        return !known.isEmpty()
                && !other.cases().isEmpty()
                && !covering(fingerprint(one)).equals(covering(fingerprint(other)));
    }

    private boolean isAnotherHole(BugOccurrence bug, Vec3 opening) {
        Box place = bug.place();
        return bug.opening() != null
                && place != null
                && ground.separates(
                        Objects.requireNonNullElse(bug.scene(), ""),
                        bug.opening().rounded(),
                        opening.rounded(),
                        STOREY * place.size().y());
    }

    private Stream<Fingerprint> knownPrints() {
        return known.stream().map(KnownFinding::fingerprint);
    }

    private Optional<Fingerprint> covering(Fingerprint print) {
        return knownPrints().filter(entry -> entry.covers(print)).findFirst();
    }

    /** An entry excuses only the nearest of these, so that a known hole cannot hide a new one beside it. */
    public List<Finding> recognise(List<Finding> findings) {
        Map<Integer, Integer> matches = Fingerprint.match(
                known.stream().map(KnownFinding::fingerprint).toList(),
                findings.stream().map(Finding::fingerprint).toList());
        return IntStream.range(0, findings.size())
                .mapToObj(i -> findings.get(i)
                        .with(matches.containsKey(i) ? known.get(matches.get(i)).on(today) : null))
                .toList();
    }

    private Fingerprint fingerprint(BugOccurrence bug) {
        Failure failure = bug.failure();
        // The last action is a guess at the cause of a crash. The error that the game ended on is the cause.
        String subject = failure.kind().isBreakdown()
                ? ErrorSignature.ofLastError(failure.log())
                        .map(error -> error + " " + failure.exitCode().orElse(0))
                        .orElse(bug.subject())
                : bug.subject();
        List<String> parts = new ArrayList<>(List.of(bug.oracle(), subject));
        if (bug.scene() != null) {
            // A scene without a name goes by a digest of its ground, which the smallest move changes.
            parts.add(bug.scene().replaceFirst("^unnamed-.*", ""));
            parts.addAll(LevelIdentity.names(context.script().options().values()));
        }
        Fingerprint anywhere = Fingerprint.of(context.secrets().mask(parts));
        Box box = bug.place();
        if (box == null) {
            return anywhere.inCases(cases(bug));
        }
        Space space = Objects.requireNonNullElse(failure.space(), Space.THREE_D);
        Vec3 size = box.size().rounded();
        Vec3 half = size.times(0.5).rounded();
        Fingerprint placed = anywhere.at(
                new Fingerprint.Place(
                        space.toEditor(box.centre().rounded()),
                        Math.max(half.x(), Math.max(half.y(), half.z())),
                        bug.opening() == null
                                ? List.of()
                                : space.toEditor(bug.opening().rounded())),
                Math.min(size.x(), Math.min(size.y(), size.z())));
        List<String> unlike = knownPrints()
                .filter(entry -> entry.distanceTo(placed).isPresent()
                        && opening(entry, space)
                                .filter(there -> isAnotherHole(bug, there))
                                .isPresent())
                .map(Fingerprint::text)
                .toList();
        return new Fingerprint(placed.text(), placed.place(), List.of(), unlike);
    }

    private static Optional<Vec3> opening(Fingerprint entry, Space space) {
        List<Double> at = entry.place() == null ? List.of() : entry.place().through();
        return at.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        at.size() == 2
                                ? space.fromEditor(at.get(0), at.get(1))
                                : new Vec3(at.get(0), at.get(1), at.get(2)));
    }

    /** As a file of known findings holds them. They name the level where the fingerprint does not. */
    private List<String> cases(BugOccurrence bug) {
        String level = bug.scene() == null
                ? String.join(
                        " ", LevelIdentity.names(context.script().options().values()))
                : "";
        return bug.cases().stream()
                .map(each -> context.secrets().mask(level.isEmpty() ? each : each + " with " + level))
                .map(each -> SourceExcerpt.printable(each).strip())
                .toList();
    }
}
