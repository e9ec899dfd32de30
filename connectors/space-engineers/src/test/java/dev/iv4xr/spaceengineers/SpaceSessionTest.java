package dev.iv4xr.spaceengineers;

import static dev.iv4xr.spaceengineers.SpaceFixtures.assertUnavailable;
import static dev.iv4xr.spaceengineers.SpaceFixtures.assertUnconfirmed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceGame;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceWorld;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SpaceSessionTest {
    @RegisterExtension
    final SpaceFixtures fixtures = new SpaceFixtures();

    private final FakeSpaceGame game =
            new FakeSpaceGame(() -> FakeSpaceWorld.of("@.#.C", "S....", "B.P..", "#L#D#", "..#.."));

    private static Map<String, Object> character(GameDriver driver) {
        return driver.view().self().properties();
    }

    private static void act(GameDriver driver, String name, Map<String, Object> arguments) {
        assertThat(driver.act(name, arguments)).as(name).isEqualTo(Outcome.DONE);
    }

    @Test
    void aGridHoldsItsBlocksInItsOwnFrame() {
        try (GameDriver driver = fixtures.of(game).start()) {
            assertThat(driver.entity("Base").children()).hasSize(36);
            assertThat(driver.entity("Crate").properties()).containsEntry("grid", "Base");
            assertThat(driver.entity("Crate").position()).isEqualTo(new Vec3(10, 0, 0));
            assertThat(driver.entity("Door").type()).isEqualTo("Door");
            assertThat(driver.entity("Door").properties()).containsEntry("open", false);
            assertThat(driver.entity("LargeBlockArmorBlock@2/0/0").properties()).containsEntry("maxIntegrity", 2500.0);
            assertThat(driver.position().x()).isEqualTo(0.3);
            assertThat((Double) ((Map<?, ?>) character(driver).get("worldPosition")).get("x"))
                    .isGreaterThan(5000);
            assertThat(character(driver)).containsEntry("state", "standing").doesNotContainKey("hydrogen");
        }
    }

    @Test
    void theCharacterAimsAndMovesAsTold() {
        try (GameDriver driver = fixtures.of(game).start()) {
            act(driver, "aim", Map.of("entity", "Seat"));
            assertThat(character(driver)).containsEntry("target", "Seat");

            act(driver, "teleport", Map.of("position", new Vec3(2.5, 0, 2.5)));
            act(driver, "look-at", Map.of("position", new Vec3(50, 1.6, 2.5)));
            act(driver, "move", Map.of("direction", new Vec3(0, 0, -0.3), "for", Duration.ofSeconds(1)));
            assertThat(driver.position().x()).isStrictlyBetween(5.3, 5.6);

            driver.approach("Seat");
            assertThat(driver.use("Seat")).isEqualTo(Outcome.DONE);
            act(driver, "jump", Map.of());
            assertThat(character(driver).get("state")).isNotEqualTo("sitting");
        }
    }

    @Test
    void theSuitIsSwitchedAndPicturesAreTaken() {
        GameFixture fixture = fixtures.of(game);
        try (GameDriver driver = fixture.start()) {
            act(driver, "helmet", Map.of("enabled", false));
            act(driver, "light", Map.of());
            act(driver, "dampeners", Map.of());
            act(driver, "set-oxygen", Map.of("level", 0.25));
            act(driver, "screenshot", Map.of());

            assertThat(character(driver))
                    .containsAllEntriesOf(
                            Map.of("helmetEnabled", false, "lightEnabled", true, "dampenersOn", true, "oxygen", 0.25));
            assertThat(fixture.screenshots())
                    .containsExactly(Base64.getDecoder().decode(FakeSpaceGame.PICTURE));
        }
    }

    @Test
    void whatWasNeverTriedIsUnconfirmed() {
        try (GameDriver driver = fixtures.of(game).start()) {
            assertUnconfirmed(driver.act("grind", Map.of("entity", "Crat")), "no block 'Crat' is in view", "Crate");
            assertUnconfirmed(driver.act("grind", Map.of("entity", "Crate")), "could not aim at it");
            assertUnconfirmed(
                    driver.act("place", Map.of("type", "Armour", "position", new Vec3(2.5, 0, 0))),
                    "No definition Armour");
            assertUnconfirmed(driver.act("press", Map.of("entity", "Button", "handle", 1)), "it has no handle 1");
            assertUnconfirmed(driver.act("set-energy", Map.of("level", 40)), "from 0 to 1");
        }
    }

    @Test
    void aDeadCharacterDoesNothing() {
        try (GameDriver driver = fixtures.of(game).start()) {
            driver.act("set-health", Map.of("level", 0));

            assertThat(driver.view().alive()).isFalse();
            assertThat(driver.act("jump", Map.of())).isEqualTo(new Outcome.Refused("the character is dead"));
        }
    }

    @Test
    void aCancelledTestStopsItsTool() throws InterruptedException {
        game.grinding = 0;
        CountDownLatch stopped = new CountDownLatch(1);
        AtomicReference<GameFixture> fixture = new AtomicReference<>();
        fixture.set(fixtures.of((method, params) -> {
            if (method.equals("Character.BeginUsingTool")) {
                fixture.get().cancel();
            } else if (method.equals("Character.EndUsingTool")) {
                stopped.countDown();
            }
            return game.answer(method, params);
        }));

        try (GameDriver driver = fixture.get().start()) {
            assertThatExceptionOfType(GameException.class)
                    .isThrownBy(() -> driver.act("grind", Map.of("entity", "Seat", "for", Duration.ofMinutes(10))))
                    .returns(GameException.Fault.CANCELLED, GameException::fault);
        }
        assertThat(stopped.await(5, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void aWorldThatIsNotThereIsUnavailable() {
        game.slowLoads = 2;
        GameFixture fixture = fixtures.of(game);

        assertUnavailable(fixture.option("scenario", "").fresh(false)::start, "No world is loaded");
        assertUnavailable(fixture.fresh(true)::start, "needs the option 'scenario'");
        try (GameDriver slow = fixture.option("scenario", "C:/Saves/Base/").start()) {
            assertThat(character(slow)).containsEntry("health", 1.0);
        }
        assertUnavailable(fixture.option("scenario", "C:/Saves/Missing")::start, "did not load 'C:/Saves/Missing'");
        try (GameDriver joined = fixture.option("scenario", "").fresh(false).start()) {
            assertThat(character(joined)).containsEntry("health", 1.0);
        }
    }

    @Test
    void badOptionsAreRefusedBeforeTheGameIsAsked() {
        GameFixture fixture = fixtures.of(game)
                .option("scenario", "Base")
                .option("navigation", "grpah")
                .option("radius", 1);

        assertThat(fixture.connector().preview(fixture.arguments()).problems().toString())
                .contains("the full path", "did you mean 'graph'", "at least 5");
        assertThat(game.world).isNull();
    }
}
