package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Finds out how an agent is moved in this game. It tries the controls that are named for directions, then a click, then
 * the controls whose names say nothing, and last {@code move}.
 */
final class SteeringChooser {
    /** Game seconds to wait for a character to follow a click. */
    private static final double CLICK_TIME = 1.5;

    private enum Stage {
        NAMED_CONTROLS,
        POINTER,
        OTHER_CONTROLS,
        DONE;

        Stage next() {
            return this == NAMED_CONTROLS ? POINTER : this == POINTER ? OTHER_CONTROLS : DONE;
        }
    }

    private final Agent agent;
    private final ControlModel model;
    private final PointerSteering pointer;
    private Stage stage = Stage.NAMED_CONTROLS;
    private ControlTrials trials;
    private @Nullable Observation clicked;
    private @Nullable Steering chosen;
    private boolean named = true;
    private Vec3 triedAt;

    SteeringChooser(Agent agent) {
        this.agent = agent;
        model = new ControlModel(Plane.of(agent.arena().space()));
        pointer = new PointerSteering(agent);
        trials = ControlTrials.forMoving(model, agent, true);
        triedAt = agent.belief().position();
    }

    /** Null during the trials, and if nothing moves the agent. */
    @Nullable
    Steering chosen() {
        return chosen;
    }

    /** The next command of the trials, or null once they are over. */
    @Nullable
    Command next(Vec3 aim) {
        while (stage != Stage.DONE) {
            Command command = stage == Stage.POINTER ? click(aim) : trials.next();
            if (command != null) {
                return command;
            }
            triedAt = agent.belief().position();
            if (chosen == null && !model.movers.isEmpty()) {
                chosen = ControlSteering.of(model, agent);
            }
            stage = chosen != null ? Stage.DONE : stage.next();
            if (stage == Stage.OTHER_CONTROLS) {
                named = false;
                trials = ControlTrials.forMoving(model, agent, false);
            }
        }
        if (chosen == null && agent.groundMap().hasLayout() && !agent.belief().isOutOfPlay()) {
            chosen = Command.Move::new;
        }
        return null;
    }

    private @Nullable Command click(Vec3 aim) {
        Observation now = agent.belief().now();
        clicked = clicked == null ? now : clicked;
        if (clicked.self().position().flatDistanceTo(now.self().position())
                > agent.body().radius() / 4) {
            chosen = pointer;
        }
        return chosen == null && agent.offer().has(Capability.POINTER) && now.time() - clicked.time() < CLICK_TIME
                ? pointer.toward(aim)
                : null;
    }

    /** Tries the remaining controls again if none leads to the aim, since walls may have blocked them where it began. */
    void widen(Vec3 aim) {
        Vec3 feet = agent.belief().position();
        boolean lacksWay = chosen instanceof ControlSteering
                && !model.turnsToWalk()
                && !model.plane.upright()
                && !model.leads(model.plane.angle(aim.minus(feet)));
        if (stage == Stage.DONE
                && lacksWay
                && feet.flatDistanceTo(triedAt) > agent.body().radius()) {
            stage = named ? Stage.NAMED_CONTROLS : Stage.OTHER_CONTROLS;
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
