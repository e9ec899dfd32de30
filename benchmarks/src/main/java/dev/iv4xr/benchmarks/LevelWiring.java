package dev.iv4xr.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines at the top of a level file, which say what each button flips. Only the benchmark may know them. */
record LevelWiring(List<Wire> wires, String floors) {
    record Wire(String button, String door) {}

    static LevelWiring of(Path level) throws IOException {
        String text = Files.readString(level);
        int end = text.indexOf('|');
        List<Wire> wires = text.substring(0, end)
                .lines()
                .map(line -> line.split(",", -1))
                .flatMap(cells ->
                        Stream.of(cells).skip(1).filter(cell -> !cell.isBlank()).map(door -> new Wire(cells[0], door)))
                .toList();
        return new LevelWiring(wires, text.substring(end));
    }

    /** The text of the level with one wire cut. */
    String without(Wire cut) {
        return wires.stream()
                        .filter(wire -> !wire.equals(cut))
                        .map(wire -> wire.button + "," + wire.door + "\n")
                        .collect(Collectors.joining())
                + floors;
    }
}
