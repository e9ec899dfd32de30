package dev.iv4xr.scriptless;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.driver.EpisodeOracles;
import dev.iv4xr.runner.driver.EpisodeSeries;
import dev.iv4xr.runner.driver.ModelInference;
import dev.iv4xr.runner.driver.ReproductionWriter;
import dev.iv4xr.runner.driver.SpecTemplateFactory;
import dev.iv4xr.runner.kind.TestDriver;
import dev.iv4xr.runner.search.TestSearches;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.scriptless.explorer.ExplorationCoordinator;
import dev.iv4xr.scriptless.explorer.ExplorationSettings;
import dev.iv4xr.scriptless.explorer.XrProgress;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.plan.ActionKeys;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TestScript;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/**
 * Runs a scriptless test: its sequences, in parallel if there are spare jobs, and then the reproductions of its bugs.
 */
final class ScriptlessDriver implements TestDriver {

    /** So that a test that is meant to be small stays small. */
    private static final double PLAYS_PER_ACTION = 4;

    private final TestContext context;
    private final TestCase test;
    private final TestScript script;
    private final ScriptlessKind.Settings own;
    private final ExplorationSettings settings;
    private final ActionKeys.DeclaredActions actions;

    ScriptlessDriver(TestContext context, ScriptlessKind.Settings own) {
        this.context = context;
        script = context.script();
        test = context.test();
        this.own = own;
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
        ReproductionWriter reproductions = new ReproductionWriter(context, game, script, template);
        EpisodeSeries series = new EpisodeSeries(context, agent, reproductions);
        context.send(SpecTemplateFactory.origin(context, script));
        SurveyRunner survey = new SurveyRunner(context, agent, own, series, inference.model);
        boolean searches = own.searches() && TestSearches.isPossible(game);
        long began = System.nanoTime();
        if (searches) {
            survey.run(first, duration.dividedBy(2), (long)
                    (PLAYS_PER_ACTION * settings.sequences() * settings.actions()));
        }
        ExplorationCoordinator exploration = new ExplorationCoordinator(
                settings, inference.model, test.budget(), duration.minusNanos(System.nanoTime() - began));
        if (!game.canRestart()) {
            exploration.forbidQuitting();
        }
        Optional<XrProgress> xr =
                game.offer().has(Capability.XR) ? Optional.of(exploration.playInXr()) : Optional.empty();
        SequenceRunner sequenceRunner =
                new SequenceRunner(context, agent, exploration, series, inference::saveNowAndThen);
        int jobs = test.sut().lane().isEmpty() && xr.isEmpty() ? context.pool().jobs() : 1;
        List<CompletableFuture<Void>> others = IntStream.range(1, jobs)
                .mapToObj(job -> CompletableFuture.runAsync(
                        () -> help(sequenceRunner, test.sector().part(job, jobs)), this::onThread))
                .toList();
        try {
            sequenceRunner.playAll(game, searches ? null : first, test.sector().part(0, jobs));
        } finally {
            sequenceRunner.close();
            others.forEach(CompletableFuture::join);
        }
        TestResult result = inference
                .conclude(series.finish(), exploration.coverage())
                .plus(List.of(), List.of(), xr.map(XrProgress::measures).orElse(survey.measures()));
        xr.ifPresent(progress -> progress.ground().forEach(context::send));
        xr.flatMap(XrProgress::unfinished).ifPresent(context::warn);
        survey.sendGround();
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
        warn(exploration, inference.model.snapshot(), game.offer().takesInput());
        List<Finding> findings = new ArrayList<>(reproductions.findings(series.bugs(), inference.model.snapshot()));
        findings.addAll(new LevelFindings(context, template)
                .confirm(
                        xr.map(progress -> LevelFindings.suspects(progress.doubts(own.outOfReach()), template))
                                .orElse(survey.suspects()),
                        findings.size()));
        return EpisodeOracles.conclude(context, result, findings, vacuous(series, exploration));
    }

    private void warn(ExplorationCoordinator exploration, ModelSnapshot model, boolean takesInput) {
        if (exploration.isOutOfTime() && settings.duration() == null) {
            context.warn("it stopped exploring after half of its timeout; 'duration' sets that time");
        }
        model.selfChanging().stream()
                // An agent that roams by controls picks things up and sets them off all the time.
                .filter(property -> !takesInput && !property.entity().equals(EntityProperty.GAME))
                .limit(5)
                .forEach(
                        property -> context.warn(
                                property
                                        + " changed with no interaction, so the model leaves it out; if that was a late effect, raise 'settle'"));
    }

    private void onThread(Runnable work) {
        Thread thread = new Thread(work, "explorer");
        thread.setDaemon(true);
        thread.start();
    }

    /** Plays sequences on a further game, as soon as no other test needs the job. */
    private void help(SequenceRunner sequenceRunner, Sector sector) {
        context.onSpareGame(sequenceRunner::isClosed, game -> sequenceRunner.playAll(game, null, sector));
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
                                            : context.game().offer().has(Capability.XR)
                                                    ? "nothing reacted to any gesture, button or stick"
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
