package dev.iv4xr.runner.driver;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.EpisodeSpec;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.inference.GameCoverage;
import dev.iv4xr.engine.inference.ModelRecorder;
import dev.iv4xr.engine.oracle.FindingCollector;
import dev.iv4xr.engine.oracle.Oracle;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.kind.TestDriver;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.plan.ActionKeys;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TestScript;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a test whose agents have goals, in one world. */
public record GoalDriver(TestContext context, GameHandle game, TestScript script) implements TestDriver {

    public GoalDriver(TestContext context) {
        this(context, context.game(), context.script());
    }

    @Override
    public TestResult play() {
        TestCase test = context.test();
        Session session = game.open(script.options(), context.seed());
        List<AgentAssignment> assignments = script.assignAgents(session.arena().agents(), test);
        String agent = TestScript.leadAgent(assignments);
        context.send(SpecTemplateFactory.origin(context, script));
        SolutionRecorder solutionRecorder = new SolutionRecorder();
        VacuousGoalCheck activity = new VacuousGoalCheck(test, script);
        ExpectedFailureTracker known = new ExpectedFailureTracker(test.expectedFailure());
        Goal setup = script.setup() == null ? null : known.following(script.setup());
        AtomicBoolean ended = new AtomicBoolean();
        Consumer<Event> endings = event -> ended.compareAndSet(false, event instanceof Event.GameFault);
        TestResult result = known.judge(activity.judge(watched(
                session,
                setup,
                known.following(assignments),
                solutionRecorder.andThen(activity).andThen(endings).andThen(context::send))));
        context.cutShort = known.wasCutShort();
        // A game that has exited as the test expects cannot be asked anything more.
        result = ended.get() ? result : EpisodeOracles.confirmAlive(result, session, agent, test.source());
        if (ended.get() || result.brokeDown()) {
            game.markBroken();
        } else if (!result.passed() && game.offer().has(Capability.SCREENSHOT)) {
            screenshot(session, agent);
        }
        if (result.passed() && assignments.size() == 1 && solutionRecorder.hasSolved()) {
            writeSolution(solutionRecorder, agent, result.cycles());
        }
        return result;
    }

    private void writeSolution(SolutionRecorder solutionRecorder, String agent, long cycles) {
        // Only half of the remaining time, so that a test that has passed cannot still time out.
        StepValidator validator = new StepValidator(
                context, game, script, agent, context.timeLeft().dividedBy(2));
        SolutionRecorder.Solution solution = solutionRecorder.solution(validator, cycles);
        SpecTemplate template = SpecTemplateFactory.withoutSetup(context, script, agent);
        Map<String, Object> keys = new LinkedHashMap<>();
        if (solution.budget() > TestCase.DEFAULT_BUDGET) {
            keys.put("budget", solution.budget());
        }
        keys.put("goal", solution.steps());
        context.writeSpec(
                "solution",
                script,
                template,
                List.of(template.test(context.test().name(), keys)),
                solution.whyUnconfirmed());
        if (solution.whyUnconfirmed() != null) {
            context.warn("solution.yaml is not confirmed: " + solution.whyUnconfirmed());
        }
    }

    private TestResult watched(
            Session session, @Nullable Goal setup, List<AgentAssignment> assignments, Consumer<Event> events) {
        TestCase test = context.test();
        FindingCollector<String> findings =
                new FindingCollector<>((number, entry) -> context.found(number, entry.finding(null)));
        EpisodeOracles judging =
                new EpisodeOracles(context, game, session, findings, occurrence -> findings.add(occurrence, () -> ""));
        List<Oracle> oracles = EpisodeOracles.oracles(script);
        TestResult result;
        if (test.tracking().infersModel()) {
            AgentAssignment assignment = assignments.get(0);
            ModelInference inference = new ModelInference(
                    context,
                    script,
                    SpecTemplateFactory.withSetup(
                            context, script, assignment.agent(), ActionKeys.DeclaredActions.DEFAULT));
            GameCoverage coverage = new GameCoverage();
            ModelRecorder recorder = new ModelRecorder(inference.model, coverage);
            List<AgentAssignment> heard =
                    List.of(new AgentAssignment(assignment.agent(), recorder.during(assignment.goal())));
            EpisodeSpec spec = spec(setup, heard, judging.watchers(oracles, scope -> recorder));
            result = inference.conclude(Episode.play(spec, game.offer(), session, context.seed(), events), coverage);
            recorder.unknownNames()
                    .forEach(name -> context.warn("nothing seen has the property '" + name + "' of its abstraction"));
        } else {
            result = Episode.play(
                    spec(setup, assignments, judging.watchers(oracles)), game.offer(), session, context.seed(), events);
        }
        return EpisodeOracles.conclude(
                result,
                findings.entries().stream().map(entry -> entry.finding(null)).toList(),
                findings.vacuous(oracles));
    }

    private EpisodeSpec spec(
            @Nullable Goal setup, List<AgentAssignment> assignments, List<AgentWatcher.Factory> watchers) {
        TestCase test = context.test();
        return new EpisodeSpec(
                assignments,
                setup,
                test.properties(),
                test.budget(),
                test.timeout(),
                test.trace(),
                test.source(),
                watchers,
                script.extensions());
    }

    /** The verdict is already decided, so a fault here only means that the game is not reused. */
    private void screenshot(Session session, String agent) {
        try {
            session.screenshot(agent)
                    .ifPresent(png -> context.send(new Event.Picture("screenshot", "failure.png", png)));
        } catch (GameException fault) {
            context.warn("there is no screenshot: " + fault.getMessage());
            game.markBroken();
        }
    }
}
