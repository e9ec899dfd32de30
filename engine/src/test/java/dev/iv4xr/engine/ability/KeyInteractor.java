package dev.iv4xr.engine.ability;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Interactor;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Entity;
import java.util.List;
import java.util.Map;

/** A toy way to use an entity, for a game with the custom action {@code toy-key}: press the key, and then release it. */
public final class KeyInteractor implements Interactor {
    static final ActionType KEY = new ActionType("toy-key", List.of(), false, "");

    private boolean down;

    @Override
    public int cost() {
        return 10;
    }

    @Override
    public boolean canUse(Entity entity, Agent agent) {
        return agent.offer().actions().contains(KEY);
    }

    @Override
    public Step next(Entity entity, GoalScope scope) {
        down = !down;
        return new Step(new Command.Custom(KEY, new Arguments(Map.of("down", down))), !down);
    }
}
