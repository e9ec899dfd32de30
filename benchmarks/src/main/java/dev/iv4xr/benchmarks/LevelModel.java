package dev.iv4xr.benchmarks;

import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelGrid;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labrecruits.level.LevelReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * A state model of a Lab Recruits level on one floor, in the manner of EvoMBT: a state for each button, flag and side
 * of a door, a variable for each door, and a transition between any two states of a room.
 */
final class LevelModel {
    private record Cell(int x, int z) {
        Cell plus(int dx, int dz) {
            return new Cell(x + dx, z + dz);
        }
    }

    /** @param arrival the goal and checks of a transition that walks there */
    private record Spot(String name, Cell cell, Map<String, Object> arrival) {}

    /** How many cells from a door its sides are, which is clear of its leaf. */
    private static final int CLEAR = 2;

    private final LabLevel level;
    private final Set<Cell> doors = new HashSet<>();
    private final List<Spot> spots = new ArrayList<>();
    private final Map<String, Boolean> variables = new LinkedHashMap<>();
    private final List<Map<String, Object>> transitions = new ArrayList<>();

    private LevelModel(LabLevel level) {
        this.level = level;
    }

    /** The model's keys, for writing as JSON, which is YAML too. */
    static Map<String, Object> of(Path file) throws IOException {
        LabLevel level = LevelReader.read(file);
        if (!level.isPlayable()) {
            throw new IOException(level.problems().toString());
        }
        LevelModel model = new LevelModel(level);
        level.objects().forEach(model::add);
        model.joinRooms();
        return Map.of(
                "state-model",
                1,
                "sut",
                Map.of(
                        "connector",
                        "lab-sim",
                        "with",
                        Map.of("level", file.toAbsolutePath().toString())),
                "variables",
                model.variables,
                "states",
                model.spots.stream().map(Spot::name).toList(),
                "start",
                level.agents().get(0),
                "transitions",
                model.transitions);
    }

    private static Map<String, Object> walkTo(Cell cell) {
        return Map.of("go-to", List.of(cell.x, 0, cell.z));
    }

    private void add(LevelObject thing) {
        String id = Objects.requireNonNullElse(thing.id(), LabLevel.FALLBACK_AGENT);
        Cell cell = new Cell((int) thing.position().x(), (int) thing.position().z());
        switch (thing.type()) {
            case AGENT -> spots.add(new Spot(id, cell, Map.of("goal", walkTo(cell))));
            case FLAG -> spots.add(new Spot(id, cell, Map.of("goal", Map.of("approach", id))));
            case BUTTON -> addButton(id, cell);
            case DOOR, OPEN_DOOR -> addDoor(id, cell, thing.type() == LevelObjectType.OPEN_DOOR);
            default -> {}
        }
    }

    private void addButton(String id, Cell cell) {
        spots.add(new Spot(id, cell, Map.of("goal", Map.of("approach", id))));
        Map<String, String> flips = new TreeMap<>();
        for (LabLevel.ObjectLink link : level.links()) {
            if (id.equals(level.objects().get(link.source()).id())) {
                String door = Objects.requireNonNull(
                        level.objects().get(link.target()).id());
                flips.merge(door, "!vars." + door, (once, twice) -> "!" + once);
            }
        }
        transitions.add(Map.of("name", "press " + id, "from", id, "set", flips, "goal", Map.of("interact", id)));
    }

    /** Whoever walks up to a door checks that it is open, or shut, as the model says. */
    private void addDoor(String id, Cell cell, boolean open) {
        doors.add(cell);
        variables.put(id, open);
        int dx = isFloor(cell.plus(1, 0)) && isFloor(cell.plus(-1, 0)) ? CLEAR : 0;
        List<Cell> sides = List.of(cell.plus(-dx, dx - CLEAR), cell.plus(dx, CLEAR - dx));
        Map<String, Object> check = Map.of("entity", id, "that", "it.isOpen == vars." + id);
        for (int side = 0; side < 2; side++) {
            String name = id + "ab".charAt(side);
            spots.add(new Spot(name, sides.get(side), Map.of("goal", walkTo(sides.get(side)), "checks", check)));
            transitions.add(Map.of(
                    "from", id + "ba".charAt(side), "to", name, "when", "vars." + id, "goal", walkTo(sides.get(side))));
        }
    }

    private boolean isFloor(Cell cell) {
        LevelGrid ground = level.grid();
        return ground.hasFloor(cell.x, 0, cell.z) && !ground.hasWall(cell.x, 0, cell.z);
    }

    private void joinRooms() {
        for (Spot from : spots) {
            Set<Cell> room = room(from.cell);
            for (Spot to : spots) {
                if (!to.equals(from) && room.contains(to.cell)) {
                    Map<String, Object> transition = new TreeMap<>(to.arrival);
                    transition.putAll(Map.of("from", from.name, "to", to.name));
                    transitions.add(transition);
                }
            }
        }
    }

    private Set<Cell> room(Cell inside) {
        Set<Cell> room = new HashSet<>();
        Deque<Cell> due = new ArrayDeque<>(List.of(inside));
        for (Cell cell = due.poll(); cell != null; cell = due.poll()) {
            if (isFloor(cell) && !doors.contains(cell) && room.add(cell)) {
                due.addAll(List.of(cell.plus(1, 0), cell.plus(-1, 0), cell.plus(0, 1), cell.plus(0, -1)));
            }
        }
        return room;
    }
}
