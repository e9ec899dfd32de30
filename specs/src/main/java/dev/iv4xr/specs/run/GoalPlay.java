package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.Mission;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.episode.Watcher;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.exploration.Coverage;
import dev.iv4xr.engine.exploration.Listener;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.oracle.Findings;
import dev.iv4xr.engine.oracle.Oracle;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.Template;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a test whose agents have goals, in one world. */
record GoalPlay(Stage stage, Lease lease, Script script) {
    Result play() {
        TestCase test = stage.test();
        Session session = lease.open(script.options(), stage.seed());
        List<Part> parts = script.cast(session.arena().agents(), test);
        String agent = Script.lead(parts);
        stage.send(Templates.origin(stage, script));
        Transcript transcript = new Transcript();
        GoalActivity activity = new GoalActivity(test, script);
        KnownFailure known = new KnownFailure(test.expectedFailure());
        Goal setup = script.setup() == null ? null : known.following(script.setup());
        Result result = known.judge(activity.judge(watched(
                session,
                setup,
                known.following(parts),
                transcript.andThen(activity).andThen(stage::send))));
        stage.cutShort = known.wasCutShort();
        result = Judging.confirmAlive(result, session, agent, test.source());
        if (result.brokeDown()) {
            lease.spoil();
        } else if (!result.passed() && lease.offer().has(Capability.SCREENSHOT)) {
            screenshot(session, agent);
        }
        if (result.passed() && parts.size() == 1 && transcript.hasSolved()) {
            writeSolution(transcript, agent, result.cycles());
        }
        return result;
    }

    private void writeSolution(Transcript transcript, String agent, long cycles) {
        // Only half of what is left, so that a test that has passed cannot time out after all.
        Rehearsal rehearsal =
                new Rehearsal(stage, lease, script, agent, stage.left().dividedBy(2));
        Transcript.Solution solution = transcript.solution(rehearsal, cycles);
        Template template = Templates.bare(stage, script, agent);
        Map<String, Object> keys = new LinkedHashMap<>();
        if (solution.budget() > TestCase.DEFAULT_BUDGET) {
            keys.put("budget", solution.budget());
        }
        keys.put("goal", solution.steps());
        stage.writeSpec(
                "solution", script, template, List.of(template.test(stage.test().name(), keys)), solution.doubt());
        if (solution.doubt() != null) {
            stage.warn("solution.yaml is not confirmed: " + solution.doubt());
        }
    }

    private Result watched(Session session, @Nullable Goal setup, List<Part> parts, Consumer<Event> events) {
        TestCase test = stage.test();
        Findings<String> findings = new Findings<>((number, entry) -> stage.found(number, entry.finding(null)));
        Judging judging = new Judging(stage, lease, session, findings, symptom -> findings.add(symptom, () -> ""));
        List<Oracle> oracles = Judging.oracles(script);
        Result result;
        if (test.tracking().modelled()) {
            Part part = parts.get(0);
            Modelling modelling = new Modelling(stage, script, Templates.full(stage, script, part.agent()));
            Coverage coverage = new Coverage();
            Listener listener = new Listener(modelling.model, coverage);
            List<Part> heard = List.of(new Part(part.agent(), null, false, listener.during(part.goal())));
            Mission mission = mission(setup, heard, judging.watchers(oracles, scope -> listener));
            result = modelling.conclude(Episode.play(mission, session, stage.seed(), events), coverage);
            listener.unknownNames()
                    .forEach(name -> stage.warn("nothing seen has the property '" + name + "' of its abstraction"));
        } else {
            result = Episode.play(mission(setup, parts, judging.watchers(oracles)), session, stage.seed(), events);
        }
        return Judging.conclude(
                result,
                findings.entries().stream().map(entry -> entry.finding(null)).toList(),
                findings.vacuous(oracles));
    }

    private Mission mission(@Nullable Goal setup, List<Part> parts, List<Watcher.Factory> watchers) {
        TestCase test = stage.test();
        return new Mission(
                parts,
                setup,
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
