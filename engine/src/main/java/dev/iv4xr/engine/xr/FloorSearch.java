package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Feels out the floor from where the player stands, square by square, until it has a walk to one of some spots. */
final class FloorSearch {
    static final double SQUARE = 0.4;

    /** About 500 square metres. A floor may have no end. */
    private static final int MAX_SQUARES = 3000;

    /** Squares for one request to the game. */
    private static final int BATCH = 24;

    private static final List<Vec3> HEADINGS =
            List.of(new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1));

    /** Where a walk was stopped. */
    record Border(Vec3 at, Vec3 heading, Surroundings.Ground ground) {}

    private record Square(Vec3 point, @Nullable Square parent, double walked) {}

    final boolean needsFloor;
    private final XrBody body;
    private final Vec3 start;
    private final double size;
    private final Predicate<Vec3> allowed;
    private final Map<Grid.Cell, Square> squares = new LinkedHashMap<>();
    private final List<Border> borders = new ArrayList<>();
    private boolean isComplete;

    /** @param allowed whether a walk may go there */
    FloorSearch(XrBody body, Predicate<Vec3> allowed) {
        this.body = body;
        this.allowed = allowed;
        start = body.feet();
        size = body.metres(SQUARE);
        needsFloor = body.surroundings.hasFloorAt(start);
    }

    /** The points of a walk, up to the spot that it ends at. With no spots, it takes in all the floor, the nearest first. */
    Optional<List<Vec3>> walkTo(List<Vec3> spots) {
        PriorityQueue<Map.Entry<Square, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());
        Square first = new Square(start, null, 0);
        squares.put(cellOf(start), first);
        open.add(Map.entry(first, 0.0));
        while (!open.isEmpty() && squares.size() < MAX_SQUARES) {
            List<Square> batch = Stream.generate(open::poll)
                    .limit(Math.min(BATCH, open.size()))
                    .map(entry -> Objects.requireNonNull(entry).getKey())
                    .toList();
            for (Square square : batch) {
                Optional<Vec3> end = spots.stream()
                        .filter(spot -> spot.flatDistanceTo(square.point) <= 1.2 * size
                                && Math.abs(spot.y() - square.point.y()) <= body.metres(Surroundings.STEP))
                        .filter(spot -> body.surroundings.isWalkable(square.point, spot, needsFloor))
                        .findFirst();
                if (end.isPresent()) {
                    return Optional.of(
                            Stream.concat(way(square).stream(), end.stream()).toList());
                }
            }
            for (Square square : expand(batch)) {
                // The estimate weighs more than the way so far, which saves rays at the price of a longer walk.
                open.add(Map.entry(
                        square,
                        square.walked
                                + 2
                                        * spots.stream()
                                                .mapToDouble(square.point::distanceTo)
                                                .min()
                                                .orElse(0)));
            }
        }
        isComplete = open.isEmpty();
        return Optional.empty();
    }

    private List<Square> expand(List<Square> batch) {
        List<Square> parents = new ArrayList<>();
        List<Ray> steps = new ArrayList<>();
        for (Square square : batch) {
            for (Vec3 heading : HEADINGS) {
                Vec3 next = square.point.plus(heading.times(size));
                if (!has(next) && allowed.test(next)) {
                    parents.add(square);
                    steps.add(new Ray(square.point, next));
                }
            }
        }
        List<Surroundings.Footing> footings = body.surroundings.steps(steps, needsFloor);
        List<Square> added = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            Square parent = parents.get(index);
            Surroundings.Footing footing = footings.get(index);
            if (footing.ground() != Surroundings.Ground.FLOOR) {
                borders.add(new Border(parent.point, parent.point.headingTo(footing.point()), footing.ground()));
            } else if (!has(footing.point())) {
                Square square = new Square(footing.point(), parent, parent.walked + size);
                squares.put(cellOf(square.point), square);
                added.add(square);
            }
        }
        return added;
    }

    private Grid.Cell cellOf(Vec3 point) {
        Vec3 index = point.minus(start).times(1 / size);
        return new Grid.Cell((int) Math.round(index.x()), (int) Math.round(index.y() / 2), (int) Math.round(index.z()));
    }

    private static List<Vec3> way(Square end) {
        Deque<Vec3> points = new ArrayDeque<>();
        for (Square square = end; square != null; square = square.parent) {
            points.push(square.point);
        }
        return List.copyOf(points);
    }

    /** Whether a walk was found to the square of this point. */
    boolean has(Vec3 point) {
        return squares.containsKey(cellOf(point));
    }

    /** The middle of each square, in the order in which they were found. */
    List<Vec3> points() {
        return squares.values().stream().map(Square::point).toList();
    }

    List<Border> borders() {
        return borders.stream()
                .filter(border ->
                        !has(border.at.plus(border.heading.times(size))) || border.ground == Surroundings.Ground.WALL)
                .toList();
    }

    /** Whether it has come to the end of the floor on all sides. */
    boolean isComplete() {
        return isComplete;
    }

    /** For each border where there is one, the first other floor in sight beyond it, which a teleport may reach. */
    List<Ray> leaps(double range) {
        List<Ray> ways = new ArrayList<>();
        List<Border> open = borders().stream()
                .filter(border -> border.ground != Surroundings.Ground.WALL)
                .toList();
        int samples = (int) (range / SQUARE);
        Vec3 up = new Vec3(0, body.metres(1.6), 0);
        for (Border border : open) {
            IntStream.rangeClosed(2, samples + 1)
                    .forEach(step -> ways.add(new Ray(border.at, border.at.plus(border.heading.times(step * size)))));
        }
        List<Optional<Ray.Hit>> hits = body.surroundings.cast(
                ways.stream()
                        .flatMap(way -> Stream.of(
                                new Ray(way.from().plus(up), way.to().plus(up)),
                                new Ray(way.to().plus(up), way.to().minus(up.times(2)))))
                        .toList(),
                Set.of());
        List<Ray> leaps = new ArrayList<>();
        for (int border = 0; border < open.size(); border++) {
            Vec3 from = open.get(border).at;
            IntStream.range(border * samples, (border + 1) * samples)
                    .takeWhile(index -> hits.get(2 * index).isEmpty())
                    .mapToObj(index -> hits.get(2 * index + 1))
                    .flatMap(Optional::stream)
                    .filter(hit -> Surroundings.isLevel(hit) && !isBeside(hit.point()))
                    .findFirst()
                    .ifPresent(hit -> leaps.add(new Ray(from, hit.point())));
        }
        return leaps;
    }

    /** For each wall that has other floor right behind it, the way through to that. */
    List<Ray> throughWalls() {
        List<Border> walls = borders().stream()
                .filter(border -> border.ground == Surroundings.Ground.WALL)
                .toList();
        List<Surroundings.Footing> behind = body.surroundings.footings(
                walls.stream()
                        .map(wall -> wall.at.plus(wall.heading.times(3 * size)))
                        .toList(),
                true);
        return IntStream.range(0, walls.size())
                .filter(index -> behind.get(index).ground() == Surroundings.Ground.FLOOR
                        && !isBeside(behind.get(index).point()))
                .mapToObj(index ->
                        new Ray(clearOf(walls.get(index)), behind.get(index).point()))
                .toList();
    }

    /** A step back from a border if there is room, so that the hand is clear of it. */
    private Vec3 clearOf(Border border) {
        Vec3 point = stepBack(border);
        return has(point) ? point : border.at;
    }

    /** One square back from a border, where there may be no floor. */
    Vec3 stepBack(Border border) {
        return border.at.minus(border.heading.times(size));
    }

    /** The strip of floor along a wall is too narrow for a square, but is no other floor. */
    boolean isBeside(Vec3 point) {
        return has(point) || HEADINGS.stream().anyMatch(heading -> has(point.plus(heading.times(size))));
    }
}
