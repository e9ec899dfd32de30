package dev.iv4xr.specs.yaml;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Turns the parser's graph into a tree. What an alias repeats is shared, but counts toward the limits each time. */
final class YamlTreeBuilder {
    static final int MAX_DEPTH = 100;
    static final String TOO_DEEP = "this is nested deeper than the limit of " + MAX_DEPTH;
    static final int MAX_NODES = 1_000_000;
    private static final Pattern TAGGED = Pattern.compile("(&\\S+\\s+)?!");

    private record Built(YamlNode node, int size, int depth) {}

    private final SourceLines lines;
    private final Diagnostics diagnostics;
    private final IdentityHashMap<Object, Built> anchored = new IdentityHashMap<>();
    private final Set<Object> inProgress = Collections.newSetFromMap(new IdentityHashMap<>());
    private int count;
    private int deepest;
    private boolean spoilt;

    YamlTreeBuilder(SourceLines lines, Diagnostics diagnostics) {
        this.lines = lines;
        this.diagnostics = diagnostics;
    }

    YamlNode build(org.yaml.snakeyaml.nodes.Node root) {
        YamlNode tree = build(root, 1);
        if (spoilt) {
            // Further errors would follow from the misread value, and hide their cause.
            throw InvalidInputException.recorded();
        }
        return tree;
    }

    private YamlNode build(org.yaml.snakeyaml.nodes.Node yaml, int depth) {
        Source source = lines.at(yaml.getStartMark());
        Built known = anchored.get(yaml);
        if (known != null) {
            grow(known.size, depth + known.depth, source);
            return known.node;
        }
        if (!inProgress.add(yaml)) {
            throw new InvalidInputException(
                    source, "the alias *" + yaml.getAnchor() + " is inside the value that it stands for");
        }
        int countBefore = count;
        int deepestBefore = deepest;
        deepest = 0;
        grow(1, depth, source);
        YamlNode node = convert(yaml, source, depth);
        if (yaml.getAnchor() != null) {
            anchored.put(yaml, new Built(node, count - countBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        inProgress.remove(yaml);
        return node;
    }

    private void grow(int nodes, int depth, Source source) {
        count += nodes;
        deepest = Math.max(deepest, depth);
        if (count > MAX_NODES || depth > MAX_DEPTH) {
            throw new InvalidInputException(
                    source,
                    depth > MAX_DEPTH
                            ? TOO_DEEP
                            : "with its aliases expanded, this spec is past the limit of one million nodes");
        }
    }

    private YamlNode convert(org.yaml.snakeyaml.nodes.Node yaml, Source source, int depth) {
        // The parser drops a lone !, which would turn "! seen('x')" into its opposite.
        var mark = yaml.getStartMark();
        int first = mark.getPointer() < mark.getBuffer().length ? mark.getBuffer()[mark.getPointer()] : ' ';
        if (first == '!' || (yaml.getAnchor() != null && isTagged(source))) {
            spoil(source, SyntaxAdvice.BANG);
        }
        if (yaml instanceof ScalarNode scalar) {
            boolean block = scalar.getScalarStyle() == DumperOptions.ScalarStyle.LITERAL
                    && !scalar.getValue().isBlank();
            return new YamlNode.Scalar(
                    scalar.getValue(), scalar.isPlain(), block ? lines.startOf(source.line()) : source);
        }
        if (yaml instanceof SequenceNode sequence) {
            List<YamlNode> items = new ArrayList<>();
            sequence.getValue().forEach(item -> items.add(build(item, depth + 1)));
            return new YamlNode.Items(items, source);
        }
        return mapping((MappingNode) yaml, source, depth);
    }

    private static boolean isTagged(Source source) {
        String line = source.lineText();
        return TAGGED.matcher(line)
                .region(line.offsetByCodePoints(0, source.column() - 1), line.length())
                .lookingAt();
    }

    private YamlNode mapping(MappingNode yaml, Source source, int depth) {
        Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
        List<YamlNode> merged = new ArrayList<>();
        for (NodeTuple tuple : yaml.getValue()) {
            YamlNode key = build(tuple.getKeyNode(), depth + 1);
            YamlNode value = build(tuple.getValueNode(), depth + 1);
            if (!(key instanceof YamlNode.Scalar name)) {
                spoil(key.source(), "a key must be text, not " + key.describe());
            } else if (tuple.getKeyNode().getTag().equals(Tag.MERGE)) {
                merged.addAll(value instanceof YamlNode.Items list ? list.items() : List.of(value));
            } else if (yaml.getFlowStyle() == DumperOptions.FlowStyle.FLOW
                    && value instanceof YamlNode.Scalar scalar
                    && scalar.isEmpty()) {
                spoil(key.source(), name.text().contains(":") ? "put a space after the colon" : SyntaxAdvice.COMMA);
            } else {
                YamlNode.Entry first = entries.putIfAbsent(name.text(), new YamlNode.Entry(name, value));
                if (first != null) {
                    diagnostics.error(
                            key.source(),
                            "the key " + name.describe() + " is already on line "
                                    + first.key().source().line() + ", and only one of them could count");
                }
            }
        }
        for (YamlNode defaults : merged) {
            if (defaults instanceof YamlNode.Mapping mapping) {
                mapping.entries().forEach(entries::putIfAbsent);
            } else {
                spoil(defaults.source(), "<< merges mappings, not " + defaults.describe());
            }
        }
        return new YamlNode.Mapping(entries, source);
    }

    private void spoil(Source source, String message) {
        diagnostics.error(source, message);
        spoilt = true;
    }
}
