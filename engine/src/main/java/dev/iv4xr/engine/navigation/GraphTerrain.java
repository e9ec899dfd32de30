package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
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

/** Ground that the game gives as a graph, or cell by cell. */
final class GraphTerrain extends Terrain {
    final WalkGraph network;
    final ZoneIndex zones;
    final OpenSet openSet = new OpenSet();
    private final BitSet visited = new BitSet();
    /** The nodes not seen since something may have changed the ground. */
    private BitSet doubted = new BitSet();

    private int @Nullable [] entries;
    private @Nullable GroundSampler sampler;
    private @Nullable Vec3 sampledAt;
    private @Nullable Vec3 nearestToFeet;

    GraphTerrain(Layout layout, WalkGraph network, ZoneIndex zones, Body body, Belief belief) {
        super(layout, body, belief, zones);
        this.network = network;
        this.zones = zones;
    }

    int[] entries() {
        if (entries == null) {
            entries = network.entries(feet());
        }
        return entries;
    }

    @Override
    GroundSampler sampler() {
        if (sampler == null) {
            sampler = network instanceof CellWalkGraph cells ? cells.sampler() : new GraphSampler(network, body);
        }
        return sampler;
    }

    /** The nearest point of a graph, if that is close by. Cells say where the feet are by themselves. */
    @Nullable
    Vec3 nearestToFeet() {
        if (layout instanceof Graph && !belief.position().equals(sampledAt)) {
            sampledAt = belief.position();
            nearestToFeet = sampler().nearest(sampledAt, 8 * body.radius());
        }
        return nearestToFeet;
    }

    @Override
    @Nullable
    Double levelUnderFeet() {
        Vec3 nearest = nearestToFeet();
        return nearest == null ? null : nearest.y();
    }

    @Override
    List<PossiblePassage> gaps(@Nullable NavigationTarget target, boolean cutOff) {
        return sampler() instanceof GraphSampler graph && cutOff ? GraphGaps.find(this, graph, target) : List.of();
    }

    /** The nearest place to a point that can be walked to and has unseen cells beside it. */
    Optional<Vec3> unseenEdge(Vec3 goal, Predicate<Vec3> wanted) {
        return Optional.ofNullable(guessing(
                                new TargetArea(this, NavigationTarget.point(goal, 0)),
                                node -> network.mayLeadOn(node) && wanted.test(network.position(node)))
                        .find(zone -> false))
                .map(GraphRoute::end);
    }

    /** All cells out of sight may be those of another level, in a game that has moved the agent. */
    void doubtAllCells() {
        doubted = new BitSet();
        IntStream.range(0, network.size())
                .filter(node -> network.neighbours(node).length > 0)
                .forEach(doubted::set);
        dropDoubtsInView();
        obstacles.touchLayout();
    }

    @Override
    boolean isOnGround() {
        return entries().length > 0;
    }

    @Override
    void relocate() {
        entries = null;
    }

    @Override
    void look() {
        boolean changed = network.absorb(belief.now());
        relocate();
        for (int node : entries()) {
            if (!visited.get(node) && standsOn(node)) {
                visited.set(node);
                changed |= network.mayLeadOn(node);
            }
        }
        changed |= dropDoubtsInView();
        if (changed) {
            obstacles.touchLayout();
        }
    }

    @Override
    void doubtUnseen() {
        super.doubtUnseen();
        doubted = network.changeable();
        dropDoubtsInView();
        if (!doubted.isEmpty()) {
            obstacles.touchLayout();
        }
    }

    private boolean dropDoubtsInView() {
        Vec3 feet = belief.position();
        int[] seen = doubted.stream()
                .filter(node -> network.isInView(node, feet)
                        && (standsOn(node)
                                || zones.along(feet, network.position(node)).stream()
                                        .noneMatch(zone -> zone.kind().blocks)))
                .toArray();
        IntStream.of(seen).forEach(doubted::clear);
        return seen.length > 0;
    }

    @Override
    boolean hasSettledAt(Vec3 point) {
        double height = belief.position().y();
        return Math.abs(feet().y() - point.y()) <= body.precision()
                || Math.abs(height - belief.before().self().position().y()) <= body.precision() / 10;
    }

    private boolean standsOn(int node) {
        return GraphRoute.isAt(network.position(node), feet(), body, network.slack());
    }

    /** Off its edges nothing is known to be safe. */
    @Override
    boolean canStepTo(Vec3 spot) {
        return false;
    }

    @Override
    boolean isOpenTo(Vec3 point) {
        return false;
    }

    @Override
    boolean separates(Vec3 feet, Vec3 point, Entity entity) {
        return network.hasWall(feet, point, entity.bounds()) || super.separates(feet, point, entity);
    }

    private RouteFinder<GraphRoute> finder(GraphRouteSearch.Ends ends) {
        return ignored -> new GraphRouteSearch(this, ends, ignored).find();
    }

    /** Over known ground if that leads there, and otherwise to where unseen ground begins nearest to it. */
    @Override
    RouteFinder<GraphRoute> toward(TargetArea vicinity) {
        IntToDoubleFunction least = network.leastWayTo(vicinity.target().point());
        double near = vicinity.range() + network.longestMove();
        Vec3 goal = vicinity.target().point();
        RouteFinder<GraphRoute> sure = finder(new GraphRouteSearch.Ends() {
            @Override
            public List<GraphRouteSearch.End> at(int node) {
                return network.position(node).flatDistanceTo(goal) > near
                        ? List.of()
                        : endsNear(node, vicinity, cautious);
            }

            @Override
            public double estimate(int node) {
                return least.applyAsDouble(node);
            }
        });
        RouteFinder<GraphRoute> hopeful = guessing(vicinity, node -> !visited.get(node) && network.mayLeadOn(node));
        RouteFinder<GraphRoute> doubting = guessing(vicinity, node -> doubted.get(node));
        return ignored -> {
            GraphRoute track = sure.find(ignored);
            track = track == null ? hopeful.find(ignored) : track;
            return track == null && !doubted.isEmpty() ? doubting.find(ignored) : track;
        };
    }

