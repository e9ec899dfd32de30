package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.obstacle.ZoneIndex;
import dev.iv4xr.engine.navigation.terrain.EntitySearchWalk;
import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.navigation.terrain.RouteFinder;
import dev.iv4xr.engine.navigation.terrain.RouteFollower;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.navigation.terrain.TerrainElements;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The terrain of a game that describes its ground as a graph, or reports it cell by cell. */
public final class GraphTerrain extends Terrain {
    final WalkGraph graph;
    final ZoneIndex zones;
    final OpenSet openSet = new OpenSet();
    private final BitSet visited = new BitSet();
    /** The nodes not seen since something may have changed the ground. */
    private BitSet stale = new BitSet();

    private int @Nullable [] entries;
    private @Nullable GroundSampler sampler;
    private @Nullable Vec3 sampledAt;
    private @Nullable Vec3 nearestToFeet;

    public GraphTerrain(Layout layout, WalkGraph graph, ZoneIndex zones, Body body, Belief belief) {
        super(layout, body, belief, zones);
        this.graph = graph;
        this.zones = zones;
    }

    int[] entries() {
        if (entries == null) {
            entries = graph.entries(feet());
        }
        return entries;
    }

    @Override
    public GroundSampler sampler() {
        if (sampler == null) {
            sampler = graph.sampler();
        }
        return sampler;
    }

    /** The nearest point on a waypoint graph, if one is close. A grid needs none, as the feet identify a cell. */
    @Nullable
    Vec3 nearestToFeet() {
        if (layout instanceof Graph && !belief.position().equals(sampledAt)) {
            sampledAt = belief.position();
            nearestToFeet = sampler().nearest(sampledAt, 8 * body.radius());
        }
        return nearestToFeet;
    }

    @Override
    protected @Nullable Double levelUnderFeet() {
        Vec3 nearest = nearestToFeet();
        return nearest == null ? null : nearest.y();
    }

    @Override
    public List<PossiblePassage> gaps(@Nullable NavigationTarget target, boolean cutOff) {
        return sampler() instanceof GraphSampler waypoints && cutOff
                ? GraphGapFinder.find(this, waypoints, target)
                : List.of();
    }

    /** The reachable place next to unseen cells that is nearest to a point. */
    public Optional<Vec3> unseenEdge(Vec3 goal, Predicate<Vec3> wanted) {
        return Optional.ofNullable(towardFrontier(
                                new TargetArea(this, NavigationTarget.point(goal, 0)),
                                node -> graph.isFrontier(node) && wanted.test(graph.position(node)))
                        .find(zone -> false))
                .map(GraphRoute::end);
    }

    /** After a teleport, all cells out of view may belong to another level. */
    public void markAllCellsStale() {
        stale = new BitSet();
        IntStream.range(0, graph.size())
                .filter(node -> graph.neighbours(node).length > 0)
                .forEach(stale::set);
        refreshNodesInView();
        obstacles.invalidateRoutes();
    }

    @Override
    public boolean isOnGround() {
        return entries().length > 0;
    }

    @Override
    public void relocate() {
        entries = null;
    }

    @Override
    protected void takeInView() {
        boolean changed = graph.absorb(belief.now());
        relocate();
        for (int node : entries()) {
            if (!visited.get(node) && standsOn(node)) {
                visited.set(node);
                changed |= graph.isFrontier(node);
            }
        }
        changed |= refreshNodesInView();
        if (changed) {
            obstacles.invalidateRoutes();
        }
    }

    @Override
    public void markUnseenStale() {
        super.markUnseenStale();
        stale = graph.changeable();
        refreshNodesInView();
        if (!stale.isEmpty()) {
            obstacles.invalidateRoutes();
        }
    }

    private boolean refreshNodesInView() {
        Vec3 feet = belief.position();
        int[] seen = stale.stream()
                .filter(node -> graph.isInView(node, feet)
                        && (standsOn(node)
                                || zones.along(feet, graph.position(node)).stream()
                                        .noneMatch(zone -> zone.kind().blocks)))
                .toArray();
        IntStream.of(seen).forEach(stale::clear);
        return seen.length > 0;
    }

    @Override
    protected boolean hasSettledAt(Vec3 point) {
        double height = belief.position().y();
        return Math.abs(feet().y() - point.y()) <= body.precision()
                || Math.abs(height - belief.positionBefore().y()) <= body.precision() / 10;
    }

