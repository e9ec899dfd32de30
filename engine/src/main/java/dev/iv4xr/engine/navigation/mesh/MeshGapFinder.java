package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.terrain.FloodFill;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the edges of the agent's part of a mesh from which other ground is a few steps away. Baking leaves such a gap
 * at a wall, but also at a narrow doorway, a door that was shut at the time, a high step or a ledge.
 */
final class MeshGapFinder {
    /** The most gaps of each kind to return. */
    private static final int MAX = 200;

    /** The widest gap, in body radii beyond the margins: a thick wall, plus what baking adds by voxelisation. */
    private static final double WIDEST = 6;

    /** The widest gap at an entity, which is likely to be a door. */
    private static final double WIDEST_AT_ENTITY = 10;

    /** The least area of an island that counts as ground, in grid squares. */
    private static final double MIN_ISLAND = 3;

    /** @param width the distance between the two parts of the mesh */
    private record Gap(Vec3 from, Vec3 to, SurfacePiece beyond, double width) {}

    private final MeshTerrain terrain;
    private final Body body;
    private final double margin;

    /** @param margin how far the pieces keep from walls and drops */
    MeshGapFinder(MeshTerrain terrain, double margin) {
        this.terrain = terrain;
        this.margin = margin;
        body = terrain.body;
    }

    /** @param cutOff whether the layout has no route even if obstacles are ignored, so that unlikely gaps count too */
    List<PossiblePassage> find(@Nullable NavigationTarget target, boolean cutOff) {
        Set<SurfacePiece> own = flood(terrain.elements().here(), SurfacePiece::isFree);
        List<Gap> gaps = own.stream().flatMap(piece -> gapsOf(piece, own)).toList();
        if (gaps.isEmpty()) {
            return List.of();
        }
        Set<SurfacePiece> targetSide = target == null ? Set.of() : sideOf(target, cutOff);
        Predicate<SurfacePiece> island = onIsland(flood(terrain.elements().here(), any -> true));
        Vec3 goal = target == null ? terrain.feet() : target.point();
        Stream<Gap> likely = gaps.stream()
                .filter(gap -> isLevel(gap) && (isNarrow(gap) || isAt(gap, entity -> cutOff || !entity.is(Role.SOLID))))
                .sorted(Comparator.comparingDouble(gap -> gap.to.distanceTo(goal)));
        List<Gap> near = gaps.stream()
                .filter(gap -> gap.width <= 2 * margin + WIDEST * body.radius())
                .toList();
        // A wall within connected ground already has a door, so only walls around other ground are searched for one.
        Stream<Gap> walls = near.stream()
                .filter(gap ->
                        isLevel(gap) && (island.test(gap.beyond) || (cutOff && targetSide.contains(gap.beyond))));
        // A drop may have no way back, so drops away from the target come last, and only if the target is cut off.
        Stream<Gap> onto = near.stream().filter(gap -> !isLevel(gap) && targetSide.contains(gap.beyond));
        Stream<Gap> elsewhere = near.stream()
                .filter(gap -> cutOff
                        && !isLevel(gap)
                        && gap.to.y() < gap.from.y()
                        && !targetSide.contains(gap.beyond)
                        && island.test(gap.beyond));
        return Stream.of(
                        thinOut(likely, 0.5).map(gap -> passage(PossiblePassage.Kind.GAP, gap)),
                        thinOut(inWalkingOrder(walls, goal), 0.5).map(gap -> passage(PossiblePassage.Kind.WALL, gap)),
                        thinOut(inWalkingOrder(onto, goal), 1)
                                .map(gap -> passage(
                                        gap.to.y() < gap.from.y()
                                                ? PossiblePassage.Kind.DROP
                                                : PossiblePassage.Kind.GAP,
                                        gap)),
                        thinOut(inWalkingOrder(elsewhere, goal), 1).map(gap -> passage(PossiblePassage.Kind.DROP, gap)))
                .flatMap(Function.identity())
                .toList();
    }

    private static PossiblePassage passage(PossiblePassage.Kind kind, Gap gap) {
        return new PossiblePassage(kind, gap.from, gap.to, null);
    }

