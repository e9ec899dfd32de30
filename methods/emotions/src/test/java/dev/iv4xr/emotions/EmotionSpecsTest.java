package dev.iv4xr.emotions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs specs with {@code emotions} through the command, on the simulator. */
class EmotionSpecsTest {
    private static final String TO_THE_FINISH =
            "[interact: button1, interact: button2, wait: {cycles: 20}, {approach: Finish, within: 0.3}, wait: {until: world.gameOver}]";

    @TempDir
    Path folder;

    private static List<String> felt(CommandRun run, int test, String goal) throws IOException {
        return run.csv(test, "events").stream()
                .filter(row ->
                        row.get("kind").equals("emotion") && row.get("detail").contains(goal))
                .map(row -> row.get("name") + " " + row.get("detail").replace(" toward " + goal + ",", ""))
                .toList();
    }

    @Test
    void theReadyPlayerFeelsWhatTheFormulasGive() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("gauntlet") + """
                emotions: lab-recruits
                trace: {fear: "emotion('fear', 'finish')", ../Odds: "likelihood('finish') + emotion('joy')", health: agent.health}
                tests:
                  - {name: wins, goal: %1$s}
                  - {name: key, emotions: {with: {key-door: door2, max-score: 100}, threshold: {fear: 440}}, goal: %1$s}
                  - {name: dies, goal: [interact: button1, interact: button2, interact: button1]}
                  - {name: shuts, goal: [interact: button1, wait: {cycles: 20}, interact: button1]}
                """.formatted(TO_THE_FINISH));

        assertThat(felt(run, 0, "finish"))
                .containsExactly(
                        "hope 600 at door-opens (door1)",
                        "fear 430 at hurt",
                        "fear 460 at hurt",
                        "hope 640 at door-opens (door2)",
                        "joy 800 at completion",
                        "satisfaction 1000 at completion");
        assertThat(felt(run, 1, "finish"))
                .containsExactly(
                        "hope 600 at door-opens (door1)",
                        "fear 20 at hurt",
                        "joy 800 at key-door-opens",
                        "satisfaction 1000 at completion");
        assertThat(felt(run, 1, "score"))
                .startsWith("hope 255 at points", "hope 305 at points")
                .endsWith("joy 10 at points");
        assertThat(felt(run, 2, "finish")).endsWith("distress 10 at death", "disappointment 1000 at death");
        assertThat(felt(run, 3, "finish")).endsWith("fear 500 at door-closes (door1)");

        List<Double> fear = run.csv(0, "trace").stream()
                .map(row -> Double.valueOf(row.get("fear")))
                .toList();
        // 460 e^-0.1, twenty cycles on.
        assertThat(fear.get(fear.indexOf(460.0) + 20)).isEqualTo(416);
        assertThat(run.csv(0, "heatmap"))
                .filteredOn(cell -> !cell.get("x").equals("14"))
                .allMatch(cell -> cell.get("fear_max").equals("0") == (Integer.parseInt(cell.get("x")) < 14));
        assertThat(run.test(0).get("artifacts").fieldNames())
                .toIterable()
                .filteredOn(name -> name.startsWith("heatmapImage-"))
                .containsExactly("heatmapImage-2", "heatmapImage-fear");
        assertThat(Files.readAllBytes(run.artifact(0, "heatmapImage-fear")))
                .isNotEqualTo(Files.readAllBytes(run.artifact(0, "heatmapImage")));
    }

    @Test
    void aPropertyAboutFearFailsWhereThereIsNone() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("gauntlet") + """
                emotions: lab-recruits
                properties:
                  - until: ["!world.gameOver", "emotion('fear', 'finish') > prev.emotion('fear', 'finish')"]
                tests:
                  - {name: timid, goal: %1$s}
                  - {name: bold, emotions: {events: {hurt: off}}, goal: %1$s}
                """.formatted(TO_THE_FINISH));

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.verdict(1)).startsWith("property: ").contains("prev.emotion('fear', 'finish') = 0");
    }

    @Test
    void anEventAboutAnEntityThatWasNeverSeenGivesAWarning() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("gauntlet") + """
                emotions:
                  goals: {calm: {}}
                  events:
                    trap: {when: "entity('trap').isOpen", affects: {calm: {by: -10}}}
                    late: {when: "entity('Finish').id == 'x'", affects: {calm: {by: -10}}}
                tests: [{name: t, properties: [never: emotion('fear') > 0], goal: %s}]
                """.formatted(TO_THE_FINISH));

        assertThat(run.out())
                .containsOnlyOnce("warning")
                .contains("the event 'trap': it never happened, because 'trap' was never seen");
    }

    @Test
    void aPlayerOfYourOwnIsIncludedAndEachAgentFeelsForItself() throws IOException {
        Files.writeString(folder.resolve("player.yaml"), """
                emotions:
                  goals: {it: {significance: 2, initial: none}}
                  events:
                    every: {when: vars.size() > 0, affects: {it: {by: 20, up-to: 80}}}
                    once: {becomes: "vars.size() > 0 && 'it' != ''", affects: {it: {by: -5}}}
                  decay: 0
                """);
        CommandRun run = CommandRun.spec(folder, CommandRun.on("relay") + """
                include: player.yaml
                tests:
                  - name: team
                    agents:
                      ann:
                        goal:
                          - set: {go: 1}
                          - wait: {cycles: 1}
                          - assert: likelihood('it') == 65 && prev.likelihood('it') == 50 && emotion('fear') == 70
                          - wait: {cycles: 9}
                          - assert: likelihood('it') == 80 && emotion('hope', 'it') == 160 && prev.emotion('fear') == 70
                      bob: {goal: [wait: {cycles: 10}, assert: emotion('hope') + emotion('fear') == 0]}
                  - {name: computed, agent: ann, goal: {assert: "emotion('fe' + 'er') == 0"}}
                  - {name: no number, agent: ann, emotions: {events: {once: {when: true, affects: {it: {by: agent.id}}}}}, goal: succeed}
                """);

        assertThat(run.err()).isEmpty();
        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.verdict(1)).contains("there is no emotion 'feer'; did you mean 'fear'?");
        assertThat(run.verdict(2)).contains("it gives ann, not a finite number");
    }
}
