package dev.iv4xr.godot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.testkit.GameFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GodotOptionsTest {
    @TempDir
    Path project;

    private List<Preview.Problem> problems(String file, String option, String value) throws IOException {
        Files.writeString(project.resolve("project.godot"), file.replace(';', '\n'));
        GameFixture fixture =
                new GameFixture(new GodotConnector()).option("project", project).option(option, value);
        return fixture.connector().preview(fixture.arguments()).problems();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
   config_version=4;run/main_scene="a" | agent      | Hero           | project    | Godot 3
   config_version=5                    | agent      | Hero           | project    | no main scene
            run/main_loop_type="Loop"           | agent      | Hero           | project    | main loop of its own
   config_version=5                    | scene      | res://no.tscn  | scene      | has no scene res://no.tscn
   run/main_scene="a"                  | space      | topdown        | space      | did you mean 'top-down'?
   run/main_scene="a"                  | navigation | graph          | navigation | unknown value
   run/main_scene="a"                  | headless   | yes            | headless   | unknown value
   run/main_scene="a"                  | sight      | 0              | sight      | above 0
   run/main_scene="a"                  | reach      | far            | reach      | above 0
   """)
    void aMistakeIsFoundWithoutTheEngine(String file, String option, String value, String blamed, String message)
            throws IOException {
        assertThat(problems(file, option, value)).singleElement().satisfies(problem -> {
            assertThat(problem.option()).isEqualTo(blamed);
            assertThat(problem.message()).contains(message);
        });
    }

    @Test
    void aSceneStandsInForTheMainOne() throws IOException {
        Files.writeString(project.resolve("level.tscn"), "");
        assertThat(problems("config_version=5", "scene", "res://level.tscn")).isEmpty();
    }
}
