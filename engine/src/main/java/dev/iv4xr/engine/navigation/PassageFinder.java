package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.graph.CellSampler;
import dev.iv4xr.engine.navigation.graph.GraphGapFinder;
import dev.iv4xr.engine.navigation.graph.GraphTerrain;
import dev.iv4xr.engine.navigation.mesh.MeshTerrain;
import dev.iv4xr.engine.navigation.terrain.BlockageLog;
import dev.iv4xr.engine.navigation.terrain.MovingPlatforms;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.navigation.terrain.Route;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.navigation.terrain.TargetWalk;
import dev.iv4xr.engine.navigation.terrain.TeleportTracker;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds {@link PossiblePassage}s from where the agent stands. The agent must be on the ground. */
public final class PassageFinder {
    private final Terrain terrain;
    private final Body body;

    PassageFinder(Terrain terrain) {
        this.terrain = terrain;
        body = terrain.body;
    }

    /** Whether the agent stands on the layout, or within the margin that game engines leave around it. */
    public boolean isOnKnownGround() {
        return terrain.isOnGround() && terrain.sampler().nearest(terrain.belief.position(), 8 * body.radius()) != null;
    }

    /** @param orNear whether to count ground from which the agent would walk the last stretch off the layout */
    public boolean hasGroundAt(NavigationTarget target, boolean orNear) {
        // A grid says of every cell whether a body fits there, so it has no undescribed places.
        return terrain.layout instanceof Grid
                || new TargetArea(terrain, target).hasGround()
                || (orNear
                        && terrain.sampler().nearest(target.point(), target.within() + TargetWalk.margin(terrain))
                                != null);
    }

    /** Returns whether the agent has crossed a gap. On a mesh, later routes may then use the gap if it is level. */
    public boolean noteIfCrossed(PossiblePassage gap) {
        boolean crossed = !canWalkTo(gap.from()) && canWalkTo(gap.to());
        if (crossed
                && terrain instanceof MeshTerrain mesh
                && Math.abs(gap.from().y() - gap.to().y()) <= PolygonSeams.stepHeight(body)) {
            mesh.surface.link(gap.from(), gap.to());
            terrain.obstacles.invalidateRoutes();
        }
        return crossed;
    }

    /** Whether there is a route over known ground to a point. */
    public boolean canWalkTo(Vec3 point) {
        Route route = terrain.isOnGround()
                ? terrain.toward(new TargetArea(terrain, NavigationTarget.point(point, body.radius())))
                        .find(zone -> false)
                : null;
        return route != null && !route.isGuess();
    }

    /** Explains why a target with no route may still be reachable, as far as that is known without moving. */
    Optional<String> wayOffLayout(NavigationTarget target, Space space) {
        Vec3 anchor = terrain.layout instanceof Graph && !hasGroundAt(target, false)
                ? terrain.sampler().nearest(target.point(), target.within() + TargetWalk.margin(terrain))
                : null;
        return Optional.ofNullable(anchor)
                .filter(point -> target.point().y() - point.y() < target.within() && canWalkTo(point))
                .map(point -> "it lies beside the graph; approach it to find out")
                .or(() -> platforms(false).stream()
                        .findFirst()
                        .map(passage -> "'" + passage.entity() + "' may be a lift or a ferry that leads there"))
                .or(() -> teleports().stream()
                        .findFirst()
                        .map(passage -> "the teleporter at " + space.show(passage.from()) + " may lead there"))
                .or(() -> links().stream()
                        .findFirst()
                        .map(passage -> "the off-mesh link at " + space.show(passage.from()) + " may lead there"))
                .or(() -> unseenEdge(target.point(), any -> true)
                        .map(passage ->
                                "cells that the game has not reported begin beside " + space.show(passage.from())));
    }

    /** A teleport may have been an unannounced change of level. Returns whether the cells need another look. */
    public boolean markCellsStaleAfterTeleport() {
        if (terrain instanceof GraphTerrain cells
                && terrain.layout instanceof Grid
                && terrain.teleports.takeTeleported()) {
            cells.markAllCellsStale();
            return true;
        }
        return false;
    }

