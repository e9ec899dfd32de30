package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.level.LevelProblems.SheetCell;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one object, written {@code code[>direction][#colour][^id]}. */
final class LevelObjectParser {
    private static final Pattern COLOUR = Pattern.compile("\\p{XDigit}{8}|\\p{XDigit}{6}(.|.{3,})?", Pattern.DOTALL);
    private static final String DIRECTIONS = "wsen";

    private final LevelProblems levelProblems;

    LevelObjectParser(LevelProblems levelProblems) {
        this.levelProblems = levelProblems;
    }

    /** Returns null if the game would skip the object, or stop loading at it. */
    @Nullable
    LevelObject parse(String text, Vec3 position, SheetCell sheetCell) {
        String[] byId = text.split("\\^", -1);
        String[] byColour = byId[0].split("#", -1);
        String[] byDirection = byColour[0].split(">", -1);
        LevelObjectType code = LevelObjectType.of(byDirection[0]);
        if (code == null) {
            unknown(text, byDirection[0], sheetCell);
            return null;
        }
        int yaw = byDirection.length > 1 ? yaw(byDirection[1], sheetCell) : 0;
        RgbColour colour = code == LevelObjectType.COLOUR_BUTTON
                ? colour(byColour.length > 1 ? byColour[1] : "", sheetCell)
                : null;
        String id = byId.length > 1 ? byId[1] : null;
        checkId(code, id, sheetCell);
        return new LevelObject(code, position, yaw, colour, id);
    }

    private void unknown(String text, String symbol, SheetCell sheetCell) {
        if (text.chars().allMatch(character -> "^#>".indexOf(character) >= 0)) {
            levelProblems.fatal(sheetCell, "no code", LevelProblems.quote(text) + " has no code");
        } else if (!StrayCharacter.report(symbol, sheetCell, levelProblems)) {
            levelProblems.warn(
                    sheetCell,
                    "unknown code",
                    () -> "unknown code " + LevelProblems.quote(symbol) + ", which the game skips"
                            + Names.likelyMeant(symbol, LevelObjectType.allSymbols())
                                    .map(meant -> "; did you mean '" + meant + "'?")
                                    .orElse(""));
        }
    }

    private int yaw(String direction, SheetCell sheetCell) {
        if (direction.isEmpty()) {
            levelProblems.fatal(sheetCell, "no direction", "'>' needs a direction: n, e, s or w");
            return 0;
        }
        int quarter = DIRECTIONS.indexOf(direction.charAt(0));
        if (!StrayCharacter.report(direction, sheetCell, levelProblems) && quarter < 0) {
            levelProblems.warn(
                    sheetCell,
                    "unknown direction",
                    () -> "unknown direction " + LevelProblems.quote(direction)
                            + ", which the game takes as w; use n, e, s or w");
        }
        return 90 * Math.max(0, quarter);
    }

    private RgbColour colour(String hex, SheetCell sheetCell) {
        if (!COLOUR.matcher(hex).matches()) {
            levelProblems.fatal(sheetCell, "no colour", "a colour button needs six hex digits, as in cb#FF0000^id");
            return RgbColour.BLACK;
        }
        int rgb = Integer.parseInt(hex.substring(0, 6), 16);
        return new RgbColour((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
    }

    private void checkId(LevelObjectType code, @Nullable String id, SheetCell sheetCell) {
        if (id == null) {
            if (code.needsId()) {
                String effect =
                        code == LevelObjectType.AGENT ? ", so it answers to '" + LabLevel.FALLBACK_AGENT + "'" : "";
                levelProblems.warn(
                        sheetCell, "no id", () -> "this " + code.label() + " has no id" + effect + "; add ^id");
            }
        } else if (StrayCharacter.report(id, sheetCell, levelProblems)) {
            return;
        } else if (id.contains(">") || id.contains("#")) {
            levelProblems.warn(
                    sheetCell,
                    "order",
                    () -> "the game takes all of " + LevelProblems.quote(id)
                            + " as the id; the order is code>direction#colour^id");
        } else if (!code.needsId() && id.length() == 1 && DIRECTIONS.contains(id)) {
            levelProblems.warn(
                    sheetCell,
                    "id for direction",
                    () -> "'^" + id + "' gives this " + code.label() + " an id; did you mean the direction '>" + id
                            + "'?");
        }
    }
}
