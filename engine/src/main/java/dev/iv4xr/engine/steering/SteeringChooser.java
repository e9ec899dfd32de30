package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Finds out how an agent is moved in this game. It taps the controls that are named for directions, then tries a click, then holds those controls for longer, then tries the controls whose names say nothing, and last {@code move}.
 */
final class SteeringChooser {
    /** Game seconds to wait for a character to follow a click. */
    private static final double CLICK_TIME = 1.5;

    private final Agent agent;
    private final ControlModel model;
    private final PointerSteering pointer;
    private boolean isTrying = true;
    private boolean hasClicked;
    private ControlTrials trials;
    private @Nullable Observation clicked;
    private @Nullable Steering chosen;
    private boolean named = true;
    private @Nullable Vec3 widenedAt;

    SteeringChooser(Agent agent) {
        this.agent = agent;
        model = new ControlModel(Plane.of(agent.arena().space()));
        pointer = new PointerSteering(agent);
        trials = ControlTrials.forMoving(model, agent, true);
    }

    /** Null during the trials, and if nothing moves the agent. */
    @Nullable
    Steering chosen() {
        return chosen;
    }

    /** The next command of the trials, or null once they are over. */
    @Nullable
    Command next(Vec3 aim) {
        while (isTrying) {
            Command command = !hasClicked && model.movers.isEmpty() && trials.isPastTaps() ? click(aim) : null;
            if (chosen instanceof PointerSteering) {
                isTrying = false;
                return null;
            }
            command = command == null ? trials.next() : command;
            if (command != null) {
                return command;
            }
            concludeTrials();
        }
        if (chosen == null && agent.groundMap().hasLayout() && !agent.belief().isOutOfPlay()) {
            chosen = Command.Move::new;
        }
        return null;
    }

    private void concludeTrials() {
        model.presumeOpposites(agent.offer().controls());
        if (chosen == null && !model.movers.isEmpty()) {
            // A game that gives no body is known to be in pixels only once the agent has moved.
            agent.refreshGround();
            chosen = ControlSteering.of(model, agent);
        }
        isTrying = chosen == null && (named || !hasClicked);
        if (isTrying && hasClicked) {
            named = false;
            trials = ControlTrials.forMoving(model, agent, false);
        }
    }

    private @Nullable Command click(Vec3 aim) {
        Observation now = agent.belief().now();
        clicked = clicked == null ? now : clicked;
        if (clicked.self().position().flatDistanceTo(now.self().position())
                > agent.body().radius() / 4) {
            chosen = pointer;
        }
        hasClicked =
                chosen != null || !agent.offer().has(Capability.POINTER) || now.time() - clicked.time() >= CLICK_TIME;
        return hasClicked ? null : pointer.toward(aim);
    }

    /** Tries the remaining controls again if none leads to the aim, since walls may have blocked them where it began. */
    void widen(Vec3 aim) {
        Vec3 feet = agent.belief().position();
        boolean lacksWay = chosen instanceof ControlSteering controls
                && !controls.isBusy()
                && !model.turnsToWalk()
                && !model.plane.upright()
                && !model.leads(model.plane.angle(aim.minus(feet)));
        if (!isTrying
                && lacksWay
                && (widenedAt == null
                        || feet.flatDistanceTo(widenedAt) > agent.body().radius())) {
            widenedAt = feet;
            isTrying = true;
            trials = ControlTrials.forMoving(model, agent, named);
        }
    }

    ControlTrials turningTrials() {
        return ControlTrials.forTurning(model, agent);
    }

    ControlModel model() {
        return model;
    }
}
