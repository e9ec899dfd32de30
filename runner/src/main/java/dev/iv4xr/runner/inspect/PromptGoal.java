package dev.iv4xr.runner.inspect;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Widget;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.expression.ExpressionValues;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.StepTypes;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A goal that does whatever is typed next, and ends when nothing is. No failure of a step ends it. */
final class PromptGoal implements GoalAttempt {
    private static final Path TYPED = Path.of("input");
    private static final Pattern STEP = Pattern.compile("(?s)(- |\\{\\s*[\\w-]+:|[\\w-]+:( |$)).*");
    private static final String HELP = """
            Type a step, such as  interact: button1  or  explore
            or an expression, such as  entity('door1').isOpen
            'look' lists what the agent knows, and 'quit' ends.""";

    private final GoalScope scope;
    private final ParseContext context;
    private final long budget;
    private final Prompt prompt;
    private final Secrets secrets;
    private final Set<String> listed = new HashSet<>();
    private @Nullable GoalAttempt step;
    private List<String> widgets = List.of();
    private long began;

    /** @param budget for each step */
    PromptGoal(GoalScope scope, ParseContext context, long budget, Prompt prompt, Secrets secrets) {
        this.scope = scope;
        this.context = context;
        this.budget = budget;
        this.prompt = prompt;
        this.secrets = secrets;
        look();
        prompt.say(HELP);
    }

    @Override
    public GoalStatus tick() {
        while (true) {
            try {
                if (step != null && advance(step) instanceof GoalStatus.Acting acting) {
                    return acting;
                }
                step = null;
                String line = prompt.ask(words());
                if (line == null || Set.of("quit", "exit").contains(line.strip())) {
                    return GoalStatus.SUCCEEDED;
                }
                obey(line.strip());
            } catch (TestHaltException halt) {
                step = null;
                scope.frame().abandonChildren("cancelled", scope.agent().log());
                failed(halt.failure());
            }
        }
    }

    private GoalStatus advance(GoalAttempt attempt) {
        GoalStatus status = attempt.tick();
        if (status instanceof GoalStatus.Acting acting) {
            FailOnDeath.requireAlive(acting.scope());
            if (acting.awaits() != null) {
                throw new TestHaltException(acting.cutShort(Failure.Kind.DEADLOCK, "no other agent is playing"));
            }
        } else if (status instanceof GoalStatus.Failed failed) {
            throw new TestHaltException(failed.failure());
        } else {
            if (status.equals(GoalStatus.EXCUSED)) {
                prompt.noteFailure();
            }
            long cycles = scope.belief().cycle() - began;
            say((status.equals(GoalStatus.EXCUSED) ? "failed softly" : "succeeded") + " after " + cycles
                    + (cycles == 1 ? " cycle" : " cycles")
                    + (scope.belief().now().isInScene()
                            ? ", at " + scope.show(scope.belief().position())
                            : ""));
            tellNews();
        }
        return status;
    }

    private void obey(String line) {
        if (line.equals("look")) {
            look();
        } else if (line.equals("help")) {
            prompt.say(HELP);
        } else if (!line.isEmpty()) {
            ParseContext reading = context.withFreshDiagnostics();
            reading.diagnostics().attempt(() -> reading.diagnostics().orFirstError(() -> start(line, reading)));
            reading.diagnostics()
                    .list()
                    .forEach(mistake -> prompt.say(secrets.mask(mistake).render()));
            if (!reading.diagnostics().list().isEmpty()) {
                prompt.noteFailure();
            }
        }
    }

    /** Says whether it was a step. */
    private boolean start(String line, ParseContext reading) {
        if (STEP.matcher(line).matches() || StepTypes.goals().steps().containsKey(line.split("[ :]", 2)[0])) {
            Goal goal = StepTypes.GOAL.read(YamlFile.parse(TYPED, line, reading.diagnostics()), reading);
            began = scope.belief().cycle();
            step = reading.diagnostics().list().isEmpty() ? new Budget(budget, goal).start(scope) : null;
            return true;
        }
        say(ExpressionValues.show(ValueTypes.EXPRESSION
                .read(new YamlNode.Scalar(line, false, new Source(TYPED, 1, 1, line)), reading)
                .value(scope)));
        return false;
    }

    private void failed(Failure failure) {
        prompt.noteFailure();
        say("failed as " + failure.kind().label() + ": " + failure.message());
        failure.values().forEach(value -> say("  saw: " + value));
        tellNews();
    }

    private void look() {
        BeliefTable.of(scope.agent()).forEach(this::say);
        scope.belief().entities().forEach(entity -> listed.add(entity.id()));
        widgets = scope.belief().now().widgets().stream().map(Widget::id).toList();
    }

    private void tellNews() {
        List<String> news = scope.belief().entities().stream()
                .map(Entity::id)
                .filter(listed::add)
                .toList();
        if (!news.isEmpty()) {
            say("newly seen: " + String.join(", ", news));
        }
        List<String> showing =
                scope.belief().now().widgets().stream().map(Widget::id).toList();
        if (!showing.equals(widgets)) {
            widgets = showing;
            say(Selector.describeWidgets(scope.belief()));
        }
    }

    private List<String> words() {
        return Stream.of(
                        Stream.of("look", "help", "quit"),
                        StepTypes.goals().steps().values().stream()
                                .map(form -> form.name() + (form.keys().isEmpty() ? "" : ":")),
                        Stream.of(
                                        scope.belief().entities().stream().map(Entity::id),
                                        widgets.stream(),
                                        scope.agent().offer().controls().stream()
                                                .map(Control::name))
                                .flatMap(Function.identity())
                                .map(name -> SourceExcerpt.printable(secrets.mask(name))))
                .flatMap(Function.identity())
                .toList();
    }

    private void say(String text) {
        prompt.say(SourceExcerpt.printable(secrets.mask(text)));
    }
}
