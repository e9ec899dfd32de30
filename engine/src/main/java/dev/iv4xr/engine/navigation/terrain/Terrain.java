package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.obstacle.ObstacleTracker;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.obstacle.ZoneRegistry;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One agent's model of the ground in one scene, with the obstacles on it. Meshes and graphs each have a subclass. */
public abstract class Terrain {
    /** Each scene after the first numbers its squares in one of this many bands of heights. */
    private static final int BANDS = 500_000;

    private static final int BAND_HEIGHT = 4096;

    public final Layout layout;
    public final Belief belief;
    public final Body body;
    public final ObstacleTracker obstacles;
    final ChaserAvoidance chasers;
    private @Nullable RouteFollower<?> stalled;
    private long stalledAt;
    private boolean wasOff;
    private double layoutOffset;

    /** The platforms that have carried the agent. */
    public final Set<String> ridden = new HashSet<>();

    public final TeleportTracker teleports = new TeleportTracker(this);

    /** The log of the goal whose walk is being computed, if it is gathering evidence. */
    public @Nullable BlockageLog blockages;

    /** Whether walks avoid one-way moves. */
    public boolean cautious;

    /** How near to a waypoint the agent must come. It is more than the body's precision where it moves in coarse steps. */
    public double tolerance;

    /** Null for the first scene of a world. */
    public @Nullable String scene;

    /** Where a walk last stalled. */
    public @Nullable Vec3 stallPlace;

    public Terrain(Layout layout, Body body, Belief belief, ZoneRegistry zoneRegistry) {
        this.layout = layout;
        this.belief = belief;
        this.body = body;
        tolerance = body.precision();
        obstacles = new ObstacleTracker(zoneRegistry, body, belief);
        chasers = new ChaserAvoidance(belief, body, obstacles);
    }

    /**
     * The grid in which coverage is counted. On a mesh it is the grid that cuts the mesh. Scenes often share
     * coordinates, so each scene gets its own band of heights, and no square belongs to two.
     */
    public final Grid squares() {
        double side = 3 * body.radius();
        Grid own = layout instanceof Grid cells ? cells : Grid.of(side, new Vec3(side / 2, 0, side / 2));
        double band = scene == null ? 0 : 1 + Math.floorMod(scene.hashCode(), BANDS);
        return band == 0 ? own : Grid.of(own.size(), own.origin().plus(0, -band * BAND_HEIGHT * own.size(), 0));
    }

    /** False while the agent is off the layout, as in a fall. */
    public abstract boolean isOnGround();

    public abstract GroundSampler sampler();

    /** The height of the layout under the agent; null if the agent is off it, or if it needs no such correction. */
    protected abstract @Nullable Double levelUnderFeet();

    /** The agent's position, snapped to the height of the layout except in a jump or a fall. */
    public final Vec3 feet() {
        Vec3 feet = belief.position();
        Vec3 before = belief.positionBefore();
        Double level = Math.abs(feet.y() - before.y()) <= feet.flatDistanceTo(before) + 1e-3 * body.height()
                ? levelUnderFeet()
                : null;
        return level == null ? feet : new Vec3(feet.x(), level, feet.z());
    }

    /** How far the layout lay above the real floor, where the agent last stood on level ground. */
    public final double layoutOffset() {
        return layoutOffset;
    }

    /** Records that the agent is within reach of an entity and cannot see it, so that a wall may be between them. */
    protected void noteUnseenFromHere(Entity entity) {}

    /** Places where the layout ends and the agent may yet be able to walk on, the likeliest first. */
    public abstract List<PossiblePassage> gaps(@Nullable NavigationTarget target, boolean cutOff);

    /** Whether the feet have stopped rising or falling to a point that they are near. */
    protected boolean hasSettledAt(Vec3 point) {
        return true;
    }

    /** Call it after any change to the zones or to the agent's position. */
    public abstract void relocate();

    /** Records what the latest observation shows of the ground. */
    protected abstract void takeInView();

    /** Whether the agent can walk straight to a nearby spot without entering worse ground. */
    protected abstract boolean canStepTo(Vec3 spot);

    /** Whether nothing but characters lies on the straight walk to a point. */
    protected abstract boolean isOpenTo(Vec3 point);

