package dev.iv4xr.reports.results;

import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;

/** Writes results.json. */
public final class ResultsJsonReporter implements Reporter {

    @Override
    public void update(RunResults run, OutputFolder folder) throws IOException {
        folder.write(StoredResults.NAME, Json.pretty(run.json()));
    }

    @Override
    public void finish(RunResults run, OutputFolder folder) throws IOException {
        update(run, folder);
    }
}
