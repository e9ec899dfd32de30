package dev.iv4xr.cli.toys;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Locomotion;
import dev.iv4xr.engine.agent.Movement;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import java.util.Map;
import java.util.function.Supplier;

/** A toy way to move. */
public final class BlinkLocomotion implements Locomotion {

    @Override
    public int cost() {
        return 1;
    }

    @Override
    public boolean suits(Offer offer) {
        return offer.actions().contains(BlinkConnector.BLINK);
    }

    @Override
    public Movement moveTo(Supplier<NavigationTarget> target, GoalScope scope) {
        return () -> scope.belief().position().equals(target.get().point())
                ? Movement.ARRIVED
                : new Movement.Next(new Command.Custom(
                        BlinkConnector.BLINK,
                        new Arguments(Map.of("to", target.get().point()))));
    }
}
