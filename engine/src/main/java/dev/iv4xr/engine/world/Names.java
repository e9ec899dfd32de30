package dev.iv4xr.engine.world;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the real names that a mistyped one may have meant. */
public final class Names {
    private static final int LONGEST_COMPARED = 80;

    private Names() {}

    /** Up to {@code most} candidates, the likeliest first. */
    public static List<String> nearest(String typed, Collection<String> candidates, int most) {
        Map<String, Integer> distances = new TreeMap<>();
        candidates.forEach(candidate -> distances.put(candidate, distance(typed, candidate)));
        return distances.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(most)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The candidate that {@code typed} is probably a typo for, if there is one. */
    public static Optional<String> likelyMeant(String typed, Collection<String> candidates) {
        return nearest(typed, candidates, 1).stream()
                .filter(best -> distance(typed, best) <= Math.min(typed.length() - 1, Math.max(1, typed.length() / 3)))
                .findFirst();
    }

    /**
     * The candidate that an unknown name is almost certainly a typo for: it differs in case, or in one letter. Short
     * and numbered names are left out, as they are often alike on purpose.
     */
    public static Optional<String> slipFor(String typed, Collection<String> candidates) {
        if (candidates.contains(typed)) {
            return Optional.empty();
        }
        return candidates.stream()
                .filter(name -> name.equalsIgnoreCase(typed)
                        || (name.length() > 3
                                && Math.abs(name.length() - typed.length()) <= 1
                                && distance(typed, name) == 1
                                && !unnumbered(name).equals(unnumbered(typed))))
                .sorted()
                .findFirst();
    }

    private static String unnumbered(String name) {
        return name.replaceAll("\\d", "");
    }

    /** "did you mean 'x'?" where that is likely, and otherwise all the choices. */
    public static String suggest(String typed, Collection<String> candidates) {
        return likelyMeant(typed, candidates)
                .map(meant -> "did you mean '" + meant + "'?")
                .orElseGet(() ->
                        candidates.isEmpty() ? "none is declared" : "choose from: " + String.join(", ", candidates));
    }

    /** The edit distance between the two, ignoring case. A swap of neighbours counts as one edit. */
    private static int distance(String first, String second) {
        String a = comparable(first);
        String b = comparable(second);
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    }
}
