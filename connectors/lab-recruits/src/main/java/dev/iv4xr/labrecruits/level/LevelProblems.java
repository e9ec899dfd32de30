package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.labrecruits.level.LevelSheet.SheetRow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Collects a level file's problems. One mistake often affects every row, so each kind is listed only a few times. */
final class LevelProblems {
    private static final int MAX_PER_KIND = 5;

    /** A cell of a row, counted from 0. */
    record SheetCell(SheetRow row, int cell) {}

    private final Path file;
    private final List<Preview.Problem> problems = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, Integer> lastListed = new LinkedHashMap<>();

    LevelProblems(Path file) {
        this.file = file;
    }

    void warn(SheetCell sheetCell, String kind, Supplier<String> message) {
        add(false, sheetCell, kind, message);
    }

    /** Reports a problem at which the game stops loading. */
    void fatal(SheetCell sheetCell, String kind, String message) {
        add(true, sheetCell, kind, () -> message + "; the game stops loading here");
    }

    /** Reports that the whole level is unplayable, and points at its first problem. */
    void fatalForLevel(String reason) {
        if (problems.stream().noneMatch(Preview.Problem::fatal)) {
            Source source = problems.isEmpty() ? null : problems.get(0).source();
            String cause = problems.isEmpty()
                    ? ""
                    : "; the first fault is at " + problems.get(0).message();
            problems.add(new Preview.Problem(
                    true,
                    "level",
                    source,
                    "nothing playable is left in " + file.getFileName() + ": " + reason + cause));
        }
    }

    private void add(boolean fatal, SheetCell sheetCell, String kind, Supplier<String> message) {
        if (counts.merge(kind, 1, Integer::sum) <= MAX_PER_KIND) {
            lastListed.put(kind, problems.size());
            problems.add(new Preview.Problem(
                    fatal, "level", source(sheetCell), "cell " + (sheetCell.cell + 1) + ": " + message.get()));
        }
    }

    private Source source(SheetCell sheetCell) {
        SheetRow row = sheetCell.row;
        int offset = 0;
        for (int i = 0; i < sheetCell.cell; i++) {
            offset = row.text().indexOf(',', offset) + 1;
        }
        return new Source(file, row.line(), row.lineText().codePointCount(0, row.start() + offset) + 1, row.lineText());
    }

    List<Preview.Problem> all() {
        List<Preview.Problem> all = new ArrayList<>(problems);
        lastListed.forEach((kind, index) -> {
            int more = counts.getOrDefault(kind, 0) - MAX_PER_KIND;
            Preview.Problem last = all.get(index);
            if (more > 0) {
                all.set(
                        index,
                        new Preview.Problem(
                                last.fatal(),
                                last.option(),
                                last.source(),
                                last.message() + " (and " + more + " more like it)"));
            }
        });
        return all;
    }

    static String quote(String text) {
        return "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
    }
}
