package dev.iv4xr.goalmodels.outline;

import dev.iv4xr.goalmodels.outline.GoalModelOutline.Case;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Edge;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Element;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Relation;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Sense;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Computes the satisfaction of every part of a goal model, from its outline and the statuses of its tests alone. */
public final class GoalModelRollUp {

    /** A test that ran a case, with its status as in results.json. */
    public record CaseResult(String id, String name, String status) {}

    private final GoalModelOutline outline;
    private final Map<String, List<CaseResult>> testsByCase;
    private final Map<String, List<Case>> casesAbout;
    private final Map<String, List<Edge>> parts;
    private final Map<String, Satisfaction> satisfactions = new HashMap<>();
    private final Set<String> exercised = new HashSet<>();

    /** @param tests the tests of the model's suites, in any order and from any number of runs */
    public GoalModelRollUp(GoalModelOutline outline, List<CaseResult> tests) {
        this.outline = outline;
        testsByCase = tests.stream()
                .sorted(Comparator.comparing(CaseResult::id))
                .collect(Collectors.groupingBy(CaseResult::name));
        casesAbout = outline.cases().stream().collect(Collectors.groupingBy(Case::about));
        parts = outline.parts();
        outline.cases().stream()
                .filter(each -> satisfaction(each) != Satisfaction.UNTESTED)
                .forEach(each -> exercised.addAll(each.exercises()));
        outline.edges().stream()
                .filter(edge -> edge.kind().isInteraction())
                .forEach(edge -> satisfactions.put(edge.id(), own(edge.id(), Sense.POSITIVE)));
        outline.bottomUp().forEach(this::settle);
    }

    private void settle(Element node) {
        for (Edge edge : parts(node.id())) {
            satisfactions.put(edge.id(), carried(edge));
            if ((edge.kind() == Relation.AND || edge.kind() == Relation.OR) && exercised.contains(edge.from())) {
                exercised.add(node.id());
            }
        }
        Satisfaction satisfaction =
                switch (node.kind()) {
                    case AGENT -> agent(node.id());
                    case GOAL, PLAN -> goalOrPlan(node);
                    case SOFTGOAL ->
                        Satisfaction.weighed(incoming(node.id(), Relation.HELPS), incoming(node.id(), Relation.HURTS));
                };
        // That the parts pass does not show that the whole was ever tried.
        if (node.kind() != Kind.AGENT
                && (satisfaction == Satisfaction.INCOMPLETE || satisfaction == Satisfaction.UNTESTED)) {
            satisfaction = exercised.contains(node.id()) ? Satisfaction.INCOMPLETE : Satisfaction.UNTESTED;
        }
        satisfactions.put(node.id(), satisfaction);
    }

    private Satisfaction carried(Edge edge) {
        Satisfaction source = satisfaction(edge.from());
        return switch (edge.kind()) {
            case MEANS, HELPS -> Satisfaction.all(List.of(source, own(edge.id(), Sense.POSITIVE)));
            case HURTS -> Satisfaction.all(List.of(source, own(edge.id(), Sense.NEGATIVE)));
            default -> source;
        };
    }

    private Satisfaction goalOrPlan(Element node) {
        List<Satisfaction> needs = new ArrayList<>(incoming(node.id(), Relation.AND));
        Stream.of(Relation.OR, Relation.MEANS)
                .map(relation -> incoming(node.id(), relation))
                .filter(alternatives -> !alternatives.isEmpty())
                .forEach(alternatives -> needs.add(Satisfaction.any(alternatives)));
        if (needs.isEmpty()) {
            needs.add(own(node.id(), Sense.POSITIVE));
        } else {
            cases(node.id()).forEach(each -> needs.add(satisfaction(each)));
        }
        needs.addAll(incoming(node.id(), Relation.USED));
        needs.addAll(incoming(node.id(), Relation.DELEGATION));
        return Satisfaction.all(needs);
    }

    /** Goals that fail only together count against their agent, as no one of them is to blame. */
    private Satisfaction agent(String id) {
        List<Satisfaction> needs = new ArrayList<>(List.of(own(id, Sense.POSITIVE)));
        Set<String> softgoals = new HashSet<>();
        Set<String> owned = new HashSet<>();
        outline.nodes().stream()
                .filter(node -> node.agent().equals(id))
                .forEach(node -> (node.kind() == Kind.SOFTGOAL ? softgoals : owned).add(node.id()));
        for (Edge root : parts(id)) {
            // A softgoal that is hurt just as the model predicts is not a fault.
            needs.add(
                    softgoals.contains(root.from())
                            ? Satisfaction.all(incoming(root.from(), Relation.HELPS, Relation.HURTS))
                            : satisfaction(root.id()));
        }
        outline.edges().stream()
                .filter(edge -> edge.kind().isInteraction() && owned.contains(edge.to()))
                .forEach(edge -> needs.add(satisfaction(edge.id())));
        return Satisfaction.all(needs);
    }

    /** The satisfaction by its own cases. They can only satisfy it if one of them has the needed sense. */
    private Satisfaction own(String id, Sense needed) {
        Satisfaction all =
                Satisfaction.all(cases(id).stream().map(this::satisfaction).toList());
        return all == Satisfaction.SATISFIED && cases(id).stream().noneMatch(each -> each.sense() == needed)
                ? Satisfaction.INCOMPLETE
                : all;
    }

    private List<Satisfaction> incoming(String id, Relation... relations) {
        return parts(id).stream()
                .filter(edge -> List.of(relations).contains(edge.kind()))
                .map(edge -> satisfaction(edge.id()))
                .toList();
    }

    public GoalModelOutline outline() {
        return outline;
    }

    /** The satisfaction of a node or an edge. */
    public Satisfaction satisfaction(String id) {
        return Objects.requireNonNull(satisfactions.get(id));
    }

    /** A case that was run several times must pass every time. */
    public Satisfaction satisfaction(Case one) {
        return Satisfaction.all(tests(one).stream()
                .map(test -> Satisfaction.ofTest(test.status()))
                .toList());
    }

    public List<Edge> parts(String id) {
        return parts.getOrDefault(id, List.of());
    }

    /** The cases whose results count for this node or edge. */
    public List<Case> cases(String id) {
        return casesAbout.getOrDefault(id, List.of());
    }

    List<CaseResult> tests(Case one) {
        return testsByCase.getOrDefault(one.name(), List.of());
    }

    /** The goals, softgoals and plans that no test with a verdict exercised. */
    public List<Element> unexercised() {
        return outline.nodes().stream()
                .filter(node -> node.kind() != Kind.AGENT && !exercised.contains(node.id()))
                .toList();
    }

    /** The relationships that need a case of this sense, and had none with a verdict. */
    public List<Edge> lacking(Sense sense) {
        return outline.edges().stream()
                .filter(edge -> edge.kind() == Relation.MEANS
                        || edge.kind().isContribution()
                        || (edge.kind().isInteraction() && sense == Sense.POSITIVE))
                .filter(edge -> cases(edge.id()).stream()
                        .noneMatch(each -> each.sense() == sense && satisfaction(each) != Satisfaction.UNTESTED))
                .toList();
    }
}
