package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Plays a table of tests on the closet level, and checks the verdict of each. */
final class VerdictTable {
    private VerdictTable() {}

    /** Each line has a test's keys, then {@code =>}, then its status or, if it fails, the kind of its failure. */
    static SpecRun assertVerdicts(Path folder, String table) throws IOException {
        List<String[]> rows = table.lines().map(line -> line.split(" +=> ")).toList();
        StringBuilder spec = new StringBuilder(Examples.on("closet") + "properties: [agent.health > 0]\ntests:\n");
        for (int i = 0; i < rows.size(); i++) {
            spec.append("- {name: t" + i + ", " + rows.get(i)[0] + "}\n");
        }
        SpecRun run = SpecRun.spec(folder, spec.toString());

        for (int i = 0; i < rows.size(); i++) {
            String status = run.status(i);
            assertThat(status.equals("failed") ? run.failure(i).kind().label() : status)
                    .as(rows.get(i)[0])
                    .isEqualTo(rows.get(i)[1]);
        }
        return run;
    }
}
