package dev.iv4xr.runner;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds one-floor levels for the simulator from rows of text. */
public final class TextLevel {
    private static final Map<Character, String> CELLS =
            Map.of('.', "f", '#', "w", '@', "f:a^me", 'm', "f:m", 'x', "f:g^Finish", '+', "f:g^medkit", '^', "f:dhf");

    private TextLevel() {}

    /**
     * A digit is a button, such as b1. A to H are doors, which a to h show open; any of them may stand in either kind
     * of wall. A wall goes round it all.
     */
    public static String level(String links, String... rows) {
        String wall = "w" + ",w".repeat(rows[0].length() + 1) + "\n";
        String floor = IntStream.range(0, rows.length)
                .mapToObj(z -> IntStream.range(0, rows[z].length())
                        .mapToObj(x -> cell(rows[z], x))
                        .collect(Collectors.joining(",", "w,", ",w\n")))
                .collect(Collectors.joining("", wall, wall));
        String above = floor.replaceAll("f[^,\n]*", "");
        return (links.isEmpty() ? "" : links.replace(' ', '\n') + "\n|") + floor + "|" + above;
    }

    private static String cell(String row, int x) {
        char sign = row.charAt(x);
        if (CELLS.containsKey(sign)) {
            return CELLS.get(sign);
        }
        if (Character.isDigit(sign)) {
            return "f:b^b" + sign;
        }
        boolean inRow = x == 0 || x == row.length() - 1 || row.charAt(x - 1) == '#';
        return (Character.isUpperCase(sign) ? "f:d>" : "f:od>") + (inRow ? "n^" : "w^") + Character.toUpperCase(sign);
    }
}
