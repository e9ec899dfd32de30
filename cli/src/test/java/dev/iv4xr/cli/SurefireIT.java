package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the sample project with Maven itself. The packaged jar stands in for artifacts that are not installed yet. */
class SurefireIT {
    @TempDir
    Path folder;

    private CommandRun maven(String... flags) throws Exception {
        FileUtils.copyDirectory(
                CommandRun.ROOT.resolve("samples/maven/src").toFile(),
                folder.resolve("src").toFile());
        Files.writeString(
                folder.resolve("pom.xml"),
                Files.readString(CommandRun.ROOT.resolve("samples/maven/pom.xml"))
                        .replaceAll(
                                "(<artifactId>iv4xr-[\\s\\S]*?)<scope>test</scope>",
                                "$1<scope>system</scope><systemPath>" + Jar.FILE + "</systemPath>"));
        Process process = new ProcessBuilder(Stream.concat(Stream.of("mvn", "--batch-mode", "test"), Stream.of(flags))
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new CommandRun(process.waitFor(), out, "", null);
    }

    @Test
    void theSamplePasses() throws Exception {
        CommandRun run = maven();

        assertThat(run.out()).contains("Tests run: 2, Failures: 0, Errors: 0", "BUILD SUCCESS");
    }

    @Test
    void aFailingSpecFailsTheBuildAtItsLine() throws Exception {
        CommandRun run = maven("-Div4xr.param.button=dummy");

        assertThat(run.out())
                .contains("Tests run: 2, Failures: 1", "corridor.yaml:10:", "`it.isOpen` is false for door1");
        assertThat(run.exit()).isNotZero();
    }

    @Test
    void aMistakeFailsTheBuild() throws Exception {
        CommandRun run = maven("-Div4xr.param.buton=dummy");

        assertThat(run.out()).contains("did you mean 'button'?");
        assertThat(run.exit()).isNotZero();
    }
}