    private boolean standsOn(int node) {
        return GraphRoute.isAt(graph.position(node), feet(), tolerance, graph.heightTolerance());
    }

    /** Only the graph's edges are known to be safe. */
    @Override
    protected boolean canStepTo(Vec3 spot) {
        return false;
    }

    @Override
    protected boolean isOpenTo(Vec3 point) {
        return false;
    }

    @Override
    public boolean separates(Vec3 feet, Vec3 point, Entity entity) {
        return graph.hasWall(feet, point, entity.bounds()) || super.separates(feet, point, entity);
    }

    private RouteFinder<GraphRoute> finder(GraphRouteSearch.Ends ends) {
        return ignored -> new GraphRouteSearch(this, ends, ignored).find();
    }

    /** Routes over known ground if that leads to the target, and otherwise to the frontier nearest to it. */
    @Override
    public RouteFinder<GraphRoute> toward(TargetArea targetArea) {
        IntToDoubleFunction least = graph.lowerBoundTo(targetArea.target().point());
        double near = targetArea.range() + graph.longestMove();
        Vec3 goal = targetArea.target().point();
        RouteFinder<GraphRoute> certain = finder(new GraphRouteSearch.Ends() {
            @Override
            public List<GraphRouteSearch.End> at(int node) {
                return graph.position(node).flatDistanceTo(goal) > near
                        ? List.of()
                        : endsNear(node, targetArea, cautious);
            }

            @Override
            public double estimate(int node) {
                return least.applyAsDouble(node);
            }
        });
        RouteFinder<GraphRoute> rechecking = towardFrontier(targetArea, node -> stale.get(node));
        return ignored -> {
            GraphRoute route = certain.find(ignored);
            route = route == null ? towardUnseen(targetArea).find(ignored) : route;
            return route == null && !stale.isEmpty() ? rechecking.find(ignored) : route;
        };
    }

    /** Prefers the frontier on the optimistic route. Another serves where a door or a hazard is in the way of that one. */
    private RouteFinder<GraphRoute> towardUnseen(TargetArea targetArea) {
        IntPredicate unseenBeyond = node -> !visited.get(node) && graph.isFrontier(node);
        OptimisticRoute.Frontier best = graph instanceof CellWalkGraph cells
                ? cells.frontierToward(targetArea.target().point(), feet())
                : null;
        if (best == null || visited.get(best.node())) {
            return towardFrontier(targetArea, unseenBeyond);
        }
        IntToDoubleFunction least = graph.lowerBoundTo(graph.position(best.node()));
        double detour = 2 * (best.remaining() + feet().distanceTo(graph.position(best.node())));
        return finder(new GraphRouteSearch.Ends() {
            @Override
            public List<GraphRouteSearch.End> at(int node) {
                Vec3 point = graph.position(node);
                return node == best.node() || unseenBeyond.test(node)
                        ? List.of(new GraphRouteSearch.End(
                                point,
                                node == best.node()
                                        ? 0
                                        : least.applyAsDouble(node) + detour + 2 * targetArea.estimate(point),
                                true))
                        : List.of();
            }

            @Override
            public double estimate(int node) {
                return least.applyAsDouble(node);
            }
        });
    }

    private RouteFinder<GraphRoute> towardFrontier(TargetArea targetArea, IntPredicate worthALook) {
        IntToDoubleFunction least = graph.lowerBoundTo(targetArea.target().point());
        return finder(new GraphRouteSearch.Ends() {
            @Override
            public List<GraphRouteSearch.End> at(int node) {
                Vec3 point = graph.position(node);
                return worthALook.test(node)
                        ? List.of(new GraphRouteSearch.End(point, 2 * targetArea.estimate(point), true))
                        : List.of();
            }

            @Override
            public double estimate(int node) {
                return least.applyAsDouble(node);
            }
        });
    }

