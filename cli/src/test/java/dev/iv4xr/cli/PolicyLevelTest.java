package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyLevelTest {
    @TempDir
    Path folder;

    private CommandRun train(String level, String more) throws IOException {
        return CommandRun.spec(
                folder,
                CommandRun.on(level).replace("with: {", "with: {" + more)
                        + "tests: [{name: t, learn: {reward: 1, episodes: 1, actions: 1, baseline: 0, trials: 1, policy: p.json}}]");
    }

    @Test
    void aPolicyIsNotTrainedOnASecondLevel() throws IOException {
        assertThat(train("closet", "").verdict(0)).isEqualTo("passed");
        assertThat(train("closet", "view-distance: 12, ").verdict(0)).isEqualTo("passed");
        String policy = Files.readString(folder.resolve("p.json"));

        assertThat(train("east-wing", "").verdict(0))
                .contains("was learned on the level closet.csv, not east-wing.csv");
        assertThat(folder.resolve("p.json")).hasContent(policy);
    }
}
