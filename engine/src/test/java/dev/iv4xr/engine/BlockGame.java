package dev.iv4xr.engine;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.EpisodeSpec;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A world of blocks, each the size of a body, in which an agent steps from cell to cell. It allows only legal moves.
 */
public final class BlockGame implements Session {
    static final int CLIMB = 1;
    static final int DROP = 3;

    public final Set<Grid.Cell> blocks = new HashSet<>();
    public final Set<Grid.Cell> ladders = new HashSet<>();
    public Grid.Cell feet = new Grid.Cell(0, 0, 0);
    public boolean flying;
    public int sight = 5;
    public Consumer<BlockGame> eachCycle = game -> {};
    public Runnable onUse = () -> {};
    int cycle;

    private final int width;
    private final int height;
    private final int depth;
    private final Grid grid = new Grid(1, Vec3.ZERO, false, CLIMB, DROP, true);

    /** Everything outside this space is solid. A lever stands at the origin. */
    public BlockGame(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    /** A side view, one cell deep: # block, H ladder, A agent. */
    public static BlockGame of(String picture) {
        List<String> rows = picture.lines().toList();
        BlockGame game = new BlockGame(rows.get(0).length(), rows.size(), 1);
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < game.width; x++) {
                Grid.Cell cell = new Grid.Cell(x, y, 0);
                switch (rows.get(rows.size() - 1 - y).charAt(x)) {
                    case '#' -> game.blocks.add(cell);
                    case 'H' -> game.ladders.add(cell);
                    case 'A' -> game.feet = cell;
                    default -> {}
                }
            }
        }
        return game;
    }

    public TestResult play(Goal goal) {
        List<AgentAssignment> assignments = List.of(new AgentAssignment("A", goal));
        return Episode.play(
                new EpisodeSpec(
                        assignments,
                        null,
                        List.of(),
                        20_000,
                        Duration.ofMinutes(1),
                        Map.of(),
                        null,
                        List.of(),
                        List.of()),
                Offer.NONE,
                this,
                1,
                event -> {});
    }

    boolean isSolid(Grid.Cell cell) {
        return blocks.contains(cell)
                || Math.min(cell.x(), Math.min(cell.y(), cell.z())) < 0
                || cell.x() >= width
                || cell.y() >= height
                || cell.z() >= depth;
    }

    private Cells.Kind kind(Grid.Cell cell) {
        if (isSolid(cell)) {
            return Cells.Kind.BLOCKED;
        }
        return isSolid(cell.plus(0, -1, 0)) || ladders.contains(cell) ? Cells.Kind.OPEN : Cells.Kind.AIR;
    }

    private boolean holds(Grid.Cell cell) {
        return flying ? !isSolid(cell) : kind(cell) == Cells.Kind.OPEN;
    }

    private static List<Grid.Cell> around(Grid.Cell cell) {
        return List.of(
                cell.plus(1, 0, 0),
                cell.plus(-1, 0, 0),
                cell.plus(0, 0, 1),
                cell.plus(0, 0, -1),
                cell.plus(0, 1, 0),
                cell.plus(0, -1, 0));
    }

    /** The legal moves, implemented independently of the engine's own rules. */
    public List<Grid.Cell> moves(Grid.Cell from) {
        List<Grid.Cell> moves = new ArrayList<>();
        for (Grid.Cell next : around(from)) {
            Grid.Cell end = next;
            if (next.y() == from.y() && !flying) {
                while (kind(end) == Cells.Kind.AIR && from.y() - end.y() < DROP) {
                    end = end.plus(0, -1, 0);
                }
                Grid.Cell ledge = next.plus(0, CLIMB, 0);
                if (holds(ledge) && !holds(next) && !isSolid(from.plus(0, 1, 0))) {
                    moves.add(ledge);
                }
            }
            if (holds(end)) {
                moves.add(end);
            }
        }
        return moves;
    }

    @Override
    public Arena arena() {
        return new Arena(List.of("A"), new Body(0.3, 0.9, 0.5, sight, 2.2, 40, 0.05), grid);
    }

    private boolean sees(Grid.Cell cell) {
        Vec3 from = grid.centre(feet);
        Vec3 way = grid.centre(cell).minus(from);
        return way.length() <= sight
                && IntStream.rangeClosed(0, 20).noneMatch(i -> isSolid(grid.cellAt(from.plus(way.times(i / 20.0)))));
    }

    @Override
    public Observation observe(String agent) {
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                for (int z = 0; z < depth; z++) {
                    Grid.Cell cell = new Grid.Cell(x, y, z);
                    if (sees(cell)) {
                        around(cell).forEach(next -> kinds.put(next, kind(next)));
                        kinds.put(cell, kind(cell));
                    }
                }
            }
        }
        // Cells within one step are always reported, even if they are not in view.
        moves(feet).forEach(next -> kinds.put(next, kind(next)));
        Vec3 at = grid.centre(feet);
        Entity lever = new Entity(
                "lever", "lever", Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(Role.USABLE), Map.of(), List.of());
        return new Observation(
                cycle / 10.0,
                new Entity("A", "agent", at, new Box(at, at), Set.of(), Map.of(), List.of()),
                true,
                Map.of(),
                sees(new Grid.Cell(0, 0, 0)) ? List.of(lever) : List.of(),
                Set.of(),
                new Cells(kinds, flying));
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        if (commands.get("A") instanceof Command.Move move) {
            Vec3 from = grid.centre(feet);
            Vec3 way = move.to().minus(from);
            double run = from.flatDistanceTo(move.to());
            Grid.Cell next = grid.cellAt(from.plus(way.times(1 / Math.max(1, run > 0.5 ? run : Math.abs(way.y())))));
            feet = moves(feet).contains(next) ? next : feet;
        } else if (commands.get("A") instanceof Command.Use) {
            onUse.run();
        }
        cycle++;
        eachCycle.accept(this);
        return Map.of("A", new Reply(Outcome.DONE, observe("A")));
    }
}
