package dev.iv4xr.learning;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.oracle.ActionMatcher;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.learning.qlearning.EpisodeScore;
import dev.iv4xr.learning.qlearning.LearningTask;
import dev.iv4xr.learning.qlearning.TrainingSettings;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.kind.TestDriver;
import dev.iv4xr.runner.kind.TestKind;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.StepTypes;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.plan.ActionKeys;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Declares and reads the {@code learn} key, for tests that train an agent on a reward and then judge its play. */
public final class LearningKind implements TestKind<LearningKind.Settings> {

    /**
     * The contents of {@code learn}.
     *
     * @param policy the file that training starts from and extends, if any
     * @param then the goal to play at the end of each trial
     * @param expect conditions on the figures of all episodes
     */
    public record Settings(
            LearningTask task,
            TrainingSettings training,
            @Nullable Path policy,
            Goal then,
            List<Expression> expect,
            ActionKeys.DeclaredActions actions) {}

    private static final long MAX_EPISODES = 100_000;
    private static final long MAX_ACTIONS = 10_000;
    private static final List<String> PHASES = List.of("trained", "random", "training");
    private static final Pattern FIGURE = Pattern.compile("(?<![\\w.'\"])(trained|random|training)\\.(\\w+)");

    private static final ValueType<Integer> EPISODE_COUNT = ValueTypes.COUNT
            .where(count -> count <= MAX_EPISODES, "a number of episodes up to the limit of 100,000")
            .map(Long::intValue);

    private static final Key<Expression> REWARD = Key.required(
            "reward", ValueTypes.NUMBER_EXPRESSION, "What an action earns, with `prev` as the moment before it.");
    private static final Key<Expression> UNTIL = Key.optional(
            "until",
            ValueTypes.CONDITION,
            "The condition that wins an episode, if the agent is alive. It is tested in every cycle.");
    private static final Key<Integer> EPISODES = Key.optional(
            "episodes", EPISODE_COUNT, "How many episodes it trains for, up to 100,000. The default is 100.");
    private static final Key<Long> ACTIONS = Key.optional(
            "actions",
            ValueTypes.COUNT.where(
                    count -> count > 0 && count <= MAX_ACTIONS, "a number of actions from 1 to the limit of 10,000"),
            "The most actions in one episode, up to 10,000. The default is 20.");
    private static final Key<List<Expression>> STATE =
            Key.optional("state", ValueTypes.listOf(ValueTypes.EXPRESSION), "The values that tell states apart.");
    private static final Key<Boolean> USUAL_ACTIONS =
            Key.optional("usual-actions", ValueTypes.BOOLEAN, "False to offer only the actions of 'derive'.");
    private static final Key<Double> RATE = Key.optional(
            "rate",
            ValueTypes.SHARE.where(rate -> rate > 0, "a share above 0"),
            "The learning rate, for actions whose result varies. The default is 0.2.");
    private static final Key<Double> DISCOUNT = Key.optional(
            "discount",
            ValueTypes.SHARE,
            "The discount factor for each action between now and a reward. The default is 0.95.");
    private static final Key<Double> EXPLORATION = Key.optional(
            "exploration",
            ValueTypes.SHARE,
            "The chance of exploring at a choice. It falls to a tenth by the last episode. The default is 0.5.");
    private static final Key<Path> POLICY =
            Key.optional("policy", ValueTypes.OUTPUT_PATH, "A policy file to start from and to extend.");
    private static final Key<Integer> BASELINE = Key.optional(
            "baseline", EPISODE_COUNT, "How many episodes of random play to compare with. The default is 20.");
    private static final Key<Integer> TRIALS = Key.optional(
            "trials",
            EPISODE_COUNT.where(count -> count > 0, "a whole number, 1 or more"),
            "How many episodes the trained agent plays. The default is 5.");
    private static final Key<Double> SLIPS =
            Key.optional("slips", ValueTypes.SHARE, "The chance of a random action in a trial. The default is 0.");
    private static final Key<Goal> THEN =
            Key.optional("then", StepTypes.GOAL, "A goal to play at the end of each trial.");
    private static final Key<List<Expression>> EXPECT = Key.optional(
            "expect",
            ValueTypes.listOf(ValueTypes.CONDITION),
            "Conditions on the figures `trained`, `random` and `training`.");
    private static final Key<Boolean> VACUOUS =
            Key.optional("may-be-vacuous", ValueTypes.BOOLEAN, "Pass even if there was nothing to learn.");

    private static final List<Key<?>> KEYS = List.of(
            REWARD.deferred(),
            UNTIL,
            EPISODES,
            ACTIONS,
            STATE,
            ActionKeys.ABSTRACTION,
            ActionKeys.DERIVE,
            USUAL_ACTIONS,
            ActionKeys.AVOID.deferred(),
            ActionKeys.SETTLE,
            RATE,
            DISCOUNT,
            EXPLORATION,
            POLICY,
            BASELINE,
            TRIALS,
            SLIPS,
            THEN.deferred(),
            EXPECT.deferred(),
            VACUOUS);
    private static final Key<Fields> KEY = Key.optional(
            "learn", ValueTypes.fields("learn", KEYS), "Trains the agent on a reward, and judges its play.");

