package dev.iv4xr.engine.ability;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Adds the toy actions to a {@link FloorGame}, and refuses the {@code use} command. A released key uses what is near. */
final class HopGame implements Session {
    final FloorGame floor;
    final List<String> received = new ArrayList<>();
    Predicate<Vec3> canHopTo = anywhere -> true;

    HopGame(FloorGame floor) {
        this.floor = floor;
    }

    static Offer offer(ActionType... actions) {
        return new Offer(List.of(), List.of(actions), Set.of());
    }

    TestResult play(Goal goal, ActionType... actions) {
        return play(EpisodeBuilder.of(goal), actions);
    }

    TestResult play(EpisodeBuilder episode, ActionType... actions) {
        return episode.offer(offer(actions)).budget(3000).play(this, floor.events::add);
    }

    @Override
    public Arena arena() {
        return floor.arena();
    }

    @Override
    public Observation observe(String agent) {
        return floor.observe(agent);
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        Command command = commands.get("A");
        received.add(command.name());
        if (command.usedEntity() != null) {
            Observation view = floor.step(Map.of("A", Command.IDLE)).get("A").observation();
            return Map.of("A", new Reply(new Outcome.Refused("press the key"), view));
        }
        if (command.arguments().values().get("to") instanceof Vec3 point && canHopTo.test(point)) {
            floor.feet = point;
        }
        if (Objects.equals(command.arguments().values().get("down"), false)) {
            Entity nearest = Collections.min(
                    floor.things.values(),
                    Comparator.comparingDouble(thing -> thing.position().distanceTo(floor.feet)));
            return floor.step(Map.of("A", new Command.Use(nearest.id())));
        }
        return floor.step(commands);
    }
}
