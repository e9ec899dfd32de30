package dev.iv4xr.spaceengineers;

import static dev.iv4xr.spaceengineers.fakes.SpaceRecordings.replies;
import static dev.iv4xr.spaceengineers.fakes.SpaceRecordings.scenes;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceWorld;
import dev.iv4xr.spaceengineers.fakes.SpaceRecordings;
import dev.iv4xr.testkit.GameDriver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledIfEnvironmentVariable(
        named = "IV4XR_DATA",
        matches = ".+",
        disabledReason = "IV4XR_DATA does not name the replies recorded from Space Engineers")
class RecordedRepliesTest {
    @RegisterExtension
    final SpaceFixtures fixtures = new SpaceFixtures();

    private GameDriver replay(List<JsonNode> scenes, Map<String, JsonNode> others) {
        return fixtures.of(SpaceRecordings.replay(scenes, others)).start();
    }

    @Test
    void theCharacterAndItsPlatformAreRead() throws IOException {
        try (GameDriver driver = replay(scenes("ObservationTest"), Map.of())) {
            Map<String, Object> character = driver.view().self().properties();
            List<Entity> blocks = driver.entity("Large Grid 8086").children();

            assertThat(character)
                    .containsAllEntriesOf(
                            Map.of("health", 1.0, "suitEnergy", 1.0, "state", "standing", "jetpackRunning", false));
            assertThat(character.get("inventory"))
                    .extracting("AngleGrinderItem", "NATO_5p56x45mm")
                    .containsExactly(1.0, 4.0);
            assertThat(blocks)
                    .hasSize(100)
                    .extracting(Entity::properties)
                    .allMatch(it -> it.get("integrity").equals(it.get("maxIntegrity")));
            assertThat(blocks).filteredOn(block -> block.position().y() == 0).hasSize(70);
            assertThat(driver.position().y()).isStrictlyBetween(2.4, 2.6);
        }
    }

    @Test
    void aBlockComesAndGoes() throws IOException {
        try (GameDriver driver = replay(scenes("PlaceRemoveTest-placeAndRemove"), Map.of())) {
            assertThat(driver.entities()).isEmpty();

            driver.idle(1);
            assertThat(driver.entity("Small Reactor").properties())
                    .containsEntry("category", "Reactor")
                    .containsEntry("maxOutput", 15.0);
            assertThat(driver.view().self().properties()).containsEntry("state", "falling");
            String grid = driver.view().entities().get(0).id();

            driver.idle(1);
            Set<String> gone = new HashSet<>(driver.view().gone());
            driver.idle(1);
            gone.addAll(driver.view().gone());
            assertThat(driver.entities()).isEmpty();
            assertThat(gone).contains(grid);
        }
    }

    @Test
    void integrityIsFollowed() throws IOException {
        try (GameDriver driver = replay(scenes("SetIntegrityTest-set40percent").subList(1, 3), Map.of())) {
            assertThat(driver.entity("Grid").children().get(0).properties()).containsEntry("integrity", 16500.0);
            driver.idle(1);
            assertThat(driver.entity("Grid").children().get(0).properties()).containsEntry("integrity", 6600.0);
        }
    }

    @Test
    void everyRecordedCharacterAndGridCanBeRead() throws IOException {
        List<JsonNode> scenes = new ArrayList<>();
        JsonNode character = replies("CharacterObservationTest").get(2).get("result");
        for (String file : SpaceRecordings.folder().toFile().list((parent, name) -> name.endsWith(".jsonl"))) {
            List<JsonNode> replies = replies(file.replace(".jsonl", ""));
            for (int i = 0; i < replies.size(); i += i < 20 ? 1 : 50) {
                JsonNode result = replies.get(i).path("result");
                if (result.has("Health") || result.has("Blocks")) {
                    scenes.add(FakeSpaceWorld.JSON.valueToTree(
                            result.has("Health")
                                    ? Map.of("Character", result, "Grids", List.of())
                                    : Map.of("Character", character, "Grids", List.of(result))));
                } else if (result.has("Grids")) {
                    scenes.add(result);
                }
            }
        }
        assertThat(scenes).hasSizeGreaterThan(70);
        try (GameDriver driver = replay(scenes, Map.of())) {
            for (int i = 0; i < scenes.size(); i++) {
                assertThat((Double) driver.view().self().properties().get("health"))
                        .isPositive();
                driver.idle(1);
            }
        }
    }

    @Test
    void anErrorGivesTheGamesOwnReason() throws IOException {
        JsonNode error = replies("MultiAgentTest-removeIncorrectId").get(2);

        try (GameDriver driver = replay(scenes("ObservationTest"), Map.of("Character.SetLight", error))) {
            SpaceFixtures.assertUnconfirmed(
                    driver.act("light", Map.of()), "'Character.SetLight'", "Character (321) not found!");
        }
    }
}
