package dev.iv4xr.engine.exploration;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.model.State;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Thing;
import dev.iv4xr.engine.navigation.Region;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The walks by which an agent learns what state it is in: to each thing that may have changed, and over new ground. */
final class LookRound {
    /** Game seconds for new ground. In a world without bounds, nothing else would ever be tried. */
    private static final double LONGEST_EXPLORATION = 300;

    /** One walk, which may end as soon as it has served. */
    record Leg(Deed deed, BooleanSupplier served) {}

    private final Scope scope;
    private final Tracker tracker;
    private final StateModel model;
    private final Ground ground;
    private final Set<String> tried = new HashSet<>();
    private boolean explored;
    private boolean cutShort;

    LookRound(Scope scope, Tracker tracker, StateModel model, Ground ground) {
        this.scope = scope;
        this.tracker = tracker;
        this.model = model;
        this.ground = ground;
    }

    /** Null once it is over. */
    @Nullable
    Leg next() {
        if (!scope.agent().navigator().canWalk()) {
            return null;
        }
        Leg look = nextLook();
        if (look != null || explored) {
            return look;
        }
        explored = true;
        double end = scope.belief().now().time() + LONGEST_EXPLORATION;
        return new Leg(new Deed.Explore(), () -> {
            cutShort = scope.belief().now().time() > end;
            return cutShort;
        });
    }

    /** What can be used is taken to change only by that, unless it can also block the way. */
    private boolean mayHaveChanged(Entity entity) {
        if (scope.belief().isTransient(entity.id())) {
            return false;
        }
        Thing thing = Objects.requireNonNullElse(model.thing(entity.id()), Thing.of(entity));
        return !thing.mobile()
                && (thing.solid() || !thing.usable())
                && !tracker.passage.hasSeen(entity.id())
                && !tried.contains(entity.id())
                && !model.abstraction().of(entity).isEmpty();
    }

    private @Nullable Leg nextLook() {
        List<Entity> stale =
                scope.belief().entities().stream().filter(this::mayHaveChanged).toList();
        if (stale.isEmpty()) {
            return null;
        }
        Region region = tracker.region(this::mayHaveChanged);
        Leg best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Entity entity : stale) {
            Double walk = region.reachable().get(entity.id());
            Region.Stand viewpoint = walk == null ? ground.viewpoint(entity, region) : null;
            double cost = walk != null ? walk : viewpoint != null ? viewpoint.depth() : Double.POSITIVE_INFINITY;
            if (cost < least) {
                least = cost;
                Deed deed = viewpoint == null
                        ? new Deed.Look(entity.id())
                        : Deed.GoTo.of(viewpoint.point(), scope.agent().body());
                best = new Leg(deed, () -> {
                    tried.add(entity.id());
                    return tracker.passage.hasSeen(entity.id());
                });
            }
        }
        return best;
    }

    /** The state, by all that was seen. */
    State state(Region region, boolean undisturbed) {
        NavigableSet<String> reachable = new TreeSet<>(region.reachable().keySet());
        reachable.removeIf(
                id -> Objects.requireNonNull(scope.belief().entity(id)).is(Role.MOBILE));
        return new State(
                tracker.passage.values(),
                tracker.passage.altered(),
                reachable,
                Set.copyOf(region.places().keySet()),
                undisturbed && !cutShort);
    }
}
