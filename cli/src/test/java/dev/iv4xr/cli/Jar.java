package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** Runs the packaged command as a separate process. */
record Jar(Process process, Path output, Path results) implements AutoCloseable {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin/java").toString();
    static final String FILE = Path.of("target/iv4xr.jar").toAbsolutePath().toString();

    static Jar start(Path folder, List<String> javaOptions, Object... args) throws IOException {
        // A build in the background of a shell ignores SIGINT, and the command would inherit that.
        List<String> command = Stream.of(
                        OS.LINUX.isCurrentOs() ? List.of("env", "--default-signal=INT", JAVA) : List.of(JAVA),
                        javaOptions,
                        List.of("-jar", FILE),
                        List.of(args))
                .flatMap(List::stream)
                .map(String::valueOf)
                .toList();
        Path output = Files.createTempFile(folder, "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command);
        // Otherwise the failures that tests provoke would appear in the CI server's own summary.
        builder.environment().remove("GITHUB_ACTIONS");
        return new Jar(
                builder.directory(folder.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(output.toFile())
                        .start(),
                output,
                folder.resolve("iv4xr-results"));
    }

    /** Waits for a file to hold some text. The test's own timeout bounds it. */
    void await(Path file, String text) throws IOException, InterruptedException {
        while (!Files.exists(file) || !new String(Files.readAllBytes(file), StandardCharsets.UTF_8).contains(text)) {
            assertThat(process.isAlive()).as(Files.readString(output)).isTrue();
            Thread.sleep(50);
        }
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    CommandRun finish() throws IOException, InterruptedException {
        return new CommandRun(process.waitFor(), Files.readString(output), "", results);
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    /** Copies the launcher script to a place where it finds this jar, so that it builds nothing. */
    static Path launcher(Path folder) throws IOException {
        Path root = folder.resolve(".checkout");
        Path built = Files.createDirectories(root.resolve("cli/target/launcher"));
        Files.createSymbolicLink(built.resolve("iv4xr.jar"), Path.of(FILE));
        Files.createSymbolicLink(root.resolve("config"), CommandRun.ROOT.resolve("config"));
        Files.createFile(built.resolve("stamp"));
        return Files.copy(CommandRun.ROOT.resolve("iv4xr"), root.resolve("iv4xr"), StandardCopyOption.COPY_ATTRIBUTES);
    }
}
