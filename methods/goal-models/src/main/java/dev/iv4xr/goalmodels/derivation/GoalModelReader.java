package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.goalmodels.derivation.GoalModelKeys.Named;
import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the agents of a goal model, with their goals and plans. */
final class GoalModelReader {
    private final Diagnostics diagnostics;
    private final ParseContext context;
    private final Map<String, GoalModelNode> nodes = new LinkedHashMap<>();

    GoalModelReader(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        context = ParseContext.blank(diagnostics);
    }

    /** @throws InvalidInputException after recording all mistakes in the diagnostics */
    GoalModel read(YamlNode root) {
        Map<String, YamlNode.Entry> entries =
                new LinkedHashMap<>(ValueTypes.MAPPING.read(root, context).entries());
        entries.keySet().removeIf(key -> key.startsWith("x-"));
        YamlNode.Mapping mapping = new YamlNode.Mapping(entries, root.source());
        YamlNode version = mapping.get(GoalModelFormat.KEY);
        if (version == null) {
            throw new InvalidInputException(root.source(), "this is no goal model; one begins with 'goal-model: 1'");
        }
        if (!version.brief().equals("1")) {
            throw new InvalidInputException(
                    version.source(),
                    "this goal model is of version " + version.describe() + ", and this iv4xr reads version 1");
        }
        Fields top = Fields.readLeniently("a goal model", mapping, GoalModelKeys.OF_MODEL, context);
        for (Named agent : top.get(GoalModelKeys.AGENTS)) {
            add(agent, Kind.GOAL, GoalModelKeys.GOALS, GoalModelKeys.OF_GOAL);
            add(agent, Kind.SOFTGOAL, GoalModelKeys.SOFTGOALS, GoalModelKeys.OF_SOFTGOAL);
            add(agent, Kind.PLAN, GoalModelKeys.PLANS, GoalModelKeys.OF_PLAN);
        }
        // Stop here, as every reference to a node that could not be read would be reported too.
        if (diagnostics.list().stream().anyMatch(Diagnostic::fatal)) {
            throw InvalidInputException.recorded();
        }
        if (nodes.size() + top.get(GoalModelKeys.AGENTS).size() > GoalModelOutline.MAX_NODES) {
            throw new InvalidInputException(
                    top.source(GoalModelKeys.AGENTS), "this is past the limit of 1,000 agents, goals and plans");
        }
        return new GoalModelLinker(top, nodes, diagnostics).link();
    }

    private void add(Named agent, Kind kind, Key<YamlNode.Mapping> section, List<Key<?>> keys) {
        for (YamlNode.Entry entry : entries(agent, section).values()) {
            diagnostics.attempt(() -> node(agent, kind, entry, keys)).ifPresent(node -> {
                GoalModelNode first = nodes.putIfAbsent(node.id(), node);
                if (first != null) {
                    diagnostics.error(
                            entry.key().source(),
                            entry.key().describe() + " is already a " + GoalModelOutline.word(first.kind()) + " at "
                                    + SourceExcerpt.place(first.key().source()));
                }
            });
        }
    }

    private static Map<String, YamlNode.Entry> entries(Named agent, Key<YamlNode.Mapping> key) {
        return agent.fields().find(key).map(YamlNode.Mapping::entries).orElse(Map.of());
    }

    private GoalModelNode node(Named agent, Kind kind, YamlNode.Entry entry, List<Key<?>> keys) {
        YamlNode.Scalar name = GoalModelKeys.NAME.read(entry.key(), context);
        Map<String, YamlNode.Entry> merged = new LinkedHashMap<>();
        if (kind != Kind.SOFTGOAL) {
            merged.putAll(entries(agent, kind == Kind.GOAL ? GoalModelKeys.EVERY_GOAL : GoalModelKeys.EVERY_PLAN));
        }
        merged.putAll(ValueTypes.MAPPING.read(entry.value(), context).entries());
        Pattern placeholder = Pattern.compile("(?<!\\$)\\$\\{" + GoalModelOutline.word(kind) + "}");
        YamlNode filled = filled(new YamlNode.Mapping(merged, name.source()), placeholder, name.text());
        String owner = "the " + GoalModelOutline.word(kind) + " " + name.describe();
        return new GoalModelNode(
                agent, kind, name, ValueTypes.fields(owner, keys).read(filled, context));
    }

    /** Replaces each placeholder with the name, in expressions too. */
    private static YamlNode filled(YamlNode node, Pattern placeholder, String name) {
        return node.replacingScalars(scalar -> new YamlNode.Scalar(
                placeholder.matcher(scalar.text()).replaceAll(name), scalar.plain(), scalar.source()));
    }
}