    /** The wanted frontier of the known cells that is nearest to a point. */
    public Optional<PossiblePassage> unseenEdge(Vec3 goal, Predicate<Vec3> wanted) {
        return terrain instanceof GraphTerrain graphTerrain
                ? graphTerrain
                        .unseenEdge(goal, wanted)
                        .map(edge -> new PossiblePassage(PossiblePassage.Kind.UNSEEN_EDGE, edge, edge, null))
                : Optional.empty();
    }

    /** @param cutOff whether the layout has no route even if obstacles are ignored, so that unlikely gaps count too */
    public List<PossiblePassage> gaps(@Nullable NavigationTarget target, boolean cutOff) {
        return terrain.gaps(target, cutOff);
    }

    /** False if one-way moves have taken the agent somewhere with no route back, even if obstacles are ignored. */
    public boolean leadsBackTo(Vec3 start) {
        Vec3 ground = terrain instanceof MeshTerrain ? null : terrain.sampler().nearest(start, 8 * body.radius());
        return ground == null
                || terrain.toward(new TargetArea(terrain, NavigationTarget.point(ground, body.radius())))
                                .find(zone -> true)
                        != null;
    }

    /** On a graph, the detours around the obstacles that have stopped the agent. */
    public List<PossiblePassage> detours(BlockageLog blockages) {
        return terrain.layout instanceof Graph
                ? GraphGapFinder.detours(blockages, body).stream()
                        .filter(passage -> canWalkTo(passage.from()) && !canWalkTo(passage.to()))
                        .toList()
                : List.of();
    }

    /** Whether an obstacle has been seen to move with no interaction shortly before. */
    public boolean opensByItself(String obstacle) {
        return terrain.obstacles.opensByItself(obstacle);
    }

    /** Game seconds since the latest interaction; infinite before the first. */
    public double sinceInteraction() {
        return terrain.obstacles.sinceInteraction();
    }

    /** The game's off-mesh links that lead where the agent cannot walk. */
    public List<PossiblePassage> links() {
        List<PossiblePassage> passages = new ArrayList<>();
        for (Mesh.Link link : terrain.layout instanceof Mesh mesh ? mesh.links() : List.<Mesh.Link>of()) {
            Vec3 from = terrain.sampler().nearest(link.from(), body.reach());
            Vec3 to = terrain.sampler().nearest(link.to(), body.reach());
            if (from != null && to != null && canWalkTo(from) && !canWalkTo(to)) {
                passages.add(new PossiblePassage(PossiblePassage.Kind.LINK, from, to, null));
            }
        }
        return passages;
    }

    /** The teleporters that the agent has been through, and that lead where it cannot walk. */
    public List<PossiblePassage> teleports() {
        return terrain.teleports.known().stream()
                .filter(teleport -> canWalkTo(teleport.entry().from()) && !canWalkTo(teleport.exit()))
                .map(TeleportTracker.Teleport::entry)
                .toList();
    }

    /**
     * The reachable entities that may be teleporters: those that can be stepped on or into, and of whose type another
     * stands where the agent cannot walk. If the target is cut off, either sign is enough.
     */
    public List<PossiblePassage> pads(boolean cutOff) {
        Map<String, Map<Boolean, List<Entity>>> byType = terrain.belief.entities().stream()
                .filter(entity -> !entity.is(Role.SOLID)
                        && !entity.is(Role.HAZARD)
                        && !MovingPlatforms.moves(entity, terrain.belief))
                .filter(entity -> !entity.is(Role.EXIT) && (!entity.is(Role.USABLE) || (cutOff && isLiftSized(entity))))
                .filter(entity ->
                        isEnterable(entity) || (cutOff && entity.roles().isEmpty()))
                .collect(Collectors.groupingBy(
                        Entity::type, LinkedHashMap::new, Collectors.partitioningBy(this::canStepOn)));
        List<PossiblePassage> passages = new ArrayList<>();
        byType.values()
                .forEach(entities -> entities.getOrDefault(true, List.of()).stream()
                        .filter(entity ->
                                !entities.getOrDefault(false, List.of()).isEmpty()
                                        || (cutOff && (isEnterable(entity) || isPortal(entity))))
                        .forEach(pad -> passages.add(new PossiblePassage(
                                PossiblePassage.Kind.PAD, pad.position(), pad.position(), pad.id()))));
        return passages;
    }

