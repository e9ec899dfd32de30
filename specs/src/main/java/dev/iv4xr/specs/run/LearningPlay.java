package dev.iv4xr.specs.run;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.goal.Step;
import dev.iv4xr.engine.learning.Learner;
import dev.iv4xr.engine.learning.Manner;
import dev.iv4xr.engine.learning.Policy;
import dev.iv4xr.engine.learning.Regimen;
import dev.iv4xr.engine.learning.Score;
import dev.iv4xr.engine.learning.Trainer;
import dev.iv4xr.engine.library.Assert;
import dev.iv4xr.engine.model.Abstraction;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.plan.Mode;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.policy.PolicyFile;
import dev.iv4xr.specs.written.Template;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Plays a test that learns: random episodes to compare with, the training, and then the trials. */
final class LearningPlay {
    /** So that a run that is killed loses little. */
    private static final long NANOS_BETWEEN_SAVES = 10_000_000_000L;

    /** A state that never repeats, such as one with the time in it, must not fill the memory. */
    private static final int MOST_STATES = 200_000;

    private static final String TRAINED = "trained";
    private static final String RANDOM = "random";
    private static final String TRAINING = "training";

    private final Stage stage;
    private final Script script;
    private final Mode.Learning mode;
    private final Regimen regimen;
    private final PolicyFile store;
    private final PolicyFile.Content stored;
    private final Policy policy;

    /** By phase. */
    private final Map<String, List<Score>> scores = new LinkedHashMap<>();

    /** For each phase, the episode that earned most. */
    private final Map<String, Learner> best = new HashMap<>();

    private boolean rewarded;
    private int guesses;

    /** @throws Mistake if the policy's file cannot be taken up */
    LearningPlay(Stage stage, Script script, Mode.Learning mode) {
        this.stage = stage;
        this.script = script;
        this.mode = mode;
        regimen = mode.regimen();
        store = PolicyFile.of(mode.task(), regimen, mode.derive(), stage.secrets());
        Path file = mode.policy();
        // Only now, as an earlier test of the run may have written it.
        if (file != null && !store.trains() && !Files.exists(file)) {
            throw new Mistake(
                    stage.test().source(), "the policy " + Excerpt.file(file) + " is not there; train it first");
        }
        stored = file == null ? PolicyFile.Content.empty() : store.read(file);
        policy = stored.policy();
        // To play a policy on a new level, or to carry it from a simulator to its game, may well be meant.
        String game = GameLabel.of(stage.test().sut(), script.options(), stage.secrets());
        if (file != null) {
            store.requireSameLevel(file, stored, Set.of(game));
        }
        if (!stored.games().isEmpty() && !stored.games().contains(game)) {
            stage.warn("its policy was learned on " + String.join(" and ", stored.games()) + ", not on " + game);
        }
        stored.games().add(game);
        Stream.of(TRAINED, RANDOM, TRAINING).forEach(phase -> scores.put(phase, new ArrayList<>()));
    }

    Result play(Lease lease) {
        Session first = lease.open(script.options(), stage.seed());
        String agent = script.cast(first.arena().agents(), stage.test()).get(0).agent();
        Template template = Templates.full(stage, script, agent);
        Reproducer reproducer = new Reproducer(stage, lease, script, template);
        Bouts bouts = new Bouts(stage, lease, script, mode.task(), agent, first, reproducer);
        for (int i = 1; i <= regimen.baseline() && !bouts.isStopped(); i++) {
            int number = i;
            bouts.play("random episode " + i, Manner.AT_RANDOM, null)
                    .ifPresent(played -> note(RANDOM, number, played, 1));
        }
        train(bouts);
        if (!bouts.isStopped()) {
            stage.send(Templates.origin(stage, script));
        }
        for (int i = 1; i <= regimen.trials() && !bouts.isStopped(); i++) {
            int number = i;
            bouts.play(
                            "trial " + i,
                            Manner.by(policy, regimen.slips(), () -> guesses++),
                            score -> sequel(score, number))
                    .ifPresent(played -> note(TRAINED, number, played, regimen.slips()));
        }
        lease.mute();
        writePlays(
                template,
                new Rehearsal(stage, lease, script, agent, stage.left().dividedBy(2)));
        Map<String, Double> figures = new LinkedHashMap<>();
        scores.forEach(
                (phase, played) -> figures(played).forEach((name, value) -> figures.put(phase + "." + name, value)));
        return Judging.conclude(
                bouts.total().plus(List.of(), List.of(), figures),
                reproducer.findings(bouts.met(), Chart.empty(Abstraction.USUAL)),
                bouts.isStopped() ? List.of() : vacuous(bouts));
    }

