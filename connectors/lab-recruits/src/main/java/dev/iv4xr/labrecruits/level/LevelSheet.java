package dev.iv4xr.labrecruits.level;

import java.util.ArrayList;
import java.util.List;

/**
 * The rows between two bars of a level file. The game cuts at every comma and knows no quoting, so a CSV parser would
 * read some files otherwise than it does.
 *
 * @param firstCell the text before its first comma, by which the game tells links from a floor
 */
record LevelSheet(String firstCell, List<SheetRow> rows) {

    /** @param start where in its line the row begins, which is after the bar on a sheet's first line */
    record SheetRow(int line, String lineText, int start, String text) {
        String[] cells() {
            return text.split(",", -1);
        }
    }

    static List<LevelSheet> split(String text) {
        List<LevelSheet> sheets = new ArrayList<>();
        String[] lines = text.split("\r?\n", -1);
        int line = 0;
        int start = 0;
        for (String part : text.split("\\|", -1)) {
            List<SheetRow> rows = new ArrayList<>();
            String[] texts = part.split("\r?\n", -1);
            for (int i = 0; i < texts.length; i++) {
                if (i > 0) {
                    line++;
                    start = 0;
                }
                if (!texts[i].isEmpty()) {
                    rows.add(new SheetRow(line + 1, lines[line], start, texts[i]));
                }
                start += texts[i].length() + 1;
            }
            if (!part.isEmpty()) {
                sheets.add(new LevelSheet(part.split(",", 2)[0], rows));
            }
        }
        return sheets;
    }
}
