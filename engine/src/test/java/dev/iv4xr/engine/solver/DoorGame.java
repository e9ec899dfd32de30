package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.EpisodeSpec;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A game of switches and doors on a grid, seen from above. The agent walks a cell in a cycle, and sees round corners
 * but not through walls or shut doors.
 *
 * <p>{@code #} wall, {@code .} floor, {@code @} agent, {@code a} to {@code p} switches, {@code A} to {@code P} doors,
 * {@code *} fire, {@code +} medicine. Any other letter is a plain entity.
 */
public final class DoorGame implements Session {
    static final double CYCLE = 0.25;
    public static final Outcome REFUSED = new Outcome.Refused("it is locked");

    public final Map<String, Entity> things = new TreeMap<>();
    public final Map<String, Object> self = new HashMap<>();
    public final Map<String, Object> world = new HashMap<>();
    public final List<String> uses = new ArrayList<>();
    public final List<Command> commands = new ArrayList<>();
    public final List<Vec3> trail = new ArrayList<>();
    public final List<Event> events = new ArrayList<>();
    public Function<String, Outcome> onUse = this::press;
    Function<Command.Custom, Outcome> onAct = action -> Outcome.DONE;
    public Runnable eachCycle = () -> {};
    /** Where the agent cannot go, whatever the game reports. */
    public Predicate<Vec3> blocked = point -> isSolid(cellAt(point));
    /** From this column on, the floor is one lower, and there is no climbing back. */
    public int ledge = Integer.MAX_VALUE;

    public Layout layout = new Grid(1, Vec3.ZERO, false, 0, 1, false);
    public double sight = 40;
    public Vec3 feet = Vec3.ZERO;
    public boolean alive = true;
    public boolean flying;
    public int cycle;

    private final List<String> rows;
    private final Map<String, String> wires = new HashMap<>();
    private final Set<String> gone = new HashSet<>();

    /** @param wiring what each switch flips besides itself, as in "a:AB b:C" */
    public DoorGame(String map, String wiring) {
        rows = map.lines().toList();
        for (int z = 0; z < rows.size(); z++) {
            for (int x = 0; x < rows.get(z).length(); x++) {
                place(rows.get(z).charAt(x), new Vec3(x, 0, z));
            }
        }
        Stream.of(wiring.split(" "))
                .filter(wire -> !wire.isEmpty())
                .forEach(wire -> wires.put(wire.substring(0, 1), wire.substring(2)));
    }

    /** Puts what the symbol stands for at a point. */
    public void place(char symbol, Vec3 at) {
        String id = String.valueOf(symbol);
        if (symbol == '@') {
            feet = at;
        } else if (symbol >= 'a' && symbol <= 'p') {
            put(id, "switch", at, Map.of("isOn", false), Role.USABLE);
        } else if (symbol >= 'A' && symbol <= 'P') {
            put(id, "door", at, Map.of("isOpen", false), Role.SOLID);
        } else if (symbol == '*' || symbol == '+') {
            put(id + (int) at.x(), "item", at, Map.of(), symbol == '*' ? Role.HAZARD : Role.HEALING);
        } else if (Character.isLetter(symbol)) {
            put(id, "flag", at, Map.of());
        }
    }

    /** A solid or harmful entity fills its cell, and any other is a point. */
    public void put(String id, String type, Vec3 at, Map<String, Object> properties, Role... roles) {
        Set<Role> all = Set.of(roles);
        Box bounds = all.contains(Role.SOLID) || all.contains(Role.HAZARD)
                ? Box.around(at.plus(0, 1, 0), new Vec3(1, 2, 1))
                : new Box(at, at);
        things.put(id, new Entity(id, type, at, bounds, all, properties, List.of()));
    }

    public void remove(String id) {
        things.remove(id);
        gone.add(id);
    }

    /** An open door is not solid. */
    public void set(String id, String property, Object value) {
        Entity old = things.get(id);
        Map<String, Object> properties = new HashMap<>(old.properties());
        properties.put(property, value);
        Set<Role> roles = new HashSet<>(old.roles());
        if (property.equals("isOpen") && value.equals(true)) {
            roles.remove(Role.SOLID);
        } else if (property.equals("isOpen")) {
            roles.add(Role.SOLID);
        }
        things.put(id, new Entity(id, old.type(), old.position(), old.bounds(), roles, properties, old.children()));
    }

    /** Whether a switch is on, or a door open. */
    public boolean is(String id) {
        return things.get(id).properties().containsValue(true);
    }

    public void flip(String id) {
        set(id, things.get(id).properties().containsKey("isOpen") ? "isOpen" : "isOn", !is(id));
    }

    Outcome press(String id) {
        flip(id);
        wires.getOrDefault(id, "").chars().forEach(wired -> flip(Character.toString(wired)));
        return Outcome.DONE;
    }

    public TestResult play(Goal goal, long budget, AgentWatcher.Factory... watchers) {
        List<AgentAssignment> assignments = List.of(new AgentAssignment("me", goal));
        return Episode.play(
                new EpisodeSpec(
                        assignments,
                        null,
                        List.of(),
                        budget,
                        Duration.ofMinutes(1),
                        Map.of(),
                        null,
                        List.of(watchers),
                        List.of()),
                Offer.NONE,
                this,
                1,
                events::add);
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Formats each event as "name: detail". */
    public List<String> agentEvents(Event.Kind kind) {
        return events(Event.AgentEvent.class).stream()
                .filter(agentEvent -> agentEvent.kind() == kind)
                .map(agentEvent -> agentEvent.name() + ": " + agentEvent.detail())
                .toList();
    }

    private static Grid.Cell cellAt(Vec3 point) {
        return new Grid.Cell((int) Math.round(point.x()), 0, (int) Math.round(point.z()));
    }

    private boolean isWall(Grid.Cell cell) {
        return rows.get(cell.z()).charAt(cell.x()) == '#';
    }

    private boolean isSolid(Grid.Cell cell) {
        for (Entity thing : things.values()) {
            if (thing.is(Role.SOLID) && cellAt(thing.position()).equals(cell)) {
                return true;
            }
        }
        return isWall(cell);
    }

    private Set<Grid.Cell> view() {
        Grid.Cell here = cellAt(feet);
        Set<Grid.Cell> seen = new LinkedHashSet<>(List.of(here));
        Deque<Grid.Cell> open = new ArrayDeque<>(isWall(here) ? Set.of() : seen);
        for (Grid.Cell at = open.poll(); at != null; at = open.poll()) {
            for (Grid.Cell next : List.of(at.plus(1, 0, 0), at.plus(-1, 0, 0), at.plus(0, 0, 1), at.plus(0, 0, -1))) {
                if (feet.flatDistanceTo(new Vec3(next.x(), 0, next.z())) <= sight && seen.add(next) && !isSolid(next)) {
                    open.add(next);
                }
            }
        }
        return seen;
    }

    @Override
    public Arena arena() {
        return new Arena(List.of("me"), new Body(0.25, 1.5, 0.5, sight, 1.2, 1 / CYCLE, 0.05), layout);
    }

    @Override
    public Observation observe(String agent) {
        Set<Grid.Cell> view = view();
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        for (Grid.Cell cell : view) {
            boolean low = cell.x() >= ledge && !isWall(cell);
            kinds.put(cell, low ? Cells.Kind.AIR : isWall(cell) ? Cells.Kind.BLOCKED : Cells.Kind.OPEN);
            kinds.put(cell.plus(0, -1, 0), low ? Cells.Kind.OPEN : Cells.Kind.BLOCKED);
        }
        return new Observation(
                cycle * CYCLE,
                new Entity(agent, "agent", feet, new Box(feet, feet), Set.of(), self, List.of()),
                alive,
                Map.copyOf(world),
                things.values().stream()
                        .filter(thing -> view.contains(cellAt(thing.position())))
                        .toList(),
                Set.copyOf(gone),
                new Cells(kinds, flying));
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> given) {
        Command command = given.get("me");
        commands.add(command);
        Outcome outcome = Outcome.DONE;
        if (command instanceof Command.Move move) {
            walk(feet.plus(feet.headingTo(move.to()).times(Math.min(1, feet.flatDistanceTo(move.to())))));
        } else if (command instanceof Command.Use use) {
            outcome = onUse.apply(use.entity());
            uses.addAll(outcome instanceof Outcome.Done ? List.of(use.entity()) : List.of());
        } else if (command instanceof Command.Custom action) {
            outcome = onAct.apply(action);
        }
        cycle++;
        eachCycle.run();
        trail.add(feet);
        return Map.of("me", new Reply(outcome, observe("me")));
    }

    private void walk(Vec3 to) {
        boolean low = cellAt(to).x() >= ledge;
        if (!blocked.test(to) && (low || cellAt(feet).x() < ledge)) {
            feet = low ? new Vec3(to.x(), -1, to.z()) : to;
        }
    }

    public static DoorGame corridor(String row, String wiring) {
        String wall = "#".repeat(row.length());
        return new DoorGame(wall + "\n" + row + "\n" + wall, wiring);
    }
}
