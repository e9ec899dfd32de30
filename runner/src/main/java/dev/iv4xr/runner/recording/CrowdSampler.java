package dev.iv4xr.runner.recording;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Chooses which changes of one agent's belief are recorded. Usually that is all of them. In a crowd, those that only
 * moved and are far from the agent take turns, so that a recording does not grow with the crowd.
 */
final class CrowdSampler {
    /** The changes in one cycle that make a crowd. */
    static final int CROWD = 200;
    /** How many moves of a crowd are recorded in a cycle: this many near the agent, and this many in turn. */
    static final int MOVES = 50;
    /** In lengths of the diagonal of the agent's box. */
    private static final double NEAR = 4;

    private static final class Tracked {
        Entity latest;
        /** Whether its latest move is not recorded yet. */
        boolean isPending;
        /** The cycle in which it joined the queue; -1 while it is not in it. */
        long queuedAt = -1;

        Tracked(Entity latest) {
            this.latest = latest;
        }
    }

    private final Map<String, Tracked> tracked = new HashMap<>();
    private final Deque<Tracked> queue = new ArrayDeque<>();

    List<Entity> toRecord(Event.Exchange exchange) {
        if (queue.isEmpty() && exchange.changed().size() <= CROWD) {
            if (!tracked.isEmpty()) {
                tracked.clear();
            }
            return exchange.changed();
        }
        exchange.removed().stream()
                .map(tracked::remove)
                .filter(Objects::nonNull)
                .forEach(gone -> gone.isPending = false);
        Entity self = exchange.reply().observation().self();
        double near = NEAR * self.bounds().size().length();
        int nearLeft = MOVES;
        List<Entity> chosen = new ArrayList<>();
        for (Entity entity : exchange.changed()) {
            Tracked known = tracked.get(entity.id());
            if (known == null) {
                tracked.put(entity.id(), new Tracked(entity));
                chosen.add(entity);
                continue;
            }
            known.isPending = Belief.differsOnlyInPlace(known.latest, entity)
                    && !(entity.position().distanceTo(self.position()) <= near && nearLeft-- > 0);
            known.latest = entity;
            if (!known.isPending) {
                chosen.add(entity);
            } else if (known.queuedAt < 0) {
                known.queuedAt = exchange.moment().cycle();
                queue.add(known);
            }
        }
        // The queue must drain faster than a few movers fill it, or it would outlast the crowd.
        int turns = exchange.changed().size() > CROWD ? MOVES : MOVES + CROWD;
        for (; turns > 0 && !queue.isEmpty(); turns--) {
            Tracked next = queue.remove();
            next.queuedAt = -1;
            if (next.isPending) {
                next.isPending = false;
                chosen.add(next.latest);
            }
        }
        return chosen;
    }

    /** The most cycles by which a recorded position is out of date; 0 if all are current. */
    long lag(long cycle) {
        return queue.isEmpty() ? 0 : cycle - queue.element().queuedAt + 1;
    }
}
