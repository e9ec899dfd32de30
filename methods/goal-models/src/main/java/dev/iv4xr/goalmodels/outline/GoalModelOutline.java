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
 * The structure of a goal model and its test cases, without steps and conditions: all that a roll-up needs.
 *
 * @param digest the model's digest, which distinguishes its revisions
 */
public record GoalModelOutline(String name, String digest, List<Element> nodes, List<Edge> edges, List<Case> cases) {
    public static final int MAX_NODES = 1000;

    public enum Kind {
        AGENT,
        GOAL,
        SOFTGOAL,
        PLAN
    }

    /** The relation of an edge's start node to its end node. */
    public enum Relation {
        /** From a softgoal, or a goal or plan that serves no other, to its agent. */
        ROOT,
        AND,
        OR,
        MEANS,
        /** From a plan or goal to a plan that uses it. */
        USED,
        /** From the goal of the agent that does the work to the goal that is delegated to that agent. */
        DELEGATION,
        HELPS,
        HURTS,
        OUTRANKS,
        INHIBITS,
        SHARES;

        public boolean isContribution() {
            return this == HELPS || this == HURTS;
        }

        /** Whether it relates goals that run together. Such an edge carries no result from one to the other. */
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

    /** Whether a case expects the goal to be fulfilled, or expects proper behaviour when it cannot be. */
    public enum Sense {
        POSITIVE,
        NEGATIVE
    }

    /** @param agent the id of the agent that owns it; for an agent, its own id */
    public record Element(String id, Kind kind, String name, String agent) {}

    /** From a part to the whole that it serves, or from a goal to one that it may interfere with. */
    public record Edge(String id, Relation kind, String from, String to) {
        public static Edge of(Relation kind, String from, String to) {
            return new Edge(from + " (" + word(kind) + ") " + to, kind, from, to);
        }
    }

    /**
     * @param name the name of its test
     * @param about the node or edge that its result counts for
     * @param exercises the goals and plans that it starts or checks
     */
    public record Case(String name, Level level, Sense sense, String about, List<String> exercises) {}

    /** An enum value as files and reports spell it. */
    public static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A copy with every name and id masked. Ids that masking would make equal are numbered to stay distinct. */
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
    Map<String, List<Edge>> parts() {
        return edges.stream().filter(edge -> !edge.kind.isInteraction()).collect(Collectors.groupingBy(Edge::to));
    }

    /** The nodes, each after all its parts. Nodes in or above a cycle are left out. */
    List<Element> bottomUp() {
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
