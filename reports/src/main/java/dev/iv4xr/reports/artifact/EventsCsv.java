package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.List;

/** events.csv: goals, verdicts, interactions, coverage points and warnings. */
final class EventsCsv extends CsvArtifact {

    EventsCsv(OutputFolder folder, String prefix) throws IOException {
        super(folder, prefix, "events", List.of("cycle", "time", "agent", "kind", "name", "detail"));
    }

    @Override
    public void on(Event event) throws IOException {
        if (event instanceof Event.AgentEvent agentEvent) {
            Event.Moment moment = agentEvent.moment();
            csv.value(moment.cycle()).measure(moment.time()).value(moment.agent());
            csv.value(agentEvent.kind().toString())
                    .value(agentEvent.name())
                    .value(agentEvent.detail())
                    .endRow();
        }
    }
}
