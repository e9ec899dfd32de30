package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.stream.Stream;

/** trace.csv: a row for each cycle. */
final class TraceCsv extends CsvArtifact {

    TraceCsv(OutputFolder folder, String prefix, Event.EpisodeStarted started) throws IOException {
        super(
                folder,
                prefix,
                "trace",
                Stream.concat(Event.Sample.FIXED_COLUMNS.stream(), started.columns().stream())
                        .toList());
    }

    @Override
    public void on(Event event) throws IOException {
        if (event instanceof Event.Sample sample) {
            Vec3 position = sample.position();
            csv.value(sample.moment().cycle())
                    .measure(sample.moment().time())
                    .value(sample.moment().agent());
            csv.measure(position.x())
                    .measure(position.y())
                    .measure(position.z())
                    .value(sample.goal())
                    .value(sample.action());
            for (Object value : sample.values()) {
                csv.value(value);
            }
            csv.endRow();
        }
    }
}
