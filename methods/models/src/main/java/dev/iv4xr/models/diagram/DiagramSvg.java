package dev.iv4xr.models.diagram;

import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a diagram as SVG, in rows by distance from the start. It needs no layout program and no font metrics. */
final class DiagramSvg {
    /** The width of a character of the monospaced text, and the height of a line. */
    private static final int ADVANCE = 7;

    private static final int LINE = 15;
    private static final int GAP = 40;
    private static final int ROW_GAP = 110;
    private static final int LONGEST = 36;

    /** With more arrows than this, their labels show only under the pointer. */
    private static final int MAX_LABELLED = 60;

    private record Place(int x, int y, int width, int height) {}

    private final Diagram diagram;
    private final Map<Integer, Place> places = new TreeMap<>();
    private int width;
    private int height = GAP;

    DiagramSvg(Diagram diagram) {
        this.diagram = diagram;
        List<List<Integer>> rows = rows();
        width = rows.stream().mapToInt(this::widthOf).max().orElse(0) + 6 * GAP;
        for (List<Integer> row : rows) {
            int x = (width - widthOf(row)) / 2;
            int tallest = 0;
            for (int box : row) {
                Place place =
                        new Place(x, height, widthOf(box), LINE * label(box).size() + LINE);
                places.put(box, place);
                x += place.width + GAP;
                tallest = Math.max(tallest, place.height);
            }
            height += tallest + ROW_GAP;
        }
    }

    private List<List<Integer>> rows() {
        Map<Integer, List<Integer>> next = diagram.arrows().stream()
                .collect(Collectors.groupingBy(
                        Diagram.Arrow::from, Collectors.mapping(Diagram.Arrow::to, Collectors.toList())));
        Set<Integer> placed = new HashSet<>(Set.of(0));
        List<List<Integer>> rows = new ArrayList<>();
        List<Integer> row = diagram.boxes().isEmpty() ? List.of() : List.of(0);
        while (!row.isEmpty()) {
            rows.add(row);
            row = row.stream()
                    .flatMap(box -> next.getOrDefault(box, List.of()).stream())
                    .filter(placed::add)
                    .toList();
        }
        rows.add(IntStream.range(0, diagram.boxes().size())
                .filter(box -> !placed.contains(box))
                .boxed()
                .toList());
        return rows.stream().filter(boxes -> !boxes.isEmpty()).toList();
    }

    private static String cut(String line) {
        return line.codePointCount(0, line.length()) > LONGEST
                ? line.substring(0, line.offsetByCodePoints(0, LONGEST - 3)) + "..."
                : line;
    }

    private List<String> label(int box) {
        return diagram.boxes().get(box).label().stream().map(DiagramSvg::cut).toList();
    }

    private int widthOf(int box) {
        return ADVANCE * label(box).stream().mapToInt(String::length).max().orElse(0) + 20;
    }

    private int widthOf(List<Integer> row) {
        return row.stream().mapToInt(box -> widthOf(box) + GAP).sum() - GAP;
    }

    static String escaped(String text) {
        return SourceExcerpt.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    private static String fill(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }

    String text() {
        StringBuilder svg = new StringBuilder(fill("""
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" font-family="monospace" font-size="11.5">
                <defs><marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><path d="M0 0L8 4L0 8z" fill="#52606d"/></marker></defs>
                <rect width="100%%" height="100%%" fill="#fff"/>
                """, width, height));
        Map<List<Integer>, List<String>> joined = diagram.arrows().stream()
                .collect(Collectors.groupingBy(
                        arrow -> List.of(arrow.from(), arrow.to()),
                        LinkedHashMap::new,
                        Collectors.mapping(Diagram.Arrow::label, Collectors.toList())));
        StringBuilder labels = new StringBuilder();
        joined.forEach((ends, names) -> arrow(
                ends.get(0),
                ends.get(1),
                String.join(", ", names),
                svg,
                joined.size() <= MAX_LABELLED ? labels : new StringBuilder()));
        places.forEach((box, place) -> box(box, place, svg));
        return svg.append(labels).append("</svg>\n").toString();
    }

    private void box(int box, Place place, StringBuilder svg) {
        svg.append("<g><title>"
                + diagram.boxes().get(box).lines().stream()
                        .map(DiagramSvg::escaped)
                        .collect(Collectors.joining("\n")) + "</title>");
        svg.append(fill(
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\" fill=\"%s\" stroke=\"#1f2933\"/>",
                place.x, place.y, place.width, place.height, box == 0 ? "#d5f0dd" : "#f3f5f7"));
        List<String> lines = label(box);
        for (int i = 0; i < lines.size(); i++) {
            svg.append(fill(
                    "<text x=\"%d\" y=\"%d\" fill=\"#1f2933\"%s>%s</text>",
                    place.x + 10,
                    place.y + LINE * i + 19,
                    i == 0 ? " font-weight=\"bold\"" : "",
                    escaped(lines.get(i))));
        }
        svg.append("</g>\n");
    }

    /** Downward arrows leave from a box's left and upward ones from its right, so that they do not overlap. */
    private void arrow(int from, int to, String name, StringBuilder svg, StringBuilder labels) {
        Place start = Objects.requireNonNull(places.get(from));
        Place end = Objects.requireNonNull(places.get(to));
        boolean down = end.y > start.y;
        int x1 = start.x + start.width * (down ? 1 : 2) / 3;
        int x2 = end.x + end.width * (down || from == to ? 1 : 2) / 3;
        int y1 = end.y < start.y ? start.y : start.y + start.height;
        int y2 = down ? end.y : end.y + end.height;
        int bend = end.y == start.y ? Math.max(y1, y2) + (from <= to ? GAP / 2 : GAP) : (y1 + y2) / 2;
        svg.append(fill(
                "<path d=\"M%d %dC%d %d %d %d %d %d\" fill=\"none\" stroke=\"%s\" marker-end=\"url(#tip)\"><title>%s</title></path>\n",
                x1, y1, x1, bend, x2, bend, x2, y2, down ? "#52606d" : "#9aa5b1", escaped(name)));
        labels.append(fill(
                "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" font-size=\"10\" fill=\"#1a66d1\" stroke=\"#fff\" stroke-width=\"3\" paint-order=\"stroke\">%s</text>\n",
                (x1 + x2) / 2,
                bend + (end.y < start.y ? LINE : 0) + (from + to) % 2 * 2 * LINE * (down ? -1 : 0) + 4,
                escaped(cut(name))));
    }
}
