package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** trace.csv: a row for each cycle. In a flat scene z is empty, and so are x and y while the agent has no body. */
final class TraceCsv extends CsvArtifact {
    private final Space first;
    private final Map<String, Space> spaces = new HashMap<>();
    private final Map<String, Boolean> hasBody = new HashMap<>();

    TraceCsv(OutputFolder folder, String prefix, Event.EpisodeStarted started) throws IOException {
        super(
                folder,
                prefix,
                "trace",
                Stream.concat(Event.Sample.FIXED_COLUMNS.stream(), started.columns().stream())
                        .toList());
        first = started.arena().space();
    }

    @Override
    public void on(Event event) throws IOException {
        if (event instanceof Event.SceneEntered entered) {
            spaces.put(entered.moment().agent(), entered.space());
        } else if (event instanceof Event.WorldReset) {
            spaces.clear();
        } else if (event instanceof Event.Exchange exchange) {
            hasBody.put(
                    exchange.moment().agent(), exchange.reply().observation().hasBody());
        } else if (event instanceof Event.Sample sample) {
            csv.value(sample.moment().cycle())
                    .measure(sample.moment().time())
                    .value(sample.moment().agent());
            position(sample);
            csv.value(sample.goal()).value(sample.action());
            for (Object value : sample.values()) {
                csv.value(value);
            }
            csv.endRow();
        }
    }

    private void position(Event.Sample sample) throws IOException {
        Space space = spaces.getOrDefault(sample.moment().agent(), first);
        List<Double> coordinates =
                space.isFlat() && !hasBody.getOrDefault(sample.moment().agent(), true)
                        ? List.of()
                        : space.toEditor(sample.position());
        coordinates.forEach(csv::measure);
        for (int axis = coordinates.size(); axis < 3; axis++) {
            csv.value(null);
        }
    }
}
