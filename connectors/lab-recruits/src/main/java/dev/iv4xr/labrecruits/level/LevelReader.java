package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.level.LabLevel.ObjectLink;
import dev.iv4xr.labrecruits.level.LevelProblems.SheetCell;
import dev.iv4xr.labrecruits.level.LevelSheet.SheetRow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

public final class LevelReader {
    private static final long MAX_FILE_BYTES = 64L << 20;

    private final LevelProblems levelProblems;
    private final LevelObjectParser parser;
    private final List<LevelObject> objects = new ArrayList<>();
    private final Map<String, Integer> idLines = new HashMap<>();

    private LevelReader(Path file) {
        levelProblems = new LevelProblems(file);
        parser = new LevelObjectParser(levelProblems);
    }

    /** It never throws: a file that cannot be read gives a level with a fatal problem. */
    public static LabLevel read(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                return refused("there is no level file at " + file);
            }
            if (Files.size(file) > MAX_FILE_BYTES) {
                return refused("the level " + file + " is larger than the limit of 64 MB");
            }
            return parse(file, text(file));
        } catch (IOException e) {
            return refused("cannot read the level " + file + ": " + e.getMessage());
        }
    }

    static String text(Path file) throws IOException {
        // The game also picks the encoding by the byte order mark.
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            return IOUtils.toString(in, Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
        }
    }

    /** Returns the sheets without the sheet of links. */
    static List<LevelSheet> floors(List<LevelSheet> sheets) {
        boolean hasLinks = sheets.size() > 1
                && !sheets.get(0).firstCell().isEmpty()
                && LevelObjectType.of(sheets.get(0).firstCell()) == null;
        return hasLinks ? sheets.subList(1, sheets.size()) : sheets;
    }

    /** @param file is used only in the problems' messages */
    public static LabLevel parse(Path file, String text) {
        return new LevelReader(file).level(LevelSheet.split(text));
    }

    private static LabLevel refused(String message) {
        return new LabLevel(
                new LevelGrid(1), List.of(), List.of(), List.of(new Preview.Problem(true, "level", null, message)));
    }

    private LabLevel level(List<LevelSheet> sheets) {
        List<LevelSheet> floors = floors(sheets);
        boolean hasLinks = floors.size() < sheets.size();
        if (floors.isEmpty() || floors.get(0).rows().isEmpty()) {
            levelProblems.fatalForLevel("its first floor is empty");
            return new LabLevel(new LevelGrid(1), List.of(), List.of(), levelProblems.all());
        }

        LevelGrid ground = new LevelGrid(floors.get(0).rows().get(0).cells().length);
        floors.forEach(floor -> readFloor(floor, ground));
        if (sheets.size() > 1 && !sheets.get(0).rows().isEmpty()) {
            checkFirstSheet(sheets.get(0).rows().get(0), hasLinks);
        }
        List<ObjectLink> links = hasLinks ? new LinkSheetReader(objects, levelProblems).read(sheets.get(0)) : List.of();
        List<LevelObject> agents = objects.stream()
                .filter(object -> object.type() == LevelObjectType.AGENT)
                .toList();
        if (agents.stream().noneMatch(agent -> standsOverGround(agent.position(), ground))) {
            levelProblems.fatalForLevel(agents.isEmpty() ? "it has no agent" : "no agent has a floor under it");
        }
        return new LabLevel(ground, List.copyOf(objects), links, levelProblems.all());
    }

    /** The game tells links from a floor by the first cell alone. This warns where it guesses wrongly. */
    private void checkFirstSheet(SheetRow row, boolean takenForLinks) {
        String first = row.cells()[0];
        if (takenForLinks && (first.contains(":") || first.contains(">") || LevelObjectType.of(first) != null)) {
            levelProblems.warn(
                    new SheetCell(row, 0),
                    "floor as links",
                    () ->
                            "the game takes this floor for links; a file without links must begin with a bare code such as w");
        }
        if (!takenForLinks
                && Stream.of(row.cells())
                        .filter(cell -> !cell.isEmpty())
                        .limit(1)
                        .anyMatch(idLines::containsKey)) {
            levelProblems.warn(
                    new SheetCell(row, 0),
                    "links as floor",
                    () ->
                            "the game takes these links for a floor, because their first cell is empty or also a code; start with another link");
        }
    }

    private void readFloor(LevelSheet floor, LevelGrid ground) {
        ground.addFloor(floor.rows().stream()
                .mapToInt(row ->
                        1 + (int) row.text().chars().filter(c -> c == ',').count())
                .sum());
        int index = 0;
        for (SheetRow row : floor.rows()) {
            String[] cells = row.cells();
            for (int i = 0; i < cells.length; i++, index++) {
                if (!cells[i].isEmpty()) {
                    readCell(cells[i], index, new SheetCell(row, i), ground);
                }
            }
            if (cells.length != ground.width()) {
                levelProblems.warn(
                        new SheetCell(row, Math.min(cells.length - 1, ground.width())),
                        "ragged",
                        () -> "this row has " + cells.length + " cells and the first has " + ground.width()
                                + ", so the game shifts every later cell of this floor");
            }
        }
    }

    private void readCell(String cell, int index, SheetCell sheetCell, LevelGrid ground) {
        int z = index / ground.width();
        Vec3 position = new Vec3(index % ground.width(), ground.height() - 1, z);
        for (String text : cell.split(":", -1)) {
            LevelObject object = text.isEmpty() ? null : parser.parse(text, position, sheetCell);
            if (object != null && object.type().isGround()) {
                ground.put(index, object.type(), object.yaw());
            }
            // A floor, wall or ramp with an id can be a waypoint of a patrol.
            if (object != null && (!object.type().isGround() || object.id() != null)) {
                objects.add(unique(object, sheetCell));
            }
        }
    }

    private LevelObject unique(LevelObject object, SheetCell sheetCell) {
        String id = object.id();
        boolean agent = object.type() == LevelObjectType.AGENT;
        Integer earlier = id == null || !object.type().needsId()
                ? null
                : idLines.putIfAbsent(
                        agent ? "Agent " + id : id, sheetCell.row().line());
        if (id == null || earlier == null) {
            return object;
        }
        String effect = agent
                ? "this agent answers to '" + LabLevel.FALLBACK_AGENT + "'"
                : "links and presses find only one of them";
        levelProblems.warn(
                sheetCell,
                "repeated id",
                () -> "the id " + LevelProblems.quote(id) + " is also on line " + earlier + ", so " + effect);
        return agent ? new LevelObject(object.type(), object.position(), object.yaw(), null, null) : object;
    }

    private static boolean standsOverGround(Vec3 feet, LevelGrid ground) {
        return IntStream.rangeClosed(0, (int) feet.y()).anyMatch(y -> !ground.isAir((int) feet.x(), y, (int) feet.z()));
    }
}
