package dev.iv4xr.reports.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class HeadAndTailWriterTest {
    @Test
    void onceItStopsGrowingOnlyTheEndIsAdded() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        HeadAndTailWriter records = new HeadAndTailWriter(out);

        records.write("first\n".getBytes(UTF_8));
        records.stopGrowing();
        for (int row = 1; row <= 3000; row++) {
            records.write("%-1023d\n".formatted(row).getBytes(UTF_8));
        }
        records.writeTail();

        assertThat(out.toString(UTF_8).lines().map(String::strip))
                .hasSize(1 + HeadAndTailWriter.MAX_IN_TAIL / 1024)
                .startsWith("first", "1977")
                .endsWith("3000");
    }
}
