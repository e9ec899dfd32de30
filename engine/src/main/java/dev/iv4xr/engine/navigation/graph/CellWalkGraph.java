package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The moves between the cells that an agent has seen: walking, jumping up, dropping, climbing and flying. */
public final class CellWalkGraph implements WalkGraph {
    private static final int[][] SIDES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    private static final int[] UP_AND_DOWN = {1, -1};
    private static final int MAX_MOVES = 22;
    private static final int NONE = -1;
    private static final int UNSEEN = -2;
    /** The detour, in cells, that is worth taking to avoid a drop that cannot be climbed back. */
    private static final double ONE_WAY_PENALTY = 10_000;

    private final Grid grid;
    private final Body body;
    private final CellMap map = new CellMap();
    private final OptimisticRoute optimistic;

    /** The neighbours of each node; null where they have not been computed. */
    private int[][] moves = new int[0][];

    public CellWalkGraph(Grid grid, Body body) {
        this.grid = grid;
        this.body = body;
        optimistic = new OptimisticRoute(grid, map);
    }

    @Override
    public boolean absorb(Observation observation) {
        boolean tookOffOrLanded = map.isFlying() != observation.cells().flying();
        List<Grid.Cell> changed = map.absorb(observation.cells());
        long affected = 9L * changed.size() * (grid.climb() + (long) grid.drop() + 3);
        if (tookOffOrLanded || moves.length < map.size() || affected > moves.length) {
            moves = new int[2 * map.size()][];
        } else {
            changed.forEach(this::forgetMovesNear);
        }
        return tookOffOrLanded || !changed.isEmpty();
    }

    @SuppressWarnings("NullAway") // Null marks the entries of `moves` that must be recomputed.
    private void forgetMovesNear(Grid.Cell changed) {
        for (int rise = -grid.climb() - 1; rise <= grid.drop() + 1; rise++) {
            for (int column = 0; column < 9; column++) {
                int node = map.number(changed.plus(column % 3 - 1, rise, column / 3 - 1));
                if (node >= 0) {
                    moves[node] = null;
                }
            }
        }
    }

