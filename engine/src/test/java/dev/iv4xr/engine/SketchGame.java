package dev.iv4xr.engine;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A flat game drawn in text, unlike any real one. Its mesh runs right up to the walls and shares no vertices.
 *
 * <p>{@code #} wall, {@code .} floor, {@code A} agent, {@code *} hazard, {@code ?} unreported obstacle, {@code D} and
 * {@code E} doors, {@code d} and {@code e} their levers, {@code N} character. Any other letter is a plain entity.
 */
public final class SketchGame implements Session {
    private static final double RADIUS = 0.25;
    private static final double STEP_LENGTH = 0.3;

    final List<Vec3> trail = new ArrayList<>();
    public final List<Event> events = new ArrayList<>();
    public final Set<String> open = new HashSet<>();
    public double sight = 10;
    public Consumer<SketchGame> eachCycle = game -> {};
    public Function<String, Outcome> onUse = lever -> {
        String door = lever.toUpperCase(Locale.ROOT);
        if (!open.remove(door)) {
            open.add(door);
        }
        return Outcome.DONE;
    };
    public Vec3 feet = Vec3.ZERO;
    public boolean alive = true;
    public int cycle;

    private final List<String> rows;

    public SketchGame(String map) {
        rows = map.lines().toList();
        cells().filter(cell -> at(cell) == 'A').forEach(cell -> feet = cell);
    }

    public TestResult play(Goal goal) {
        return play(goal, 5000, 1);
    }

    public TestResult play(Goal goal, long budget, long seed) {
        return EpisodeBuilder.of(goal).budget(budget).seed(seed).play(this, events::add);
    }

    public List<String> actions() {
        return events.stream()
                .filter(Event.Sample.class::isInstance)
                .map(event -> ((Event.Sample) event).action())
                .filter(action -> !action.isEmpty())
                .toList();
    }

    public boolean visited(char symbol) {
        return trail.stream().anyMatch(point -> at(point) == symbol);
    }

    private Stream<Vec3> cells() {
        return IntStream.range(0, rows.size())
                .boxed()
                .flatMap(z -> IntStream.range(0, rows.get(z).length()).mapToObj(x -> new Vec3(x, 0, z)));
    }

    private char at(Vec3 point) {
        return rows.get((int) Math.round(point.z())).charAt((int) Math.round(point.x()));
    }

    private boolean isClosed(char symbol) {
        return symbol == '#' || ("DE".indexOf(symbol) >= 0 && !open.contains(String.valueOf(symbol)));
    }

    @Override
    public Arena arena() {
        List<Vec3> vertices = new ArrayList<>();
        cells().filter(cell -> at(cell) != '#').forEach(cell -> {
            for (double[] corner : new double[][] {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, 1}}) {
                vertices.add(cell.plus(corner[0] / 2, 0, corner[1] / 2));
            }
        });
        return new Arena(
                List.of("A"),
                new Body(RADIUS, 1.8, 1.5, sight, 1, STEP_LENGTH * 10, 0.02),
                new Mesh(vertices, IntStream.range(0, vertices.size()).toArray(), 0));
    }

    @Override
    public Observation observe(String agent) {
        List<Entity> entities = cells().filter(cell -> "#.A?".indexOf(at(cell)) < 0 && sees(cell))
                .map(this::entity)
                .toList();
        return new Observation(
                cycle / 10.0,
                new Entity("A", "agent", feet, new Box(feet, feet), Set.of(), Map.of(), List.of()),
                alive,
                Map.of(),
                entities,
                Set.of());
    }

    private boolean sees(Vec3 cell) {
        if (feet.plus(0, 1.5, 0).distanceTo(cell) > sight) {
            return false;
        }
        return IntStream.range(0, 200)
                .mapToObj(i -> feet.plus(cell.minus(feet).times(i / 200.0)))
                .noneMatch(point -> isClosed(at(point)) && (at(point) != at(cell)));
    }

    private Entity entity(Vec3 cell) {
        char symbol = at(cell);
        Set<Role> roles =
                switch (symbol) {
                    case '*' -> Set.of(Role.HAZARD);
                    case 'N' -> Set.of(Role.SOLID, Role.MOBILE);
                    case 'd', 'e' -> Set.of(Role.USABLE);
                    default -> isClosed(symbol) ? Set.of(Role.SOLID) : Set.of();
                };
        Vec3 size = roles.isEmpty() || roles.contains(Role.USABLE) ? Vec3.ZERO : new Vec3(1, 4, 1);
        return new Entity(
                symbol == '*' ? "*" + cell : String.valueOf(symbol),
                "thing",
                cell,
                Box.around(cell, size),
                roles,
                Map.of(),
                List.of());
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        Command command = commands.get("A");
        if (command instanceof Command.Move move) {
            Vec3 step = feet.headingTo(move.to()).times(Math.min(STEP_LENGTH, feet.flatDistanceTo(move.to())));
            feet = fits(feet.plus(step)) ? feet.plus(step) : feet;
        }
        Outcome outcome = command instanceof Command.Use use ? onUse.apply(use.entity()) : Outcome.DONE;
        cycle++;
        eachCycle.accept(this);
        trail.add(feet);
        return Map.of("A", new Reply(outcome, observe("A")));
    }

    /** The body does not slide, so a route that cuts a corner gets stuck. */
    private boolean fits(Vec3 point) {
        double r = 0.8 * RADIUS;
        return Stream.of(point.plus(r, 0, r), point.plus(-r, 0, r), point.plus(r, 0, -r), point.plus(-r, 0, -r))
                .map(this::at)
                .noneMatch(symbol -> isClosed(symbol) || symbol == '?' || symbol == 'N');
    }
}
