package dev.iv4xr.labrecruits.level;

import dev.iv4xr.labrecruits.level.LevelProblems.SheetCell;

/** Characters that editors and spreadsheets put into a file, and that the game takes as part of a code or an id. */
enum StrayCharacter {
    CARRIAGE_RETURN(
            "\r",
            "a lone carriage return, which the game does not take for a line break; save the file with LF or CRLF line ends"),
    SEMICOLON(";", "a semicolon, but the game separates cells with commas only; save the file with commas"),
    TAB("\t", "a tab, but the game separates cells with commas only; save the file with commas"),
    QUOTE("\"", "a quote mark, which the game does not remove; save the file without quoting"),
    UNDECODABLE("\uFFFD\0", "bytes that are not UTF-8; save the file as UTF-8"),
    SPACE(" \u00A0\u200B\uFEFF", "a space, which the game does not trim; remove it");

    private final String characters;
    private final String advice;

    StrayCharacter(String characters, String advice) {
        this.characters = characters;
        this.advice = advice;
    }

    /** Warns of the first stray character in a code or id, and returns whether there was one. */
    static boolean report(String text, SheetCell sheetCell, LevelProblems levelProblems) {
        for (StrayCharacter stray : values()) {
            if (stray.isIn(text)) {
                levelProblems.warn(sheetCell, stray.name(), () -> LevelProblems.quote(text) + " holds " + stray.advice);
                return true;
            }
        }
        return false;
    }

    private boolean isIn(String text) {
        // A space inside an id is intended, but one at either end is not.
        String suspect = this == SPACE && !text.isEmpty() ? text.charAt(0) + text.substring(text.length() - 1) : text;
        return suspect.chars().anyMatch(character -> characters.indexOf(character) >= 0);
    }
}
