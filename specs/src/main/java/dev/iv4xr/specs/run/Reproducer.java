package dev.iv4xr.specs.run;

import dev.iv4xr.engine.agent.Halt;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.Mission;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.exploration.Shrinker;
import dev.iv4xr.engine.exploration.Trail;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.oracle.Endings;
import dev.iv4xr.engine.oracle.Findings;
import dev.iv4xr.engine.oracle.Symptom;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.plan.Plan;
import dev.iv4xr.specs.plan.Planner;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.Sut;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.Template;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes each finding of a scriptless test as a short spec. What it tries out in a fresh world is that text, unmasked. */
record Reproducer(Stage stage, Lease lease, Script script, Template template) {
    /** The cycles that a reproduction waits at its end, for a late line in the log or a fall to show. */
    private static final int AFTERMATH = 60;

    private static final Duration MARGIN = Duration.ofSeconds(2);

    /** Keeps a bug as soon as it is met, with all that was done as its spec, in case the test is cut short. */
    void met(int number, Findings.Entry<Trail> entry) {
        List<Trail.Leg> legs = entry.context().legs();
        if (entry.count() == 1) {
            write(number, entry.first(), legs, "the test ended before these steps could be tried in a fresh world");
        }
        stage.found(number, entry.finding(reproduction(number, legs, false)));
    }

    List<Finding> findings(List<Findings.Entry<Trail>> entries, Chart chart) {
        lease.mute();
        List<Finding> findings = new ArrayList<>();
        for (Findings.Entry<Trail> entry : entries) {
            // Each has its share of the time that is left.
            Duration reserve = stage.left().minus(stage.left().dividedBy(entries.size() - findings.size()));
            Finding finding = entry.finding(reproduce(entry, chart, findings.size() + 1, reserve));
            findings.add(finding);
            stage.found(findings.size(), finding);
        }
        return findings;
    }

    private void write(int number, Symptom bug, List<Trail.Leg> legs, @Nullable String doubt) {
        stage.writeSpec("finding-" + number, script, template, List.of(test(bug, legs)), doubt);
    }

    private static Finding.Reproduction reproduction(int number, List<Trail.Leg> legs, boolean confirmed) {
        return new Finding.Reproduction("finding-" + number + ".yaml", legs.size() + 1, confirmed);
    }

    private Finding.Reproduction reproduce(Findings.Entry<Trail> entry, Chart chart, int number, Duration reserve) {
        Symptom bug = entry.first();
        List<List<Trail.Leg>> drafts = Shrinker.drafts(
                entry.context(),
                chart,
                bug.place() == null ? bug.failure().position() : bug.place().centre());
        Optional<List<Trail.Leg>> shrunk = new Shrinker(new Shrinker.Trial() {
                    private boolean hasShown;

                    @Override
                    public boolean showsBug(List<Trail.Leg> legs) {
                        boolean shows = shows(template.spec(stage.test().suite(), List.of(test(bug, legs)), null), bug);
                        hasShown |= shows;
                        return shows;
                    }

                    /** To confirm this one is worth more than to shorten the next. */
                    @Override
                    public boolean isPossible() {
                        return lease.canRenew()
                                && stage.left().compareTo(longestWait().plus(hasShown ? reserve : reserve.dividedBy(2)))
                                        > 0;
                    }
                })
                .shrink(drafts);
        List<Trail.Leg> legs = shrunk.orElse(entry.context().legs());
        write(
                number,
                bug,
                legs,
                shrunk.isPresent() ? null : "these steps were not seen to show the bug in a fresh world");
        return reproduction(number, legs, shrunk.isPresent());
    }

    private Duration longestWait() {
        Sut sut = stage.test().sut();
        return sut.connector().isRemote()
                ? MARGIN.plus(sut.timeout())
                        .plus(
                                sut.launch() == null
                                        ? Duration.ZERO
                                        : sut.launch().grace())
                : MARGIN;
    }

    private Map<String, Object> test(Symptom bug, List<Trail.Leg> legs) {
        List<Object> steps = new ArrayList<>(template.steps(legs));
        steps.add(template.step(new Deed.Wait(AFTERMATH)));
        Map<String, Object> keys = new LinkedHashMap<>();
        script.oracles().stream()
                .filter(declared -> declared.name().equals(bug.oracle()))
                .forEach(declared -> keys.putAll(declared.keys()));
        keys.put("goal", steps);
        String name = bug.oracle() + ", found by " + stage.test().name();
        return template.test(name, keys);
    }

    private boolean shows(String spec, Symptom bug) {
        Plan plan = new Planner(List.of(stage.test().sut().connector()), System.getenv())
                .plan(stage.test().spec().file().resolveSibling("finding.yaml"), spec);
        if (!plan.isSound()) {
            stage.warn("a reproduction is no sound spec: "
                    + plan.diagnostics().get(0).message());
            return false;
        }
        try {
            return play(plan.tests().get(0), bug);
        } catch (GameException fault) {
            lease.spoil();
            return false;
        } catch (Mistake mistake) {
            stage.warn("a reproduction is no sound spec: " + mistake.getMessage());
            return false;
        }
    }

    private boolean play(TestCase test, Symptom bug) {
        Session session = lease.open(script.options(), stage.seed());
        Script steps = lease.bind(test);
        List<Part> parts = steps.cast(session.arena().agents(), test);
        List<Symptom> symptoms = new ArrayList<>();
        Endings endings = new Endings();
        Judging judging = new Judging(stage, lease, session, new Findings<>(), symptom -> {
            symptoms.add(symptom);
            if (bug.isOfSameBug(symptom)) {
                // There is no need to play on.
                throw new Halt(symptom.failure());
            }
        });
        Result result = Episode.play(
                new Mission(
                        parts,
                        steps.setup(),
                        test.properties(),
                        test.budget(),
                        stage.left().minus(longestWait()),
                        Map.of(),
                        null,
                        judging.watchers(Judging.oracles(steps), endings),
                        steps.temperament()),
                session,
                stage.seed(),
                event -> {});
        result = Judging.confirmAlive(result, session, parts.get(0).agent(), test.source());
        if (result.brokeDown()) {
            lease.spoil();
        }
        return symptoms.stream().anyMatch(bug::isOfSameBug)
                || result.failures().stream()
                        .filter(failure -> symptoms.stream()
                                .noneMatch(symptom -> symptom.failure().equals(failure)))
                        .anyMatch(failure -> failure.kind() == Failure.Kind.PROPERTY
                                ? bug.failure().kind() == Failure.Kind.PROPERTY
                                : endings.symptomOf(failure)
                                        .filter(bug::isOfSameBug)
                                        .isPresent());
    }
}
