package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.connector.Hand;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Quaternion;
import dev.iv4xr.engine.world.XrView;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells a thing's effect from its feedback. A button that does nothing still gives way, looks pressed and vibrates, so a
 * change of the thing itself counts only if it outlasts the gesture.
 */
final class UseEvidence {
    /** How far a button may have to be pushed in. */
    static final double TRAVEL = 0.04;
    /** Game seconds in which a button springs back, and looks as it did. */
    private static final double RECOVERY = 0.8;

    private final XrBody body;
    private final String id;
    /** From before any hand or ray was on the thing. */
    private final Reactions.Watch origin;

    private boolean hadFeedback;

    UseEvidence(XrBody body, String id) {
        this.body = body;
        this.id = id;
        origin = body.reactions.watch();
    }

    /** Whether a push or a press has changed the thing only for as long as it lasted. */
    boolean hadFeedback() {
        return hadFeedback;
    }

    /** Whether it is of something else than the thing and what rides on it, such as its caption, or the thing has gone. */
    boolean isEffect(Reactions.Change change) {
        return !isFeedback(change) && !change.aspect().equals(Reactions.VIBRATION);
    }

    private boolean isFeedback(Reactions.Change change) {
        Entity meant = body.belief().entity(id);
        Entity changed = body.belief().entity(change.entity());
        return meant != null
                && changed != null
                && (change.isOf(id)
                        || (change.isMove()
                                && body.reactions.isSmall(changed)
                                && body.reactions.isBeside(changed, meant)));
    }

    /** A button that springs back also goes along with a hand that is drawn away. */
    boolean hasLeftItsPlace() {
        return !origin.has(id) || origin.displacement(id).length() > body.metres(0.004);
    }

    /**
     * Call it once the gesture is over. It waits for the feedback to go, and gives what stays of it.
     *
     * @param wasTouched whether a hand may have pushed the thing in, where it may stay
     */
    Routine<Set<Reactions.Change>> lasting(Reactions.Watch watch, boolean wasTouched) {
        return (staying(watch, wasTouched).isEmpty()
                        ? Routine.done(true)
                        : body.waitFor(
                                RECOVERY, () -> staying(watch, wasTouched).isEmpty()))
                .map(unused -> staying(watch, wasTouched));
    }

    /** As {@link #lasting}, after a gesture that has done more than bring a highlight. */
    private Routine<Set<Reactions.Change>> lastingAfterPress(Reactions.Watch watch, boolean wasTouched) {
        hadFeedback |= watch.hasChanged(id);
        return lasting(watch, wasTouched);
    }

    private Set<Reactions.Change> staying(Reactions.Watch watch, boolean wasTouched) {
        // A button that is let go may drop the highlight that it had under the ray, too.
        Set<Reactions.Change> sinceOrigin = origin.current();
        return watch.current().stream()
                .filter(this::isFeedback)
                .filter(change -> sinceOrigin.contains(change) || !origin.has(change.entity()))
                .filter(change ->
                        !(wasTouched && change.isMove() && watch.isOnlyShifted(change.entity(), body.metres(TRAVEL))))
                .collect(Collectors.toSet());
    }

    /**
     * Unless the changes speak for themselves, the same press must not bring the same when it is aimed at the sky.
     *
     * @param watch began before the press, which is over by now
     */
    Routine<Boolean> afterPress(Reactions.Watch watch, Side side, Hand.Button button, boolean wasTouched) {
        if (watch.all().isEmpty() || body.state() != XrView.State.VISIBLE) {
            return Routine.done(!watch.all().isEmpty());
        }
        return lastingAfterPress(watch, wasTouched).then(lasting -> {
            Set<Reactions.Change> effects = Stream.concat(
                            lasting.stream(), watch.all().stream().filter(this::isEffect))
                    .collect(Collectors.toSet());
            if (effects.isEmpty() || body.reactions.showUseOf(id, effects)) {
                return Routine.done(!effects.isEmpty());
            }
            // A shot may bring anything, so what else has changed says little unless the thing itself has shown a hit.
            List<Reactions.Change> telling = watch.hasChanged(id)
                    ? effects.stream()
                            .filter(change -> change.isOf(id) || !change.isMove())
                            .toList()
                    : List.of();
            return body.raise(side, Quaternion.facing(body.posture.heading().plus(0, 10, 0)))
                    .andThen(body.reactions::settle)
                    .then(control -> body.aiming
                            .press(side, HandInput.of(button), control, () -> false)
                            .map(unused -> control.all().stream()
                                            .allMatch(change -> change.aspect().equals(Reactions.VIBRATION))
                                    || !control.all().containsAll(telling)));
        });
    }

    /** A button may act when it is let go. A loose thing has had presses since, which may have brought anything. */
    Routine<Boolean> afterPush(Reactions.Watch watch, boolean isLoose) {
        BooleanSupplier hasEffect = () -> !isLoose && watch.all().stream().anyMatch(this::isEffect);
        return body.waitFor(0.3, hasEffect)
                .then(acted -> acted
                        ? Routine.done(true)
                        : lastingAfterPress(watch, true).map(left -> !left.isEmpty()));
    }
}
