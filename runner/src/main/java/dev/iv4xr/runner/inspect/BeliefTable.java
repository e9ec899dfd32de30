package dev.iv4xr.runner.inspect;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.specs.expression.ExpressionValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts what an agent believes into a table. */
final class BeliefTable {
    private BeliefTable() {}

    static List<String> of(Belief belief) {
        Entity self = belief.now().self();
        List<String> lines = new ArrayList<>();
        lines.add(self.id() + " is at " + self.position() + " in cycle " + belief.cycle() + ". "
                + properties(self.properties()));
        lines.add("world: " + properties(belief.now().world()));
        List<List<String>> rows = new ArrayList<>(List.of(List.of("id", "type", "position", "sight", "properties")));
        for (Entity entity : belief.entities()) {
            rows.add(List.of(
                    entity.id(),
                    entity.type(),
                    entity.position().toString(),
                    belief.sees(entity.id()) ? "in view" : "remembered",
                    properties(entity.properties())));
        }
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        for (List<String> row : rows) {
            lines.add(IntStream.range(0, row.size())
                    .mapToObj(
                            i -> row.get(i) + " ".repeat(widths[i] - row.get(i).length()))
                    .collect(Collectors.joining("  ", "  ", ""))
                    .stripTrailing());
        }
        return rows.size() == 1
                ? List.of(lines.get(0), lines.get(1), "Nothing has been seen yet; try explore.")
                : lines;
    }

    private static String properties(Map<String, Object> properties) {
        return new TreeMap<>(properties)
                .entrySet().stream()
                        .map(entry -> entry.getKey() + " = " + ExpressionValues.show(entry.getValue()))
                        .collect(Collectors.joining(", "));
    }
}
