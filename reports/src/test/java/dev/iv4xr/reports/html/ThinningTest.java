package dev.iv4xr.reports.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThinningTest {
    private static final NavigableSet<Long> FAILURE = new TreeSet<>(List.of(3333L));

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private List<String> lines() {
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }

    @Test
    void aLongTraceKeepsWholeCyclesTheLastAndThoseBeforeAFailure() throws IOException {
        StringBuilder trace = new StringBuilder("cycle,agent\n");
        for (int cycle = 0; cycle <= 5007; cycle++) {
            trace.append(cycle + ",ann\n" + cycle + ",bob\n");
        }
        CsvThinning.copy(Files.writeString(folder.resolve("trace.csv"), trace), 1000, FAILURE, out);

        assertThat(lines())
                .startsWith("cycle,agent", "0,ann", "0,bob", "1000,ann")
                .containsSequence("3000,bob", "3233,ann")
                .endsWith("3333,bob", "4000,ann", "4000,bob", "5000,ann", "5000,bob", "5007,ann", "5007,bob")
                .hasSize(1 + 2 * (6 + 101 + 1));
    }

    @Test
    void aCrowdIsThinnedWhileADoorAndAFailureStayExact() throws IOException {
        StringBuilder recording = new StringBuilder("{\"version\":1}\n");
        for (int cycle = 0; cycle <= 5000; cycle++) {
            recording.append("{\"cycle\":" + cycle + ",\"agent\":\"a\",\"saw\":[{\"id\":\"orc\",\"x\":" + cycle + "}");
            recording.append(cycle % 1111 == 7 ? ",{\"id\":\"door\"}]" : "]");
            recording
                    .append(cycle == 4100 ? ",\"gone\":[\"key\"]" : "")
                    .append(cycle > 4200 ? ",\"dead\":true}\n" : "}\n");
        }
        BeliefChanges changes = new BeliefChanges(FAILURE, 20_000);
        changes.copy(Files.writeString(folder.resolve("recording.jsonl"), recording), out);

        assertThat(out.size()).isLessThan(30_000);
        assertThat(changes.longest()).isGreaterThan(1);
        assertThat(lines())
                .filteredOn(line -> line.contains("door"))
                .map(line -> line.substring(1, line.indexOf(',')))
                .containsExactly("7", "1118", "2229", "3340", "4451");
        assertThat(lines())
                .contains("[3333,\"a\",\"entity\",\"orc\",{\"id\":\"orc\",\"x\":3333}]")
                .contains("[5000,\"a\",\"entity\",\"orc\",{\"id\":\"orc\",\"x\":5000}]")
                .containsOnlyOnce("[4100,\"a\",\"entity\",\"key\",null]", "[4201,\"a\",\"dead\",\"\",true]");
    }
}
