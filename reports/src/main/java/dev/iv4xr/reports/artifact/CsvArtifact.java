package dev.iv4xr.reports.artifact;

import dev.iv4xr.reports.output.CsvFile;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A CSV file that grows as a test runs. */
public abstract class CsvArtifact implements GrowingArtifact {
    public final CsvFile csv;
    private final String key;
    private final Map<String, String> files;

    /** @param key its name in results.json, and the stem of its file */
    public CsvArtifact(OutputFolder folder, String prefix, String key, List<String> header) throws IOException {
        this.key = key;
        String name = prefix + key + ".csv";
        csv = new CsvFile(folder, name, header);
        files = Map.of(key, name);
    }

    @Override
    public long size() {
        return csv.rows().size();
    }

    @Override
    public String stopGrowing() {
        csv.rows().stopGrowing();
        return key + ".csv gets only its last rows";
    }

    @Override
    public Map<String, String> finish() throws IOException {
        csv.commit();
        return files;
    }

    @Override
    public void close() throws IOException {
        csv.close();
    }
}
