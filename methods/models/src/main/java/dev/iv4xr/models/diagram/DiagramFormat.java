package dev.iv4xr.models.diagram;

import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.util.List;
import java.util.stream.Collectors;

/** The file formats in which a diagram can be exported. */
public enum DiagramFormat {
    DOT,
    GRAPHML,
    SVG;

    public String write(Diagram diagram) {
        return switch (this) {
            case DOT -> dot(diagram);
            case GRAPHML -> graphml(diagram);
            case SVG -> new DiagramSvg(diagram).text();
        };
    }

    private static String dot(Diagram diagram) {
        StringBuilder text = new StringBuilder("digraph model {\n  node [shape=box, style=rounded];\n");
        for (int i = 0; i < diagram.boxes().size(); i++) {
            text.append("  n" + i + " [label=" + dotLabel(diagram.boxes().get(i).label())
                    + (i == 0 ? ", peripheries=2" : "") + "];\n");
        }
        diagram.arrows()
                .forEach(arrow -> text.append("  n" + arrow.from() + " -> n" + arrow.to() + " [label="
                        + dotLabel(List.of(SourceExcerpt.printable(arrow.label()))) + "];\n"));
        return text + "}\n";
    }

    /** Graphviz reads both backslash escapes and character entities in a label. */
    private static String dotLabel(List<String> lines) {
        return lines.stream()
                .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
                .collect(Collectors.joining("\\n", "\"", "\""));
    }

    private static String graphml(Diagram diagram) {
        StringBuilder text = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
                  <key id="label" for="all" attr.name="label" attr.type="string"/>
                  <key id="values" for="node" attr.name="values" attr.type="string"/>
                  <key id="start" for="node" attr.name="start" attr.type="boolean"/>
                  <graph id="model" edgedefault="directed">
                """);
        for (int i = 0; i < diagram.boxes().size(); i++) {
            Diagram.Box box = diagram.boxes().get(i);
            text.append("    <node id=\"n" + i + "\">" + data("label", box.name())
                    + data("values", String.join("; ", box.lines())) + data("start", String.valueOf(i == 0))
                    + "</node>\n");
        }
        diagram.arrows()
                .forEach(arrow -> text.append("    <edge source=\"n" + arrow.from() + "\" target=\"n" + arrow.to()
                        + "\">" + data("label", arrow.label()) + "</edge>\n"));
        return text + "  </graph>\n</graphml>\n";
    }

    private static String data(String key, String value) {
        return "<data key=\"" + key + "\">" + DiagramSvg.escaped(value) + "</data>";
    }
}
