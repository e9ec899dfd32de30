package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.engine.world.Names;
import dev.iv4xr.goalmodels.derivation.GoalModel.Link;
import dev.iv4xr.goalmodels.derivation.GoalModelKeys.Named;
import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Relation;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves the names in a goal model to links, and reports unknown names and cycles. */
final class GoalModelLinker {
    private static final int MAX_LINKS = 10_000;

    private final Fields top;
    private final Map<String, GoalModelNode> nodes;
    private final Diagnostics diagnostics;
    private final Map<String, Link> links = new LinkedHashMap<>();

    /** @param nodes by id */
    GoalModelLinker(Fields top, Map<String, GoalModelNode> nodes, Diagnostics diagnostics) {
        this.top = top;
        this.nodes = nodes;
        this.diagnostics = diagnostics;
    }

    /** @throws InvalidInputException after recording all mistakes in the diagnostics */
    GoalModel link() {
        int before = diagnostics.errorCount();
        nodes.values().forEach(this::follow);
        share();
        GoalModel model = new GoalModel(top, List.copyOf(nodes.values()), List.copyOf(links.values()));
        refuseCycle(model, link -> !link.kind().isInteraction());
        refuseCycle(model, link -> link.kind() == Relation.OUTRANKS);
        nodes.values().forEach(node -> node.scenarios().forEach(scenario -> check(scenario, model)));
        for (Named agent : top.get(GoalModelKeys.AGENTS)) {
            agent.fields()
                    .get(GoalModelKeys.AGENT_SCENARIOS, List.of())
                    .forEach(scenario -> scenario.fields()
                            .get(GoalModelKeys.TOGETHER, List.of())
                            .forEach(name -> find(agent, name, List.of(Kind.GOAL))));
        }
        if (diagnostics.errorCount() > before) {
            throw InvalidInputException.recorded();
        }
        return model;
    }

    private void follow(GoalModelNode node) {
        List<Key<?>> ways = Stream.<Key<?>>of(
                        GoalModelKeys.AND, GoalModelKeys.OR, GoalModelKeys.MEANS, GoalModelKeys.DELEGATED)
                .filter(node.fields()::has)
                .toList();
        if (ways.size() > 1) {
            diagnostics.error(
                    node.fields().source(ways.get(1)),
                    "a goal takes only one of 'and', 'or', 'means' and 'delegated'; put this in a subgoal");
        }
        follow(node, GoalModelKeys.AND, Relation.AND, Kind.GOAL);
        follow(node, GoalModelKeys.OR, Relation.OR, Kind.GOAL);
        follow(node, GoalModelKeys.MEANS, Relation.MEANS, Kind.PLAN);
        follow(node, GoalModelKeys.USES, Relation.USED, Kind.PLAN, Kind.GOAL);
        follow(node, GoalModelKeys.HELPS, Relation.HELPS, Kind.SOFTGOAL);
        follow(node, GoalModelKeys.HURTS, Relation.HURTS, Kind.SOFTGOAL);
        follow(node, GoalModelKeys.OUTRANKS, Relation.OUTRANKS, Kind.GOAL);
        follow(node, GoalModelKeys.INHIBITS, Relation.INHIBITS, Kind.GOAL);
        node.fields().find(GoalModelKeys.DELEGATED).ifPresent(fields -> delegate(node, fields.get(GoalModelKeys.TO)));
    }

    private void follow(GoalModelNode node, Key<List<YamlNode.Scalar>> key, Relation relation, Kind... kinds) {
        boolean outward = relation.isContribution() || relation.isInteraction();
        for (YamlNode.Scalar name : node.fields().get(key, List.of())) {
            find(node.agent(), name, List.of(kinds)).ifPresent(other -> {
                if (other.equals(node)) {
                    diagnostics.error(name.source(), name.describe() + " cannot name itself here");
                } else {
                    add(new Link(relation, outward ? node : other, outward ? other : node, name.source()));
                }
            });
        }
    }

    private void add(Link link) {
        links.putIfAbsent(link.edge().id(), link);
        if (links.size() > MAX_LINKS) {
            throw new InvalidInputException(link.source(), "this is past the limit of 10,000 relationships");
        }
    }

    private Optional<GoalModelNode> find(Named agent, YamlNode.Scalar name, List<Kind> kinds) {
        GoalModelNode found = nodes.get(agent.name().text() + "/" + name.text());
        if (found != null && kinds.contains(found.kind())) {
            return Optional.of(found);
        }
        String wanted = kinds.stream().map(GoalModelOutline::word).collect(Collectors.joining(" or "));
        List<String> known = nodes.values().stream()
                .filter(each -> each.agent().equals(agent) && kinds.contains(each.kind()))
                .map(GoalModelNode::name)
                .toList();
        diagnostics.error(
                name.source(),
                found != null
                        ? "expected a " + wanted + ", but " + name.describe() + " is a "
                                + GoalModelOutline.word(found.kind())
                        : agent.name().describe() + " has no " + wanted + " " + name.describe() + "; "
                                + Names.suggest(name.text(), known));
        return Optional.empty();
    }

