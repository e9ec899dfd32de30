package dev.iv4xr.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.ShardRuns;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Tests that share a policy file must fall into the same shard. */
class PolicyShardsTest extends ShardRuns {

    @Test
    void aPolicyIsPlayedWhereItWasTrained() throws IOException {
        Path spec = spec("s.yaml", CommandRun.on("closet") + """
                tests:
                  - {name: train, learn: {policy: p.json, reward: agent.score}}
                  - {name: use, learn: {policy: p.json, reward: agent.score, episodes: 0}}
                """);

        assertThat(listed(spec, "--shard", "1/2")).containsExactly("s.yaml::train", "s.yaml::use");
    }
}
