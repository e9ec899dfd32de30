package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PlanOptions;
import dev.iv4xr.engine.event.Fingerprint;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.reports.results.StoredResults;
import dev.iv4xr.reports.triage.Bug;
import dev.iv4xr.reports.triage.FindingJson;
import dev.iv4xr.reports.triage.KnownEntries;
import dev.iv4xr.runner.files.AtomicFiles;
import dev.iv4xr.runner.files.FileLocks;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.known.KnownFile;
import dev.iv4xr.specs.known.KnownFinding;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(name = "accept", description = "Add the findings of a run to a file of known ones.", sortOptions = false)
final class AcceptCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "RESULTS", description = "A folder of results, or its results.json.")
    private Path results = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The file that the specs name under 'known'. What it holds is kept.")
    private Path file = Path.of("");

    @Option(names = "--only", paramLabel = "FINGERPRINT", description = "Only this finding. Repeat it for several.")
    private List<String> only = List.of();

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why they are accepted.")
    private String reason = "";

    @Option(names = "--ticket", paramLabel = "TEXT", description = "Where they are tracked.")
    private String ticket = "";

    @Option(
            names = "--expires",
            paramLabel = "DATE",
            converter = Day.class,
            description = "The last day on which they are accepted, as 2030-01-31.")
    private @Nullable LocalDate expires;

    static final class Day implements ITypeConverter<LocalDate> {
        @Override
        public LocalDate convert(String text) {
            try {
                return LocalDate.parse(text);
            } catch (DateTimeParseException e) {
                throw new TypeConversionException("expected year-month-day, but found '" + text + "'");
            }
        }
    }

    @Override
    public Integer call() {
        StoredResults run = StoredResults.read(StoredResults.locate(results));
        List<Bug> all = Bug.of(run.tree());
        List<Bug> bugs = chosen(all, run);
        PrintWriter out = command.commandLine().getOut();
        Diagnostics diagnostics = new Diagnostics();
        try {
            FileLocks.whileLocked(file, () -> {
                Optional<KnownFile> known = diagnostics.attempt(() -> KnownFile.read(file, diagnostics));
                if (known.isPresent() && diagnostics.errorCount() == 0) {
                    add(bugs, all, run, known.get(), out);
                }
            });
        } catch (IOException e) {
            return ExitCodes.cannotWrite(e, command);
        }
        if (!PlanOptions.report(diagnostics.list(), command.commandLine().getErr())) {
            return ExitCodes.INVALID_INPUT;
        }
        run.tree()
                .path("tests")
                .valueStream()
                .filter(test -> test.path("status").asText().equals("failed")
                        && !FindingJson.otherFailures(test).isEmpty())
                .forEach(
                        test -> out.println(
                                SourceExcerpt.printable(test.path("id").asText())
                                        + " has a failure that is no finding, and will still fail; expect-failure marks such a test"));
        return ExitCodes.OK;
    }

    private List<Bug> chosen(List<Bug> bugs, StoredResults run) {
        if (bugs.isEmpty()
                && run.tree()
                        .path("tests")
                        .valueStream()
                        .flatMap(FindingJson::ofAllTries)
                        .findAny()
                        .isPresent()) {
            throw new InvalidInputException(
                    null, run.file() + " is from a release without fingerprints; run the tests again");
        }
        List<String> texts = bugs.stream().map(bug -> bug.fingerprint().text()).toList();
        for (String wanted : only) {
            if (!texts.contains(wanted)) {
                throw new InvalidInputException(null, run.file() + " has no finding with the fingerprint " + wanted);
            }
        }
        return bugs.stream()
                .filter(bug -> only.isEmpty() || only.contains(bug.fingerprint().text()))
                .toList();
    }

    private void add(List<Bug> bugs, List<Bug> all, StoredResults run, KnownFile known, PrintWriter out)
            throws IOException {
        List<Fingerprint> listed =
                known.findings().stream().map(KnownFinding::fingerprint).toList();
        // The run may not have named this file, so its fingerprints may be those of other entries.
        Map<Integer, Integer> matches =
                Fingerprint.match(listed, all.stream().map(Bug::fingerprint).toList());
        Set<String> taken = listed.stream().map(Fingerprint::text).collect(Collectors.toCollection(HashSet::new));
        List<KnownFinding> added = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (Bug bug : bugs) {
            Integer match = bug.fingerprint().cases().isEmpty() ? matches.get(all.indexOf(bug)) : covering(bug, listed);
            if (match == null) {
                KnownFinding entry = new KnownFinding(
                        bug.fingerprint().otherThan(taken), bug.message(), names(bug, run), reason, ticket, expires);
                taken.add(entry.fingerprint().text());
                added.add(entry);
                lines.add("accepted " + entry.fingerprint().text() + " " + bug.message());
            } else if (known.findings()
                    .get(match)
                    .on(LocalDate.now(ZoneOffset.UTC))
                    .isExpired()) {
                lines.add("expired  " + listed.get(match).text() + " " + bug.message()
                        + "; change its date in the file to accept it again");
            }
        }
        if (!added.isEmpty() || Files.notExists(file)) {
            AtomicFiles.replace(file, known.textWith(added));
        }
        lines.add(Plurals.counted(added.size(), "finding") + " added to " + file + ", which now has " + taken.size()
                + ".");
        lines.forEach(line -> out.println(SourceExcerpt.printable(line)));
    }

    private static @Nullable Integer covering(Bug bug, List<Fingerprint> listed) {
        return IntStream.range(0, listed.size())
                .filter(index -> listed.get(index).covers(bug.fingerprint()))
                .boxed()
                .findFirst()
                .orElse(null);
    }

    private static List<String> names(Bug bug, StoredResults run) {
        return run.tests().stream()
                .filter(test -> bug.tests().contains(test.id()))
                .map(test -> KnownEntries.listedName(test.name()))
                .distinct()
                .toList();
    }
}
