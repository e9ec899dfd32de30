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
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game of level rectangular floors with entities on them. Its layout may differ from the floors, as a baked mesh
 * does.
 */
public final class FloorGame implements Session {
    static final Body BODY = new Body(0.3, 1.8, 1.6, 30, 1.5, 4, 0.05);

    public record Floor(double x, double z, double toX, double toZ, double y) {
        boolean holds(Vec3 feet) {
            return feet.x() >= x && feet.x() <= toX && feet.z() >= z && feet.z() <= toZ;
        }
    }

    public final Map<String, Entity> things = new LinkedHashMap<>();
    public final List<Event> events = new ArrayList<>();
    public List<Floor> floors;

    /** Null for a mesh of the true floors. */
    Layout layout;

    public Body body = BODY;
    public Vec3 feet = new Vec3(1, 0, 2);
    public Function<String, Outcome> onUse = id -> Outcome.DONE;
    public Runnable eachCycle = () -> {};
    public Supplier<Cells> cells = () -> Cells.NONE;
    public Predicate<String> inView = id -> true;
    public Predicate<String> stops = id -> true;
    public double deepestStep = 0.3;
    public String scene = "";
    public Phase phase = Phase.PLAYING;
    public boolean hasBody = true;
    public boolean frozen;
    public int cycle;
    public int described;

    public FloorGame(Floor... floors) {
        this.floors = List.of(floors);
    }

    /** A floor of twelve by four, with a chest at the far end. */
    public static FloorGame hall() {
        return new FloorGame(new Floor(0, 0, 12, 4, 0)).add("chest", new Vec3(11, 0, 2), new Vec3(0.4, 0.4, 0.4));
    }

    /** Two floors 8 apart, with a chest on the far one. */
    public static FloorGame banks() {
        return new FloorGame(new Floor(0, 0, 6, 4, 0), new Floor(14, 0, 20, 4, 0))
                .add("chest", new Vec3(19, 0, 2), new Vec3(0.4, 0.4, 0.4));
    }

    /** Blocks the hall halfway with a door. */
    public FloorGame shut() {
        return add("door", new Vec3(6, 0, 2), new Vec3(0.4, 2, 4), Role.SOLID);
    }

    /** The entity's type is its id without digits. */
    public FloorGame add(String id, Vec3 at, Vec3 size, Role... roles) {
        things.put(
                id,
                new Entity(
                        id,
                        id.replaceAll("\\d", ""),
                        at,
                        Box.around(at.plus(0, size.y() / 2, 0), size),
                        Set.of(roles),
                        Map.of(),
                        List.of()));
        return this;
    }

    public FloorGame baked(Layout given) {
        layout = given;
        return this;
    }

    public static Mesh mesh(double inset, Floor... floors) {
        return Mesh.ofQuads(
                Stream.of(floors)
                        .flatMap(f -> Stream.of(
                                new Vec3(f.x, f.y, f.z),
                                new Vec3(f.toX, f.y, f.z),
                                new Vec3(f.toX, f.y, f.toZ),
                                new Vec3(f.x, f.y, f.toZ)))
                        .toList(),
                inset);
    }

    public static Graph chain(Vec3... nodes) {
        return new Graph(
                List.of(nodes),
                IntStream.range(1, nodes.length)
                        .boxed()
                        .flatMap(i -> Stream.of(new Graph.Edge(i - 1, i), new Graph.Edge(i, i - 1)))
                        .toList());
    }

    public TestResult play(Goal... goals) {
        return EpisodeBuilder.of(Goals.seq(goals)).budget(3000).play(this, events::add);
    }

    @Override
    public Arena arena() {
        return new Arena(List.of("A"), body, layout == null ? mesh(0, floors.toArray(Floor[]::new)) : layout);
    }

    @Override
    public Arena describe() {
        described++;
        return arena();
    }

    @Override
    public Observation observe(String agent) {
        if (!hasBody) {
            return Observation.withoutBody(cycle / 10.0, agent, Map.of(), scene, phase);
        }
        List<Entity> seen = things.values().stream()
                .filter(thing -> inView.test(thing.id()) && thing.bounds().distanceTo(feet) <= body.sight())
                .toList();
        Entity self = new Entity(agent, "agent", feet, new Box(feet, feet), Set.of(), Map.of(), List.of());
        return new Observation(cycle / 10.0, self, true, Map.of(), seen, Set.of(), cells.get(), scene, phase, true);
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        Command command = commands.get("A");
        if (command instanceof Command.Move move && hasBody && !frozen) {
            Vec3 part =
                    feet.headingTo(move.to()).times(Math.min(body.speed() / 10, feet.flatDistanceTo(move.to())) / 8);
            for (int i = 0; i < 8; i++) {
                feet = Stream.of(part, new Vec3(part.x(), 0, 0), new Vec3(0, 0, part.z()))
                        .flatMap(by -> standAt(feet.plus(by)).stream())
                        .findFirst()
                        .orElse(feet);
            }
        }
        Outcome outcome = command instanceof Command.Use use ? onUse.apply(use.entity()) : Outcome.DONE;
        cycle++;
        eachCycle.run();
        return Map.of("A", new Reply(outcome, observe("A")));
    }

    private Optional<Vec3> standAt(Vec3 point) {
        return floors.stream()
                .filter(floor -> floor.holds(point) && floor.y - point.y() <= 0.4 && point.y() - floor.y <= deepestStep)
                .max(Comparator.comparingDouble(Floor::y))
                .map(floor -> new Vec3(point.x(), floor.y, point.z()))
                .filter(there -> things.values().stream()
                        .noneMatch(thing -> thing.is(Role.SOLID)
                                && stops.test(thing.id())
                                && thing.bounds()
                                        .widened(0.8 * body.radius())
                                        .meets(there.plus(0, 0.1, 0), there.plus(0, body.height(), 0))));
    }
}
