package dev.iv4xr.goalmodels.derivation;

import com.google.common.collect.ImmutableSet;
import com.google.common.graph.Traverser;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.goalmodels.derivation.GoalModelKeys.Named;
import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Edge;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Element;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Relation;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A parsed goal model whose references are all resolved and contain no cycle. */
record GoalModel(Fields top, List<GoalModelNode> nodes, List<Link> links) {

    /** @param source where the model states it */
    record Link(Relation kind, GoalModelNode from, GoalModelNode to, Source source) {
        Edge edge() {
            return Edge.of(kind, from.id(), to.id());
        }

        /** Whether the agent may pursue {@code from} in order to achieve {@code to}. */
        boolean isRefinement() {
            return kind == Relation.AND || kind == Relation.OR || kind == Relation.MEANS || kind == Relation.USED;
        }
    }

    String name() {
        return top.get(GoalModelKeys.TITLE).text();
    }

    /** The agents that have something to test. The others exist only to be delegated to. */
    List<Named> agents() {
        return nodes.stream().map(GoalModelNode::agent).distinct().toList();
    }

    /** The id in the game of the agent with this name. */
    YamlNode.Scalar idOf(String name) {
        Named agent = top.get(GoalModelKeys.AGENTS).stream()
                .filter(each -> each.name().text().equals(name))
                .findFirst()
                .orElseThrow();
        return agent.fields().get(GoalModelKeys.ID, agent.name());
    }

    List<GoalModelNode> roots(Named agent) {
        Set<GoalModelNode> serving =
                links.stream().filter(Link::isRefinement).map(Link::from).collect(Collectors.toSet());
        return nodes.stream()
                .filter(node -> node.agent().equals(agent) && !serving.contains(node))
                .toList();
    }

    /** The goals that an agent's scenario gives it. */
    List<GoalModelNode> goalsOf(Named agent, Named scenario) {
        return scenario.fields()
                .find(GoalModelKeys.TOGETHER)
                .map(names -> names.stream()
                        .flatMap(name -> nodes.stream()
                                .filter(each -> each.agent().equals(agent)
                                        && each.name().equals(name.text())))
                        .distinct()
                        .toList())
                .orElseGet(() -> roots(agent).stream()
                        .filter(root -> root.kind() == Kind.GOAL)
                        .toList());
    }

    /** These nodes, and all that they are refined into. */
    Set<GoalModelNode> beneath(List<GoalModelNode> wholes) {
        Map<GoalModelNode, List<GoalModelNode>> parts = links.stream()
                .filter(Link::isRefinement)
                .collect(Collectors.groupingBy(Link::to, Collectors.mapping(Link::from, Collectors.toList())));
        Traverser<GoalModelNode> downward = Traverser.forGraph(whole -> parts.getOrDefault(whole, List.of()));
        return ImmutableSet.copyOf(downward.breadthFirst(wholes));
    }

    List<GoalModelNode> delegatedBeneath(List<GoalModelNode> wholes) {
        return beneath(wholes).stream()
                .filter(node -> node.fields().has(GoalModelKeys.DELEGATED))
                .toList();
    }

    GoalModelOutline outline(String digest, List<GoalModelOutline.Case> cases) {
        List<Element> elements = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (Named agent : agents()) {
            String id = agent.name().text();
            elements.add(new Element(id, Kind.AGENT, id, id));
            nodes.stream()
                    .filter(node -> node.agent().equals(agent))
                    .forEach(node -> elements.add(new Element(node.id(), node.kind(), node.name(), id)));
            roots(agent).forEach(root -> edges.add(Edge.of(Relation.ROOT, root.id(), id)));
        }
        links.forEach(link -> edges.add(link.edge()));
        return new GoalModelOutline(name(), digest, elements, edges, cases);
    }
}
