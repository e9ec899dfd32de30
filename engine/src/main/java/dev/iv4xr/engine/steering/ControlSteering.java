package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.world.Vec3;

/** Steers by the controls that trials have found. */
interface ControlSteering extends Steering {
    static ControlSteering of(ControlModel model, Agent agent) {
        return model.movesByTiles(agent.body()) ? new TileSteering(model, agent) : new SmoothSteering(model, agent);
    }

    ControlModel model();

    /** Whether a move is under way that cannot be steered. */
    default boolean isBusy() {
        return false;
    }

    /** Whether something has stopped the agent on its way to the aim. Ask in each cycle; it is true once for each bump. */
    boolean hasBumped(Vec3 aim);
}
