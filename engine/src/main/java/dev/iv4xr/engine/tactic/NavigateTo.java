package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.Target;
import dev.iv4xr.engine.navigation.Trial;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Walks to an aim. It is disabled while the entity is unknown or there is no way, and finished at the end of the route. */
public record NavigateTo(Operand<Aim> where) implements Tactic {

    @Override
    public Chooser start(Scope scope) {
        return new Chooser() {
            private @Nullable Aim aim;
            private @Nullable Target target;
            private @Nullable Walk walk;
            private long chosenAt = -2;

            @Override
            public Choice choose(Turn turn) {
                Aim current = currentAim();
                target = current.target(scope);
                if (target == null) {
                    scope.noteImpasse(new Trial.Impasse(null, false, List.of(), current.describe(), false));
                    turn.obstructed(
                            Failure.Kind.UNREACHABLE, () -> scope.belief().describeUnknown(current.describe()));
                    return Choice.None.DISABLED;
                }
                if (walk == null) {
                    walk = new Walk(
                            scope,
                            scope.agent().navigator().walkTo(() -> Objects.requireNonNull(target)),
                            "navigate-to " + current.describe());
                }
                Choice choice = walk.choose(turn, none -> {
                    scope.noteImpasse(new Trial.Impasse(target, true, none.blockers(), null, true));
                    turn.obstructed(
                            Failure.Kind.UNREACHABLE,
                            () -> "cannot reach " + current.describe()
                                    + (none.blockers().isEmpty()
                                            ? "; no walkable ground leads near enough"
                                            : Walk.blockedBy(none)));
                    return Choice.None.DISABLED;
                });
                chosenAt = choice instanceof Choice.Act ? scope.belief().cycle() : -2;
                return choice;
            }

            /** A computed aim stands while the walk goes on, and is worked out anew whenever it starts again. */
            private Aim currentAim() {
                // A gap of two cycles is what one unstuck leaves.
                Aim current = aim != null && scope.belief().cycle() - chosenAt <= 2 && chosenAt >= 0
                        ? aim
                        : where.resolve(scope);
                if (!current.equals(aim)) {
                    walk = null;
                    if (current instanceof Aim.Thing thing) {
                        scope.mentions().accept(thing.id());
                    }
                }
                aim = current;
                return current;
            }

            @Override
            public boolean isBusy() {
                return chosenAt >= 0;
            }
        };
    }
}
