package dev.iv4xr.benchmarks;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabOptions;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labrecruits.level.LevelReader;
import dev.iv4xr.labsim.game.BakedLevel;
import dev.iv4xr.labsim.game.LabSimulation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a player can do on a level of one storey, searched with the true wiring and with no code of the engine's
 * agents. The player walks from cell to cell, presses the button that it stands on, and waits for the doors.
 */
final class ExhaustivePlaySearch {
    private static final Pattern LINK = Pattern.compile("(\\S+) -> (\\S+)");

    /** Where in a cell the player looks from: its middle, and as far toward each corner as a body can get. */
    private static final List<Vec3> STANCES = List.of(
            Vec3.ZERO,
            new Vec3(0.17, 0, 0.17),
            new Vec3(0.17, 0, -0.17),
            new Vec3(-0.17, 0, 0.17),
            new Vec3(-0.17, 0, -0.17));

    private record Cell(int x, int z) {
        static Cell of(LevelObject thing) {
            return new Cell((int) thing.position().x(), (int) thing.position().z());
        }

        Stream<Cell> neighbours() {
            return Stream.of(new Cell(x + 1, z), new Cell(x - 1, z), new Cell(x, z + 1), new Cell(x, z - 1));
        }
    }

    private record State(Set<String> pressed, Set<Cell> range) {}

    private record Rules(Set<String> openAtFirst, Set<LevelWiring.Wire> wires) {
        Set<String> open(Set<String> pressed) {
            Set<String> open = openAtFirst;
            for (LevelWiring.Wire wire : wires) {
                open = pressed.contains(wire.button()) ? flipped(open, wire.door()) : open;
            }
            return open;
        }
    }

    private final LabLevel level;
    private final BakedLevel baked;
    private final Rules original;
    private final Map<String, Cell> doors;
    private final Set<Cell> blocked;
    private final Set<State> states = new HashSet<>();
    private final Map<List<Object>, Map<String, LabObject.ObjectState>> views = new HashMap<>();

    ExhaustivePlaySearch(Path file) throws IOException {
        level = LevelReader.read(file);
        baked = BakedLevel.of(level);
        doors = cells(LevelObjectType.DOOR, LevelObjectType.OPEN_DOOR);
        blocked = level.objects().stream()
                .filter(thing -> thing.type().isFurniture() || thing.type() == LevelObjectType.SCREEN)
                .filter(thing -> thing.position().y() == 0)
                // A desk or a bookcase covers the middle of the next cell too.
                .flatMap(thing -> Stream.concat(
                        Stream.of(Cell.of(thing)),
                        Cell.of(thing)
                                .neighbours()
                                .filter(cell -> thing.bounds().distanceTo(new Vec3(cell.x, 0.5, cell.z)) == 0)))
                .collect(Collectors.toSet());
        original = new Rules(
                cells(LevelObjectType.OPEN_DOOR).keySet(),
                Set.copyOf(LevelWiring.of(file).wires()));
        Map<String, Cell> buttons = cells(LevelObjectType.BUTTON);
        Deque<State> next = new ArrayDeque<>(
                List.of(at(cells(LevelObjectType.AGENT).values().iterator().next(), Set.of())));
        for (State state = next.poll(); state != null; state = next.poll()) {
            if (states.add(state)) {
                for (Map.Entry<String, Cell> button : buttons.entrySet()) {
                    if (state.range.contains(button.getValue())) {
                        next.add(at(button.getValue(), flipped(state.pressed, button.getKey())));
                    }
                }
            }
        }
    }

    int states() {
        return states.size();
    }

    private Map<String, Cell> cells(LevelObjectType... codes) {
        return level.objects().stream()
                .filter(thing -> List.of(codes).contains(thing.type()))
                .collect(Collectors.toMap(LevelObject::id, Cell::of));
    }

