package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.terrain.FloodFill;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.navigation.terrain.TerrainElements;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Computes the {@link GroundSquares} of any terrain from its elements. */
record TerrainSquares<E>(TerrainElements<E> elements, Terrain terrain, Grid squares) implements GroundSquares {
    private static final Comparator<Vec3> ORDER =
            Comparator.comparingDouble(Vec3::x).thenComparingDouble(Vec3::y).thenComparingDouble(Vec3::z);

    /** The whole of a vast mesh would not fit in memory. */
    private static final int MAX_CONNECTED = 500_000;

    static GroundSquares of(Terrain terrain) {
        return new TerrainSquares<>(terrain.elements(), terrain, terrain.squares());
    }

    private Grid.Cell square(E element) {
        return squares.cellAt(elements.point(element));
    }

    @Override
    public Grid.@Nullable Cell here() {
        List<E> here = elements.here();
        return here.isEmpty() ? null : square(here.get(0));
    }

    private boolean isOpen(E element) {
        for (ObstacleZone zone : elements.zones(element)) {
            if (zone.kind() == ObstacleZone.Kind.STATIC) {
                return false;
            }
        }
        return true;
    }

    private boolean isHarmful(E element) {
        return ObstacleZone.hazardPenalty(elements.zones(element)) > 0
                || ObstacleZone.hazardPenalty(terrain.zonesAt(elements.point(element))) > 0;
    }

    private FloodFill<E> flood(List<E> starts) {
        return new FloodFill<>(
                starts, elements, elements::isKnown, (from, to) -> isOpen(to) && !elements.isOneWay(from, to));
    }

    @Override
    public ReachableRegion region(Map<String, NavigationTarget> targets) {
        Map<E, Double> depths = flood(elements.here()).all();
        Map<Grid.Cell, ReachableRegion.StandingPlace> places = new LinkedHashMap<>();
        Set<Grid.Cell> seen = new HashSet<>();
        Set<Grid.Cell> harmful = new HashSet<>();
        List<E> landings = new ArrayList<>();
        depths.forEach((element, depth) -> {
            if (elements.isStandingPlace(element)) {
                Grid.Cell square = square(element);
                places.putIfAbsent(square, new ReachableRegion.StandingPlace(elements.point(element), depth));
                if (!elements.isWorthExploring(element)) {
                    seen.add(square);
                }
                if (isHarmful(element)) {
                    harmful.add(square);
                }
            }
            elements.next(element).stream()
                    .filter(next -> !depths.containsKey(next) && isOpen(next) && elements.isOneWay(element, next))
                    .map(next -> elements.isStandingPlace(next)
                            ? next
                            : elements.next(next).get(0))
                    .filter(landing -> !depths.containsKey(landing))
                    .forEach(landings::add);
        });
        Set<Grid.Cell> hidden = new HashSet<>(places.keySet());
        hidden.removeAll(seen);
        return new ReachableRegion(places, hidden, harmful, reachable(targets, depths), exits(landings));
    }

    private Map<String, Double> reachable(Map<String, NavigationTarget> targets, Map<E, Double> depths) {
        Map<String, Double> reachable = new LinkedHashMap<>();
        ElementsAtTarget<E> nearby =
                new ElementsAtTarget<>(elements, terrain, targets.isEmpty() ? List.of() : depths.keySet());
        targets.forEach((id, target) -> nearby.touching(target, true)
                .forEach(element -> reachable.merge(id, depths.getOrDefault(element, 0.0), Math::min)));
        return reachable;
    }

    /** Landings that are connected count as one exit, which has the same point wherever the agent stands. */
    private List<Vec3> exits(List<E> landings) {
        landings.sort(Comparator.comparing(elements::point, ORDER));
        Set<E> covered = new HashSet<>();
        List<Vec3> exits = new ArrayList<>();
        for (E landing : landings) {
            if (!covered.contains(landing)) {
                covered.addAll(flood(List.of(landing)).all().keySet());
                exits.add(elements.point(landing));
            }
        }
        return exits;
    }

    @Override
    public Map<Grid.Cell, Boolean> connected() {
        return joined().stream()
                .filter(elements::isStandingPlace)
                .collect(Collectors.toMap(this::square, element -> !isOpen(element), Boolean::logicalAnd));
    }

    private Set<E> joined() {
        int[] count = {0};
        return FloodFill.from(elements.here(), elements, any -> count[0]++ < MAX_CONNECTED)
                .keySet();
    }

    @Override
    public Set<Grid.Cell> atUnseenEdge() {
        Set<E> joined = joined();
        Stream<E> edges = joined.size() > MAX_CONNECTED
                ? joined.stream().filter(element -> !joined.containsAll(elements.next(element)))
                : elements.atUnseenEdge(joined).stream();
        return edges.map(this::square).collect(Collectors.toSet());
    }

    @Override
    public Set<Grid.Cell> beyondGaps() {
        return !terrain.isOnGround()
                ? Set.of()
                : Stream.concat(
                                new PassageFinder(terrain).links().stream(),
                                terrain.layout instanceof Graph ? terrain.gaps(null, true).stream() : Stream.of())
                        .map(passage -> squares.cellAt(passage.to()))
                        .collect(Collectors.toSet());
    }

    @Override
    public Map<String, Boolean> platforms() {
        return new PassageFinder(terrain)
                .platforms(false).stream()
                        .map(passage -> Objects.requireNonNull(passage.entity()))
                        .collect(Collectors.toMap(id -> id, terrain.ridden::contains));
    }

    @Override
    public Optional<Vec3> nearest(Predicate<Grid.Cell> wanted) {
        return new FloodFill<>(
                        elements.here(),
                        elements,
                        any -> true,
                        (from, to) -> isOpen(to) && !elements.isOneWay(from, to))
                .first(element ->
                        elements.isStandingPlace(element) && wanted.test(square(element)) && !isHarmful(element))
                .map(elements::point);
    }
}
