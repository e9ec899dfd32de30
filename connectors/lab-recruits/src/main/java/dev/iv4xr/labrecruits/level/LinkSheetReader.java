package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.world.Names;
import dev.iv4xr.labrecruits.level.LabLevel.ObjectLink;
import dev.iv4xr.labrecruits.level.LevelProblems.SheetCell;
import dev.iv4xr.labrecruits.level.LevelSheet.SheetRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the sheet of links, whose rows are {@code source,target,target,...}. */
final class LinkSheetReader {
    private final List<LevelObject> objects;
    private final LevelProblems levelProblems;
    private final Map<String, Integer> byId;
    private final List<ObjectLink> links = new ArrayList<>();
    private final Set<ObjectLink> distinct = new HashSet<>();

    LinkSheetReader(List<LevelObject> objects, LevelProblems levelProblems) {
        this.objects = objects;
        this.levelProblems = levelProblems;
        byId = byId(objects);
    }

    /** Maps each id to the index of the first object that has it. */
    static Map<String, Integer> byId(List<LevelObject> things) {
        Map<String, Integer> byId = new HashMap<>();
        for (int i = 0; i < things.size(); i++) {
            LevelObject object = things.get(i);
            if (object.id() != null) {
                byId.putIfAbsent(idOf(object), i);
            }
        }
        return byId;
    }

    /** Returns the name by which a link refers to the object. */
    static String idOf(LevelObject object) {
        return (object.type() == LevelObjectType.AGENT ? "Agent " : "") + object.id();
    }

    List<ObjectLink> read(LevelSheet sheet) {
        sheet.rows().forEach(this::read);
        return links;
    }

    private void read(SheetRow row) {
        String[] cells = row.cells();
        int[] filled = IntStream.range(0, cells.length)
                .filter(i -> !cells[i].isEmpty())
                .toArray();
        if (filled.length == 0) {
            levelProblems.fatal(new SheetCell(row, 0), "empty link", "this row of links holds only commas; delete it");
            return;
        }
        Integer source = find(cells[filled[0]], new SheetCell(row, filled[0]), "row");
        for (int i = 1; source != null && i < filled.length; i++) {
            SheetCell sheetCell = new SheetCell(row, filled[i]);
            Integer target = find(cells[filled[i]], sheetCell, "link");
            if (target != null) {
                link(new ObjectLink(source, target), sheetCell);
            }
        }
    }

    private @Nullable Integer find(String id, SheetCell sheetCell, String skipped) {
        Integer index = byId.get(id);
        if (index == null && !StrayCharacter.report(id, sheetCell, levelProblems)) {
            levelProblems.warn(
                    sheetCell,
                    "link to nothing",
                    () -> "nothing has the id " + LevelProblems.quote(id) + ", so the game skips this " + skipped
                            + Names.likelyMeant(id, byId.keySet())
                                    .map(meant -> "; did you mean '" + meant + "'?")
                                    .orElse(""));
        }
        return index;
    }

    private void link(ObjectLink link, SheetCell sheetCell) {
        LevelObjectType source = objects.get(link.source()).type();
        LevelObjectType target = objects.get(link.target()).type();
        if (!source.canControl(target)) {
            levelProblems.warn(
                    sheetCell,
                    "idle link",
                    () -> "a link from a " + source.label() + " to a " + target.label() + " does nothing");
            return;
        }
        if (!distinct.add(link) && source.isButton() && target.isDoor()) {
            levelProblems.warn(
                    sheetCell,
                    "repeated link",
                    () -> "this link is listed twice, so a press flips the door twice and it stays as it was");
        }
        links.add(link);
    }
}