    private static <T> Set<T> flipped(Set<T> set, T member) {
        Set<T> other = new HashSet<>(set);
        if (!other.remove(member)) {
            other.add(member);
        }
        return other;
    }

    private State at(Cell start, Set<String> pressed) {
        Set<String> open = original.open(pressed);
        Set<Cell> shut = new HashSet<>(blocked);
        doors.keySet().stream()
                .filter(door -> !open.contains(door))
                .map(doors::get)
                .forEach(shut::add);
        Set<Cell> range = new HashSet<>(Set.of(start));
        Deque<Cell> next = new ArrayDeque<>(range);
        while (!next.isEmpty()) {
            next.remove()
                    .neighbours()
                    .filter(cell -> level.grid().hasFloor(cell.x, 0, cell.z) && !shut.contains(cell))
                    .filter(cell -> !level.grid().hasWall(cell.x, 0, cell.z)
                            && !level.grid().hasWall(cell.x, 1, cell.z))
                    .filter(range::add)
                    .forEach(next::add);
        }
        return new State(pressed, range);
    }

    /**
     * Whether some play shows a difference. Until it does, the mutant goes through the original's states.
     *
     * @param mutant its name. Each link in that is one that it has and the original has not, or the reverse.
     */
    boolean tellsApart(String mutant) {
        Set<LevelWiring.Wire> wires = original.wires;
        for (Matcher link = LINK.matcher(mutant); link.find(); ) {
            wires = flipped(wires, new LevelWiring.Wire(link.group(1), link.group(2)));
        }
        int starts = mutant.indexOf(" starts ");
        Rules rules = new Rules(
                starts < 0 ? original.openAtFirst : flipped(original.openAtFirst, mutant.substring(0, starts)), wires);
        return states.stream().anyMatch(state -> differsAtHand(state, rules))
                || states.stream().anyMatch(state -> differsInSight(state, rules));
    }

    private boolean differsAtHand(State state, Rules mutant) {
        Set<String> ours = original.open(state.pressed);
        Set<String> theirs = mutant.open(state.pressed);
        return doors.entrySet().stream()
                .anyMatch(door -> ours.contains(door.getKey()) != theirs.contains(door.getKey())
                        && door.getValue().neighbours().anyMatch(state.range::contains));
    }

    private boolean differsInSight(State state, Rules mutant) {
        Set<String> ours = original.open(state.pressed);
        Set<String> theirs = mutant.open(state.pressed);
        return !ours.equals(theirs)
                && state.range.stream()
                        .flatMap(cell -> STANCES.stream().map(stance -> stance.plus(cell.x, 0, cell.z)))
                        .anyMatch(feet -> !view(feet, ours).equals(view(feet, theirs)));
    }

    /** The doors that the simulator shows from a spot, once they have come to rest. */
    private Map<String, LabObject.ObjectState> view(Vec3 feet, Set<String> open) {
        return views.computeIfAbsent(List.of(feet, open), unused -> {
            List<LevelObject> things = level.objects().stream()
                    .map(thing -> new LevelObject(
                            doors.containsKey(thing.id())
                                    ? (open.contains(thing.id()) ? LevelObjectType.OPEN_DOOR : LevelObjectType.DOOR)
                                    : thing.type(),
                            thing.type() == LevelObjectType.AGENT ? feet : thing.position(),
                            thing.yaw(),
                            thing.colour(),
                            thing.id()))
                    .toList();
            BakedLevel posed = new BakedLevel(new LabLevel(level.grid(), things, List.of(), List.of()), baked.mesh());
            LabSimulation game = new LabSimulation(posed, LabOptions.VIEW_DISTANCE, LabOptions.AGENT_SPEED, 1);
            game.advance(Duration.ofSeconds(1));
            return game.observe(game.agents().get(0)).objects().stream()
                    .filter(object -> object.state() instanceof LabObject.DoorState)
                    .collect(Collectors.toMap(LabObject::name, LabObject::state));
        });
    }
}
