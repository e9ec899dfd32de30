package dev.iv4xr.runner.xr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.runner.SpecRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XrStepsTest {
    private static final String ESCAPE =
            "goal: [grab: Key, place: {at: Lock}, approach: Exit, assert: \"distance(agent, 'Exit') < 1.5 * params.metre\"]";

    @TempDir
    Path folder;

    private SpecRun play(String with, String test) throws IOException {
        return SpecRun.spec(folder, "params: {metre: 1.0}\n" + Parlour.spec(with, test));
    }

    private String verdict(String with, String test) throws IOException {
        return play(with, test).verdict(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "move: arc",
                "move: trigger",
                "move: stick",
                "move: room-stick",
                "grab: trigger",
                "grab: toggle",
                "input: hands",
                "scale: -1",
                "key: 1.95"
            })
    void oneGoalServesEveryWayToMoveAndHold(String with) throws IOException {
        assertThat(verdict(with, ESCAPE)).isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{seated: true}", "{height: 1.2}", "{hands: right, area: [0, 0]}", "{using: hands}"})
    void otherPlayersFinishToo(String player) throws IOException {
        assertThat(verdict("", "player: " + player + "\n" + ESCAPE)).isEqualTo("passed");
    }

    @Test
    void aWorldMayHaveOtherUnits() throws IOException {
        assertThat(verdict("scale: 100", "goal: [grab: Key, place: {at: Lock}, approach: Exit]"))
                .isEqualTo("passed");
    }

    @Test
    void aLargeRoomNeedsNoTeleport() throws IOException {
        assertThat(verdict("move: none", "player: {area: [6, 14]}\n" + ESCAPE)).isEqualTo("passed");
        assertThat(verdict("move: none", "goal: [must-fail: {grab: Key}]"))
                .startsWith("inconclusive")
                .contains("lies outside the play area");
    }

    @Test
    void aSeatedPlayerCannotReachAHighKey() throws IOException {
        assertThat(verdict("key: 1.95", "player: {seated: true}\ngoal: [grab: Key]"))
                .startsWith("unreachable: Key is 1.95 m above the floor, and a seated player of 1.7 m reaches 1.7 m");
    }

    @ParameterizedTest
    @ValueSource(strings = {"input: any", "input: hands"})
    void interactFindsTheGestureAndUsesEachThingOnce(String with) throws IOException {
        assertThat(verdict(with, """
                goal:
                  - interact: Panel
                  - interact: Bell
                  - interact: Key
                  - assert: {that: "entity('Panel').presses == 1 && entity('Bell').rings == 1 && entity('Key').position.y < 0.9", remembered: true}
                """)).isEqualTo("passed");
    }

    @ParameterizedTest
    @CsvSource({"Vase, gun: false", "Blinker, gun: false", "Vase, gun: true"})
    void aHighlightOrAChangeThatComesAnywayIsNoUse(String id, String with) throws IOException {
        assertThat(verdict(with, "goal: [interact: " + id + "]"))
                .startsWith("inconclusive: using '" + id + "' had no effect: the agent tried a ray, a touch, a grab");
    }

    @Test
    void aGestureThatIsNamedIsTheOnlyOne() throws IOException {
        assertThat(verdict("", "goal: [interact: {entity: Bell, by: ray}]"))
                .contains("had no effect: the agent tried a ray, a ray by a bare hand, and");
        assertThat(verdict("", "goal: [grab: Vase]")).startsWith("goal: 'Vase' could not be grabbed");
    }

    @Test
    void aShotThatMissesCorrectsTheAim() throws IOException {
        assertThat(verdict("gun: true", "goal: [interact: Target, assert: \"!entities.exists(e, e.id == 'Target')\"]"))
                .isEqualTo("passed");
    }

    @Test
    void aThingIsPutOnWhatHasRoomForIt() throws IOException {
        assertThat(verdict("", """
                goal:
                  - grab: Key
                  - place: {at: [0, 0, 1]}
                  - check: {entity: Key, that: "distance(it, [0, 0, 1]) < 0.05"}
                  - grab: Key
                  - place: {at: Table}
                  - check: {entity: Key, that: it.position.y > 0.79 && it.position.x < -1.8}
                """)).isEqualTo("passed");
        assertThat(verdict("", "goal: [must-fail: {place: {at: Table}}]"))
                .startsWith("inconclusive")
                .contains("grab it first");
    }

    @ParameterizedTest
    @ValueSource(strings = {"move: arc", "move: stick"})
    void aShutDoorIsEvidenceOnlyAfterATryBeyondIt(String with) throws IOException {
        SpecRun run = play(with, "goal: [must-fail: {approach: Exit}]");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.result(0).evidence())
                .singleElement()
                .asString()
                .contains("felt out all", "did not get it there");
    }

    @Test
    void aPlayerWhoseStickIsOffAtAWallStepsBack() throws IOException {
        assertThat(verdict("move: blackout-stick, input: controllers", """
                goal:
                  - go-to: [0, 0, 2]
                  - pose: {head: {toward: [0, 1.6, 9]}, left: {stick: [0, 1]}}
                  - wait: {cycles: 20}
                  - pose: {left: {}}
                  - go-to: [0, 0, -1]
                """)).isEqualTo("passed");
    }

    @Test
    void exploringEndsWhenAllTheFloorHasBeenSeen() throws IOException {
        assertThat(verdict("", "goal: [explore, grab: Key, place: {at: Lock}, explore, assert: agent.position.z < -2]"))
                .isEqualTo("passed");
    }

    @Test
    void aTeleportIsAimedUntilItLands() throws IOException {
        assertThat(
                        verdict(
                                "",
                                "goal: [teleport: [2, 0, 2], assert: \"distance(agent, [2, 0, 2]) < 0.2\", must-fail: {teleport: [2, 0, 4]}]"))
                .isEqualTo("passed");
        assertThat(verdict("move: stick, input: controllers", "goal: [must-fail: {teleport: [2, 0, 2]}]"))
                .startsWith("inconclusive");
    }

    @Test
    void pointAndPoseGiveRawInput() throws IOException {
        assertThat(verdict("", """
                goal:
                  - face: Panel
                  - assert: agent.facing.x < -0.4 && agent.facing.z < -0.8
                  - point: {at: Panel}
                  - check: {entity: Panel, that: "it.isLit && !has(it.presses)"}
                  - point: {at: Panel, press: trigger, hand: left}
                  - pose: {right: {at: [0, 1.4, -0.3], toward: [-1, 2.1, -1.88], hold: trigger}}
                  - check: {entity: Panel, that: it.presses == 2}
                """)).isEqualTo("passed");
        assertThat(verdict("", "goal: [pose: {left: {at: [0, 2.5, 0]}}]"))
                .contains("cannot have the left hand at (0, 2.5, 0)");
    }

    @Test
    void playGoesOnAfterEachDisturbance() throws IOException {
        assertThat(
                        verdict(
                                "",
                                "goal: [grab: Key, disturb: lose-controller, disturb: system-menu, disturb: recentre, disturb: re-enter, grab: Key, place: {at: Lock}]"))
                .isEqualTo("passed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wall | approach: Exit | xr-teleport: a teleport from .* went through Partition",
                "void | grab: Key, place: {at: Lock}, go-to: [0, -6], first-of: [teleport: [0, 0, -8], succeed] | xr-teleport: .* where there is no floor",
                "drop | grab: Key, place: {at: Lock} | xr-held: 'Key' stayed behind at .* in a teleport",
                "fall | grab: Key, place: {at: Table}, wait: {for: 1s} | xr-held: 'Key' fell through the floor",
                "jolt | face: Panel, wait: {for: 5s} | xr-view: with no input, the view jumped 0.8 m"
            })
    void oraclesFindWhatIsWrong(String bug, String steps, String message) throws IOException {
        String test = "oracles: [xr-view]\ngoal: [" + steps + "]";

        assertThat(verdict("bug: " + bug, test)).containsPattern(message);
        assertThat(verdict("", test)).doesNotContain("xr-");
    }

    @Test
    void theBodyIsNoFasterOrLongerThanAPerson() throws IOException {
        SpecRun run = play("", "player: {arm: 0.6}\n" + ESCAPE);
        List<Command.Xr> poses = run.events(0, Event.Exchange.class).stream()
                .map(Event.Exchange::command)
                .filter(Command.Xr.class::isInstance)
                .map(Command.Xr.class::cast)
                .toList();

        assertThat(run.verdict(0)).isEqualTo("passed");
        for (int index = 1; index < poses.size(); index++) {
            Command.Xr before = poses.get(index - 1);
            Command.Xr now = poses.get(index);
            assertThat(now.head().position().distanceTo(before.head().position()))
                    .isLessThan(0.13);
            assertThat(now.right()
                            .pose()
                            .position()
                            .distanceTo(before.right().pose().position()))
                    .isLessThan(0.4);
            assertThat(now.right().pose().position().distanceTo(now.head().position()))
                    .isLessThan(0.6 + 0.26);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Panel", "Bell"})
    void aNeighbourThatReactsIsNoUseOfTheThingItself(String live) throws IOException {
        assertThat(verdict("bug: dummy", "goal: [interact: " + live + "2]"))
                .startsWith("inconclusive: '" + live + "2' showed no reaction, but " + live + " right beside it did");
        assertThat(verdict("bug: dummy", "goal: [interact: " + live + "]")).isEqualTo("passed");
    }

    @Test
    void aThingOutsideThePlayAreaIsPulledAndSwungByTheRay() throws IOException {
        assertThat(verdict("grab: ray, move: none", """
                budget: 150
                goal:
                  - grab: Key
                  - place: {at: [2, 0, -1]}
                  - check: {entity: Key, that: "distance(it, [2, 0, -1]) < 0.1"}
                """)).isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stick", "trigger"})
    void aStickThatPushesTheHeldThingAwayDoesNotLoseIt(String move) throws IOException {
        assertThat(verdict(
                        "grab: reel, input: controllers, move: " + move,
                        "player: {area: [5, 3.4]}\ngoal: [grab: Key, place: {at: [2.5, 0.8, 2.7]}]"))
                .isEqualTo("passed");
    }

    @Test
    void aThingThatIsLostInATrialOfAControlWasNotLostInATeleport() throws IOException {
        assertThat(verdict(
                        "bug: butterfingers, input: controllers, move: trigger",
                        "player: {area: [5, 3.4]}\ngoal: [grab: Key, place: {at: [2.5, 0.8, 2.7]}]"))
                .contains("left the hand")
                .doesNotContain("xr-held");
    }

    @Test
    void aWaitStartsTheSession() throws IOException {
        SpecRun run = play("", "goal: [wait: {cycles: 1}]");
        assertThat(run.events(0, Event.Exchange.class))
                .map(Event.Exchange::command)
                .anyMatch(command -> command instanceof Command.Xr xr && xr.system() == Command.Xr.SystemAction.ENTER);
    }

    @Test
    void aButtonThatGivesWayIsPushedHome() throws IOException {
        assertThat(verdict(
                        "bug: stiff",
                        "goal: [interact: {entity: Bell, by: touch}, check: {entity: Bell, that: has(it.rings)}]"))
                .isEqualTo("passed");
    }

    @Test
    void aSliderIsUsedByAGrabButCannotBeHeld() throws IOException {
        assertThat(verdict("grab: slider", "goal: [interact: {entity: Key, by: grab}, must-fail: {grab: Key}]"))
                .isEqualTo("passed");
    }

    @ParameterizedTest
    @CsvSource({"dead springy, Panel", "dead springy, Bell", "jammed, Bell"})
    void aButtonThatOnlyGivesWayOrLooksPressedHasNotActed(String bug, String button) throws IOException {
        assertThat(verdict("bug: " + bug, "goal: [interact: " + button + "]"))
                .matches("inconclusive: '\\w+' only gave way or looked pressed.*");
    }

    @Test
    void aButtonThatSpringsBackHasActedIfAChangeStays() throws IOException {
        assertThat(verdict("bug: springy", "goal: [interact: Panel, interact: Bell]"))
                .isEqualTo("passed");
        assertThat(verdict("bug: dead springy", "goal: [grab: Bell]")).startsWith("goal: 'Bell' could not be grabbed");
    }

    @Test
    void aSignThatTurnsAndFadesAsTheRayTeleportsThePlayerHasNotActed() throws IOException {
        assertThat(verdict("move: trigger, bug: billboard", "goal: [interact: Sign]"))
                .startsWith("inconclusive: using 'Sign' had no effect");
    }
}
