package dev.iv4xr.runner.written;

import dev.iv4xr.specs.written.PlainYaml;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Formats a spec with each step of a test on one line. */
public final class OneLineSteps {
    private OneLineSteps() {}

    public static String of(String spec) {

        LoaderOptions limits = new LoaderOptions();
        limits.setCodePointLimit(Integer.MAX_VALUE);
        Yaml yaml = new Yaml(limits, PlainYaml.layout());
        Node root = yaml.compose(new StringReader(spec));
        items(root, "tests").flatMap(test -> items(test, "goal")).forEach(OneLineSteps::flatten);
        StringWriter text = new StringWriter();
        yaml.serialize(root, text);
        return text.toString();
    }

    private static Stream<Node> items(Node mapping, String key) {
        return ((MappingNode) mapping)
                .getValue().stream()
                        .filter(entry -> entry.getKeyNode() instanceof ScalarNode name
                                && name.getValue().equals(key))
                        .flatMap(entry -> entry.getValueNode() instanceof SequenceNode list
                                ? list.getValue().stream()
                                : Stream.empty());
    }

    private static void flatten(Node step) {
        if (step instanceof MappingNode keys) {
            Node whole = keys.getValue().size() == 1 ? keys.getValue().get(0).getValueNode() : keys;
            if (whole instanceof CollectionNode<?> collection) {
                collection.setFlowStyle(DumperOptions.FlowStyle.FLOW);
            }
        }
    }
}
