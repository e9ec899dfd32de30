package dev.iv4xr.labsim.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.ButtonState;
import dev.iv4xr.labrecruits.LabObject.DoorState;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.LabObject.ScreenState;
import dev.iv4xr.labrecruits.LabObservation;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabSimulationTest {
    private static final String WALLS = "w,w,w,w,w,w,w,w,w,w\n";

    private BakedLevel baked;
    private LabSimulation game;

    private void load(String text, double viewDistance) {
        baked = BakedLevel.of(LevelReader.parse(Path.of("level.csv"), text));
        game = new LabSimulation(baked, viewDistance, 0.13, 1);
    }

    /** A corridor along z = 1, from x = 1 to 8, with walls two high. */
    private void corridor(String links, String... cells) {
        String row = IntStream.range(0, 8)
                .mapToObj(i -> i < cells.length ? "f:" + cells[i] : "f")
                .collect(Collectors.joining(",", "w,", ",w\n"));
        load(links + "|" + WALLS + row + WALLS + "|" + WALLS + "w,,,,,,,,,w\n" + WALLS, 10);
    }

    private LabObservation after(double seconds) {
        game.advance(Duration.ofMillis(Math.round(seconds * 1000)));
        return game.observe("me");
    }

    private LabObservation walk(double x, double y, double z, double seconds) {
        game.moveToward("me", new Vec3(x, y, z));
        return after(seconds);
    }

    private static LabObject object(LabObservation observation, String name) {
        return observation.objects().stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void anAgentWalksAtItsSpeedAndStopsShortOfItsTarget() {
        corridor("", "a^me");
        assertThat(walk(5, 0, 1, 0.2).position().x()).isCloseTo(2.3, within(1e-9));
        assertThat(after(2).position().x()).isBetween(5 - 0.317, 5 - 0.186);
    }

    @Test
    void itSlidesAlongWalls() {
        corridor("", "a^me");
        Vec3 position = walk(20, 0, 9, 3).position();
        assertThat(position.distanceTo(new Vec3(8.18, 0, 1.18))).isLessThan(0.01);
    }

    @Test
    void itClimbsARampButNotAWall() {
        load("f,f:a^me,r>e,w,w\n|,,,,w", 10);
        assertThat(walk(9, 1, 0, 2).position().distanceTo(new Vec3(3.18, 1, 0))).isLessThan(0.01);
    }

    @Test
    void itNeedsHeadroom() {
        load("f,f:a^me,f,f,f\n|,,,w,", 10);
        assertThat(walk(4, 0, 0, 2).position().x()).isCloseTo(2.18, within(0.01));
    }

    @Test
    void fallingOutOfTheWorldKillsAndEndsTheGame() {
        load("f,f:a^me", 10);
        LabObservation observation = walk(9, 0, 0, 4);
        assertThat(observation)
                .extracting(LabObservation::health, LabObservation::mood, LabObservation::gameOver)
                .containsExactly(0, "Dead...", true);
        assertThat(after(1).position()).isEqualTo(observation.position());
    }

    @Test
    void aDoorFlipsAtOnceButItsLeafTakesASecond() {
        corridor("push,gate\n", "a^me", "b^push", "", "", "d>w^gate", "", "g^flag");
        assertThat(after(0).objects()).extracting(LabObject::name).containsExactly("push", "gate");
        LabObject pressed = object(game.interact("me", "push"), "gate");
        assertThat(pressed.state()).isEqualTo(new DoorState(true));
        assertThat(pressed.collider().centre().distanceTo(new Vec3(4.55, 1, 1))).isLessThan(1e-9);
        LabObject open = object(after(1), "gate");
        assertThat(open.collider().centre().distanceTo(new Vec3(5.1, 1, 1.45))).isLessThan(1e-9);
        assertThat(walk(7, 0, 1, 2).score()).isEqualTo(111);
    }

    @Test
    void aClosedDoorStopsAnAgent() {
        corridor("", "a^me", "", "", "", "d>w^gate");
        assertThat(walk(8, 0, 1, 3).position().x()).isCloseTo(4.08, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(doubles = {4.3, 4.6, 4.9, 5.2, 5.5, 5.8, 6.1})
    void aSwingingDoorNeverPushesAnAgentThroughAWall(double x) {
        corridor("push,gate\n", "a^me", "", "", "", "od>w^gate:b^push");
        after(1);
        walk(x + 0.25, 0, 1, 2);
        for (int i = 0; i < 4; i++) {
            game.interact("me", "push");
            assertThat(after(1.2).position().z()).isBetween(0.6, 1.4);
        }
    }

    @Test
    void aButtonNeedsReachAndHalfASecondsRest() {
        corridor("", "a^me", "b^near", "b^far");
        assertThat(((ButtonState) object(game.interact("me", "far"), "far").state()).on())
                .isFalse();
        game.interact("me", "near");
        after(0.5);
        assertThat(((ButtonState) object(game.interact("me", "near"), "near").state()).on())
                .isTrue();
        after(0.02);
        LabObservation observation = game.interact("me", "near");
        assertThat(((ButtonState) object(observation, "near").state()).on()).isFalse();
        assertThat(observation.score()).isEqualTo(10);
    }

    @Test
    void aScreenSumsItsButtonsWithoutALimit() {
        corridor("one,screen\ntwo,screen\n", "cb#FF00FF^one", "a^me", "cb#FF0000^two", "", "cs>s^screen");
        game.interact("me", "one");
        assertThat(object(game.interact("me", "two"), "screen").state())
                .isEqualTo(new ScreenState(new RgbColour(2, 0, 1)));
    }

    @Test
    void fireHurtsOnceForEachTouchAndAFlagHealsOnce() {
        corridor("", "a^me", "", "dhf", "", "g^aid", "", "", "g^Finish");
        assertThat(walk(3.2, 0, 1, 3).health()).isEqualTo(95);
        assertThat(walk(5.2, 0, 1, 1))
                .extracting(LabObservation::health, LabObservation::score)
                .containsExactly(100, 100);
        walk(1, 0, 1, 1);
        assertThat(walk(6, 0, 1, 1))
                .extracting(LabObservation::health, LabObservation::gameOver)
                .containsExactly(90, false);
        assertThat(walk(8, 0, 1, 1))
                .extracting(LabObservation::health, LabObservation::score, LabObservation::gameOver)
                .containsExactly(100, 600, true);
    }

    @Test
    void sightEndsAtItsDistanceAndGoesOverALowWallOnly() {
        load("f,f:a^me,w,f,f,f,f:g^near,f,f:g^far", 6);
        assertThat(after(0).objects()).extracting(LabObject::name).containsExactly("near");
        load("f,f:a^me,w,f,f,f,f:g^near\n|,,w,,,,", 6);
        assertThat(after(0).objects()).isEmpty();
    }

    @Test
    void aButtonUnderfootIsInSightAndAFlagIsNot() {
        corridor("", "a^me:b^push", "", "g^flag");
        assertThat(after(0).objects()).extracting(LabObject::name).contains("push");
        assertThat(walk(3.3, 0, 1, 1).objects()).extracting(LabObject::name).containsExactly("push");
    }

    @Test
    void meshVerticesBehindAClosedDoorAreHidden() {
        corridor("push,gate\n", "a^me", "b^push", "", "", "d>w^gate");
        Supplier<Double> furthest = () -> IntStream.of(game.visibleVertices("me"))
                .mapToObj(baked.mesh().vertices()::get)
                .mapToDouble(Vec3::x)
                .max()
                .orElseThrow();
        assertThat(furthest.get()).isEqualTo(3.84);
        game.interact("me", "push");
        after(1);
        assertThat(furthest.get()).isEqualTo(8.2);
    }

    @Test
    void anEnemyChasesHitsAndRests() {
        corridor("", "a^me", "", "", "m^orc");
        assertThat(after(1).health()).isEqualTo(100);
        assertThat(after(1).health()).isEqualTo(90);
        assertThat(after(4).health()).isEqualTo(70);
        assertThat(after(9).health()).isEqualTo(70);
        assertThat(after(1).health()).isEqualTo(60);
    }

    @Test
    void anEnemyStandsStillWhenFarOrAsleep() {
        corridor("", "a^me", "", "", "", "", "m^orc");
        assertThat(object(after(3), "orc").position().x()).isEqualTo(6);
        corridor("alarm,orc\n", "a^me", "b^alarm", "", "m^orc");
        assertThat(after(3).health()).isEqualTo(100);
        game.interact("me", "alarm");
        assertThat(after(3).health()).isEqualTo(90);
    }

    @Test
    void anNpcPatrolsItsMarkersInALoop() {
        corridor("bob,far,near\n", "a^me", "", "npc^bob:ng^near", "", "", "", "", "ng^far");
        List<Double> xs = IntStream.range(0, 30)
                .mapToObj(i -> object(after(0.1), "bob").position().x())
                .toList();
        assertThat(Collections.max(xs)).isBetween(7.2, 8.0);
        assertThat(Collections.min(xs.subList(20, 30))).isBetween(3.0, 3.8);
        assertThat(xs.get(29)).isGreaterThan(4);
    }

    @Test
    void agentsSeeAndStopEachOther() {
        corridor("", "a^me", "", "", "a^you");
        assertThat(object(after(0), "Agent you").collider()).isNull();
        load("w,w,w\nw,f:a^me,w\nw,f,w\nw,f:a^you,w\nw,f,w\nw,w,w", 10);
        assertThat(walk(1, 0, 4, 2).position().z()).isCloseTo(2.36, within(0.02));
    }

    @Property(tries = 500, seed = "3")
    void anyTextIsRefusedWithAReasonOrCanBePlayed(@ForAll long seed) {
        String[] parts = {
            "f", "w", "r>e", "f:a^x", "f:a", "b^p", "d^q", "m^e", "npc^n", "t", "p", "q", "n", ",", ",", ",", ",", "\n",
            "\n", "|", ":", "^", ">", "#", "\r"
        };
        String text = new Random(seed)
                .ints(30, 0, parts.length)
                .mapToObj(i -> parts[i])
                .collect(Collectors.joining());
        LabLevel level = LevelReader.parse(Path.of("level.csv"), text);
        if (level.isPlayable()) {
            game = new LabSimulation(BakedLevel.of(level), 10, 0.13, 1);
            game.advance(Duration.ofSeconds(1));
            assertThat(game.observe(level.agents().get(0)).position().x()).isFinite();
        } else {
            assertThat(level.problems())
                    .anyMatch(problem -> problem.fatal() && !problem.message().isBlank());
        }
    }
}