    @Override
    public GroundSampler sampler() {
        return new CellSampler(grid, map, body);
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public double length(int from, int to) {
        double dx = map.x(from) - map.x(to);
        double dy = map.y(from) - map.y(to);
        double dz = map.z(from) - map.z(to);
        return grid.size() * Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** Moves follow the axes and perhaps the diagonals, which gives a tighter bound than the straight line. */
    @Override
    public IntToDoubleFunction lowerBoundTo(Vec3 goal) {
        Vec3 at = goal.minus(grid.origin()).times(1 / grid.size());
        double saved = grid.diagonal() ? 2 - Math.sqrt(2) : 0;
        return node -> {
            double dx = Math.abs(map.x(node) - at.x());
            double dy = map.y(node) - at.y();
            double dz = Math.abs(map.z(node) - at.z());
            double flat = dx + dz - saved * (dx < dz ? dx : dz);
            return grid.size() * (dy == 0 ? flat : Math.sqrt(flat * flat + dy * dy));
        };
    }

    @Override
    public double longestMove() {
        return 1.5 * grid.size();
    }

    /** The node where a move to that side ends, or {@link #NONE}, or {@link #UNSEEN} if the cells there are unknown. */
    private int landing(Grid.Cell from, int[] side) {
        Grid.Cell beside = from.plus(side[0], 0, side[1]);
        int found = fall(beside, map.isFlying() ? 0 : grid.drop());
        for (int rise = 1; found < 0 && !map.isFlying() && rise <= grid.climb(); rise++) {
            if (map.kind(from.plus(0, rise, 0)) == Cells.Kind.BLOCKED) {
                break;
            }
            int ledge = fall(beside.plus(0, rise, 0), 0);
            found = ledge == NONE ? found : ledge;
        }
        return found;
    }

    /** The first node at or below a cell, unless something is in between. */
    private int fall(Grid.Cell from, int most) {
        int found = NONE;
        for (int depth = 0; depth <= most; depth++) {
            Grid.Cell cell = from.plus(0, -depth, 0);
            Cells.Kind kind = map.kind(cell);
            if (kind == null) {
                found = UNSEEN;
            } else if (kind == Cells.Kind.BLOCKED) {
                break;
            } else if (map.free(cell) >= 0) {
                return map.free(cell);
            }
        }
        return found;
    }

    @Override
    public Vec3 position(int node) {
        return grid.centre(map.cell(node));
    }

    @Override
    public int[] neighbours(int node) {
        if (moves[node] == null) {
            moves[node] = movesFrom(map.cell(node));
        }
        return moves[node];
    }

    private int[] movesFrom(Grid.Cell cell) {
        int[] found = new int[MAX_MOVES];
        int count = 0;
        for (int i = 0; i < SIDES.length; i++) {
            int[] side = SIDES[i];
            int[] next = SIDES[(i + 1) % SIDES.length];
            Grid.Cell beside = cell.plus(side[0], 0, side[1]);
            int landing = landing(cell, side);
            count = add(found, count, landing);
            if (landing >= 0 && grid.climb() > 0 && !map.isFlying()) {
                count = add(found, count, overhang(cell, side, landing));
            }
            if (grid.diagonal() && map.free(beside) >= 0) {
                count = add(found, count, corner(cell, beside, next[0], 0, next[1]));
                for (int rise : map.isFlying() ? UP_AND_DOWN : new int[0]) {
                    count = add(found, count, corner(cell, beside, 0, rise, 0));
                }
            }
        }
        for (int rise : UP_AND_DOWN) {
            count = add(found, count, map.free(cell.plus(0, rise, 0)));
        }
        return Arrays.copyOf(found, count);
    }

    /** The ledge that a jump reaches above the ground to that side, or {@link #NONE}. */
    private int overhang(Grid.Cell from, int[] side, int ground) {
        for (int rise = 1; rise <= grid.climb() && map.kind(from.plus(0, rise, 0)) != Cells.Kind.BLOCKED; rise++) {
            Grid.Cell ledge = from.plus(side[0], rise, side[1]);
            // A stack of open cells is a ladder or water, which is climbed rather than jumped onto.
            if (map.free(ledge) >= 0 && map.free(ledge) != ground && map.free(ledge.plus(0, -1, 0)) < 0) {
                return map.free(ledge);
            }
        }
        return NONE;
    }

    /** A diagonal move needs both cells beside it to be free. */
    private int corner(Grid.Cell from, Grid.Cell beside, int dx, int dy, int dz) {
        return map.free(from.plus(dx, dy, dz)) < 0 ? NONE : map.free(beside.plus(dx, dy, dz));
    }

    private static int add(int[] nodes, int count, int node) {
        if (node < 0) {
            return count;
        }
        nodes[count] = node;
        return count + 1;
    }

    @Override
    public double penalty(int from, int to) {
        // A bridge may not jump onto a ledge that it could also walk under, so prefer any other route.
        if (map.y(to) > map.y(from) && !map.isFlying() && isOverhang(from, to)) {
            return ONE_WAY_PENALTY * grid.size();
        }
        return map.y(from) > map.y(to) && !map.isFlying() && isOneWay(from, to) ? ONE_WAY_PENALTY * grid.size() : 0;
    }

    private boolean isOverhang(int from, int to) {
        int below = fall(map.cell(to).plus(0, map.y(from) - map.y(to), 0), grid.drop());
        return below >= 0 && below != from;
    }

    /** The cell under the feet, and the neighbour that they are moving to, so that a new plan does not turn back. */
    @Override
    public int[] entries(Vec3 feet) {
        Grid.Cell cell = grid.cellAt(feet);
        int under = IntStream.of(
                        fall(cell, Math.max(1, grid.drop())),
                        map.free(cell.plus(0, 1, 0)),
                        map.free(cell.plus(0, -1, 0)))
                .filter(node -> node >= 0)
                .findFirst()
                .orElse(NONE);
        if (under < 0) {
            // The agent is half over an edge, or has just left a cell that has closed.
            return Stream.of(SIDES)
                    .mapToInt(side -> landing(cell, side))
                    .filter(node -> node >= 0 && position(node).distanceTo(feet) <= grid.size())
                    .toArray();
        }
        return IntStream.concat(
                        IntStream.of(under),
                        IntStream.of(neighbours(under)).filter(next -> isBetween(under, next, feet)))
                .toArray();
    }

    private boolean isBetween(int from, int to, Vec3 feet) {
        Vec3 start = position(from);
        Vec3 end = position(to);
        // A jump or a drop follows a straight line only when seen from above.
        boolean straight = map.isFlying() || start.flatDistanceTo(end) == 0;
        return straight
                ? GraphRoute.nearestOn(start, end, feet).distanceTo(feet) <= body.precision()
                : Polygon.nearestOnSegment(start, end, feet).flatDistanceTo(feet) <= body.precision();
    }

    /** On the ground, feet may be half a cell off, as on a stair. */
    @Override
    public double heightTolerance() {
        return map.isFlying() ? body.precision() : Math.max(body.height() / 4, 0.55 * grid.size());
    }

    @Override
    public boolean isWorthExploring(int node) {
        return isFrontier(node);
    }

    @Override
    public boolean isFrontier(int node) {
        Grid.Cell cell = map.cell(node);
        for (int[] side : SIDES) {
            int landing = landing(cell, side);
            // What looks like a drop to a known floor may be an upper storey that goes on.
            boolean mayGoOn =
                    landing >= 0 && map.y(landing) < cell.y() && map.kind(cell.plus(side[0], 0, side[1])) == null;
            if (landing == UNSEEN || mayGoOn) {
                return true;
            }
        }
        // A flat game reports no cells above or below, so only a shaft that is already known can continue.
        for (int rise : UP_AND_DOWN) {
            if (map.kind(cell.plus(0, rise, 0)) == null && (map.isFlying() || map.free(cell.plus(0, -rise, 0)) >= 0)) {
                return true;
            }
        }
        return false;
    }

    /** Null unless the ground is level, and unseen cells may lead to the goal. */
    OptimisticRoute.@Nullable Frontier frontierToward(Vec3 goal, Vec3 feet) {
        Grid.Cell from = grid.cellAt(feet);
        Grid.Cell to = grid.cellAt(goal);
        boolean isLevel = grid.climb() == 0 && grid.drop() == 0 && !map.isFlying() && from.y() == to.y();
        return isLevel && map.free(from) >= 0 ? optimistic.frontier(from, to) : null;
    }

    @Override
    public BitSet changeable() {
        BitSet nodes = new BitSet();
        if (grid.changing()) {
            map.numbers(kind -> kind != Cells.Kind.BLOCKED).forEach(nodes::set);
        }
        return nodes;
    }

    @Override
    public boolean isInView(int node, Vec3 feet) {
        Vec3 there = position(node);
        double distance = there.distanceTo(feet);
        if (distance > Math.max(grid.size(), body.sight() - body.eyeHeight() - 2 * grid.size())) {
            return false;
        }
        return between(feet, there).map(map::kind).allMatch(kind -> kind != null && kind != Cells.Kind.BLOCKED);
    }

    /** A table is not a wall, so the cell at chest height must be blocked too. */
    @Override
    public boolean hasWall(Vec3 from, Vec3 to, Box thing) {
        int chest = (int) Math.ceil(body.height() / 2 / grid.size());
        return between(from, to)
                .anyMatch(cell -> map.kind(cell) == Cells.Kind.BLOCKED
                        && map.kind(cell.plus(0, chest, 0)) == Cells.Kind.BLOCKED
                        && thing.nearestTo(grid.centre(cell)).flatDistanceTo(grid.centre(cell)) > body.radius());
    }

    private Stream<Grid.Cell> between(Vec3 from, Vec3 to) {
        int samples = (int) Math.ceil(4 * from.distanceTo(to) / grid.size());
        return IntStream.range(1, samples).mapToObj(i -> grid.cellAt(Polygon.between(from, to, i / (double) samples)));
    }

    /**
     * The body can use the whole cell on a side where the neighbours are free; elsewhere it must keep off the walls.
     */
    @Override
    public Vec3 nearestAt(int node, Vec3 point) {
        Vec3 offset = point.minus(position(node));
        int dx = (int) Math.signum(offset.x());
        int dy = map.isFlying() ? (int) Math.signum(offset.y()) : 0;
        int dz = (int) Math.signum(offset.z());
        Grid.Cell cell = map.cell(node);
        boolean free = IntStream.range(1, 8)
                .allMatch(corner ->
                        map.free(cell.plus((corner & 1) * dx, (corner >> 1 & 1) * dy, (corner >> 2) * dz)) >= 0);
        double room = free ? grid.size() : Math.max(0, grid.size() - 2 * body.radius());
        return Box.around(position(node), new Vec3(room, free ? dy * room : 0, room))
                .nearestTo(point);
    }

    @Override
    public boolean allowsRuns() {
        return true;
    }

    @Override
    public Mesh toMesh() {
        Vec3 square = new Vec3(grid.size(), 0, grid.size());
        return Mesh.ofQuads(
                map.numbers(kind -> kind == Cells.Kind.OPEN)
                        .boxed()
                        .flatMap(node -> Polygon.outline(Box.around(position(node), square)).stream())
                        .toList(),
                0);
    }

    @Override
    public Optional<Vec3> wallAt(Vec3 point) {
        Grid.Cell cell = grid.cellAt(point);
        // If cells can change, one may close around a body, so none is a permanent wall.
        return !grid.changing() && map.kind(cell) == Cells.Kind.BLOCKED
                ? Optional.of(grid.centre(cell))
                : Optional.empty();
    }
}
