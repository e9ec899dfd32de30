package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.reports.heatmap.CoveragePicture;
import dev.iv4xr.reports.heatmap.Projection;
import dev.iv4xr.reports.output.CsvFile;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** coverage.csv and coverage.png: which squares of the ground were walked on, seen, and missed. */
record CoverageFiles(
        OutputFolder folder, String prefix, String title, Event.GroundCovered covered, Projection projection)
        implements Artifact {
    @Override
    public void on(Event event) {}

    @Override
    public Map<String, String> finish() throws IOException {
        List<String> header =
                projection.isFlat() ? List.of("x", "y", "size", "covered") : List.of("x", "y", "z", "size", "covered");
        try (CsvFile csv = new CsvFile(folder, prefix + "coverage.csv", header)) {
            for (Grid.Cell square :
                    covered.all().stream().sorted(Grid.Cell.ORDER).toList()) {
                projection.space().toEditor(covered.squares().centre(square)).forEach(csv::measure);
                csv.measure(covered.squares().size());
                csv.value(CoveragePicture.Extent.of(square, covered).label()).endRow();
            }
            csv.commit();
        }
        folder.write(
                prefix + "coverage.png",
                new CoveragePicture(title, projection.project(covered), projection.isFlat())::writePng);
        return Map.of("coverage", prefix + "coverage.csv", "coverageImage", prefix + "coverage.png");
    }
}
