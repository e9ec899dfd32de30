package dev.iv4xr.reports.output;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.expression.ExpressionValues;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** A CSV file in UTF-8 whose numbers ignore the locale, and whose text no spreadsheet takes for a formula. */
public final class CsvFile implements Closeable {
    private record Cell(@Nullable Object value, String text) {}

    private final PendingFile file;
    private final HeadAndTailWriter rows;
    private final StringBuilder buffer = new StringBuilder();
    /** The latest cell of each column. Most cells of a trace repeat the one above, and need not be quoted again. */
    private final List<Cell> above = new ArrayList<>();

    private int column;

    public CsvFile(OutputFolder folder, String name, List<String> header) throws IOException {
        file = folder.create(name);
        rows = new HeadAndTailWriter(file.stream());
        for (String title : header) {
            above.add(new Cell(null, above.isEmpty() ? "" : ","));
            value(title);
        }
        endRow();
    }

    /** A coordinate or a time, to three decimals. */
    public CsvFile measure(double value) {
        return number(Numbers.text(value));
    }

    private CsvFile number(String digits) {
        buffer.append(column++ == 0 ? "" : ",").append(digits);
        return this;
    }

    /** A number in full, text, or for null an empty cell. */
    public CsvFile value(@Nullable Object value) throws IOException {
        if (value instanceof Long) {
            return number(value.toString());
        }
        if (!Objects.equals(value, above.get(column).value)) {
            StringBuilder cell = new StringBuilder();
            CSVFormat.DEFAULT.print(value == null ? null : text(value), cell, column == 0);
            above.set(column, new Cell(value, cell.toString()));
        }
        buffer.append(above.get(column++).text);
        return this;
    }

    private static String text(Object value) {
        if (value instanceof Double) {
            return ExpressionValues.show(value);
        }
        String text = SourceExcerpt.printable(
                value instanceof String || value instanceof EntityRef
                        ? value.toString()
                        : ExpressionValues.show(value));
        String start = text.stripLeading();
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
    }

    public void endRow() throws IOException {
        buffer.append('\n');
        column = 0;
        if (buffer.length() > 1 << 15) {
            drain();
        }
    }

    private void drain() throws IOException {
        rows.write(buffer.toString().getBytes(StandardCharsets.UTF_8));
        buffer.setLength(0);
    }

    public HeadAndTailWriter rows() {
        return rows;
    }

    public void commit() throws IOException {
        drain();
        rows.writeTail();
        file.commit();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
