package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.reports.heatmap.CoveragePicture;
import dev.iv4xr.reports.output.CsvFile;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** coverage.csv and coverage.png: which squares of the ground were walked on, seen, and missed. */
record CoverageFiles(OutputFolder folder, String prefix, String title, Event.GroundCovered covered)
        implements Artifact {
    @Override
    public void on(Event event) {}

    @Override
    public Map<String, String> finish() throws IOException {
        try (CsvFile csv = new CsvFile(folder, prefix + "coverage.csv", List.of("x", "y", "z", "size", "covered"))) {
            for (Grid.Cell square :
                    covered.all().stream().sorted(Grid.Cell.ORDER).toList()) {
                Vec3 middle = covered.squares().centre(square);
                csv.measure(middle.x())
                        .measure(middle.y())
                        .measure(middle.z())
                        .measure(covered.squares().size());
                csv.value(CoveragePicture.Extent.of(square, covered).label()).endRow();
            }
            csv.commit();
        }
        folder.write(prefix + "coverage.png", new CoveragePicture(title, covered)::writePng);
        return Map.of("coverage", prefix + "coverage.csv", "coverageImage", prefix + "coverage.png");
    }
}
