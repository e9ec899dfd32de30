package dev.iv4xr.reports.heatmap;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.reports.output.CsvFile;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Writes and reads heatmap.csv. */
public final class HeatmapCsv {
    private static final List<String> FIXED = List.of("x", "y", "z", "visits");
    private static final List<String> FIXED_IF_FLAT = List.of("x", "y", "size", "visits");
    private static final String MEAN = "_mean";

    private HeatmapCsv() {}

    /** @param columns the names of all the heatmap's columns, of which the numeric ones are written */
    public static void write(
            OutputFolder folder, String name, List<String> columns, Heatmap heatmap, Projection projection)
            throws IOException {
        int[] numeric =
                IntStream.range(0, columns.size()).filter(heatmap::isNumeric).toArray();
        List<String> header = new ArrayList<>(projection.isFlat() ? FIXED_IF_FLAT : FIXED);
        for (int column : numeric) {
            header.add(columns.get(column) + MEAN);
            header.add(columns.get(column) + "_max");
        }
        try (CsvFile csv = new CsvFile(folder, name, header)) {
            for (Map.Entry<Heatmap.Cell, Heatmap.Tally> entry : heatmap.cells().entrySet()) {
                Heatmap.Tally tally = entry.getValue();
                Heatmap.Cell cell = entry.getKey();
                if (projection.isFlat()) {
                    projection
                            .toEditor(new Vec3((double) cell.x(), 0, (double) cell.z()))
                            .forEach(csv::measure);
                    csv.measure(projection.cell());
                } else {
                    csv.value(cell.x()).value(cell.y()).value(cell.z());
                }
                csv.value(tally.visits());
                for (int column : numeric) {
                    csv.value(tally.mean(column)).value(tally.max(column));
                }
                csv.endRow();
            }
            csv.commit();
        }
    }

    /** The trace columns that a file has. */
    public static List<String> columns(Path file) throws IOException {
        List<String> columns = new ArrayList<>();
        read(file, (names, rows) -> columns.addAll(names));
        return columns;
    }

    /** @param columns the heatmap's, which include the file's */
    public static void addTo(Heatmap heatmap, List<String> columns, Path file, Projection projection)
            throws IOException {
        read(
                file,
                (names, rows) -> rows.forEachRemaining(row -> {
                    Heatmap.Cell cell = Heatmap.Cell.at(projection.fromEditor(
                            row.stream().limit(3).map(Double::valueOf).toList()));
                    long visits = Long.parseLong(row.get(3));
                    heatmap.add(cell, visits);
                    for (int i = 0; i < names.size(); i++) {
                        int at = FIXED.size() + 2 * i;
                        if (!row.get(at).isEmpty()) {
                            heatmap.add(
                                    cell,
                                    columns.indexOf(names.get(i)),
                                    visits,
                                    Double.parseDouble(row.get(at)),
                                    Double.parseDouble(row.get(at + 1)));
                        }
                    }
                }));
    }

    private static void read(Path file, BiConsumer<List<String>, Iterator<CSVRecord>> reader) throws IOException {
        try (CSVParser parser = CSVParser.parse(file, StandardCharsets.UTF_8, CSVFormat.DEFAULT)) {
            Iterator<CSVRecord> rows = parser.iterator();
            CSVRecord header = rows.next();
            List<String> names = new ArrayList<>();
            for (int i = FIXED.size(); i < header.size(); i += 2) {
                names.add(header.get(i).substring(0, header.get(i).length() - MEAN.length()));
            }
            reader.accept(names, rows);
        } catch (UncheckedIOException | NumberFormatException | IndexOutOfBoundsException | NoSuchElementException e) {
            throw new IOException("it is damaged", e);
        }
    }
}
