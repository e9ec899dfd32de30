package dev.iv4xr.scriptless;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.artifact.CsvArtifact;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.scriptless.explorer.ActionChosen;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Writes steps.csv: each choice of a scriptless test, with the coverage at that moment. */
final class StepsCsv extends CsvArtifact {
    private static final List<String> COLUMNS =
            List.of("cycle", "time", "wallSeconds", "sequence", "state", "chosen", "offered", "screenshot");

    StepsCsv(OutputFolder folder, String prefix, ActionChosen first) throws IOException {
        super(
                folder,
                prefix,
                "steps",
                Stream.concat(COLUMNS.stream(), first.coverage().keySet().stream())
                        .toList());
    }

    @Override
    public void on(Event event) throws IOException {
        if (event instanceof ActionChosen choice) {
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