    private void delegate(GoalModelNode goal, YamlNode.Scalar to) {
        Map<String, Named> others = new LinkedHashMap<>();
        top.get(GoalModelKeys.AGENTS).forEach(agent -> others.put(agent.name().text(), agent));
        others.remove(goal.agent().name().text());
        Named other = others.get(to.text());
        if (other == null) {
            diagnostics.error(
                    to.source(),
                    "there is no other agent " + to.describe() + " under agents; "
                            + Names.suggest(to.text(), others.keySet()));
        } else if (other.fields().has(GoalModelKeys.GOALS)) {
            find(other, new YamlNode.Scalar(goal.name(), false, to.source()), List.of(Kind.GOAL))
                    .ifPresent(its -> add(new Link(Relation.DELEGATION, its, goal, to.source())));
        }
    }

    private void share() {
        Map<String, List<GoalModelNode>> users = new HashMap<>();
        for (GoalModelNode goal : nodes.values()) {
            for (YamlNode.Scalar resource : goal.fields().get(GoalModelKeys.RESOURCES, List.of())) {
                List<GoalModelNode> earlier = users.computeIfAbsent(
                        goal.agent().name().text() + "/" + resource.text(), unused -> new ArrayList<>());
                earlier.stream()
                        .filter(other -> !other.equals(goal))
                        .forEach(other -> add(new Link(Relation.SHARES, other, goal, resource.source())));
                earlier.add(goal);
            }
        }
        // A misspelt resource would be shared with nothing, and so never tested.
        for (GoalModelNode goal : nodes.values()) {
            goal.fields().get(GoalModelKeys.RESOURCES, List.of()).stream()
                    .filter(resource ->
                            List.of(goal).equals(users.get(goal.agent().name().text() + "/" + resource.text())))
                    .forEach(resource -> diagnostics.add(
                            new Diagnostic(false, resource.source(), "no other goal shares " + resource.describe())));
        }
    }

    private void refuseCycle(GoalModel model, Predicate<Link> counts) {
        Map<GoalModelNode, List<Link>> onward =
                model.links().stream().filter(counts).collect(Collectors.groupingBy(Link::from));
        Set<GoalModelNode> done = new HashSet<>();
        diagnostics.attempt(() -> {
            model.nodes().forEach(node -> walk(node, onward, new ArrayList<>(), done));
            return done;
        });
    }

    private static void walk(
            GoalModelNode at,
            Map<GoalModelNode, List<Link>> onward,
            List<GoalModelNode> path,
            Set<GoalModelNode> done) {
        if (!done.add(at)) {
            return;
        }
        path.add(at);
        for (Link link : onward.getOrDefault(at, List.of())) {
            if (path.contains(link.to())) {
                throw new InvalidInputException(
                        link.source(),
                        path.subList(path.indexOf(link.to()), path.size()).stream()
                                .map(GoalModelNode::id)
                                .collect(Collectors.joining(", ", "these go round in a circle: ", "")));
            }
            walk(link.to(), onward, path, done);
        }
        path.remove(path.size() - 1);
    }

    private void check(GoalModelNode.Scenario scenario, GoalModel model) {
        Fields fields = scenario.named().fields();
        GoalModelNode owner = scenario.owner();
        fields.find(GoalModelKeys.BREAKS)
                .ifPresent(name -> refuseOther(
                        name,
                        owner.fields().get(GoalModelKeys.REQUIRES, Map.of()).keySet(),
                        "precondition of",
                        owner));
        if (fields.has(GoalModelKeys.FOR)) {
            Set<String> ends = new TreeSet<>();
            model.links().stream()
                    .filter(link -> link.from().equals(owner) && link.kind() == Relation.MEANS)
                    .forEach(link -> ends.add(link.to().name()));
            model.links().stream()
                    .filter(link -> link.kind().isContribution()
                            && (link.from().equals(owner)
                                    || ends.contains(link.from().name())))
                    .forEach(link -> ends.add(link.to().name()));
            fields.get(GoalModelKeys.FOR).forEach(name -> refuseOther(name, ends, "goal or softgoal served by", owner));
        }
    }

    private void refuseOther(YamlNode.Scalar name, Set<String> known, String what, GoalModelNode owner) {
        if (!known.contains(name.text())) {
            diagnostics.error(
                    name.source(),
                    name.describe() + " is no " + what + " " + owner.key().describe() + "; "
                            + Names.suggest(name.text(), known));
        }
    }
}
