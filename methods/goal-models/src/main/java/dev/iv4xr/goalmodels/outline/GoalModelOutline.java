package dev.iv4xr.goalmodels.outline;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A goal model without its steps and conditions: all that a roll-up needs.
 *
 * @param digest of the model, which tells its revisions apart
 */
public record GoalModelOutline(String name, String digest, List<Element> nodes, List<Edge> edges, List<Case> cases) {
    public static final int MOST_NODES = 1000;

    /** What a node is. */
    public enum Kind {
        AGENT,
        GOAL,
        SOFTGOAL,
        PLAN
    }

    /** What the node at the start of an edge is to the one at its end. */
    public enum Relation {
        /** A goal or a plan that serves no other, or a softgoal, to its agent. */
        ROOT,
        AND,
        OR,
        MEANS,
        /** To a plan that uses it. */
        USED,
        /** To another agent's goal, which is delegated to its own. */
        DELEGATION,
        HELPS,
        HURTS,
        OUTRANKS,
        INHIBITS,
        SHARES;

        public boolean isContribution() {
            return this == HELPS || this == HURTS;
        }

        /** Whether it is about goals that run together, and so carries no result from one to the other. */
        public boolean isInteraction() {
            return this == OUTRANKS || this == INHIBITS || this == SHARES;
        }
    }

    /** The suite that a case is in. */
    public enum Level {
        PLAN,
        GOAL,
        AGENT
    }

    /** Whether a case expects fulfilment, or proper behaviour in the lack of it. */
    public enum Sense {
        POSITIVE,
        NEGATIVE
    }

    /** @param agent the id of the agent that has it, or its own */
    public record Element(String id, Kind kind, String name, String agent) {}

    /** From a part to the whole that it serves, or from a goal to one that it may get in the way of. */
    public record Edge(String id, Relation kind, String from, String to) {
        public static Edge of(Relation kind, String from, String to) {
            return new Edge(from + " (" + word(kind) + ") " + to, kind, from, to);
        }
    }

    /**
     * @param name that of its test
     * @param about the node or edge that its result counts for
     * @param exercises the goals and plans that it sets going or judges
     */
    public record Case(String name, Level level, Sense sense, String about, List<String> exercises) {}

    /** As files and reports spell it. */
    public static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** With each name and id as the mask gives it. Ids that it would make alike stay apart. */
    public GoalModelOutline masked(UnaryOperator<String> mask) {
        Map<String, String> ids = new HashMap<>();
        Set<String> taken = new HashSet<>();
        UnaryOperator<String> id = own -> ids.computeIfAbsent(own, unused -> {
            String shown = mask.apply(own);
            return taken.add(shown) ? shown : shown + " #" + ids.size();
        });
        return new GoalModelOutline(
                mask.apply(name),
                digest,
                nodes.stream()
                        .map(node ->
                                new Element(id.apply(node.id), node.kind, mask.apply(node.name), id.apply(node.agent)))
                        .toList(),
                edges.stream()
                        .map(edge -> new Edge(id.apply(edge.id), edge.kind, id.apply(edge.from), id.apply(edge.to)))
                        .toList(),
                cases.stream()
                        .map(each -> new Case(
                                mask.apply(each.name),
                                each.level,
                                each.sense,
                                id.apply(each.about),
                                each.exercises.stream().map(id).toList()))
                        .toList());
    }

    /** The edges that carry results to each node. */
    public Map<String, List<Edge>> parts() {
        return edges.stream().filter(edge -> !edge.kind.isInteraction()).collect(Collectors.groupingBy(Edge::to));
    }

    /** Each node after all its parts. Those in a circle, or above one, are left out. */
    public List<Element> bottomUp() {
        Map<String, List<Edge>> parts = parts();
        Map<String, Element> placed = new LinkedHashMap<>();
        for (int before = -1; before < placed.size(); ) {
            before = placed.size();
            for (Element node : nodes) {
                if (!placed.containsKey(node.id)
                        && parts.getOrDefault(node.id, List.of()).stream()
                                .allMatch(edge -> placed.containsKey(edge.from))) {
                    placed.put(node.id, node);
                }
            }
        }
        return List.copyOf(placed.values());
    }
}