    private RouteFinder<GraphRoute> guessing(TargetArea vicinity, IntPredicate worthALook) {
        IntToDoubleFunction least = network.leastWayTo(vicinity.target().point());
        return finder(new GraphRouteSearch.Ends() {
            @Override
            public List<GraphRouteSearch.End> at(int node) {
                Vec3 point = network.position(node);
                return worthALook.test(node)
                        ? List.of(new GraphRouteSearch.End(point, 2 * vicinity.estimate(point), true))
                        : List.of();
            }

            @Override
            public double estimate(int node) {
                return least.applyAsDouble(node);
            }
        });
    }

    /**
     * The node itself is best, since some games move agents only from node to node.
     *
     * @param twoWay whether to leave out those on a move that cannot be taken back
     */
    List<GraphRouteSearch.End> endsNear(int node, TargetArea vicinity, boolean twoWay) {
        Vec3 from = network.position(node);
        Vec3 goal = vicinity.target().point();
        if (vicinity.contains(from)) {
            return List.of(new GraphRouteSearch.End(from, 2 * from.distanceTo(goal), false));
        }
        List<GraphRouteSearch.End> ends = new ArrayList<>(endAt(network.nearestAt(node, goal), vicinity, 0));
        for (int neighbour : network.neighbours(node)) {
            Vec3 nearest = GraphRoute.nearestOn(from, network.position(neighbour), goal);
            if (vicinity.isCloseTo(nearest) && !(twoWay && network.isFinal(node, neighbour))) {
                ends.addAll(endAt(stoppedShort(from, nearest), vicinity, network.regret(node, neighbour)));
            }
        }
        return ends;
    }

    private List<GraphRouteSearch.End> endAt(Vec3 spot, TargetArea vicinity, double regret) {
        return vicinity.contains(spot)
                ? List.of(new GraphRouteSearch.End(spot, vicinity.drawback(spot) + 30 * body.radius() + regret, false))
                : List.of();
    }

    /** As far toward a point as nothing blocks. */
    private Vec3 stoppedShort(Vec3 from, Vec3 to) {
        double share = zones.along(from, to).stream()
                .filter(zone -> zone.kind().blocks)
                .mapToDouble(zone -> zone.space().entry(from, to) - 1e-6)
                .reduce(1, Math::min);
        return Polygon.between(from, to, Math.max(0, share));
    }

    @Override
    Walk explore(Predicate<Vec3> wanted) {
        return tour(
                new BitSet(),
                node -> wanted.test(network.position(node))
                        && (doubted.get(node) || (!visited.get(node) && hidesSomething(node))));
    }

    /** A hazard that has been seen shows what is there, so it is entered only to get further. */
    boolean hidesSomething(int node) {
        return network.hidesSomething(node)
                && (network.mayLeadOn(node) || ObstacleZone.harm(zones.at(network.position(node))) == 0);
    }

    @Override
    TerrainElements<?> elements() {
        return new GraphElements(this, visited);
    }

    @Override
    Walk lookFor(Entity entity) {
        Predicate<Vec3> viewpoint = EntitySearchWalk.viewpoints(entity, body);
        return new EntitySearchWalk(
                new RouteFollower<>(this, toward(new TargetArea(this, NavigationTarget.nextTo(entity, body)))),
                tour(new BitSet(), node -> viewpoint.test(network.position(node))));
    }

    /** An edge that leads one way only may end in a dead end, so all else is seen first. */
    private RouteFinder<GraphRoute> twoWayFirst(RouteFinder<GraphRoute> finder) {
        return ignored -> {
            boolean was = cautious;
            cautious = true;
            GraphRoute safe = finder.find(ignored);
            cautious = was;
            return safe != null || was ? safe : finder.find(ignored);
        };
    }

    /** Walks to the nearest wanted node that is not yet done, again and again. It ends with no route. */
    private Walk tour(BitSet done, IntPredicate wanted) {
        IntPredicate due = node -> !done.get(node) && wanted.test(node);
        RouteFinder<GraphRoute> any = finder(node ->
                due.test(node) ? List.of(new GraphRouteSearch.End(network.position(node), 0, false)) : List.of());
        RouteFinder<GraphRoute> nearest = layout instanceof Graph ? twoWayFirst(any) : any;
        return new Walk() {
            private RouteFollower<GraphRoute> follower = new RouteFollower<>(GraphTerrain.this, nearest);

            @Override
            public WalkStep next() {
                while (true) {
                    GraphRoute track = follower.way();
                    if (track != null && !due.test(track.lastNode())) {
                        follower = new RouteFollower<>(GraphTerrain.this, nearest);
                    }
                    WalkStep step = follower.next();
                    if (!(step instanceof WalkStep.Arrived)) {
                        return step;
                    }
                    done.set(Objects.requireNonNull(follower.way()).lastNode());
                }
            }
        };
    }

    @Override
    Mesh chart() {
        return network.chart();
    }

    @Override
    List<ObstacleZone> zonesAt(Vec3 point) {
        return zones.at(point);
    }

    @Override
    Optional<Vec3> wallAt(Vec3 point) {
        return network.wallAt(point);
    }
}
