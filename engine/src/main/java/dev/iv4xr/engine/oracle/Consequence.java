package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Reading;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.Watcher;
import dev.iv4xr.engine.event.Failure;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A condition that must hold after certain actions. It is judged once all that it is about has been seen since, and
 * not at all if the next action comes first.
 *
 * @param within game seconds for which it may still come true
 */
public record Consequence(Trigger trigger, Expression that, double within) implements Oracle.Rule {
    @Override
    public Watcher watch(Witness witness) {
        witness.bench()
                .idle(witness.oracle(), "no action met `" + trigger.after().text() + "`");
        return new Judge(witness);
    }

    private final class Judge implements Watcher {
        private final Witness witness;
        private @Nullable Scope matched;
        private @Nullable Scope open;
        private long actedAt;
        private double deadline;

        /** What to report unless it comes true in time. */
        private @Nullable Failure pending;

        Judge(Witness witness) {
            this.witness = witness;
        }

        @Override
        public void before(Command command) {
            matched = trigger.match(command, witness.scope());
        }

        @Override
        public void after(Command command, Outcome outcome) {
            Belief belief = witness.belief();
            boolean again = matched != null && outcome instanceof Outcome.Done;
            if (again || belief.interactedAt() > actedAt) {
                close();
            }
            if (again) {
                open = matched;
                actedAt = belief.cycle();
                deadline = witness.time() + within;
            }
            if (open != null) {
                judge(open);
            }
        }

        private void judge(Scope scope) {
            Reading reading = that.read(scope);
            if (reading instanceof Reading.Broken) {
                throw that.halt(scope, reading);
            }
            String lack = lack(reading, scope.belief());
            if (!lack.isEmpty()) {
                witness.bench().idle(witness.oracle(), "after each action that it is about, " + lack);
            } else if (that.truth(scope, ((Reading.Value) reading).value())) {
                witness.pass();
                open = null;
                pending = null;
            } else {
                pending = witness.failure("`" + that.text() + "` is false after " + action(scope), that.explain(scope));
            }
            if (pending != null && witness.time() >= deadline) {
                close();
            }
        }

        private String lack(Reading reading, Belief belief) {
            if (reading instanceof Reading.Value value) {
                return value.entities().stream()
                        .filter(id -> !belief.seenSince(id, actedAt))
                        .findFirst()
                        .map(id -> "'" + id + "' was not seen again before the next")
                        .orElse("");
            }
            return ((Reading.Unseen) reading).describe(belief);
        }

        private void close() {
            if (pending != null) {
                witness.report("", pending);
            }
            open = null;
            pending = null;
        }

        @Override
        public void end(boolean whole) {
            if (whole) {
                close();
            }
        }
    }

    private static String action(Scope scope) {
        Object name = scope.bindings().get(Trigger.ACTION) instanceof Map<?, ?> action ? action.get("name") : "";
        return (name + " " + scope.bindings().get("it")).strip();
    }
}
