package dev.iv4xr.learning.qlearning;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A Q-table: the learned value of each action tried in each state, both identified by name. */
public final class Policy {

    /**
     * @param value the discounted reward expected from taking the action
     * @param tries how often it was taken
     * @param varies whether it has had different results
     */
    public record ActionValue(double value, long tries, boolean varies) {}

    /**
     * One step of an episode: an action and its result.
     *
     * @param offered the actions of the next state; empty if nothing can follow
     */
    public record Experience(String state, String action, double reward, String next, List<String> offered) {}

    /** Values whose relative difference is below this differ only by rounding. */
    private static final double TIE = 1e-9;

    private final NavigableMap<String, NavigableMap<String, ActionValue>> table = new TreeMap<>();

    public Map<String, Map<String, ActionValue>> table() {
        return Collections.unmodifiableMap(table);
    }

    /** Takes a value from another policy, unless this one's is based on at least as many tries. */
    public void adopt(String state, String action, ActionValue learned) {
        table.computeIfAbsent(state, unused -> new TreeMap<>())
                .merge(action, learned, (own, other) -> other.tries > own.tries ? other : own);
    }

    private Map<String, ActionValue> row(String state) {
        return table.getOrDefault(state, Collections.emptyNavigableMap());
    }

    /** The highest value among the offered actions; empty if none has been tried. */
    OptionalDouble maxValue(String state, List<String> offered) {
        Map<String, ActionValue> row = row(state);
        return offered.stream()
                .flatMap(action -> Stream.ofNullable(row.get(action)))
                .mapToDouble(ActionValue::value)
                .max();
    }

    /** The offered actions with the highest value; empty if none has been tried. */
    List<String> best(String state, List<String> offered) {
        double most = maxValue(state, offered).orElse(0);
        Map<String, ActionValue> row = row(state);
        return offered.stream()
                .filter(action -> Stream.ofNullable(row.get(action))
                        .anyMatch(learned -> learned.value >= most - TIE * Math.abs(most)))
                .toList();
    }

    List<String> untried(String state, List<String> offered) {
        return offered.stream()
                .filter(action -> !row(state).containsKey(action))
                .toList();
    }

    ActionValue valueOf(String state, String action) {
        return row(state).getOrDefault(action, new ActionValue(0, 0, false));
    }

    void set(String state, String action, ActionValue learned) {
        table.computeIfAbsent(state, unused -> new TreeMap<>()).put(action, learned);
    }
}
