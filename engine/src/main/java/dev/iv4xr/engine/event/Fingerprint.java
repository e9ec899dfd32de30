package dev.iv4xr.engine.event;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names one bug on any seed, shard or night. No hash of a position can outlast a small move, so a bug that has a place is
 * recognised by the part before the hyphen and by its distance.
 *
 * @param text a digest of what the bug is; if it has a place, then a hyphen and a digest of roughly where
 * @param cases how the bug has shown, where one text may stand for several bugs. A known finding excuses only its own.
 * @param unlike the texts of known bugs that are near enough, and have been shown to be others
 */
public record Fingerprint(
        @Unmasked String text,
        @Nullable Place place,
        List<String> cases,
        @Unmasked List<String> unlike) {
    public static final Pattern FORM = Pattern.compile("[0-9a-f]{12}(-[0-9a-f]{4})?");
    private static final int KIND_DIGITS = 12;

    /**
     * @param at as the game's editor shows positions
     * @param within how far from there it is still the same bug
     * @param through where a fall began to pass the floor; empty for any other bug
     */
    public record Place(List<Double> at, double within, List<Double> through) {
        public Place(List<Double> at, double within) {
            this(at, within, List.of());
        }
    }

    public Fingerprint(String text, @Nullable Place place) {
        this(text, place, List.of(), List.of());
    }

    public static List<String> union(List<String> cases, List<String> more) {
        return cases.containsAll(more)
                ? cases
                : Stream.concat(cases.stream(), more.stream())
                        .distinct()
                        .sorted()
                        .toList();
    }

    public Fingerprint inCases(List<String> more) {
        return new Fingerprint(text, place, union(cases, more), unlike);
    }

    public Fingerprint named(String other) {
        return new Fingerprint(other, place, cases, unlike);
    }

    /** Whether this known bug, which has no place, is the other in all its cases. With no cases of its own, it is in any. */
    public boolean covers(Fingerprint other) {
        return place == null
                && kind().equals(other.kind())
                && (cases.isEmpty() || (!other.cases.isEmpty() && cases.containsAll(other.cases)));
    }

    public static Fingerprint of(List<String> parts) {
        return new Fingerprint(digest(parts, KIND_DIGITS), null);
    }

    /** @param side that of the cells within which the text is the same */
    public Fingerprint at(Place place, double side) {
        List<String> cell = place.at.stream()
                .map(coordinate -> Long.toString(Math.round(coordinate / side)))
                .toList();
        return new Fingerprint(kind() + "-" + digest(cell, 4), place);
    }

    private static String digest(List<String> parts, int digits) {
        return UUID.nameUUIDFromBytes(String.join("\0", parts).getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, digits);
    }

    /** The part that is the same wherever the bug is. */
    public String kind() {
        return text.substring(0, Math.min(text.length(), KIND_DIGITS));
    }

    /** This one, or another text for the same place if a different bug nearby has taken it. */
    public Fingerprint otherThan(Set<String> taken) {
        String free = text;
        for (int number = 1; taken.contains(free); number++) {
            free = kind() + "-" + digest(List.of(text, Integer.toString(number)), 4);
        }
        return named(free);
    }

    /** Empty unless the other is of the same bug. */
    public OptionalDouble distanceTo(Fingerprint other) {
        if (other.unlike.contains(text)) {
            return OptionalDouble.empty();
        }
        if (place == null || other.place == null) {
            return text.equals(other.text) ? OptionalDouble.of(0) : OptionalDouble.empty();
        }
        if (!text.regionMatches(0, other.text, 0, KIND_DIGITS) || place.at.size() != other.place.at.size()) {
            return OptionalDouble.empty();
        }
        double distance = 0;
        for (int axis = 0; axis < place.at.size(); axis++) {
            distance = Math.hypot(distance, place.at.get(axis) - other.place.at.get(axis));
        }
        return distance <= place.within ? OptionalDouble.of(distance) : OptionalDouble.empty();
    }

    /**
     * Pairs bugs with earlier ones, the nearest first. Neither is paired twice, since the bugs of one list are distinct.
     *
     * @return for the index of each bug that was recognised, the index of the earlier one
     */
    public static Map<Integer, Integer> match(List<Fingerprint> earlier, List<Fingerprint> found) {
        record Pair(int earlier, int found, double distance) {}
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < earlier.size(); i++) {
            for (int j = 0; j < found.size(); j++) {
                OptionalDouble distance = earlier.get(i).distanceTo(found.get(j));
                if (distance.isPresent()) {
                    pairs.add(new Pair(i, j, distance.getAsDouble()));
                }
            }
        }
        pairs.sort(Comparator.comparingDouble(Pair::distance));
        Map<Integer, Integer> matches = new HashMap<>();
        for (Pair pair : pairs) {
            // Findings without a place have one fingerprint only if they are one bug, met in two ways.
            if (found.get(pair.found).place == null || !matches.containsValue(pair.earlier)) {
                matches.putIfAbsent(pair.found, pair.earlier);
            }
        }
        return matches;
    }
}
