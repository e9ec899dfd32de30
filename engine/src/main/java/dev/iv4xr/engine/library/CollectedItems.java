package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.search.Transition;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps count for {@link Collect}. An item counts as taken only if the agent was at it just before it went. */
final class CollectedItems {
    /** Game seconds that an item may take to go, as during an animation. */
    static final double DELAY = 2;

    private static final class Item {
        Entity entity;
        double nearAt = Double.NEGATIVE_INFINITY;
        double missingSince = Double.NaN;

        Item(Entity entity) {
            this.entity = entity;
        }
    }

    private final Selector selector;
    private final @Nullable Expression condition;
    private final GoalScope scope;
    private final Belief belief;
    private final Map<String, Item> left = new LinkedHashMap<>();
    private final Set<String> settled = new HashSet<>();
    private final List<String> lost = new ArrayList<>();
    private int taken;

    /** @param condition holds of {@code it} once it is taken; null if it then goes or is hidden */
    CollectedItems(Selector selector, @Nullable Expression condition, GoalScope scope) {
        this.selector = selector;
        this.condition = condition;
        this.scope = scope;
        belief = scope.belief();
    }

    /** Adds the matches that the agent knows of, except those that were taken before. */
    void addMatches() {
        for (Entity entity : selector.entities(scope)) {
            if (!left.containsKey(entity.id())
                    && !settled.contains(entity.id())
                    && !isTakenByCondition(entity.id())
                    && !belief.isCarried(entity.id())) {
                Item item = new Item(entity);
                item.nearAt = isNear(entity) && belief.sees(entity.id()) ? belief.time() : item.nearAt;
                left.put(entity.id(), item);
            }
        }
    }

    void requireAny() {
        if (left.isEmpty()) {
            throw new TestHaltException(scope.failure(
                    Failure.Kind.VACUOUS, "there is nothing left to take of " + selector + ", so nothing was tested"));
        }
    }

    private boolean isTakenByCondition(String id) {
        return condition != null && belief.knows(id) && condition.holdsIfSeen(scope.binding("it", new EntityRef(id)));
    }

    /** @param hasEnded whether the scene is over, which taking the last item may have caused */
    void update(boolean hasEnded) {
        double now = belief.time();
        for (Item item : List.copyOf(left.values())) {
            String id = item.entity.id();
            item.entity = hasEnded ? item.entity : Objects.requireNonNullElse(belief.entity(id), item.entity);
            // Coming to where an item once was does not take it.
            boolean wasThere = belief.seenSince(id, belief.cycle() - 1) || !belief.knows(id) || condition != null;
            boolean isNear = !hasEnded && wasThere && isNear(item.entity);
            item.nearAt = isNear ? now : item.nearAt;
            boolean wasNear = now - item.nearAt <= DELAY;
            if (isTakenByCondition(id)) {
                settle(id, wasNear);
            } else if (!hasEnded && (!belief.knows(id) || isHidden(item, wasNear))) {
                settle(id, wasNear);
            } else if (hasEnded && condition == null && endsWith(item)) {
                settle(id, true);
            }
        }
    }

    /** Taking the last item may end the level before it is reported as gone. So may an exit or a trap beside it. */
    private boolean endsWith(Item item) {
        Observation before = belief.before();
        boolean isGone = belief.removed().contains(item.entity.id());
        double stride = scope.body().radius() + scope.body().speed() * belief.cycleSeconds();
        boolean touched = before.isInScene()
                && item.entity.bounds().distanceTo(before.self().bounds().centre())
                        <= stride + scope.body().height() / 2;
        return touched
                && (isGone
                        || (left.size() == 1
                                && belief.now().alive()
                                && belief.now().phase() != Phase.LOST));
    }

    /**
     * A bridge may just stop listing what is hidden. A census tells whether it is. Without one, the item must vanish as
     * the agent runs into it, or be missed while the agent stands right at its place.
     */
    private boolean isHidden(Item item, boolean wasNear) {
        Entity entity = item.entity;
        boolean isUnseen = belief.now().isInScene() && !belief.sees(entity.id()) && !entity.is(Role.MOBILE);
        boolean isMissed = isUnseen && touches(entity);
        item.missingSince =
                !isMissed ? Double.NaN : Double.isNaN(item.missingSince) ? belief.time() : item.missingSince;
        if (condition != null || !isUnseen || !(wasNear || isMissed)) {
            return false;
        }
        return scope.agent()
                .census(entity.type(), other -> other.id().equals(entity.id()))
                .map(List::isEmpty)
                .orElseGet(() -> belief.time() - item.missingSince >= 0.5
                        || (belief.seenSince(entity.id(), belief.cycle() - 1) && hasRunInto(entity)));
    }

    private boolean hasRunInto(Entity entity) {
        return Transition.leastDistanceTo(entity.bounds(), belief.before(), belief.now())
                <= scope.body().radius() + scope.body().height() / 2;
    }

    /** If it does, no wall can be between them. */
    private boolean touches(Entity entity) {
        Vec3 nearest = entity.bounds().nearestTo(middle());
        return nearest.flatDistanceTo(middle()) < scope.body().radius()
                && Math.abs(nearest.y() - middle().y()) <= scope.body().height();
    }

    private Vec3 middle() {
        return belief.now().self().bounds().centre();
    }

    private boolean isNear(Entity entity) {
        double step = belief.hasJustArrived()
                ? 0
                : Math.min(
                        belief.position().distanceTo(belief.positionBefore()),
                        4 * scope.body().radius());
        return entity.bounds().distanceTo(middle()) <= takingDistance(scope.body()) + step;
    }

    /** From how far the middle of a body may have taken an item. */
    static double takingDistance(Body body) {
        return body.reach() + body.height() / 2;
    }

    private void settle(String id, boolean byAgent) {
        left.remove(id);
        settled.add(id);
        if (byAgent) {
            taken++;
        } else {
            lost.add(id);
        }
    }

    int taken() {
        return taken;
    }

    Set<String> left() {
        return left.keySet();
    }

    /** Those that went without the agent. */
    List<String> lost() {
        return lost;
    }

    Vec3 positionOf(String id) {
        return Objects.requireNonNull(left.get(id)).entity.position();
    }
}
