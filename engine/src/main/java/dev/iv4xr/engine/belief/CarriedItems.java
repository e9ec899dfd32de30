package dev.iv4xr.engine.belief;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Infers from their movement which entities an agent carries, as games report a held item like any other entity. */
final class CarriedItems {
    /** An entity counts as carried once it has kept its distance for this many of the agent's moves in a row. */
    private static final int MOVES = 2;

    private final Map<String, Integer> movesFollowed = new LinkedHashMap<>();

    boolean contains(String id) {
        return movesFollowed.getOrDefault(id, 0) >= MOVES;
    }

    /** Returns the ids of those that were picked up or put down in this cycle. */
    List<String> update(Belief belief, Body body) {
        Vec3 feet = belief.position();
        Vec3 feetBefore = belief.positionBefore();
        List<String> flipped = new ArrayList<>(0);
        for (Entity entity : belief.changed()) {
            Entity before = isAtHand(entity, feet, body) ? belief.entityBefore(entity.id()) : null;
            if (before != null && !before.position().equals(entity.position())) {
                boolean was = contains(entity.id());
                double drift = entity.position().flatDistanceTo(feet)
                        - before.position().flatDistanceTo(feetBefore);
                if (!entity.is(Role.MOBILE) && entity.position().flatDistanceTo(feet) < body.radius() / 2) {
                    movesFollowed.put(entity.id(), MOVES);
                } else if (Math.abs(drift) < feet.flatDistanceTo(feetBefore) / 4) {
                    movesFollowed.merge(entity.id(), 1, (moves, one) -> Math.min(MOVES, moves + one));
                } else if (!was) {
                    movesFollowed.remove(entity.id());
                }
                if (!was && contains(entity.id())) {
                    flipped.add(entity.id());
                }
            }
        }
        for (String id : movesFollowed.isEmpty() ? List.<String>of() : List.copyOf(movesFollowed.keySet())) {
            if (isLeftBehind(id, belief, body)) {
                if (contains(id)) {
                    flipped.add(id);
                }
                movesFollowed.remove(id);
            }
        }
        return flipped;
    }

    /** Excludes a platform under the feet and a pursuing enemy, which also move with the agent. */
    private static boolean isAtHand(Entity entity, Vec3 feet, Body body) {
        return !entity.is(Role.HAZARD)
                && entity.bounds().max().y() > feet.y() + body.height() / 10
                && entity.bounds().distanceTo(feet.plus(0, body.height() / 2, 0)) <= body.reach() + body.radius();
    }

    private static boolean isLeftBehind(String id, Belief belief, Body body) {
        Entity entity = belief.entity(id);
        Entity before = belief.entityBefore(id);
        return entity == null
                || before == null
                || !isAtHand(entity, belief.position(), body)
                || (entity.position().equals(before.position())
                        && belief.position().flatDistanceTo(belief.positionBefore()) > body.precision());
    }
}
