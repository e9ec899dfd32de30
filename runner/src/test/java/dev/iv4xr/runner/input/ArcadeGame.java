package dev.iv4xr.runner.input;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small game that is played by input alone, on a map of text. Its options choose how it is steered.
 *
 * <p>In the map, {@code #} is a wall, {@code @} the start, {@code c} a coin, {@code ^} spikes, {@code m} a monster,
 * {@code L} a lever, {@code N} a character who talks when bumped, and {@code F} a flag.
 */
final class ArcadeGame implements Session {

    private static final double RADIUS = 0.3;
    private static final double SPEED = 4;
    private static final Map<Character, String> TYPES =
            Map.of('c', "Coin", '^', "Spikes", 'm', "Monster", 'L', "Lever", 'N', "Npc", 'F', "Flag");

    private final Arguments options;
    private final Offer offer;
    private final String scheme;
    private final List<String> rows;
    private final double scale;
    private final Space space;
    private final List<ArcadeGame> saved = new ArrayList<>();
    private ArcadeMenu menu;
    private Map<String, Entity> things = new LinkedHashMap<>();
    private Set<String> gone = new HashSet<>();
    private double time;
    private Vec3 start = Vec3.ZERO;
    private Vec3 at;
    private Vec3 velocity = Vec3.ZERO;
    private double heading = 1;
    private double camera;
    private Vec3 clicked;
    private Vec3 nextTile;
    private double tileAt;
    private boolean alive = true;
    private Map<String, Double> held = Map.of();

    ArcadeGame(Arguments options, Offer offer) {
        this.options = options;
        this.offer = offer;
        scheme = options.text("scheme");
        rows = List.of(options.text("map").strip().split("\\s+"));
        scale = options.number("scale");
        space = switch (options.text("space")) {
            case "side" -> new Space(Space.Kind.SIDE, true);
            case "top-down" -> new Space(Space.Kind.TOP_DOWN, true);
            default -> Space.THREE_D;
        };
        menu = new ArcadeMenu(options.get("title", Boolean.class));
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                String type = TYPES.get(rows.get(row).charAt(column));
                Vec3 place = new Vec3(column, 0, row);
                start = rows.get(row).charAt(column) == '@' ? place : start;
                if (type != null) {
                    String id =
                            type.toLowerCase(Locale.ROOT) + (1 + census(type).size());
                    put(
                            id,
                            type,
                            place,
                            type.equals("Monster")
                                    ? Map.of("hp", 2)
                                    : type.equals("Lever") ? Map.of("on", false) : Map.of());
                }
            }
        }
        at = start;
    }

    private void put(String id, String type, Vec3 place, Map<String, Object> properties) {
        things.put(
                id,
                new Entity(
                        id,
                        type,
                        place,
                        new Box(place, place),
                        type.equals("Spikes") ? Set.of(Role.HAZARD) : Set.of(),
                        properties,
                        List.of()));
    }

    /** The game works in columns and rows, as x and z. */
    private Vec3 wire(Vec3 place) {
        return space.fromEditor(place.x(), place.z()).times(scale);
    }

    private Entity wire(Entity thing) {
        Vec3 place = wire(thing.position());
        return new Entity(
                thing.id(),
                thing.type(),
                place,
                Box.around(place, new Vec3(0.6, 0.6, 0.6).times(scale)),
                thing.roles(),
                thing.properties(),
                List.of());
    }

    @Override
    public Arena arena() {
        Body body = new Body(
                RADIUS * scale,
                0.6 * scale,
                0.5 * scale,
                options.number("sight") * scale,
                1.1 * scale,
                SPEED * scale,
                RADIUS * scale / 4);
        return new Arena(List.of("hero"), body, layout(), space, List.of());
    }

    private Stream<Vec3> tiles() {
        return IntStream.range(0, rows.size())
                .boxed()
                .flatMap(
                        row -> IntStream.range(0, rows.get(row).length()).mapToObj(column -> new Vec3(column, 0, row)));
    }

    private Layout layout() {
        List<Vec3> floor = tiles().filter(tile -> !isWall(tile)).toList();
        List<Vec3> corners = List.of(new Vec3(-1, 0, -1), new Vec3(1, 0, -1), new Vec3(1, 0, 1), new Vec3(-1, 0, 1));
        return switch (options.text("layout")) {
            case "mesh" ->
                Mesh.ofQuads(
                        floor.stream()
                                .flatMap(tile -> corners.stream().map(corner -> wire(tile.plus(corner.times(0.5)))))
                                .toList(),
                        0);
            case "graph" ->
                new Graph(
                        floor.stream().map(this::wire).toList(),
                        floor.stream()
                                .flatMap(from -> floor.stream()
                                        .filter(to -> to.distanceTo(from) == 1)
                                        .map(to -> new Graph.Edge(floor.indexOf(from), floor.indexOf(to))))
                                .toList());
            case "cells" -> Grid.of(scale, Vec3.ZERO);
            default -> Layout.NONE;
        };
    }

    private Cells cells() {
        return !options.text("layout").equals("cells")
                ? Cells.NONE
                : new Cells(
                        tiles().collect(Collectors.toMap(
                                Grid.of(1, Vec3.ZERO)::cellAt,
                                tile -> isWall(tile) ? Cells.Kind.BLOCKED : Cells.Kind.OPEN,
                                (one, other) -> one,
                                LinkedHashMap::new)),
                        false);
    }

    @Override
    public List<Entity> census(String type) {
        return things.values().stream()
                .filter(thing -> type == null || thing.type().equals(type))
                .map(this::wire)
                .toList();
    }

    @Override
    public String save() {
        ArcadeGame copy = new ArcadeGame(options, offer);
        copy.become(this);
        saved.add(copy);
        return String.valueOf(saved.size() - 1);
    }

    @Override
    public void restore(String checkpoint) {
        become(saved.get(Integer.parseInt(checkpoint)));
    }

    private void become(ArcadeGame other) {
        menu = other.menu.copy();
        things = new LinkedHashMap<>(other.things);
        gone = new HashSet<>(other.gone);
        time = other.time;
        at = other.at;
        velocity = other.velocity;
        heading = other.heading;
        camera = other.camera;
        clicked = other.clicked;
        nextTile = other.nextTile;
        tileAt = other.tileAt;
        alive = other.alive;
        held = other.held;
    }

    @Override
    public Observation observe(String agent) {
        if (menu.isTitle()) {
            return Observation.withoutBody(time, agent, Map.of(), "title", Phase.MENU)
                    .showing(menu.widgets(time));
        }
        Entity self = new Entity(
                agent,
                "Agent",
                wire(at),
                Box.around(wire(at), new Vec3(0.6, 0.6, 0.6).times(scale)),
                Set.of(),
                Map.of("name", menu.name()),
                List.of(),
                wire(velocity),
                wire(new Vec3(Math.cos(heading), 0, Math.sin(heading))).times(1 / scale));
        List<Entity> seen = things.values().stream()
                .filter(thing -> thing.position().distanceTo(at) <= options.number("sight"))
                .map(this::wire)
                .toList();
        return new Observation(
                time,
                self,
                alive,
                Map.of(),
                seen,
                Set.copyOf(gone),
                cells(),
                "level",
                Phase.PLAYING,
                true,
                menu.widgets(time),
                scheme.equals("orbit") ? new Vec3(Math.cos(camera), 0, Math.sin(camera)) : null);
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        Command command = commands.get("hero");
        if (command instanceof Command.Move) {
            throw new GameException(GameException.Fault.CRASH, "the game was told to move", null);
        }
        Outcome outcome =
                command instanceof Command.Use ? new Outcome.Refused("it takes only input") : menu.obey(command, time);
        if (menu.takeRestart()) {
            at = start;
            alive = true;
        }
        if (command instanceof Command.ClickAt click) {
            List<Double> point = space.isFlat()
                    ? space.toEditor(click.point())
                    : List.of(click.point().x(), click.point().z());
            Vec3 place = new Vec3(point.get(0), 0, point.get(1)).times(1 / scale);
            outcome = place.distanceTo(at) > 6 ? new Outcome.Refused("it is off the screen") : outcome;
            clicked = outcome instanceof Outcome.Done ? place : clicked;
        }
        for (int tick = 0; tick < offer.ticks(); tick++) {
            Map<String, Double> before = held;
            held = command instanceof Command.Input input && (input.ticks() == 0 || tick < input.ticks())
                    ? input.hold()
                    : Map.of();
            time += options.number("cycle") / offer.ticks();
            if (alive && !menu.isTitle()) {
                Predicate<String> pressed = name -> held.containsKey(name) && !before.containsKey(name);
                move(options.number("cycle") / offer.ticks(), pressed);
                touch(pressed);
            }
        }
        return Map.of("hero", new Reply(outcome, observe("hero")));
    }

    private double axis(String axis, String less, String more) {
        return held.getOrDefault(axis, 0.0) + held.getOrDefault(more, 0.0) - held.getOrDefault(less, 0.0);
    }

    private void move(double seconds, Predicate<String> pressed) {
        Vec3 way = new Vec3(
                axis("stick_x", "left", "right") + axis("", "b3", "b1"),
                0,
                axis("stick_y", "up", "down") + axis("", "b2", "b5"));
        if (scheme.equals("tiles")) {
            stepByTiles(way);
            return;
        }
        if (scheme.equals("tank")) {
            heading += way.x() * 2 * seconds;
            way = new Vec3(Math.cos(heading), 0, Math.sin(heading)).times(-way.z());
        } else if (scheme.equals("click")) {
            way = clicked == null || clicked.distanceTo(at) < 0.01
                    ? Vec3.ZERO
                    : at.headingTo(clicked).times(Math.min(1, clicked.distanceTo(at) / SPEED / seconds));
        } else if (!way.equals(Vec3.ZERO)) {
            double angle = Math.atan2(way.z(), way.x()) + (scheme.equals("camera") ? 2 + 0.8 * time : camera);
            // A camera that follows from behind swings round as the player walks sideways.
            camera += scheme.equals("orbit") ? way.x() * 1.5 * seconds : 0;
            way = new Vec3(Math.cos(angle), 0, Math.sin(angle)).times(Math.min(1, way.length()));
            heading = angle;
        }
        double kept = Math.pow(options.number("inertia"), seconds / 0.1);
        Vec3 wanted = velocity.times(kept).plus(way.times(SPEED * (1 - kept)));
        double change = wanted.distanceTo(velocity);
        wanted = change == 0
                ? wanted
                : velocity.plus(
                        wanted.minus(velocity).times(Math.min(1, options.number("acceleration") * seconds / change)));
        if (space.kind() == Space.Kind.SIDE) {
            boolean jumps = pressed.test("jump") && !fits(at.plus(0, 0, 0.05));
            wanted = new Vec3(wanted.x(), 0, jumps ? -9 : velocity.z() + 25 * seconds);
        }
        Vec3 from = at;
        for (int part = 0; part < 20; part++) {
            for (Vec3 step : List.of(new Vec3(wanted.x(), 0, 0), new Vec3(0, 0, wanted.z()))) {
                Vec3 next = at.plus(step.times(seconds / 20));
                at = fits(next) ? next : at;
            }
        }
        velocity = at.minus(from).times(1 / seconds);
    }

    /** As in many role-playing games, the position changes only when the walk to the next tile is over. */
    private void stepByTiles(Vec3 way) {
        if (nextTile != null && time >= tileAt) {
            at = nextTile;
            nextTile = null;
        }
        if (nextTile == null && !way.equals(Vec3.ZERO)) {
            Vec3 ahead = at.plus(way);
            boolean bumps = things.values().stream()
                    .anyMatch(thing ->
                            thing.type().equals("Npc") && thing.position().equals(ahead));
            if (bumps) {
                menu.talk();
            }
            nextTile = bumps || isWall(ahead) ? at : ahead;
            tileAt = time + 0.25;
        }
    }

    private boolean isWall(Vec3 place) {
        int row = (int) Math.round(place.z());
        int column = (int) Math.round(place.x());
        return row >= 0
                && row < rows.size()
                && column >= 0
                && column < rows.get(row).length()
                && rows.get(row).charAt(column) == '#';
    }

    private boolean fits(Vec3 place) {
        return Stream.of(-RADIUS, RADIUS)
                .noneMatch(dx -> isWall(place.plus(dx, 0, -RADIUS)) || isWall(place.plus(dx, 0, RADIUS)));
    }

    private void touch(Predicate<String> pressed) {
        if (pressed.test("quit") || pressed.test("b4_exit")) {
            throw new GameException(GameException.Fault.CRASH, "the game exited with code 3", null, 3);
        }
        List.copyOf(things.values()).forEach(thing -> touch(thing, pressed));
    }

    private void touch(Entity thing, Predicate<String> pressed) {
        boolean hit = thing.type().equals("Monster") && thing.position().distanceTo(at) < 3 && pressed.test("attack");
        double distance = thing.position().distanceTo(at);
        boolean rots = thing.id().equals(options.text("rots")) && time > 1;
        if (thing.type().equals("Spikes") && distance < 0.5) {
            alive = false;
            menu.lose(time);
        } else if (thing.type().equals("Lever") && distance < 0.8 && pressed.test("use")) {
            put(thing.id(), "Lever", thing.position(), Map.of("on", true));
        } else if (hit && thing.properties().get("hp").equals(2.0)) {
            put(thing.id(), "Monster", thing.position(), Map.of("hp", 1));
        } else if (rots || (thing.type().equals("Coin") && distance < 0.5) || hit) {
            things.remove(thing.id());
            gone.add(thing.id());
        }
    }
}
