package dev.iv4xr.scriptless;

import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.driver.EpisodeOracles;
import dev.iv4xr.runner.driver.EpisodeSeries;
import dev.iv4xr.runner.driver.ModelInference;
import dev.iv4xr.runner.driver.ReproductionWriter;
import dev.iv4xr.runner.driver.SpecTemplateFactory;
import dev.iv4xr.runner.kind.TestDriver;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.scriptless.explorer.ExplorationCoordinator;
import dev.iv4xr.scriptless.explorer.ExplorationSettings;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.plan.ActionKeys;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TestScript;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Runs a scriptless test: its sequences, in parallel if there are spare jobs, and then the reproductions of its bugs.
 */
final class ScriptlessDriver implements TestDriver {
    private static final long POLL_MILLIS = 100;

    private final TestContext context;
    private final TestCase test;
    private final TestScript script;
    private final ExplorationSettings settings;
    private final ActionKeys.DeclaredActions actions;

    ScriptlessDriver(TestContext context, ScriptlessKind.Settings own) {
        this.context = context;
        script = context.script();
        test = context.test();
        settings = own.exploration();
        actions = own.actions();
    }

    @Override
    public TestResult play() {
        GameHandle game = context.game();
        Session first = game.open(script.options(), context.seed());
        String agent = script.assignAgents(first.arena().agents(), test).get(0).agent();
        SpecTemplate template = SpecTemplateFactory.withSetup(context, script, agent, actions);
        ModelInference inference = new ModelInference(context, script, template);
        // The rest of the time is for the reproductions.
        Duration duration =
                Objects.requireNonNullElse(settings.duration(), test.timeout().dividedBy(2));
        ExplorationCoordinator exploration =
                new ExplorationCoordinator(settings, inference.model, test.budget(), duration);
        if (!game.canRestart()) {
            exploration.forbidQuitting();
        }
        boolean takesInput = game.offer().takesInput();
        ReproductionWriter reproductions = new ReproductionWriter(context, game, script, template);
        EpisodeSeries series = new EpisodeSeries(context, agent, reproductions);
        SequenceRunner sequenceRunner =
                new SequenceRunner(context, agent, exploration, series, inference::saveNowAndThen);
        context.send(SpecTemplateFactory.origin(context, script));

        List<CompletableFuture<Void>> others = IntStream.range(
                        1, test.sut().lane().isEmpty() ? context.pool().jobs() : 1)
                .mapToObj(job -> CompletableFuture.runAsync(() -> help(sequenceRunner), this::onThread))
                .toList();
        try {
            sequenceRunner.playAll(game, first);
        } finally {
            sequenceRunner.close();
            others.forEach(CompletableFuture::join);
        }
        TestResult result = inference.conclude(series.finish(), exploration.coverage());
        result = result.plus(
                List.of(),
                List.of(),
                JsonSchemas.numbers(
                        "sequences",
                        exploration.sequences(),
                        "actions",
                        exploration.actions(),
                        "deaths",
                        exploration.deaths()));
        if (exploration.isOutOfTime() && settings.duration() == null) {
            context.warn("it stopped exploring after half of its timeout; 'duration' sets that time");
        }
        inference.model.snapshot().selfChanging().stream()
                // An agent that roams by controls picks things up and sets them off all the time.
                .filter(property -> !takesInput && !property.entity().equals(EntityProperty.GAME))
                .limit(5)
                .forEach(
                        property -> context.warn(
                                property
                                        + " changed with no interaction, so the model leaves it out; if that was a late effect, raise 'settle'"));
        return EpisodeOracles.conclude(
                result,
                reproductions.findings(series.bugs(), inference.model.snapshot()),
                vacuous(series, exploration));
    }

    private void onThread(Runnable work) {
        Thread thread = new Thread(work, "explorer");
        thread.setDaemon(true);
        thread.start();
    }

    /** Plays sequences on a further game, as soon as no other test needs the job. */
    private void help(SequenceRunner sequenceRunner) {
        Semaphore spare = context.pool().spareJobs();
        try {
            while (!spare.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (sequenceRunner.isClosed()) {
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        GameHandle game = context.newGame();
        try {
            sequenceRunner.playAll(game, null);
        } finally {
            game.release();
            spare.release();
        }
    }

    private List<Failure> vacuous(EpisodeSeries series, ExplorationCoordinator exploration) {
        List<Failure> failures = new ArrayList<>();
        if (!exploration.hasActed() && !settings.mayBeVacuous()) {
            failures.add(Failure.outsideGame(
                    Failure.Kind.VACUOUS,
                    (exploration.isOver()
                                    ? "its budget or its time ran out before the first action was done"
                                    : exploration.deaths() > 0
                                            ? "the agent died each time before its first action was done"
                                            : "there was no action to take")
                            + ", so it tested nothing; add may-be-vacuous: true if that is fine",
                    test.source()));
        }
        exploration
                .unknownNames()
                .forEach(name -> failures.add(Failure.outsideGame(
                        Failure.Kind.VACUOUS,
                        "nothing seen has the property '" + name + "' of its abstraction",
                        test.source())));
        exploration.idleRules().forEach(name -> context.warn("the rule '" + name + "' never gave an action"));
        exploration
                .failingRules()
                .forEach(name -> context.warn("the action of the rule '" + name + "' never succeeded"));
        failures.addAll(series.vacuous());
        return failures;
    }
}
