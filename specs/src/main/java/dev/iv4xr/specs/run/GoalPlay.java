package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.Mission;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.episode.Watcher;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.exploration.Coverage;
import dev.iv4xr.engine.exploration.Listener;
import dev.iv4xr.engine.oracle.Findings;
import dev.iv4xr.engine.oracle.Oracle;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.Template;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Plays a test whose agents have goals, in one world. */
record GoalPlay(Stage stage, Lease lease, Script script) {
    Result play() {
        TestCase test = stage.test();
        Session session = lease.open(script.options(), stage.seed());
        List<Part> parts = script.cast(session.arena().agents(), test);
        String agent = parts.stream()
                .filter(part -> !part.mock())
                .findFirst()
                .orElseThrow()
                .agent();
        stage.send(Templates.origin(stage, script));
        Transcript transcript = new Transcript();
        Result result = watched(session, parts, transcript.andThen(stage::send));
        result = Judging.confirmAlive(result, session, agent, test.source());
        if (result.brokeDown()) {
            lease.spoil();
        } else if (!result.passed() && lease.offer().has(Capability.SCREENSHOT)) {
            screenshot(session, agent);
        }
        if (result.passed() && parts.size() == 1 && transcript.hasSolved()) {
            // Only half of what is left, so that a test that has passed cannot time out after all.
            Rehearsal rehearsal =
                    new Rehearsal(stage, lease, script, agent, stage.left().dividedBy(2));
            List<Object> steps = transcript.steps(rehearsal, result.cycles(), stage::warn);
            Template template = Templates.bare(test, script, agent);
            stage.send(new Event.Document(
                    "solution",
                    "solution.yaml",
                    template.spec(test.suite(), List.of(template.test(test.name(), Map.of("goal", steps))), null)));
        }
        return result;
    }

    private Result watched(Session session, List<Part> parts, Consumer<Event> events) {
        TestCase test = stage.test();
        Findings<String> findings = new Findings<>();
        Judging judging = new Judging(stage, lease, session, findings, symptom -> findings.add(symptom, () -> ""));
        List<Oracle> oracles = Judging.oracles(script);
        Result result;
        if (test.tracking().modelled()) {
            Part part = parts.get(0);
            Modelling modelling = new Modelling(stage, Templates.full(stage, script, part.agent()));
            Coverage coverage = new Coverage();
            Listener listener = new Listener(modelling.model, coverage);
            List<Part> heard = List.of(new Part(part.agent(), null, false, listener.during(part.goal())));
            Mission mission = mission(heard, judging.watchers(oracles, scope -> listener));
            result = modelling.conclude(Episode.play(mission, session, stage.seed(), events), coverage);
        } else {
            result = Episode.play(mission(parts, judging.watchers(oracles)), session, stage.seed(), events);
        }
        return Judging.conclude(
                result,
                findings.entries().stream()
                        .map(entry -> new Finding(
                                entry.first().oracle(),
                                entry.first().fails(),
                                entry.first().failure(),
                                entry.count(),
                                null))
                        .toList(),
                findings.vacuous(oracles));
    }

    private Mission mission(List<Part> parts, List<Watcher.Factory> watchers) {
        TestCase test = stage.test();
        return new Mission(
                parts,
                script.setup(),
                test.properties(),
                test.budget(),
                test.timeout(),
                test.trace(),
                test.source(),
                watchers,
                script.temperament());
    }

    /** The verdict is in, so a fault here changes nothing but that the game is not used again. */
    private void screenshot(Session session, String agent) {
        try {
            session.screenshot(agent).ifPresent(png -> stage.send(new Event.Picture("screenshot", "failure.png", png)));
        } catch (GameException fault) {
            stage.warn("there is no screenshot: " + fault.getMessage());
            lease.spoil();
        }
    }
}
