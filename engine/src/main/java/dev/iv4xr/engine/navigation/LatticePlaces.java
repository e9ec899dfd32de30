package dev.iv4xr.engine.navigation;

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

/** The places of a lattice. */
record LatticePlaces<E>(Lattice<E> lattice, Terrain terrain, Grid squares) implements Places {
    private static final Comparator<Vec3> ORDER =
            Comparator.comparingDouble(Vec3::x).thenComparingDouble(Vec3::y).thenComparingDouble(Vec3::z);

    /** The whole of a vast mesh would not fit in memory. */
    private static final int MOST_CONNECTED = 500_000;

    private Grid.Cell square(E element) {
        return squares.cellAt(lattice.point(element));
    }

    @Override
    public Grid.@Nullable Cell here() {
        List<E> here = lattice.here();
        return here.isEmpty() ? null : square(here.get(0));
    }

    private boolean isOpen(E element) {
        for (Zone zone : lattice.zones(element)) {
            if (zone.kind() == Zone.Kind.FIXTURE) {
                return false;
            }
        }
        return true;
    }

    private boolean isHarmful(E element) {
        return Zone.harm(lattice.zones(element)) > 0 || Zone.harm(terrain.zonesAt(lattice.point(element))) > 0;
    }

    private Flood<E> flood(List<E> starts) {
        return new Flood<>(starts, lattice, lattice::isKnown, (from, to) -> isOpen(to) && !lattice.isFinal(from, to));
    }

    @Override
    public Region region(Map<String, Target> targets) {
        Map<E, Double> depths = flood(lattice.here()).all();
        Map<Grid.Cell, Region.Stand> places = new LinkedHashMap<>();
        Set<Grid.Cell> seen = new HashSet<>();
        Set<Grid.Cell> harmful = new HashSet<>();
        List<E> landings = new ArrayList<>();
        depths.forEach((element, depth) -> {
            if (lattice.isStand(element)) {
                Grid.Cell square = square(element);
                places.putIfAbsent(square, new Region.Stand(lattice.point(element), depth));
                if (!lattice.hidesSomething(element)) {
                    seen.add(square);
                }
                if (isHarmful(element)) {
                    harmful.add(square);
                }
            }
            lattice.next(element).stream()
                    .filter(next -> !depths.containsKey(next) && isOpen(next) && lattice.isFinal(element, next))
                    .map(next ->
                            lattice.isStand(next) ? next : lattice.next(next).get(0))
                    .filter(landing -> !depths.containsKey(landing))
                    .forEach(landings::add);
        });
        Set<Grid.Cell> hidden = new HashSet<>(places.keySet());
        hidden.removeAll(seen);
        return new Region(places, hidden, harmful, reachable(targets, depths), exits(landings));
    }

    private Map<String, Double> reachable(Map<String, Target> targets, Map<E, Double> depths) {
        Map<String, Double> reachable = new LinkedHashMap<>();
        Nearby<E> nearby = new Nearby<>(lattice, terrain, targets.isEmpty() ? List.of() : depths.keySet());
        targets.forEach((id, target) -> nearby.touching(target, true)
                .forEach(element -> reachable.merge(id, depths.getOrDefault(element, 0.0), Math::min)));
        return reachable;
    }

    /** Landings that can be walked between are one exit, named by the same point from wherever the agent stands. */
    private List<Vec3> exits(List<E> landings) {
        landings.sort(Comparator.comparing(lattice::point, ORDER));
        Set<E> covered = new HashSet<>();
        List<Vec3> exits = new ArrayList<>();
        for (E landing : landings) {
            if (!covered.contains(landing)) {
                covered.addAll(flood(List.of(landing)).all().keySet());
                exits.add(lattice.point(landing));
            }
        }
        return exits;
    }

    @Override
    public Map<Grid.Cell, Boolean> connected() {
        return joined().stream()
                .filter(lattice::isStand)
                .collect(Collectors.toMap(this::square, element -> !isOpen(element), Boolean::logicalAnd));
    }

    private Set<E> joined() {
        int[] count = {0};
        return Flood.from(lattice.here(), lattice, any -> count[0]++ < MOST_CONNECTED)
                .keySet();
    }

    @Override
    public Set<Grid.Cell> atUnseenEdge() {
        Set<E> joined = joined();
        Stream<E> edges = joined.size() > MOST_CONNECTED
                ? joined.stream().filter(element -> !joined.containsAll(lattice.next(element)))
                : lattice.atUnseenEdge(joined).stream();
        return edges.map(this::square).collect(Collectors.toSet());
    }

    @Override
    public Set<Grid.Cell> beyondGaps() {
        return !terrain.isOnGround()
                ? Set.of()
                : Stream.concat(
                                new Leads(terrain).links().stream(),
                                terrain.layout instanceof Graph ? terrain.gaps(null, true).stream() : Stream.of())
                        .map(lead -> squares.cellAt(lead.to()))
                        .collect(Collectors.toSet());
    }

    @Override
    public Map<String, Boolean> platforms() {
        return new Leads(terrain)
                .platforms(false).stream()
                        .map(lead -> Objects.requireNonNull(lead.entity()))
                        .collect(Collectors.toMap(id -> id, terrain.ridden::contains));
    }

    @Override
    public Optional<Vec3> nearest(Predicate<Grid.Cell> wanted) {
        return new Flood<>(lattice.here(), lattice, any -> true, (from, to) -> isOpen(to) && !lattice.isFinal(from, to))
                .first(element -> lattice.isStand(element) && wanted.test(square(element)) && !isHarmful(element))
                .map(lattice::point);
    }
}
