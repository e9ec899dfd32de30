package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides when a walking agent holds the control that is named for jumping. */
final class JumpTimer {
    /** Game seconds to hold a jump, since many games jump higher for longer. */
    private static final double HOLD = 0.4;

    /** Game seconds to let go of it before the next. */
    private static final double PAUSE = 0.3;

    private final Agent agent;
    private final Belief belief;
    private final @Nullable Control control;
    private double jumpedAt = Double.NEGATIVE_INFINITY;

    JumpTimer(Agent agent) {
        this.agent = agent;
        belief = agent.belief();
        control = ControlHint.JUMP.among(agent.offer().controls()).stream()
                .findFirst()
                .orElse(null);
    }

    boolean isJumping() {
        return belief.time() - jumpedAt < HOLD;
    }

    /** It jumps at whatever stops it in a side view, and anywhere if its aim is higher and walking gets it no nearer. */
    Map<String, Double> held(Vec3 aim, boolean stopped) {
        if (control == null) {
            return Map.of();
        }
        Vec3 feet = belief.position();
        boolean higher = aim.y() - feet.y() > agent.body().height() / 3;
        boolean below = feet.flatDistanceTo(aim) < 2 * agent.body().radius();
        boolean standing =
                Math.abs(feet.y() - belief.positionBefore().y()) < agent.body().height() / 100;
        boolean wanted = higher
                ? stopped || below
                : stopped && !below && agent.arena().space().kind() == Space.Kind.SIDE;
        if (wanted && standing && belief.time() - jumpedAt >= HOLD + PAUSE) {
            jumpedAt = belief.time();
        }
        return isJumping() ? Map.of(control.name(), 1.0) : Map.of();
    }
}
