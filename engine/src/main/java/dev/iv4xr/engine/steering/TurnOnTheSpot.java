package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Movement;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Vec3;
import java.util.Map;
import java.util.function.Supplier;

/** Turns the agent toward a point with controls that only turn it, if the game has such. */
final class TurnOnTheSpot implements Movement {
    /** Game seconds for the whole turn. */
    private static final double PATIENCE = 10;

    private final GoalScope scope;
    private final Supplier<Vec3> point;
    private final ControlModel model;
    private final ControlTrials trials;
    private double end = Double.NaN;

    TurnOnTheSpot(GoalScope scope, SteeringChooser chooser, Supplier<Vec3> point) {
        this.scope = scope;
        this.point = point;
        model = chooser.model();
        trials = chooser.turningTrials();
    }

    @Override
    public Step next() {
        Command trial = trials.next();
        Belief belief = scope.belief();
        Vec3 facing = belief.now().self().facing();
        if (trial != null) {
            return new Next(trial);
        }
        end = Double.isNaN(end) ? belief.time() + PATIENCE : end;
        if (facing == null || model.turners.isEmpty() || belief.time() > end) {
            return new GaveUp("no control turns the agent to it");
        }
        double angle = Plane.turn(
                model.plane.angle(facing), model.plane.angle(point.get().minus(belief.position())));
        Map<String, Double> hold = model.turnBy(angle, belief.cycleSeconds());
        if (hold.isEmpty()) {
            return Math.abs(angle) < Math.PI / 6 ? ARRIVED : new GaveUp("no control turns the agent that way");
        }
        return new Next(new Command.Input(hold, 0, belief.position()));
    }
}
