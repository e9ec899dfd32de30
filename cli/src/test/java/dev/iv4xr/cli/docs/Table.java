package dev.iv4xr.cli.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Markdown table, which leaves out any column that is empty in every row. */
final class Table {
    private final List<String> headings;
    private final List<List<String>> rows = new ArrayList<>();

    Table(String... headings) {
        this.headings = List.of(headings);
    }

    static String code(String text) {
        return text.isEmpty() ? "" : "`" + text + "`";
    }

    void add(String... cells) {
        rows.add(List.of(cells));
    }

    String markdown() {
        List<Integer> columns = IntStream.range(0, headings.size())
                .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .boxed()
                .toList();
        return line(headings, columns)
                + "|---".repeat(columns.size()) + "|\n"
                + rows.stream().map(row -> line(row, columns)).collect(Collectors.joining());
    }

    private static String line(List<String> cells, List<Integer> columns) {
        return columns.stream()
                .map(column -> cells.get(column).replace("|", "\\|"))
                .map(cell -> cell.isEmpty() ? " " : " " + cell + " ")
                .collect(Collectors.joining("|", "|", "|\n"));
    }
}
