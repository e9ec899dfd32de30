package dev.iv4xr.reports.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestFilesTest {
    @TempDir
    Path root;

    @Test
    void aFloodLeavesItsStartAndItsEndAndAWarning() throws IOException {
        OutputFolder folder = new OutputFolder(root);
        folder.prepare(List.of());
        TestFiles files = new TestFiles(folder, "t", "t", error -> {
            throw new UncheckedIOException(error);
        });
        Event flood = new Event.Log("x".repeat(1 << 19));

        files.on(new Event.Log("first"));
        for (int line = 0; line < 600; line++) {
            files.on(flood);
        }
        files.on(new Event.Log("last"));
        for (int shot = 0; shot < 12; shot++) {
            files.on(new Event.Picture("", "screenshot-" + shot + ".png", new byte[1 << 20]));
        }
        files.on(new Event.Picture("screenshot", "failure.png", new byte[1]));
        Path log = root.resolve(files.finish().get("log"));

        assertThat(Files.size(log)).isBetween(256L << 20, 258L << 20);
        try (var lines = Files.lines(log)) {
            assertThat(lines.filter(line -> line.length() < 10)).containsExactly("first", "last");
        }
        assertThat(log.resolveSibling("screenshot-0.png")).exists();
        assertThat(log.resolveSibling("screenshot-11.png")).doesNotExist();
        assertThat(log.resolveSibling("failure.png")).exists();
        assertThat(files.warning().orElseThrow()).contains("256 MB", "game.log", "screenshots");
    }
}
