package dev.iv4xr.reports.junit;

import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.Reporter;
import dev.iv4xr.reports.results.RunResults;
import java.io.IOException;

/** Writes junit.xml. */
public final class JunitXmlReporter implements Reporter {

    @Override
    public void update(RunResults run, OutputFolder folder) throws IOException {
        folder.write("junit.xml", out -> JunitXml.write(run.summary(), out));
    }

    @Override
    public void finish(RunResults run, OutputFolder folder) throws IOException {
        update(run, folder);
    }
}
