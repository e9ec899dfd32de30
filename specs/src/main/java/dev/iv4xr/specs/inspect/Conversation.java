package dev.iv4xr.specs.inspect;

import dev.iv4xr.engine.agent.Halt;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Mortal;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.expression.Values;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.language.Language;
import dev.iv4xr.specs.language.Types;
import dev.iv4xr.specs.yaml.Node;
import dev.iv4xr.specs.yaml.YamlFile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A goal that does whatever is typed next, and ends when nothing is. No failure of a step ends it. */
final class Conversation implements Attempt {
    private static final Path TYPED = Path.of("input");
    private static final Pattern STEP = Pattern.compile("(?s)(- |\\{\\s*[\\w-]+:|[\\w-]+:( |$)).*");
    private static final String HELP = """
            Type a step, such as  interact: button1  or  explore
            or an expression, such as  entity('door1').isOpen
            'look' lists what the agent knows, and 'quit' ends.""";

    private final Scope scope;
    private final Context context;
    private final long budget;
    private final Prompt prompt;
    private final Secrets secrets;
    private final Set<String> listed = new HashSet<>();
    private @Nullable Attempt step;
    private long began;

    /** @param budget for each step */
    Conversation(Scope scope, Context context, long budget, Prompt prompt, Secrets secrets) {
        this.scope = scope;
        this.context = context;
        this.budget = budget;
        this.prompt = prompt;
        this.secrets = secrets;
        look();
        prompt.say(HELP);
    }

    @Override
    public Status tick() {
        while (true) {
            try {
                if (step != null && advance(step) instanceof Status.Acting acting) {
                    return acting;
                }
                step = null;
                String line = prompt.ask(words());
                if (line == null || Set.of("quit", "exit").contains(line.strip())) {
                    return Status.SUCCEEDED;
                }
                obey(line.strip());
            } catch (Halt halt) {
                step = null;
                scope.frame().abandonChildren("cancelled", scope.agent().journal());
                failed(halt.failure());
            }
        }
    }

    private Status advance(Attempt attempt) {
        Status status = attempt.tick();
        if (status instanceof Status.Acting acting) {
            Mortal.requireAlive(acting.scope());
            if (acting.awaits() != null) {
                throw new Halt(acting.cutShort(Failure.Kind.DEADLOCK, "no other agent is playing"));
            }
        } else if (status instanceof Status.Failed failed) {
            throw new Halt(failed.failure());
        } else {
            if (status.equals(Status.EXCUSED)) {
                prompt.noteFailure();
            }
            long cycles = scope.belief().cycle() - began;
            say((status.equals(Status.EXCUSED) ? "failed softly" : "succeeded") + " after " + cycles
                    + (cycles == 1 ? " cycle" : " cycles") + ", at "
                    + scope.belief().position());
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
            Context reading = context.anew();
            reading.diagnostics().attempt(() -> reading.diagnostics().orFirstMistake(() -> start(line, reading)));
            reading.diagnostics()
                    .list()
                    .forEach(mistake -> prompt.say(secrets.mask(mistake).render()));
            if (!reading.diagnostics().list().isEmpty()) {
                prompt.noteFailure();
            }
        }
    }

    /** Says whether it was a step. */
    private boolean start(String line, Context reading) {
        if (STEP.matcher(line).matches() || Language.goals().forms().containsKey(line.split("[ :]", 2)[0])) {
            Goal goal = Language.GOAL.read(YamlFile.parse(TYPED, line, reading.diagnostics()), reading);
            began = scope.belief().cycle();
            step = reading.diagnostics().list().isEmpty() ? new Budget(budget, goal).start(scope) : null;
            return true;
        }
        say(Values.show(Types.EXPRESSION
                .read(new Node.Scalar(line, false, new Source(TYPED, 1, 1, line)), reading)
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
        Listing.of(scope.belief()).forEach(this::say);
        scope.belief().entities().forEach(entity -> listed.add(entity.id()));
    }

    private void tellNews() {
        List<String> news = scope.belief().entities().stream()
                .map(Entity::id)
                .filter(listed::add)
                .toList();
        if (!news.isEmpty()) {
            say("newly seen: " + String.join(", ", news));
        }
    }

    private List<String> words() {
        return Stream.of(
                        Stream.of("look", "help", "quit"),
                        Language.goals().forms().values().stream()
                                .map(form -> form.name() + (form.keys().isEmpty() ? "" : ":")),
                        scope.belief().entities().stream().map(entity -> Excerpt.printable(secrets.mask(entity.id()))))
                .flatMap(Function.identity())
                .toList();
    }

    private void say(String text) {
        prompt.say(Excerpt.printable(secrets.mask(text)));
    }
}
