package dev.iv4xr.runner.driver;

import dev.iv4xr.engine.agent.AgentExtension;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.EpisodeSpec;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.inference.GameCoverage;
import dev.iv4xr.engine.inference.ModelRecorder;
import dev.iv4xr.engine.oracle.FindingCollector;
import dev.iv4xr.engine.oracle.Oracle;
import dev.iv4xr.engine.oracle.PerformanceBudget;
import dev.iv4xr.engine.search.PathExchange;
import dev.iv4xr.engine.search.SearchRequest;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.kind.TestDriver;
import dev.iv4xr.runner.prompt.Debugger;
import dev.iv4xr.runner.prompt.PauseSettings;
import dev.iv4xr.runner.search.CommandLog;
import dev.iv4xr.runner.search.TestSearches;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.plan.ActionKeys;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TestScript;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a test whose agents have goals, in one world.
 *
 * @param pauses null if nobody could answer a prompt
 */
public record GoalDriver(
        TestContext context,
        GameHandle game,
        TestScript script,
        @Nullable PauseSettings pauses) implements TestDriver {
    public GoalDriver(TestContext context, @Nullable PauseSettings pauses) {
        this(context, context.game(), context.script(), pauses);
    }

    /** A step that needs a search gives up its play. The test is then played again, with the path that was found. */
    @Override
    public TestResult play() {
        TestSearches searches = script.assignments().size() == 1 && TestSearches.isPossible(game)
                ? new TestSearches(context, game)
                : null;
        List<Finding> discarded = new ArrayList<>();
        while (true) {
            long began = System.nanoTime();
            Session session = game.open(script.options(), context.seed());
            if (searches == null) {
                return play(session, null);
            }
            long opened = System.nanoTime();
            CommandLog log = new CommandLog(session);
            PathExchange exchange = searches.exchange();
            TestResult result = play(log, exchange);
            SearchRequest request = exchange.request().orElse(null);
            if (request == null) {
                return withFindingsOf(discarded, searches.conclude(result, exchange));
            }
            result.findings().stream().filter(finding -> !isOfBudget(finding)).forEach(discarded::add);
            context.frames.clear();
            Duration perCycle = Duration.ofNanos((System.nanoTime() - opened) / (result.cycles() + 100));
            searches.answer(request, log.first(request.start().cycle()), perCycle, Duration.ofNanos(opened - began));
            context.send(new Event.PlayDiscarded());
        }
    }

    /** The percentiles of a play that was given up say nothing, and the last play goes the same way. */
    private boolean isOfBudget(Finding finding) {
        return EpisodeOracles.oracles(script).stream()
                .anyMatch(
                        oracle -> oracle.name().equals(finding.oracle()) && oracle.rule() instanceof PerformanceBudget);
    }

    /** A bug is a bug even if only a discarded play has met it. */
    static TestResult withFindingsOf(List<Finding> discarded, TestResult result) {
        Set<String> known =
                result.findings().stream().map(GoalDriver::identity).collect(Collectors.toCollection(HashSet::new));
        return discarded.isEmpty()
                ? result
                : result.concluded(discarded.stream()
                        .filter(finding -> known.add(identity(finding)))
                        .toList());
    }

    /** Two bugs may have one message, and only one of them be known. */
    private static String identity(Finding finding) {
        return finding.fingerprint().kind()
                + finding.fingerprint().cases()
                + finding.failure().message();
    }

    /** @param exchange null if no step may search */
    private TestResult play(Session session, @Nullable PathExchange exchange) {
        TestCase test = context.test();
        List<AgentAssignment> assignments = script.assignAgents(session.arena().agents(), test);
        String agent = TestScript.leadAgent(assignments);
        context.send(SpecTemplateFactory.origin(context, script));
        SolutionRecorder solutionRecorder = new SolutionRecorder();
        VacuousGoalCheck activity = new VacuousGoalCheck(test, script);
        ExpectedFailureTracker known = new ExpectedFailureTracker(test.expectedFailure());
        Goal setup = script.setup() == null ? null : known.following(script.setup());
        AtomicBoolean ended = new AtomicBoolean();
        Consumer<Event> endings = event -> ended.compareAndSet(false, event instanceof Event.GameFault);
        Debugger debugger = new Debugger(
                context,
                pauses,
                session,
                id -> SpecTemplateFactory.withSetup(context, script, id, ActionKeys.DeclaredActions.DEFAULT));
        TestResult result = known.judge(activity.judge(watched(
                session,
                setup,
                known.following(assignments),
                debugger.filter(
                        solutionRecorder.andThen(activity).andThen(endings).andThen(context::send)),
                Stream.concat(extensions(exchange).stream(), Stream.of(debugger))
                        .toList())));
        if (exchange != null
                && game.canRestart()
                && result.failures().stream()
                        .anyMatch(failure -> failure.exitCode().orElse(-1) == 0)) {
            exchange.noteQuit();
            game.markBroken();
        }
        if (exchange != null && exchange.request().isPresent()) {
            return result;
        }
        context.cutShort = known.wasCutShort();
        // A game that has exited as the test expects cannot be asked anything more.
        result = ended.get() ? result : EpisodeOracles.confirmAlive(result, session, agent, test.source());
        if (ended.get() || result.brokeDown()) {
            game.markBroken();
        } else if (!result.passed()) {
            examine(result.failures().get(0), session, agent, debugger);
        }
        if (result.passed() && assignments.size() == 1 && solutionRecorder.hasSolved()) {
            writeSolution(solutionRecorder, agent, result.cycles());
        }
        return result;
    }

    private List<AgentExtension.Factory> extensions(@Nullable PathExchange exchange) {
        // An episode counts the timeout from its own start, and searches may have come before that.
        AgentExtension.Factory deadline = root -> () -> {
            if (context.timeLeft().isZero()) {
                throw new TestHaltException(root.failure(
                        Failure.Kind.TIMEOUT,
                        "the test ran past its timeout of "
                                + Numbers.seconds(context.test().timeout())));
            }
        };
        return exchange == null
                ? script.extensions()
                : Stream.concat(script.extensions().stream(), Stream.of(exchange, deadline))
                        .toList();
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
            Session session,
            @Nullable Goal setup,
            List<AgentAssignment> assignments,
            Consumer<Event> events,
            List<AgentExtension.Factory> extensions) {
        TestCase test = context.test();
        FindingCollector<String> findings = new FindingCollector<>(
                (number, entry) -> context.found(number, context.triage.finding(entry, null)),
                context.triage::areApart);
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
            EpisodeSpec spec = spec(
                    setup, heard, judging.watchers(oracles, scope -> recorder, scope -> context.frames), extensions);
            result = inference.conclude(Episode.play(spec, game.offer(), session, context.seed(), events), coverage);
            recorder.unknownNames()
                    .forEach(name -> context.warn("nothing seen has the property '" + name + "' of its abstraction"));
        } else {
            result = Episode.play(
                    spec(setup, assignments, judging.watchers(oracles, scope -> context.frames), extensions),
                    game.offer(),
                    session,
                    context.seed(),
                    events);
        }
        return EpisodeOracles.conclude(
                context,
                result,
                findings.entries().stream()
                        .map(entry -> context.triage.finding(entry, null))
                        .toList(),
                findings.vacuous(oracles));
    }

    private EpisodeSpec spec(
            @Nullable Goal setup,
            List<AgentAssignment> assignments,
            List<AgentWatcher.Factory> watchers,
            List<AgentExtension.Factory> extensions) {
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
                extensions);
    }

    /** The verdict is already decided, so a fault here only means that the game is not reused. */
    private void examine(Failure failure, Session session, String agent, Debugger debugger) {
        try {
            if (game.offer().has(Capability.SCREENSHOT)) {
                session.screenshot(agent)
                        .ifPresent(png -> context.send(new Event.Picture("screenshot", "failure.png", png)));
            }
        } catch (GameException fault) {
            context.warn("there is no screenshot: " + fault.getMessage());
            game.markBroken();
            return;
        }
        try {
            debugger.afterFailure(failure);
        } catch (GameException fault) {
            context.warn("at the prompt, " + fault.getMessage());
            game.markBroken();
        }
    }
}