    private void train(Bouts bouts) {
        Trainer trainer = new Trainer(policy, regimen.rate(), regimen.discount());
        long savedAt = System.nanoTime();
        for (int i = 1; i <= regimen.episodes() && !bouts.isStopped(); i++) {
            double chance = regimen.explorationIn(i);
            Learner played = bouts.play(
                            "episode " + i,
                            trainer.manner(chance, mode.task().brief().actions()),
                            null)
                    .orElse(null);
            if (played != null) {
                trainer.learn(played.experiences());
                note(TRAINING, i, played, chance);
            }
            if (regimen.reviewsAfter(i)) {
                trainer.review();
            }
            if (policy.table().size() > MOST_STATES) {
                bouts.stop(Failure.outsideGame(
                                Failure.Kind.BUDGET,
                                "the policy is past the limit of 200,000 states; choose a coarser 'state'",
                                stage.test().source())
                        .asUnanswered());
            }
            if (System.nanoTime() - savedAt > NANOS_BETWEEN_SAVES) {
                save(bouts);
                savedAt = System.nanoTime();
            }
        }
        if (!scores(TRAINING).isEmpty()) {
            stage.send(new Event.Document("policy", "policy.json", store.json(stored)));
            save(bouts);
        }
    }

    private void save(Bouts bouts) {
        try {
            if (mode.policy() != null) {
                store.save(mode.policy(), stored);
            }
        } catch (Mistake problem) {
            bouts.stop(Failure.outsideGame(
                    Failure.Kind.ENVIRONMENT,
                    String.valueOf(problem.getMessage()),
                    stage.test().source()));
        }
    }

    private List<Score> scores(String phase) {
        return Objects.requireNonNull(scores.get(phase));
    }

    private static Score score(Learner played) {
        return Objects.requireNonNull(played.score());
    }

    private void note(String phase, int number, Learner played, double chance) {
        Score score = score(played);
        scores(phase).add(score);
        best.merge(
                phase,
                played,
                (earlier, later) -> score(later).reward() > score(earlier).reward() ? later : earlier);
        rewarded |= played.experiences().stream().anyMatch(step -> step.reward() != 0);
        stage.send(new Event.Scored(
                phase,
                number,
                score.reward(),
                score.actions(),
                score.cycles(),
                score.won(),
                score.died(),
                chance,
                policy.table().size()));
    }

    private Map<String, Double> figures(List<Score> played) {
        Map<String, Double> figures = played.isEmpty() ? new HashMap<>() : Score.figures(played);
        if (mode.task().until() == null) {
            figures.remove("wins");
        }
        return figures;
    }

    /** The expectations are judged in the last trial, each of them though another has failed. */
    private Goal sequel(Score score, int trial) {
        List<Goal> goals = new ArrayList<>(List.of(new Budget(stage.test().budget(), mode.then())));
        if (trial == regimen.trials()) {
            Map<String, Double> trained = figures(
                    Stream.concat(scores(TRAINED).stream(), Stream.of(score)).toList());
            for (Expression condition : mode.expect()) {
                goals.add(new Step(
                        "expect " + condition.text(),
                        condition.source(),
                        null,
                        scope -> new Assert(condition, false, true)
                                .start(scope.binding(TRAINED, trained)
                                        .binding(RANDOM, figures(scores(RANDOM)))
                                        .binding(TRAINING, figures(scores(TRAINING))))));
            }
        }
        return new Sequence(goals);
    }

    /** The best trial as a spec, and any other episode that did better still. */
    private void writePlays(Template template, Rehearsal rehearsal) {
        String doubt = null;
        List<Map<String, Object>> tests = new ArrayList<>();
        double most = Double.NEGATIVE_INFINITY;
        for (String phase : List.of(TRAINED, TRAINING, RANDOM)) {
            Learner played = best.get(phase);
            if (played != null && score(played).reward() > most && score(played).actions() > 0) {
                most = score(played).reward();
                List<Object> steps = template.steps(played.trail().legs());
                tests.add(template.test(
                        "the best " + phase + " episode, which earned " + Numbers.text(most), Map.of("goal", steps)));
                doubt = doubt == null ? rehearsal.doubtAfterSetup(steps) : doubt;
            }
        }
        if (!tests.isEmpty()) {
            stage.writeSpec("play", script, template, tests, doubt);
        }
        if (doubt != null) {
            stage.warn("play.yaml is not confirmed: " + doubt);
        }
    }

    private List<Failure> vacuous(Bouts bouts) {
        List<String> reasons = new ArrayList<>(bouts.blanks.reasons());
        int choices = scores(TRAINED).stream().mapToInt(Score::actions).sum();

        if (choices == 0) {
            reasons.add(
                    0,
                    scores(TRAINED).stream().anyMatch(Score::won)
                            ? "'until' held before the first action"
                            : "there was no action to take");
        } else if (guesses >= choices) {
            reasons.add("the policy knows none of the states that its trials met");
        } else if (!rewarded && store.trains()) {
            reasons.add("no action ever earned a reward other than 0");
        } else if (guesses > 0 && regimen.slips() == 0) {
            stage.warn(
                    "the trained agent made " + guesses + " of " + choices
                            + " choices at random, in states that it had not met; train for longer, or choose a coarser 'state'");
        }
        bouts.blanks.idleRules().forEach(name -> stage.warn("the rule '" + name + "' never gave an action"));
        return Stream.concat(
                        reasons.stream()
                                .filter(any -> !mode.task().brief().mayBeVacuous())
                                .map(reason -> Failure.outsideGame(
                                        Failure.Kind.VACUOUS,
                                        "it tested nothing: " + reason + "; add may-be-vacuous: true if that is fine",
                                        stage.test().source())),
                        bouts.vacuous().stream())
                .toList();
    }
}
