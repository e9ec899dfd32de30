package dev.iv4xr.runner;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random grid of rooms with doors between some and buttons in some. Pressing again undoes a press.
 *
 * @param wires for each button, the doors that it flips, as bits
 * @param open the doors that start open, as bits
 * @param goal a door to see open, or -1 to reach the last room
 */
public record Puzzle(
        int columns, int rows, List<Door> doors, List<Integer> buttonRooms, List<Integer> wires, int open, int goal) {
    private static final int PITCH = 7;

    public record Door(int from, int to) {}

    public static Puzzle random(Random dice) {
        int columns = 2 + dice.nextInt(3);
        int rows = 1 + dice.nextInt(3);
        List<Door> doors = new ArrayList<>();
        for (int room = 0; room < columns * rows; room++) {
            if (room % columns < columns - 1 && (room == 0 || dice.nextInt(6) > 0)) {
                doors.add(new Door(room, room + 1));
            }
            if (room / columns < rows - 1 && dice.nextInt(6) > 0) {
                doors.add(new Door(room, room + columns));
            }
        }
        List<Integer> buttonRooms = new ArrayList<>(List.of(0));
        for (int left = dice.nextInt(8); left > 0; left--) {
            int room = dice.nextInt(columns * rows);
            if (Collections.frequency(buttonRooms, room) < 3) {
                buttonRooms.add(room);
            }
        }
        int all = 1 << doors.size();
        List<Integer> wires = buttonRooms.stream()
                .map(room -> dice.nextInt(all) & (dice.nextBoolean() ? -1 : dice.nextInt(all)))
                .toList();
        int open = dice.nextInt(all) & dice.nextInt(all);
        return new Puzzle(
                columns, rows, doors, buttonRooms, wires, open, dice.nextBoolean() ? -1 : dice.nextInt(doors.size()));
    }

    /** Searches every state, knowing which button opens which door. */
    public boolean isSolvable() {
        record State(int room, int open) {}
        Set<State> seen = new HashSet<>();
        Deque<State> next = new ArrayDeque<>(List.of(new State(0, open)));
        while (!next.isEmpty()) {
            State at = next.remove();
            if (goal < 0 && at.room == columns * rows - 1) {
                return true;
            }
            if (!seen.add(at)) {
                continue;
            }
            for (int i = 0; i < doors.size(); i++) {
                Door door = doors.get(i);
                if ((at.open >> i & 1) == 1 && (door.from == at.room || door.to == at.room)) {
                    if (i == goal) {
                        return true;
                    }
                    next.add(new State(door.from + door.to - at.room, at.open));
                }
            }
            for (int i = 0; i < wires.size(); i++) {
                if (buttonRooms.get(i) == at.room) {
                    next.add(new State(at.room, at.open ^ wires.get(i)));
                }
            }
        }
        return false;
    }

    /** The links between buttons and doors, each written as "b1,d2". */
    public List<String> links() {
        return IntStream.range(0, wires.size())
                .boxed()
                .flatMap(button -> IntStream.range(0, doors.size())
                        .filter(door -> (wires.get(button) >> door & 1) == 1)
                        .mapToObj(door -> "b" + button + ",d" + door))
                .toList();
    }

    public String solve() {
        return goal < 0 ? "{solve: {reach: end}}" : "{solve: {entity: d" + goal + ", that: it.isOpen}}";
    }

    public String level() {
        String[][] cells = new String[rows * PITCH + 1][columns * PITCH + 1];
        for (int z = 0; z < cells.length; z++) {
            for (int x = 0; x < cells[z].length; x++) {
                cells[z][x] = x % PITCH == 0 || z % PITCH == 0 ? "w" : "f";
            }
        }
        for (int i = 0; i < doors.size(); i++) {
            Door door = doors.get(i);
            boolean east = door.to == door.from + 1;
            String code = ((open >> i & 1) == 1 ? "f:od>" : "f:d>") + (east ? "w" : "n") + "^d" + i;
            put(cells, door.from, east ? PITCH : 3, east ? 3 : PITCH, code);
        }
        for (int i = 0; i < wires.size(); i++) {
            int room = buttonRooms.get(i);
            int earlier = Collections.frequency(buttonRooms.subList(0, i), room);
            put(cells, room, earlier == 1 ? 2 : 5, earlier == 0 ? 2 : 5, "f:b^b" + i);
        }
        put(cells, 0, 3, 3, "f:a^me");
        put(cells, columns * rows - 1, 4, 4, "f:g^end");
        String floor = Stream.of(cells).map(row -> String.join(",", row) + "\n").collect(Collectors.joining());
        return links().stream().map(link -> link + "\n").collect(Collectors.joining()) + (links().isEmpty() ? "" : "|")
                + floor + "|" + floor.replaceAll("f[^,\n]*", "");
    }

    private void put(String[][] cells, int room, int x, int z, String cell) {
        cells[room / columns * PITCH + z][room % columns * PITCH + x] = cell;
    }
}