    /** Whether something stands between the feet and an entity at a point. */
    public boolean separates(Vec3 feet, Vec3 point, Entity entity) {
        return obstacles.separates(feet.plus(0, -layoutOffset, 0), point, entity.id())
                || sampler().hasFloorBetween(feet, entity);
    }

    public abstract RouteFinder<?> toward(TargetArea targetArea);

    /** Walks until no wanted and reachable place is left unseen, and then reports no route. */
    public abstract Walk explore(Predicate<Vec3> wanted);

    public abstract TerrainElements<?> elements();

    /** The zones at a standing place that {@link TerrainElements#zones} does not list. */
    public List<ObstacleZone> zonesAt(Vec3 point) {
        return List.of();
    }

    /** The centre of the cell that contains a point, if that cell is known to be a permanent wall. */
    public Optional<Vec3> wallAt(Vec3 point) {
        return Optional.empty();
    }

    /** Estimates the walking distance from any point to the goal. */
    public ToDoubleFunction<Vec3> walkingDistanceTo(Vec3 goal) {
        return goal::distanceTo;
    }

    /** Walks to each place from which a known entity might be visible, and then reports no route. */
    public abstract Walk lookFor(Entity entity);

    /** The ground that is known, for drawing. */
    public abstract Mesh knownGround();

    /** Marks everything out of view as possibly changed. */
    public void markUnseenStale() {
        obstacles.markUnseenStale();
        relocate();
    }

    public final void update() {
        obstacles.update();
        chasers.update();
        relocate();
        if (Math.abs(belief.position().y() - belief.positionBefore().y()) < 1e-3 * body.height()) {
            layoutOffset = feet().y() - belief.position().y();
        }
        MovingPlatforms.carrying(belief, body).ifPresent(ridden::add);
        if (wasOff || wasTeleported()) {
            obstacles.invalidateRoutes();
        }
        if (belief.now().isInScene()) {
            takeInView();
        }
        wasOff = !isOnGround();
    }

    /** Whether something other than walking, such as a teleport, brought the agent here. */
    public final boolean wasTeleported() {
        return belief.hasJustArrived() || isTeleport(belief.before(), belief.now(), body);
    }

    /** As {@link #planByBelief}. While gathering evidence, it falls back to a route through untested obstacles. */
    public final <W extends Route> @Nullable W plan(RouteFinder<W> finder) {
        W route = planByBelief(finder);
        BlockageLog current = blockages;
        return route == null && current != null && current.isActive() ? finder.find(current::mayPass) : route;
    }

    /** An obstacle that has already stopped the agent during this goal needs no second look. */
    final boolean isStale(ObstacleZone zone) {
        return obstacles.isStale(zone) && (blockages == null || blockages.mayPass(zone));
    }

    /** A route by the current belief or, if there is none or it is harmful, a route through stale obstacles. */
    private <W extends Route> @Nullable W planByBelief(RouteFinder<W> finder) {
        W route = finder.find(zone -> false);
        if ((route != null && !route.isGuess() && route.hazardCost() == 0) || !obstacles.hasStale()) {
            return route;
        }
        W pastStale = finder.find(this::isStale);
        if (route == null || pastStale == null) {
            return route == null ? pastStale : route;
        }
        boolean better = route.isGuess() == pastStale.isGuess()
                ? pastStale.hazardCost() < route.hazardCost() / 2
                : route.isGuess();
        return better ? pastStale : route;
    }

    final void noteStall(RouteFollower<?> follower) {
        stalled = follower;
        stallPlace = belief.position();
        stalledAt = belief.cycle();
    }

    /** Where to step to get free, if a walk has just stalled and has not run out of tries. */
    public final Optional<Vec3> recover() {
        RouteFollower<?> follower = stalled;
        stalled = null;
        return follower == null || belief.cycle() - stalledAt > 1 ? Optional.empty() : follower.recover();
    }

    /** Whether something other than walking, such as a teleport, took the agent from one observation to the next. */
    public static boolean isTeleport(Observation from, Observation to, Body body) {
        double walkable = 2 * body.speed() * (to.time() - from.time()) + 3 * body.radius();
        return to.self().position().distanceTo(from.self().position()) > walkable;
    }
}
