package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.inference.GameCoverage;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.MeshEdges;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the explorers of one test know of the ground: where entities are visible from, and which squares and walls are
 * untried.
 */
final class ExploredGround {
    private static final List<Grid.Cell> SIDES =
            List.of(new Grid.Cell(1, 0, 0), new Grid.Cell(-1, 0, 0), new Grid.Cell(0, 0, 1), new Grid.Cell(0, 0, -1));

    private static final int MAX_DROPS = 12;
    private static final double DROP_RADII = 12;

    private final GameCoverage coverage;
    private final BitSet partlySeen = new BitSet();
    private final Set<Grid.Cell> examined = new HashSet<>();
    private final Set<Grid.Cell> atEdge = new HashSet<>();

    /** The edges of a mesh from which a push has not come back. */
    private final List<Vec3> drops = new ArrayList<>();

    private final Map<String, Map<Grid.Cell, Vec3>> viewpoints = new HashMap<>();

    /** The squares that need not or must not be walked to. */
    private final Set<Grid.Cell> settled = new HashSet<>();

    private final Set<Grid.Cell> besideWall = new HashSet<>();
    private final Set<Vec3> pushed = new HashSet<>();
    private final List<Box> avoided = new ArrayList<>();

    /** Sets of squares with no work left. That never changes, and many states share a set, so it is cached. */
    private final Set<Set<Grid.Cell>> finished = Collections.newSetFromMap(new IdentityHashMap<>());

    ExploredGround(GameCoverage coverage) {
        this.coverage = coverage;
    }

    synchronized void noteView(Grid.Cell square, Belief belief) {
        Observation view = belief.now();
        for (Entity entity : view.entities()) {
            if (!entity.is(Role.MOBILE)
                    && !belief.isTransient(entity.id())
                    && !entity.properties().isEmpty()) {
                viewpoints
                        .computeIfAbsent(entity.id(), unused -> new LinkedHashMap<>())
                        .putIfAbsent(square, view.self().position());
            }
        }
    }

    /** Among the region's places from which the entity has been seen, the one nearest to it. */
    synchronized ReachableRegion.@Nullable StandingPlace viewpoint(Entity entity, ReachableRegion region) {
        return viewpoints.getOrDefault(entity.id(), Map.of()).entrySet().stream()
                .filter(place -> region.places().containsKey(place.getKey())
                        && !region.harmful().contains(place.getKey()))
                .min(Comparator.comparingDouble(place -> place.getValue().distanceTo(entity.position())))
                .map(place -> new ReachableRegion.StandingPlace(
                        place.getValue(),
                        Objects.requireNonNull(region.places().get(place.getKey()))
                                .depth()))
                .orElse(null);
    }

    synchronized void note(ReachableRegion region, GroundMap groundMap) {
        settled.addAll(region.harmful());
        region.places().keySet().stream()
                .filter(square -> !walls(square, groundMap).isEmpty())
                .forEach(besideWall::add);
    }

    synchronized void noteInspected(int state, boolean wasCutShort) {
        partlySeen.set(state, wasCutShort);
    }

    /** Whether the last inspection of a state ran out of time before it ran out of new ground. */
    synchronized boolean hasMoreToSee(int state) {
        return partlySeen.get(state);
    }

    synchronized void noteEdges(ReachableRegion region, MeshEdges edges) {
        region.places().forEach((square, place) -> {
            if (examined.add(square)
                    && !region.harmful().contains(square)
                    && !edges.pastEdges(place.point()).isEmpty()) {
                atEdge.add(square);
            }
        });
    }

    synchronized boolean hasEdgeToPush(Grid.Cell square) {
        return atEdge.contains(square) && drops.size() < MAX_DROPS;
    }

    synchronized void takeEdges(Collection<Grid.Cell> squares) {
        squares.forEach(atEdge::remove);
    }

    /** A drop is likely to go on, and each push over it would cost another sequence. */
    synchronized boolean mayBeWall(Vec3 edge, Body body) {
        return drops.size() < MAX_DROPS
                && drops.stream().noneMatch(drop -> drop.distanceTo(edge) < DROP_RADII * body.radius());
    }

    /** Call it before a push, since the sequence may end in it. */
    synchronized void notePush(Vec3 edge) {
        drops.add(edge);
    }

    synchronized void noteHeld(Vec3 edge) {
        drops.remove(edge);
    }

    private static List<Vec3> walls(Grid.Cell square, GroundMap groundMap) {
        Grid squares = groundMap.squares().squares();
        return SIDES.stream()
                .flatMap(side -> groundMap.wallAt(squares.centre(square.plus(side.x(), 0, side.z()))).stream())
                .toList();
    }

    synchronized boolean isDue(Grid.Cell square) {
        return !settled.contains(square) && (besideWall.contains(square) || !coverage.hasWalked(square));
    }

    /** Whether the agent has room to walk. A body that cannot take a step may still touch four squares. */
    static boolean hasRoom(Set<Grid.Cell> places) {
        return places.size() > 4;
    }

    synchronized boolean hasWork(Set<Grid.Cell> places) {
        if (!finished.contains(places) && places.stream().noneMatch(square -> isDue(square) || hasEdgeToPush(square))) {
            finished.add(places);
        }
        return hasRoom(places) && !finished.contains(places);
    }

    /** Marks a square as done, and returns the walls beside it that no explorer has pushed against. */
    synchronized List<Vec3> take(Grid.Cell square, GroundMap groundMap) {
        settled.add(square);
        return walls(square, groundMap).stream().filter(pushed::add).toList();
    }

    synchronized void giveUp(Set<Grid.Cell> places) {
        settled.addAll(places);
    }

    /** Keeps later sequences away from a place where a bug has ended one. */
    synchronized void avoid(Box place) {
        avoided.add(place);
    }

    synchronized List<Box> avoided() {
        return List.copyOf(avoided);
    }
}
