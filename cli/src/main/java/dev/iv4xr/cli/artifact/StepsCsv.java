package dev.iv4xr.cli.artifact;

import dev.iv4xr.cli.output.OutputFolder;
import dev.iv4xr.engine.event.Event;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** steps.csv: each choice of a scriptless test, with what had been covered by then. */
final class StepsCsv extends CsvArtifact {
    private static final List<String> COLUMNS =
            List.of("cycle", "time", "wallSeconds", "sequence", "state", "chosen", "offered", "screenshot");

    StepsCsv(OutputFolder folder, String prefix, Event.ActionChosen first) throws IOException {
        super(
                folder,
                prefix,
                "steps",
                Stream.concat(COLUMNS.stream(), first.coverage().keySet().stream())
                        .toList());
    }

    @Override
    public void on(Event event) throws IOException {
        if (event instanceof Event.ActionChosen choice) {
            csv.value(choice.moment().cycle()).measure(choice.moment().time()).measure(choice.wallSeconds());
            csv.measure(choice.sequence()).measure(choice.state());
            csv.value(choice.chosen())
                    .value(String.join("; ", choice.offered()))
                    .value(choice.picture());
            for (double measure : choice.coverage().values()) {
                csv.value(measure);
            }
            csv.endRow();
        }
    }
}
