package dev.iv4xr.engine.ability;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Locomotion;
import dev.iv4xr.engine.agent.Movement;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A toy way to move, for a game with the custom action {@code toy-hop}. */
public final class HopLocomotion implements Locomotion {
    static final ActionType HOP = new ActionType("toy-hop", List.of(), false, "");

    /** A hop game offers this too if a refused hop proves that there is no way. */
    static final ActionType FINAL_REFUSALS = new ActionType("toy-final-refusals", List.of(), false, "");

    @Override
    public int cost() {
        return 10;
    }

    @Override
    public boolean suits(Offer offer) {
        return offer.actions().contains(HOP);
    }

    @Override
    public Movement moveTo(Supplier<NavigationTarget> target, GoalScope scope) {
        boolean[] hopped = {false};
        return () -> {
            Vec3 point = target.get().point();
            if (scope.belief().position().distanceTo(point) <= target.get().within()) {
                return Movement.ARRIVED;
            }
            if (!hopped[0]) {
                hopped[0] = true;
                return new Movement.Next(new Command.Custom(HOP, new Arguments(Map.of("to", point))));
            }
            return scope.agent().offer().actions().contains(FINAL_REFUSALS)
                    ? new Movement.Unreachable("the game refused a hop there")
                    : new Movement.GaveUp("a hop did not get there");
        };
    }
}