    /** A floor button has the shape of a pad too, but is no wider than the body. */
    private boolean isLiftSized(Entity entity) {
        return Math.min(entity.bounds().size().x(), entity.bounds().size().z()) >= 4 * body.radius();
    }

    private boolean canStepOn(Entity entity) {
        Vec3 ground = terrain.sampler().nearest(entity.position(), TargetWalk.margin(terrain));
        return ground != null && canWalkTo(ground);
    }

    private boolean isPortal(Entity entity) {
        Vec3 size = entity.bounds().size();
        return Math.max(size.x(), size.z()) >= 3 * body.radius() && size.y() >= body.height();
    }

    private boolean isEnterable(Entity entity) {
        return MovingPlatforms.isDeck(entity, body) || MovingPlatforms.isCabin(entity, body);
    }

    /** The lifts and ferries seen. If the target is cut off, this includes entities that only might be one. */
    public List<PossiblePassage> platforms(boolean cutOff) {
        return terrain.belief.entities().stream()
                .filter(entity -> !entity.is(Role.HAZARD)
                        && (entity.is(Role.MOBILE) || entity.children().isEmpty()))
                .filter(entity -> MovingPlatforms.moves(entity, terrain.belief)
                        ? isEnterable(entity) || (cutOff && !entity.is(Role.SOLID) && isOffGround(entity))
                        : cutOff && isEnterable(entity) && isOffGround(entity) && mayCarryAgent(entity))
                .map(entity -> new PossiblePassage(
                        PossiblePassage.Kind.PLATFORM, terrain.belief.position(), entity.position(), entity.id()))
                .toList();
    }

    /** Whether a motionless entity may be a lift waiting for a rider, or a bridge that the layout lacks. */
    private boolean mayCarryAgent(Entity still) {
        return landings(still).stream().anyMatch(this::canWalkTo)
                && !(terrain.sampler() instanceof CellSampler cells
                        && cells.isBlocked(MovingPlatforms.standOn(still, body)));
    }

    private boolean isOffGround(Entity entity) {
        return terrain.sampler().nearest(MovingPlatforms.standOn(entity, body), body.radius()) == null;
    }

    /** The ground that the agent could step onto from a platform in its current position. */
    public List<Vec3> landings(Entity platform) {
        Vec3 stand = MovingPlatforms.standOn(platform, body);
        Vec3 half = platform.bounds().size().times(0.5).plus(2 * body.radius(), 0, 2 * body.radius());
        return Stream.of(new Vec3(half.x(), 0, 0), new Vec3(0, 0, half.z()))
                .flatMap(side -> Stream.of(stand.plus(side), stand.minus(side)))
                .flatMap(beside -> Stream.ofNullable(terrain.sampler()
                        .nearest(beside, terrain.layout instanceof Mesh ? body.precision() : 3 * body.radius())))
                .filter(ground -> Math.abs(ground.y() - terrain.layoutOffset() - stand.y()) <= body.height() / 8)
                .toList();
    }

    /** Of all the places that the agent can walk to, the nearest to a point. */
    public Vec3 nearestReachablePoint(Vec3 point) {
        return TerrainSquares.of(terrain).region(Map.of()).places().values().stream()
                .map(ReachableRegion.StandingPlace::point)
                .min(Comparator.comparingDouble(point::distanceTo))
                .orElse(terrain.feet());
    }
}