    @Override
    public Key<Fields> key() {
        return KEY;
    }

    @Override
    public Settings read(Input input) {
        Fields learn = input.fields();
        ParseContext context = input.context();
        Diagnostics diagnostics = context.diagnostics();
        if (!input.freshWorlds()) {
            diagnostics.error(input.source(), "each episode needs a fresh world, and this game has fresh: false");
        }
        TrainingSettings training = new TrainingSettings(
                learn.get(EPISODES, 100),
                learn.get(RATE, 0.2),
                learn.get(DISCOUNT, 0.95),
                learn.get(EXPLORATION, 0.5),
                learn.get(BASELINE, 20),
                learn.get(TRIALS, 5),
                learn.get(SLIPS, 0.0));
        refuseClashes(learn, training, diagnostics);
        Optional<Expression> reward = diagnostics.attempt(() -> REWARD.type()
                .read(learn.get(REWARD.deferred()), context.binding("it").binding(ActionMatcher.ACTION)));
        Optional<Goal> then = diagnostics.attempt(() -> learn.find(THEN.deferred())
                .<Goal>map(node ->
                        new NamedGoal("then", node.source(), null, THEN.type().read(node, context)))
                .orElse(Goal.SUCCEED));
        Optional<List<Expression>> expect = diagnostics.attempt(() -> expectations(learn, training, context));
        ActionKeys.DeclaredActions actions = ActionKeys.read(learn, context);
        LearningTask task = new LearningTask(
                reward.orElseThrow(InvalidInputException::recorded),
                learn.find(UNTIL).orElse(null),
                learn.get(STATE, List.of()),
                new StateAbstraction(learn.get(ActionKeys.ABSTRACTION, List.of())),
                actions.offered(),
                learn.get(ACTIONS, 20L),
                learn.get(VACUOUS, false),
                learn.get(USUAL_ACTIONS, true));
        Path policy = learn.find(POLICY).orElse(null);
        try {
            if (policy != null) {
                PolicyFile.of(task, training, actions.derive(), input.secrets()).read(policy);
            }
        } catch (InvalidInputException unsound) {
            throw new InvalidInputException(learn.source(POLICY), String.valueOf(unsound.getMessage()));
        }
        return new Settings(
                task,
                training,
                policy,
                then.orElseThrow(InvalidInputException::recorded),
                expect.orElseThrow(InvalidInputException::recorded),
                actions);
    }

    private static void refuseClashes(Fields learn, TrainingSettings training, Diagnostics diagnostics) {
        if (learn.has(STATE) && learn.has(ActionKeys.ABSTRACTION)) {
            diagnostics.error(
                    learn.source(STATE), "'state' replaces the usual state, so 'abstraction' would have no effect");
        }
        if (!learn.get(USUAL_ACTIONS, true) && !learn.has(ActionKeys.DERIVE)) {
            diagnostics.error(
                    learn.source(USUAL_ACTIONS), "without the usual actions it needs 'derive': rules for its own");
        }
        if (training.episodes() == 0 && !learn.has(POLICY)) {
            diagnostics.error(learn.source(EPISODES), "with no episodes to train in, it needs a 'policy' to play by");
        }
    }

    private static List<Expression> expectations(Fields learn, TrainingSettings training, ParseContext context) {
        ParseContext after = PHASES.stream().reduce(context, ParseContext::binding, (one, other) -> other);
        List<Expression> conditions = learn.find(EXPECT.deferred())
                .map(node -> EXPECT.type().read(node, after))
                .orElse(List.of());
        for (Expression condition : conditions) {
            FIGURE.matcher(condition.text())
                    .results()
                    .flatMap(use -> problem(use.group(1), use.group(2), learn, training).stream())
                    .forEach(problem -> context.diagnostics().error(condition.source(), problem));
        }
        return conditions;
    }

    /** Training may take long, so an expectation on a figure that will not exist is refused beforehand. */
    private static Optional<String> problem(String phase, String figure, Fields learn, TrainingSettings training) {
        if (!EpisodeScore.FIGURES.contains(figure)) {
            return Optional.of(phase + " has no '" + figure + "'; " + Names.suggest(figure, EpisodeScore.FIGURES));
        }
        if (figure.equals("wins") && !learn.has(UNTIL)) {
            return Optional.of(phase + ".wins needs 'until': what wins an episode");
        }
        boolean unplayed = phase.equals("random")
                ? training.baseline() == 0
                : phase.equals("training") && training.episodes() == 0;
        return unplayed
                ? Optional.of("there are no figures of '" + phase + "', as it has no episodes")
                : Optional.empty();
    }

    @Override
    public Map<String, String> conflicts() {
        return Map.of("goal", "steps go under 'setup', or under 'then' in learn", "model", "", "min-coverage", "");
    }

    @Override
    public Optional<Key<Path>> storedFileKey() {
        return Optional.of(POLICY);
    }

    @Override
    public TestDriver driver(Settings settings, TestContext context) {
        return new LearningDriver(context, settings);
    }
}
