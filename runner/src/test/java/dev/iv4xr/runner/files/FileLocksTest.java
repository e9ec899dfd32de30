package dev.iv4xr.runner.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that the lock on a file holds between processes. */
class FileLocksTest {
    @TempDir
    Path folder;

    @Test
    void processesThatExtendOneFileLoseNothing() throws Exception {
        Path file = Files.writeString(folder.resolve("count"), "");
        List<Process> writers = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            writers.add(new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            Appender.class.getName(),
                            file.toString())
                    .start());
        }
        for (Process writer : writers) {
            assertThat(writer.waitFor()).isZero();
        }

        assertThat(file).hasSize(900);
        assertThat(folder.toFile().list()).containsExactly("count");
    }

    static final class Appender {
        public static void main(String[] args) throws IOException {
            Path file = Path.of(args[0]);
            for (int i = 0; i < 300; i++) {
                FileLocks.whileLocked(file, () -> AtomicFiles.replace(file, Files.readString(file) + "x"));
            }
        }
    }
}
