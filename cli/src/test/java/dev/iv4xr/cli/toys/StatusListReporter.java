package dev.iv4xr.cli.toys;

import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.Reporter;
import dev.iv4xr.reports.results.RunResults;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;

/** A toy reporter, which lists the status of each test. */
public final class StatusListReporter implements Reporter {

    @Override
    public void finish(RunResults run, OutputFolder folder) throws IOException {
        String lines = run.summary().tests().stream()
                .map(test -> test.status().label() + " " + test.name() + "\n")
                .collect(Collectors.joining());
        folder.write("statuses.txt", out -> out.write(lines.getBytes(StandardCharsets.UTF_8)));
    }
}
