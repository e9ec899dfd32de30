package dev.iv4xr.labsim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(
        named = "IV4XR_DATA",
        matches = ".+",
        disabledReason = "IV4XR_DATA does not name the original game's levels")
class OriginalLevelsLoadTest {
    @Test
    void everyLevelLoadsAndItsAgentStands() {
        File[] levels =
                Path.of(System.getenv("IV4XR_DATA"), "levels/demo").toFile().listFiles();

        assertThat(levels).hasSize(72).allSatisfy(level -> {
            try (GameDriver driver = new GameFixture(new LabSimConnector())
                    .option("level", level.toPath())
                    .start()) {
                driver.idle(4);
                Vec3 before = driver.position();
                driver.idle(1);

                assertThat(driver.position()).isEqualTo(before);
                assertThat(driver.view().alive()).isTrue();
            }
        });
    }
}