    /** Matches ground that is not connected to the agent's, except the scraps that baking leaves inside objects. */
    private Predicate<SurfacePiece> onIsland(Set<SurfacePiece> joined) {
        double least = MIN_ISLAND * terrain.surface.square() * terrain.surface.square();
        Predicate<SurfacePiece> sizeable = onGroundThat(
                all -> all.stream().mapToDouble(each -> each.shape.area()).sum() >= least);
        return piece -> !joined.contains(piece) && sizeable.test(piece);
    }

    /** Tests a piece by all the ground connected to it, and searches each connected part only once. */
    private Predicate<SurfacePiece> onGroundThat(Predicate<Set<SurfacePiece>> counts) {
        Map<SurfacePiece, Boolean> judged = new HashMap<>();
        return piece -> {
            if (!judged.containsKey(piece)) {
                Set<SurfacePiece> all = flood(List.of(piece), any -> true);
                boolean verdict = counts.test(all);
                all.forEach(each -> judged.put(each, verdict));
            }
            return judged.getOrDefault(piece, false);
        };
    }

    /** Takes the gaps nearest the goal, in nearest-neighbour order, so that the agent works its way along an edge. */
    private Stream<Gap> inWalkingOrder(Stream<Gap> gaps, Vec3 goal) {
        List<Gap> rest = gaps.sorted(Comparator.comparingDouble(gap -> gap.to.distanceTo(goal)))
                .limit(2L * MAX)
                .collect(Collectors.toCollection(ArrayList::new));
        List<Gap> ordered = new ArrayList<>();
        while (!rest.isEmpty()) {
            Vec3 last = ordered.isEmpty() ? terrain.feet() : ordered.get(ordered.size() - 1).from;
            Gap next = Collections.min(rest, Comparator.comparingDouble(gap -> gap.from.distanceTo(last)));
            rest.remove(next);
            ordered.add(next);
        }
        return ordered.stream();
    }

    /** The pieces from which sizeable other ground lies beyond a door that was shut when the mesh was baked. */
    List<SurfacePiece> atDoors(Set<SurfacePiece> own) {
        List<Entity> doors =
                terrain.belief.entities().stream().filter(MeshGapFinder::isDoor).toList();
        // Baking leaves small islands inside objects.
        Predicate<SurfacePiece> sizeable = onGroundThat(beyond -> beyond.size() > own.size() / 20);
        return own.stream()
                .filter(piece -> doors.stream()
                        .anyMatch(
                                door -> door.bounds().distanceTo(piece.shape.centre()) < 2 * terrain.surface.square()))
                .filter(piece -> gapsOf(piece, own)
                        .anyMatch(gap -> isLevel(gap) && isAt(gap, MeshGapFinder::isDoor) && sizeable.test(gap.beyond)))
                .toList();
    }

    /**
     * The pieces from which a lot of other ground lies behind a thin wall, where baking may have closed a doorway.
     * Ground that surrounds them is ignored, as it is the outside of a building.
     */
    List<SurfacePiece> atThinWalls(Set<SurfacePiece> own) {
        Box around = outline(own);
        Predicate<SurfacePiece> counts = onGroundThat(beyond -> {
            Box outer = outline(beyond).widened(-margin);
            boolean surrounds = outer.contains(around.min()) && outer.contains(around.max());
            return !surrounds && beyond.size() > own.size() / 4;
        });
        return own.stream()
                .filter(piece -> gapsOf(piece, own)
                        .filter(gap -> isLevel(gap) && gap.width <= 2 * (margin + body.radius()))
                        .anyMatch(gap -> counts.test(gap.beyond)))
                .toList();
    }

    /** The bounding box as seen from above. */
    private static Box outline(Set<SurfacePiece> pieces) {
        return pieces.stream()
                .map(piece -> new Vec3(
                        piece.shape.centre().x(), 0, piece.shape.centre().z()))
                .map(point -> new Box(point, point))
                .reduce(Box::joined)
                .orElse(new Box(Vec3.ZERO, Vec3.ZERO));
    }

    private static boolean isDoor(Entity entity) {
        return entity.is(Role.SOLID) && (!entity.properties().isEmpty() || entity.is(Role.USABLE));
    }

    private double step() {
        return body.radius() / 2;
    }

