package dev.iv4xr.scriptless;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.actions.ActionSettings;
import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.engine.goal.Pause;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.oracle.FailureAttribution;
import dev.iv4xr.engine.search.PathStep;
import dev.iv4xr.engine.search.StepStart;
import dev.iv4xr.engine.search.goexplore.LevelSurvey;
import dev.iv4xr.engine.search.goexplore.Search;
import dev.iv4xr.engine.search.goexplore.SearchLimits;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Widget;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.driver.EpisodeSeries;
import dev.iv4xr.runner.events.EpisodeEventMerger;
import dev.iv4xr.runner.search.CommandLog;
import dev.iv4xr.runner.search.SearchTeam;
import dev.iv4xr.specs.language.JsonSchemas;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The part of a scriptless test that searches the controls for new places, and turns what it meets into findings. */
final class SurveyRunner {
    /** The words on a button that begins a game. */
    private static final Pattern BEGINS = Pattern.compile("(?i)\\b(start|play|new game|begin)\\b");

    private static final int MAX_CLICKS = 4;

    private final TestContext context;
    private final GameHandle game;
    private final String agent;
    private final ActionSettings settings;
    private final List<String> outOfReach;
    private final EpisodeSeries series;
    private final StateModel model;
    private final LongAdder cycles = new LongAdder();

    /** What it did after the setup to get into play. */
    private final List<ActionHistory.Entry> opening = new ArrayList<>();

    private @Nullable StepStart start;
    private Map<String, Double> measures = Map.of();
    private List<LevelFindings.Suspect> suspects = List.of();
    private List<Event.GroundReached> ground = List.of();

    SurveyRunner(
            TestContext context, String agent, ScriptlessKind.Settings own, EpisodeSeries series, StateModel model) {
        this.model = model;
        this.context = context;
        this.agent = agent;
        settings = own.actions().offered();
        outOfReach = own.outOfReach();
        this.series = series;
        game = context.game();
    }

    /** @param plays the most that the search may make */
    void run(Session fresh, Duration allowed, long plays) {
        try {
            survey(fresh, allowed, plays);
        } catch (GameException fault) {
            game.markBroken();
            series.fail(Failure.outsideGame(
                    Episode.kindOf(fault),
                    "during the search, " + fault.getMessage(),
                    context.test().source()));
        }
    }

    private void survey(Session fresh, Duration allowed, long plays) {
        long deadline = System.nanoTime() + allowed.toNanos();
        CommandLog log = new CommandLog(fresh);
        Goal goal = Sequence.of(this::enterGame, Goal.run(scope -> start = StepStart.of(scope)));
        TestResult entered =
                series.play(game, log, new EpisodeSeries.Task(goal, List.of(), context.seed(), null, bug -> {}));
        StepStart from = start;
        if (from == null || !entered.passed() || !isInPlay(from.view())) {
            context.warn(
                    "it did not search the controls for new places, as the game was not being played; give the steps that start it as 'setup'");
            return;
        }
        LevelSurvey survey = new LevelSurvey(from, command -> isAllowed(command, from.scope()));
        SearchTeam team = new SearchTeam(context, game, agent, log.first(from.cycle()), cycles);
        Search search;
        game.mute();
        try {
            search = new Search(
                    from,
                    survey,
                    team.worlds(),
                    new SearchLimits(
                            context.seed() + context.test().sector().index(),
                            game.offer().has(Capability.CHECKPOINTS),
                            () -> System.nanoTime() - deadline > 0 || game.isCancelled(),
                            cycles),
                    null);
            survey.attachTo(search);
            search.limitPlays(plays);
            search.exploreFirst(context.test().sector());
            team.run(search);
        } finally {
            game.takeLog();
            game.unmute();
        }
        conclude(search, survey, from);
    }

    private static boolean isInPlay(Observation view) {
        return view.isInScene() && view.alive() && view.phase() == Phase.PLAYING;
    }

    /** A title screen may have a button to press first. */
    private GoalAttempt enterGame(GoalScope scope) {
        return AfterLoading.start(scope, () -> {
            Optional<Widget> button = scope.belief().now().widgets().stream()
                    .filter(widget -> widget.kind() == Widget.Kind.BUTTON && widget.enabled() && !widget.covered())
                    .filter(widget ->
                            BEGINS.matcher(widget.text()).find() && isAllowed(new Command.Click(widget.id()), scope))
                    .findFirst();
            if (button.isEmpty() || opening.size() == 2 * MAX_CLICKS) {
                return Goal.SUCCEED.start(scope);
            }
            List<ExplorerAction> actions =
                    List.of(new ExplorerAction.Click(button.get().id()), new ExplorerAction.Wait(10));
            actions.forEach(action -> opening.add(new ActionHistory.Entry(action, false)));
            return Sequence.of(goalOf(actions), this::enterGame).start(scope);
        });
    }

