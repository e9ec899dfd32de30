package dev.iv4xr.labrecruits.level;

import java.util.ArrayList;
import java.util.List;

/**
 * The rows between two '|' signs of a level file. The game splits at every comma and has no quoting, so a CSV parser
 * would read some files differently.
 *
 * @param firstCell the game uses it to tell links from a floor
 */
record LevelSheet(String firstCell, List<SheetRow> rows) {

    /** @param start the row's offset in its line, which is past the '|' on a sheet's first line */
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
