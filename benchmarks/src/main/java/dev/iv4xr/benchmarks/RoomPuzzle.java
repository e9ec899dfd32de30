package dev.iv4xr.benchmarks;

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

/**
 * A random Lab Recruits level: a grid of 6 to 16 rooms, with buttons that each flip up to three doors. The agent starts
 * in room 0, and must get to {@code Finish}.
 */
record RoomPuzzle(int columns, int rows, List<Door> doors, List<Button> buttons, int finish) {
    private static final int[][] GRIDS = {{3, 2}, {4, 2}, {3, 3}, {5, 2}, {4, 3}, {7, 2}, {5, 3}, {4, 4}};
    private static final int PITCH = 6;
    private static final int CORNERS = 4;
    /** A wiring that needs fewer presses is too easy. */
    private static final int FEWEST_PRESSES = 2;

    /** @param to the room to the east or the south */
    record Door(int from, int to, boolean open) {}

    /** @param flips the doors, as bits */
    record Button(int room, int corner, int flips) {}

    /** Every third has no solution. A puzzle depends only on its seed and number. */
    static RoomPuzzle generate(long seed, int number) {
        Random dice = new Random(new Random(seed).nextLong() + number * 0x9E3779B97F4A7C15L);
        int[] grid = GRIDS[dice.nextInt(GRIDS.length)];
        while (true) {
            RoomPuzzle puzzle = random(grid[0], grid[1], dice);
            int presses = puzzle.fewestPresses();
            if (number % 3 == 2 ? presses < 0 && puzzle.opensSomething() : presses >= FEWEST_PRESSES) {
                return puzzle;
            }
        }
    }

    private static RoomPuzzle random(int columns, int rows, Random dice) {
        List<Door> doors = doors(columns, rows, dice);
        List<Button> buttons = new ArrayList<>();
        for (int place = 0; place < columns * rows * CORNERS; place++) {
            if (dice.nextDouble() < 0.4) {
                int flips = dice.ints(dice.nextInt(4), 0, doors.size())
                        .map(door -> 1 << door)
                        .reduce(0, (one, other) -> one | other);
                buttons.add(new Button(place / CORNERS, place % CORNERS, flips));
            }
        }
        int rooms = columns * rows;
        return new RoomPuzzle(columns, rows, doors, buttons, rooms / 2 + dice.nextInt(rooms - rooms / 2));
    }

    /** A spanning tree, so that only the wiring can make a puzzle unsolvable, and a few doors more. */
    private static List<Door> doors(int columns, int rows, Random dice) {
        List<Door> walls = new ArrayList<>();
        for (int room = 0; room < columns * rows; room++) {
            if (room % columns < columns - 1) {
                walls.add(new Door(room, room + 1, dice.nextInt(8) == 0));
            }
            if (room / columns < rows - 1) {
                walls.add(new Door(room, room + columns, dice.nextInt(8) == 0));
            }
        }
        Collections.shuffle(walls, dice);
        List<Integer> groups = IntStream.range(0, columns * rows).boxed().collect(Collectors.toList());
        List<Door> doors = new ArrayList<>();
        for (Door wall : walls) {
            if (!groups.get(wall.from).equals(groups.get(wall.to)) || dice.nextInt(5) == 0) {
                doors.add(wall);
                Collections.replaceAll(groups, groups.get(wall.to), groups.get(wall.from));
            }
        }
        return doors;
    }

    private boolean opensSomething() {
        return buttons.stream()
                .anyMatch(button -> button.room == 0
                        && IntStream.range(0, doors.size())
                                .anyMatch(door -> doors.get(door).from == 0 && (button.flips >> door & 1) == 1));
    }

    /** By a search of every state, which knows the wiring and shares no code with the solver; -1 if there is no way. */
    int fewestPresses() {
        record State(int room, int open) {}
        record Visit(State state, int presses) {}
        int start = IntStream.range(0, doors.size())
                .map(door -> doors.get(door).open ? 1 << door : 0)
                .sum();
        Set<State> seen = new HashSet<>();
        Deque<Visit> next = new ArrayDeque<>(List.of(new Visit(new State(0, start), 0)));
        for (Visit visit = next.poll(); visit != null; visit = next.poll()) {
            State at = visit.state;
            if (at.room == finish) {
                return visit.presses;
            }
            if (!seen.add(at)) {
                continue;
            }
            for (int i = 0; i < doors.size(); i++) {
                Door door = doors.get(i);
                if ((at.open >> i & 1) == 1 && (door.from == at.room || door.to == at.room)) {
                    next.addFirst(new Visit(new State(door.from + door.to - at.room, at.open), visit.presses));
                }
            }
            for (Button button : buttons) {
                if (button.room == at.room) {
                    next.addLast(new Visit(new State(at.room, at.open ^ button.flips), visit.presses + 1));
                }
            }
        }
        return -1;
    }

    /** The text of its level file. */
    String level() {
        List<List<String>> cells = IntStream.rangeClosed(0, rows * PITCH)
                .mapToObj(z -> IntStream.rangeClosed(0, columns * PITCH)
                        .mapToObj(x -> x % PITCH == 0 || z % PITCH == 0 ? "w" : "f")
                        .collect(Collectors.toList()))
                .toList();
        StringBuilder links = new StringBuilder();
        for (int i = 0; i < doors.size(); i++) {
            Door door = doors.get(i);
            boolean east = door.to == door.from + 1;
            String code = (door.open ? "od>" : "d>") + (east ? "w" : "n") + "^door" + i;
            put(cells, door.from, east ? PITCH : PITCH / 2, east ? PITCH / 2 : PITCH, code);
        }
        for (int i = 0; i < buttons.size(); i++) {
            Button button = buttons.get(i);
            put(cells, button.room, 1 + button.corner % 2 * 4, 1 + button.corner / 2 * 4, "b^button" + i);
            for (int door = 0; door < doors.size(); door++) {
                links.append((button.flips >> door & 1) == 1 ? "button" + i + ",door" + door + "\n" : "");
            }
        }
        put(cells, 0, PITCH / 2, PITCH / 2, "a^agent0");
        put(cells, finish, PITCH / 2, PITCH / 2, "g^Finish");
        String floor = cells.stream().map(row -> String.join(",", row) + "\n").collect(Collectors.joining());
        return links + "|" + floor + "|" + floor.replaceAll("f[^,\n]*", "");
    }

    private void put(List<List<String>> cells, int room, int x, int z, String object) {
        cells.get(room / columns * PITCH + z).set(room % columns * PITCH + x, "f:" + object);
    }
}