    private Goal goalOf(List<ExplorerAction> actions) {
        return scope ->
                new Sequence(actions.stream().map(available(scope)::goalOf).toList()).start(scope);
    }

    private AvailableActions available(GoalScope scope) {
        return new AvailableActions(scope, settings, model);
    }

    private synchronized boolean isAllowed(Command command, GoalScope scope) {
        return settings.avoid() == null
                || available(scope).isAllowed(AvailableActions.actionOf(command, scope.space()));
    }

    private void conclude(Search search, LevelSurvey survey, StepStart from) {
        ground = search.ground();
        measures = JsonSchemas.numbers(
                "search.places",
                search.places(),
                "search.frames",
                cycles.sum() * game.offer().ticks());
        double cycle = search.pad().cycle();
        trace("the search's farthest place", search.farthestPath(), cycle, from);
        search.brokenPath().ifPresent(path -> trace("the search's crash", path, cycle, from));
        for (LevelSurvey.Spot hole : survey.holes()) {
            // The oracle that reports a fall waits with no control held.
            List<PathStep> path = new ArrayList<>(hole.path());
            int last = path.size() - 1;
            while (last > 0
                    && path.get(last - 1).at().y()
                            < hole.entrance().y() - 10 * from.arena().body().height()) {
                last--;
            }
            path.subList(last + 1, path.size()).clear();
            trace("the search's fall at " + from.scope().show(hole.entrance()), path, cycle, from);
        }
        if (survey.escape().isPresent()) {
            LevelSurvey.Spot escape = survey.escape().get();
            suspects = List.of(LevelFindings.escape(escape, from, legs(escape.path(), cycle, from)));
        } else if (!search.isExhausted()) {
            context.warn(
                    "its search of the controls was still finding new places, so it could not tell where a player gets stuck, or what is out of reach; raise 'duration' or 'actions'");
        } else if (!search.pad().movers().isEmpty()) {
            suspects = LevelFindings.suspects(
                    survey,
                    from,
                    entity -> outOfReach.contains(entity.id()) || outOfReach.contains(entity.type()),
                    path -> legs(path, cycle, from),
                    opening);
        }
    }

    private List<ActionHistory.Entry> legs(List<PathStep> path, double cycle, StepStart from) {
        List<ActionHistory.Entry> legs = new ArrayList<>(opening);
        for (PathStep step : PathStep.merged(path)) {
            ExplorerAction action = step.command() instanceof Command.Input input
                    ? new ExplorerAction.Hold(new TreeMap<>(input.hold()), step.cycles() * cycle)
                    : step.command().equals(Command.IDLE)
                            ? new ExplorerAction.Wait(step.cycles())
                            : AvailableActions.actionOf(
                                    step.command(), from.arena().space());
            legs.add(new ActionHistory.Entry(action, false));
        }
        return legs;
    }

    /** Plays a path in a fresh world, where the oracles judge it and the report draws it. */
    private void trace(String label, List<PathStep> path, double cycle, StepStart from) {
        if (!game.canRenew() || context.timeLeft().isZero()) {
            return;
        }
        List<ActionHistory.Entry> legs = legs(path, cycle, from);
        legs.add(new ActionHistory.Entry(new ExplorerAction.Wait(Math.round(10 / cycle)), false));
        ActionHistory history = new ActionHistory(legs, -1, 0, from.arena().body());
        EpisodeEventMerger.EpisodeEvents events = series.trace();
        Consumer<BugOccurrence> occurrences =
                bug -> series.found(bug, () -> history, failure -> failure.laterBy(events.firstCycle()));
        Goal goal = Sequence.of(
                goalOf(opening.stream().map(ActionHistory.Entry::action).toList()),
                new PlayPath(path),
                Pause.seconds(10));
        FailureAttribution attribution = new FailureAttribution();
        TestResult result = series.play(
                game,
                game.open(context.script().options(), context.seed()),
                new EpisodeSeries.Task(
                        new NamedGoal(label, context.test().source(), null, goal),
                        List.of(),
                        context.seed(),
                        events,
                        occurrences),
                attribution);
        result.failures().forEach(failure -> attribution.occurrenceOf(failure).ifPresent(occurrences));
    }

    /** Gives the commands of a path, whatever comes of them. */
    private record PlayPath(List<PathStep> path) implements Goal {
        @Override
        public GoalAttempt start(GoalScope scope) {
            Iterator<Command> commands = path.stream()
                    .flatMap(step -> Collections.nCopies(step.cycles(), step.command()).stream())
                    .iterator();
            return () -> commands.hasNext()
                    ? GoalStatus.Acting.of(commands.next(), scope, "follow the path")
                    : GoalStatus.SUCCEEDED;
        }
    }

    /** Call it once the test's trace has ended. */
    void sendGround() {
        ground.forEach(context::send);
    }

    Map<String, Double> measures() {
        return measures;
    }

    List<LevelFindings.Suspect> suspects() {
        return suspects;
    }
}