    private Set<SurfacePiece> flood(List<SurfacePiece> starts, Predicate<SurfacePiece> passable) {
        return new FloodFill<>(starts, terrain.elements(), any -> true, (from, to) -> passable.test(to))
                .all()
                .keySet();
    }

    private Set<SurfacePiece> sideOf(NavigationTarget target, boolean throughObstacles) {
        TargetArea targetArea = new TargetArea(terrain, target);
        List<SurfacePiece> at = terrain
                .surface
                .piecesNear(target.point(), Math.min(targetArea.range(), 10 * terrain.surface.square()))
                .stream()
                .filter(piece -> piece.isFree() && new TargetDestination(targetArea).spotOn(piece) != null)
                .toList();
        return flood(at, piece -> throughObstacles || piece.isFree());
    }

    /** Whether a gap is barely wider than the pieces' own margins, which leaves no room for a wall. */
    private boolean isNarrow(Gap gap) {
        return gap.width < 2 * margin + step();
    }

    private boolean isLevel(Gap gap) {
        return Math.abs(gap.to.y() - gap.from.y()) <= PolygonSeams.stepHeight(body);
    }

    private boolean isAt(Gap gap, Predicate<Entity> kind) {
        Vec3 up = new Vec3(0, body.height() / 4 - terrain.layoutOffset(), 0);
        return terrain.belief.entities().stream()
                .anyMatch(entity -> !entity.is(Role.MOBILE)
                        && kind.test(entity)
                        && entity.children().isEmpty()
                        && entity.bounds()
                                .widened(body.radius() / 2)
                                .meets(
                                        Polygon.between(gap.from, gap.to, 0.25).plus(up),
                                        Polygon.between(gap.from, gap.to, 0.75).plus(up)));
    }

    /**
     * Thins out the gaps.
     *
     * @param squares the least distance between two of them, in grid squares
     */
    private Stream<Gap> thinOut(Stream<Gap> gaps, double squares) {
        List<Gap> kept = new ArrayList<>();
        gaps.forEachOrdered(gap -> {
            if (kept.size() < MAX
                    && kept.stream()
                            .allMatch(other -> other.from.distanceTo(gap.from) > squares * terrain.surface.square())) {
                kept.add(gap);
            }
        });
        return kept.stream();
    }

    private Stream<Gap> gapsOf(SurfacePiece piece, Set<SurfacePiece> own) {
        Polygon shape = piece.shape;
        return IntStream.range(0, shape.size())
                .filter(i -> shape.corner(i).flatDistanceTo(shape.corner(i + 1)) > body.radius() / 4)
                .mapToObj(i -> gapFrom(
                        Polygon.between(shape.corner(i), shape.corner(i + 1), 0.5),
                        PolygonSeams.outward(shape.corner(i), shape.corner(i + 1)),
                        own))
                .flatMap(Optional::stream);
    }

    /** Looks outward from an edge. */
    private Optional<Gap> gapFrom(Vec3 edge, Vec3 outward, Set<SurfacePiece> own) {
        if (terrain.sampler()
                .covers(edge.plus(outward.times(PolygonSeams.tolerance(body) * 4)), edge.y(), any -> true)) {
            return Optional.empty();
        }
        Gap drop = null;
        for (double width = step(); width <= 2 * margin + WIDEST_AT_ENTITY * body.radius(); width += step()) {
            Vec3 spot = edge.plus(outward.times(width));
            SurfacePiece beyond = terrain.surface.piecesNear(spot, 0).stream()
                    .filter(piece ->
                            piece.shape.covers(spot) && piece.shape.heightAt(spot) <= edge.y() + 0.6 * body.height())
                    .max(Comparator.comparingDouble(piece -> piece.shape.heightAt(spot)))
                    .orElse(null);
            if (beyond != null) {
                Gap gap = new Gap(edge, beyond.shape.nearestTo(spot), beyond, width);
                boolean leadsOn = beyond.isFree() && !own.contains(beyond);
                if (gap.to.y() >= edge.y() - PolygonSeams.stepHeight(body)) {
                    return Optional.of(gap).filter(unused -> leadsOn);
                }
                // The first spot over a lower floor may not be past the ledge yet.
                drop = leadsOn && (drop == null || width <= 2 * margin + 2 * body.radius()) ? gap : drop;
            }
        }
        return Optional.ofNullable(drop);
    }
}
