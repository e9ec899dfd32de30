package dev.iv4xr.godot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.testkit.GameFixture;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding and starting the engine, with shell scripts in its place. */
@Needs("sh")
class GodotLauncherTest {
    @TempDir
    Path home;

    @TempDir
    Path project;

    @BeforeEach
    void writeProject() throws IOException {
        Files.writeString(project.resolve("project.godot"), "config_version=5\nrun/main_scene=\"res://main.tscn\"\n");
    }

    /** @param rest what it does when it is not asked for its version */
    private Path engine(String name, String version, String rest) throws IOException {
        Path script = Files.writeString(
                home.resolve(name), "#!/bin/sh\n[ \"$1\" != --version ] || { echo '" + version + "'; exit; }\n" + rest);
        assertThat(script.toFile().setExecutable(true)).isTrue();
        return script;
    }

    private GameFixture fixture(String... variables) {
        Map<String, String> environment = new HashMap<>(Map.of("HOME", home.toString(), "PATH", home.toString()));
        for (int i = 0; i < variables.length; i += 2) {
            environment.put(variables[i], variables[i + 1]);
        }
        return new GameFixture(new GodotConnector(environment)).option("project", project);
    }

    private static void assertUnavailable(GameFixture fixture, String... words) {
        assertThatThrownBy(fixture::start)
                .hasMessageContainingAll(words)
                .isInstanceOfSatisfying(
                        GameException.class,
                        fault -> assertThat(fault.fault()).isEqualTo(GameException.Fault.UNAVAILABLE));
    }

    @Test
    void aMissingEngineIsNamedByWhereItWasLookedFor() {
        assertUnavailable(fixture(), "Godot 4 was not found");
        assertUnavailable(fixture("GODOT", "nowhere"), "GODOT is nowhere, which is not on the PATH");
        assertUnavailable(
                fixture("GODOT_BIN", "other").option("binary", home.resolve("gone")), "'binary' is", "no program");
    }

    @ParameterizedTest
    @CsvSource({
        "3.6.stable.official.de2f0f147, needs Godot 4",
        "4.4.1.stable.official.49a5bc7b6, from 4.5 on",
        "Python 3.11.2, does not answer --version as Godot does"
    })
    void anotherProgramOrVersionIsRefused(String version, String message) throws IOException {
        engine("godot", version, "");
        assertUnavailable(fixture(), message, version);
    }

    @Test
    void aCSharpProjectTakesTheFirstEngineWithDotNet() throws IOException {
        Files.writeString(project.resolve("Game.csproj"), "");
        engine("godot4", "4.5.stable.official.876b29033", "");
        assertUnavailable(fixture(), "the project uses C#");
        engine("godot", "4.10.stable.mono.official.876b29033", "echo \"$@\"; exit 9");
        assertUnavailable(fixture(), "cannot import", "code 9", "--import --build-solutions");
    }

    @Test
    void anImportCanBeCancelledAndLeavesNoProcess() throws IOException {
        Path pid = home.resolve("pid");
        engine(
                "godot",
                "4.5.stable",
                "echo $$ > '" + pid + ".new'; mv '" + pid + ".new' '" + pid + "'; exec sleep 600");
        GameFixture fixture = fixture();
        Site.Listener impatient = new Site.Listener() {
            @Override
            public void log(String line) {}

            @Override
            public boolean isCancelled() {
                return Files.exists(pid);
            }
        };
        assertThatThrownBy(() -> fixture.connector()
                        .start(new Site(
                                Address.FREE, null, Duration.ofSeconds(1), true, impatient, fixture.arguments())))
                .hasMessageContaining("timeout, importing the project");
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())))
                .isEmpty();
    }

    @Test
    void aDisplayThatCannotBeUsedIsDoneWithoutUnlessItWasAskedFor() throws IOException {
        engine("godot", "4.5.stable", """
   case "$*" in *--import*) exit;; *--headless*) exit 5;; esac
   echo 'ERROR: Unable to create DisplayServer, all display drivers failed.'
   exec sleep 600""");
        GameFixture fixture = fixture("DISPLAY", "unusable");
        assertUnavailable(fixture, "exited with code 5");
        assertThat(fixture.log()).singleElement().asString().contains("runs headless");
        assertUnavailable(fixture().option("headless", "false"), "cannot draw on the display");
    }

    @Test
    void aCompileErrorEndsTheWaitForAnEngineThatStaysUp() throws IOException {
        engine("godot", "4.5.stable", """
    case "$*" in *--import*) exit;; esac
    echo "$IV4XR_GODOT in $PWD"
    echo 'SCRIPT ERROR: Parse Error: Expected a name.'
    echo '          at: GDScript::reload (res://hero/hero.gd:7)'
    exec sleep 600""");
        GameFixture fixture = fixture().option("agent", "Hero \"$1\"");
        assertUnavailable(fixture, project.resolve("hero/hero.gd") + ":7 does not compile: Expected a name.");
        assertThat(fixture.log()).contains("{\"agent\":\"Hero \\\"$1\\\"\"} in " + project);
    }
}
