package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** Steers in a game where the player clicks on the place to go to. */
final class PointerSteering implements Steering {
    /** Game seconds that a character may stand still after a click, before it counts as having stopped. */
    private static final double REACTION = 0.7;

    private final Agent agent;
    private final Belief belief;
    private @Nullable Vec3 aimed;
    private double share = 1;
    private double activeAt;
    private long lastCycle = -2;

    PointerSteering(Agent agent) {
        this.agent = agent;
        belief = agent.belief();
    }

    /** The game does the walking, and its character may stop short of a click. */
    @Override
    public double precision() {
        return agent.body().precision();
    }

    @Override
    public Command toward(Vec3 aim) {
        boolean goesOn = lastCycle == belief.cycle() - 1;
        lastCycle = belief.cycle();
        activeAt = ControlTrial.isMoving(agent) ? belief.time() : activeAt;
        if (goesOn && agent.lastOutcome() instanceof Outcome.Refused && share > 0.05) {
            // The point is off the screen or under a widget.
            share *= 0.7;
        } else if (goesOn
                && aimed != null
                && aimed.distanceTo(aim) <= agent.body().radius()
                && belief.time() - activeAt < REACTION) {
            return Command.IDLE;
        } else {
            share = 1;
        }
        aimed = aim;
        activeAt = belief.time();
        return new Command.ClickAt(
                belief.position().plus(aim.minus(belief.position()).times(share)), false, true);
    }
}
