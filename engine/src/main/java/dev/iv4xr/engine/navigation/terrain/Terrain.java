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

/** One agent's picture of the ground, with the obstacles on it. There is a kind for each kind of layout. */
public abstract class Terrain {
    /** Each further scene numbers its squares in one of so many bands of heights. */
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

    /** That of the goal whose walk is being worked out. */
    public @Nullable BlockageLog blockages;

    /** Whether walks leave out the moves that cannot be taken back. */
    public boolean cautious;

    /** Null for the first scene of a world. */
    public @Nullable String scene;

    /** Where a walk last made no headway. */
    public @Nullable Vec3 stallPlace;

    public Terrain(Layout layout, Body body, Belief belief, ZoneRegistry zoneRegistry) {
        this.layout = layout;
        this.belief = belief;
        this.body = body;
        obstacles = new ObstacleTracker(zoneRegistry, body, belief);
        chasers = new ChaserAvoidance(belief, body, obstacles);
    }

    /**
     * On a mesh they are the squares that cut it, with a level floor near the middle of their height. Scenes often share
     * coordinates, so each has a band of heights of its own, and no square is in two.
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

    /** The height of the layout that the agent stands on; null if it is off it, or the two are the same by definition. */
    protected abstract @Nullable Double levelUnderFeet();

    /** The agent's feet at the height of the layout. In a jump or a fall they are where they are. */
    public final Vec3 feet() {
        Vec3 feet = belief.position();
        Vec3 before = belief.before().self().position();
        Double level = Math.abs(feet.y() - before.y()) <= feet.flatDistanceTo(before) + 1e-3 * body.height()
                ? levelUnderFeet()
                : null;
        return level == null ? feet : new Vec3(feet.x(), level, feet.z());
    }

    /** How far the layout lay above the real floor, where the agent last stood on level ground. */
    public final double layoutOffset() {
        return layoutOffset;
    }

    /** The agent is near enough to an entity and does not see it, so a wall may be between them. */
    protected void noteUnseenFromHere(Entity entity) {}

    /** Places where the layout ends and the agent may yet be able to walk on, the likeliest first. */
    public abstract List<PossiblePassage> gaps(@Nullable NavigationTarget target, boolean cutOff);

    /** Whether the feet have stopped rising or falling to a point that they are near. */
    protected boolean hasSettledAt(Vec3 point) {
        return true;
    }

    /** Must follow any change of zones or of the agent's position. */
    public abstract void relocate();

    /** Takes in what the latest observation shows of the ground. */
    protected abstract void takeInView();

    /** Whether the agent can walk straight to a spot close by, and be no worse off. */
    protected abstract boolean canStepTo(Vec3 spot);

    /** Whether nothing but characters lies on the straight walk to a point. */
    protected abstract boolean isOpenTo(Vec3 point);

    /** Whether something stands between the feet and an entity at a point. */
    public boolean separates(Vec3 feet, Vec3 point, Entity entity) {
        return obstacles.separates(feet.plus(0, -layoutOffset, 0), point, entity.id())
                || sampler().hasFloorBetween(feet, entity);
    }

    public abstract RouteFinder<?> toward(TargetArea targetArea);

    /** Walks on until nothing reachable is left unseen, and then has no route. */
    public abstract Walk explore(Predicate<Vec3> wanted);

    public abstract TerrainElements<?> elements();

    /** Those that the lattice does not tell of for a place to stand. */
    public List<ObstacleZone> zonesAt(Vec3 point) {
        return List.of();
    }

    /** The middle of the cell that holds a point, if that is known to be a wall for good. */
    public Optional<Vec3> wallAt(Vec3 point) {
        return Optional.empty();
    }

    /** The length of the walk from anywhere to a point, as far as that can be told. */
    public ToDoubleFunction<Vec3> walkingDistanceTo(Vec3 goal) {
        return goal::distanceTo;
    }

    /** Walks to wherever a known entity might be seen from, and then has no route. */
    public abstract Walk lookFor(Entity entity);

    /** The ground that is known, for drawing. */
    public abstract Mesh knownGround();

    /** From now on, what is out of sight may have changed. */
    public void markUnseenStale() {
        obstacles.markUnseenStale();
        relocate();
    }

    public final void update() {
        obstacles.update();
        chasers.update();
        relocate();
        if (Math.abs(belief.position().y() - belief.before().self().position().y()) < 1e-3 * body.height()) {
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

    /** As {@link #planByBelief}; in a trial, as a last resort, a way through fixtures that have not yet stopped the agent. */
    public final <W extends Route> @Nullable W plan(RouteFinder<W> finder) {
        W route = planByBelief(finder);
        BlockageLog current = blockages;
        return route == null && current != null && current.isActive() ? finder.find(current::mayPass) : route;
    }

    /** A fixture that has stopped the agent in this trial needs no second look. */
    final boolean isStale(ObstacleZone zone) {
        return obstacles.isStale(zone) && (blockages == null || blockages.mayPass(zone));
    }

    /** A way by what is believed; or, if there is none or it hurts, one past fixtures that may have changed out of sight. */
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

    /** If a journey has just stalled and can still be helped, where to step. */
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
