package dev.iv4xr.godot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import dev.iv4xr.testkit.Needs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The add-on's checkpoints, in the real engine. */
@Needs("godot")
class GodotCheckpointsTest {
    private static final Path CAVE = Path.of("src/test/resources/cave");
    private static final Path SAMPLES = Path.of("../bridges/godot/godot4");

    @Test
    void playThatIsRestoredAfterEachCycleEqualsUnbrokenPlay() {
        List<Command> inputs = new ArrayList<>();
        for (int cycle = 0; cycle < 50; cycle++) {
            String way = cycle < 20 || cycle > 35 ? "right" : "left";
            inputs.add(cycle > 20 && cycle % 7 < 2 ? hold(way, "jump") : hold(way));
        }
        List<List<Object>> unbroken = new ArrayList<>();
        try (GameDriver game = start(CAVE)) {
            assertThat(game.entities()).extracting(Entity::id).contains("Gem", "Pearl", "Ruby");
            for (Command input : inputs) {
                game.step(input);
                unbroken.add(comparable(game.view()));
            }
            assertThat(game.view().world().toString()).contains("coin=2", "splash", "dry", "echo", "glint", "release");
            assertThat(game.entities())
                    .extracting(Entity::id)
                    .contains("Puddle")
                    .doesNotContain("Gem", "Pearl", "Ruby", "Coin1");
        }

        try (GameDriver game = start(CAVE)) {
            Random random = new Random(1);
            List<String> checkpoints = new ArrayList<>();
            for (int cycle = 0; cycle < inputs.size(); cycle++) {
                checkpoints.add(game.session().save());
                List<Object> saved = comparable(game.observe());
                // Fainting reloads the scene after an await, which the shortest detours leave under way.
                game.step(hold("right", random.nextBoolean() ? "faint" : "jump"), 1 + random.nextInt(6));
                game.session().restore(checkpoints.get(random.nextInt(checkpoints.size())));
                game.step(hold("left"));
                game.session().restore(checkpoints.get(cycle));
                assertThat(comparable(game.observe())).as("save %d", cycle).isEqualTo(saved);
                game.step(inputs.get(cycle));
                assertThat(comparable(game.view())).as("cycle %d", cycle).isEqualTo(unbroken.get(cycle));
            }
        }
    }

    @Test
    void aCheckpointThatIsLostIsRefusedAndTheOthersStillWork() {
        try (GameDriver game = start(CAVE)) {
            String start = game.session().save();
            String forgotten = game.session().save();
            game.session().forget(List.of(forgotten));
            game.press("nap");
            String napping = game.session().save();
            game.idle(5);

            assertThatThrownBy(() -> game.session().restore(forgotten)).hasMessageContaining("no checkpoint");
            assertThatThrownBy(() -> game.session().restore(napping)).hasMessageContaining("await");
            game.session().restore(start);
            game.idle(8);
            assertThat(game.view().world().toString()).contains("glint").doesNotContain("woke");

            game.reset(1);
            assertThatThrownBy(() -> game.session().restore(start)).hasMessageContaining("no checkpoint");
            game.press("knot");
            String knotted = game.session().save();
            assertThatThrownBy(() -> game.session().restore(knotted)).hasMessageContaining("contains itself");
        }
    }

    @Test
    void aLongStepReportsWhatCameAndWentDuringIt() {
        try (GameDriver game = start(CAVE)) {
            String start = game.session().save();
            game.idle(15);
            Observation byCycles = game.view();
            game.session().restore(start);
            game.step(Command.IDLE, 15);

            assertThat(game.view().gone()).contains("Drip");
            assertThat(game.view().world()).isEqualTo(byCycles.world());
            assertThat(game.position()).isEqualTo(byCycles.self().position());
        }
    }

    @Test
    void aJumpAndAPauseInThreeDimensionsOutlastAChangeOfScene() {
        try (GameDriver game = start(SAMPLES.resolve("courtyard"))) {
            String title = game.session().save();
            List<Object> atTitle = comparable(game.observe());
            game.click("Play");
            game.idle(6);
            assertThat(game.view().grounded()).isTrue();
            game.press("jump", "move_right");
            game.press("pause");
            String paused = game.session().save();
            List<Object> landed = resume(game);

            game.session().restore(title);
            assertThat(comparable(game.observe())).isEqualTo(atTitle);
            game.session().restore(paused);
            assertThat(game.observe().grounded()).isFalse();
            assertThat(game.view().world()).containsEntry("paused", true);
            assertThat(resume(game)).isEqualTo(landed);
        }
    }

    private static List<Object> resume(GameDriver game) {
        game.click("Resume");
        game.step(hold("move_forward"), 12);
        assertThat(game.view().grounded()).isTrue();
        return comparable(game.view());
    }

    private static GameDriver start(Path project) {
        return new GameFixture(new GodotConnector())
                .option("project", project.toAbsolutePath())
                .start();
    }

    private static Command hold(String... controls) {
        return new Command.Input(Stream.of(controls).collect(Collectors.toMap(name -> name, name -> 1.0)));
    }

    private static List<Object> comparable(Observation view) {
        return Arrays.asList(
                view.time(), view.self(), view.grounded(), view.world(), view.scene(), view.entities(), view.widgets());
    }
}
