package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Vec3;
import java.util.Objects;
import java.util.function.Supplier;

/** Turns an agent by a short step toward a point, in a game whose characters face the way that they walk. */
final class StepAndTurn implements Movement {
    /** In radians. Eight directions come this close to any other. */
    private static final double CLOSE = 0.42;

    /** In radians. Four directions come this close. */
    private static final double ROUGH = 0.8;

    /** Game seconds for a character to turn. */
    private static final double PATIENCE = 1.5;

    private final Locomotion locomotion;
    private final Supplier<Vec3> point;
    private final GoalScope scope;
    private double end = Double.NaN;

    StepAndTurn(Locomotion locomotion, Supplier<Vec3> point, GoalScope scope) {
        this.locomotion = locomotion;
        this.point = point;
        this.scope = scope;
    }

    @Override
    public Step next() {
        Belief belief = scope.belief();
        Vec3 feet = belief.position();
        Vec3 facing = Vec3.ZERO.headingTo(
                Objects.requireNonNullElse(belief.now().self().facing(), Vec3.ZERO));
        Vec3 wanted = feet.headingTo(point.get());
        boolean hasStepped = !Double.isNaN(end);
        boolean alongAxis = scope.space().isFlat()
                && facing.x() * facing.z() == 0
                && Objects.equals(
                        belief.now().self().facing(), belief.before().self().facing());
        if (facing.dot(wanted) >= Math.cos(hasStepped && alongAxis ? ROUGH : CLOSE)) {
            return ARRIVED;
        }
        end = hasStepped ? end : belief.time() + PATIENCE;
        return belief.time() < end
                ? new Next(locomotion.stepToward(
                        feet.plus(wanted.times(Math.max(scope.body().radius(), 2 * locomotion.precision()))), scope))
                : new GaveUp("the agent does not turn the way that it walks, and has no control that turns it");
    }
}