    /**
     * Prefers the node itself, since some games move agents only from node to node.
     *
     * @param twoWay whether to leave out the ends that lie on a one-way move
     */
    List<GraphRouteSearch.End> endsNear(int node, TargetArea targetArea, boolean twoWay) {
        Vec3 from = graph.position(node);
        Vec3 goal = targetArea.target().point();
        if (targetArea.contains(from)) {
            return List.of(new GraphRouteSearch.End(from, 2 * from.distanceTo(goal), false));
        }
        List<GraphRouteSearch.End> ends = new ArrayList<>(endAt(graph.nearestAt(node, goal), targetArea, 0));
        for (int neighbour : graph.neighbours(node)) {
            Vec3 nearest = GraphRoute.nearestOn(from, graph.position(neighbour), goal);
            if (targetArea.isCloseTo(nearest) && !(twoWay && graph.isOneWay(node, neighbour))) {
                ends.addAll(endAt(stoppedShort(from, nearest), targetArea, graph.penalty(node, neighbour)));
            }
        }
        return ends;
    }

    private List<GraphRouteSearch.End> endAt(Vec3 spot, TargetArea targetArea, double penalty) {
        return targetArea.contains(spot)
                ? List.of(
                        new GraphRouteSearch.End(spot, targetArea.drawback(spot) + 30 * body.radius() + penalty, false))
                : List.of();
    }

    /** The furthest point on a straight walk that comes before any blocking zone. */
    private Vec3 stoppedShort(Vec3 from, Vec3 to) {
        double share = zones.along(from, to).stream()
                .filter(zone -> zone.kind().blocks)
                .mapToDouble(zone -> zone.space().entry(from, to) - 1e-6)
                .reduce(1, Math::min);
        return Polygon.between(from, to, Math.max(0, share));
    }

    @Override
    public Walk explore(Predicate<Vec3> wanted) {
        return visitAll(
                new BitSet(),
                node -> wanted.test(graph.position(node))
                        && (stale.get(node) || (!visited.get(node) && isWorthExploring(node))));
    }

    /** A hazard that has been seen is not worth entering, unless unseen ground may lie beyond it. */
    boolean isWorthExploring(int node) {
        return graph.isWorthExploring(node)
                && (graph.isFrontier(node) || ObstacleZone.hazardPenalty(zones.at(graph.position(node))) == 0);
    }

    @Override
    public TerrainElements<?> elements() {
        return new GraphElements(this, visited);
    }

    @Override
    public Walk lookFor(Entity entity) {
        Predicate<Vec3> viewpoint = EntitySearchWalk.viewpoints(entity, body);
        return new EntitySearchWalk(
                new RouteFollower<>(this, toward(new TargetArea(this, NavigationTarget.nextTo(entity, body)))),
                visitAll(new BitSet(), node -> viewpoint.test(graph.position(node))));
    }

    /** A one-way edge may lead to a dead end, so everything else is explored first. */
    private RouteFinder<GraphRoute> twoWayFirst(RouteFinder<GraphRoute> finder) {
        return ignored -> {
            boolean was = cautious;
            cautious = true;
            GraphRoute safe = finder.find(ignored);
            cautious = was;
            return safe != null || was ? safe : finder.find(ignored);
        };
    }

    /** Repeatedly walks to the nearest wanted node that is not yet done, and finally reports no route. */
    private Walk visitAll(BitSet done, IntPredicate wanted) {
        IntPredicate due = node -> !done.get(node) && wanted.test(node);
        RouteFinder<GraphRoute> any = finder(
                node -> due.test(node) ? List.of(new GraphRouteSearch.End(graph.position(node), 0, false)) : List.of());
        RouteFinder<GraphRoute> nearest = layout instanceof Graph ? twoWayFirst(any) : any;
        return new Walk() {
            private RouteFollower<GraphRoute> follower = new RouteFollower<>(GraphTerrain.this, nearest);

            @Override
            public WalkStep next() {
                while (true) {
                    GraphRoute route = follower.route();
                    if (route != null && !due.test(route.lastNode())) {
                        follower = new RouteFollower<>(GraphTerrain.this, nearest);
                    }
                    WalkStep step = follower.next();
                    if (!(step instanceof WalkStep.Arrived)) {
                        return step;
                    }
                    done.set(Objects.requireNonNull(follower.route()).lastNode());
                }
            }
        };
    }

    @Override
    public Mesh knownGround() {
        return graph.toMesh();
    }

    @Override
    public List<ObstacleZone> zonesAt(Vec3 point) {
        return zones.at(point);
    }

    @Override
    public Optional<Vec3> wallAt(Vec3 point) {
        return graph.wallAt(point);
    }
}
