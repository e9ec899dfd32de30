package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.failure;
import static dev.iv4xr.engine.solver.SolverTestSupport.open;
import static dev.iv4xr.engine.solver.SolverTestSupport.solved;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that are not plain toggles. Where there is a way, the verdict is never "unreachable". */
class FallbackStrategiesTest extends CorridorGameFixture {
    @Test
    void aKeyInPlainSightIsWalkedOverAndStaysInTheSolution() {
        hall("Y....@.A.X", "");
        lock("A");
        pickUpOnTouch("Y", () -> {});
        game.onUse = id -> game.things.containsKey("Y") ? DoorGame.REFUSED : game.press(id);

        assertThat(verdict()).isEmpty();
        assertThat(solved(game).likeliest())
                .extracting(Event.SolutionStep::entity)
                .containsExactly("Y", "A");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 40})
    void aLeverThatActsOnlyWhenTurnedOnWithAFuseIsTriedAgain(int sight) {
        hall("Y..a......@.A.X", "");
        game.sight = sight;
        game.self.put("fuse", false);
        game.place('Y', new Vec3(2, 0, 1));
        pickUpOnTouch("Y", () -> game.self.put("fuse", true));
        onUse(id -> {
            game.flip(id);
            game.set("A", "isOpen", game.is("a") && game.self.get("fuse").equals(true));
        });

        assertThat(verdict()).isEmpty();
    }

    @Test
    void anExitIsNotTouchedToSeeWhatHappens() {
        hall("Y...@a.A.X", "");
        game.put("Y", "exit", new Vec3(1, 0, 1), Map.of(), Role.EXIT);

        assertThat(verdict()).startsWith("unreachable");
        assertThat(game.trail).allMatch(feet -> feet.x() > 2);
    }

    @Test
    void aClockOnTheAgentDoesNotKeepItTryingForEver() {
        hall("@a.b.A.X", "");
        game.eachCycle = () -> game.self.put("age", (double) game.cycle);

        assertThat(verdict()).startsWith("unreachable");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 60})
    void slowDoorsAreWaitedForAlsoOutOfSight(int cycles) {
        hall("ab......@.A.c.B.X", "");
        game.sight = 4;
        int[] due = {-1, -1};
        onUse(id -> {
            game.flip(id);
            due[0] = id.equals("a") ? game.cycle + cycles : due[0];
            due[1] = id.equals("c") ? game.cycle + cycles : due[1];
        });
        game.eachCycle = () -> {
            game.set("A", "isOpen", game.cycle == due[0] ? game.is("a") : game.is("A"));
            game.set("B", "isOpen", game.cycle == due[1] ? game.is("c") : game.is("B"));
        };

        assertThat(verdict()).isEmpty();
    }

    @Test
    void aDoorThatShutsAgainTooSoonIsInconclusive() {
        hall("@a........A.X", "");
        int[] shuts = {0};
        onUse(id -> shuts[0] = game.cycle + 3);
        game.eachCycle = () -> game.set("A", "isOpen", game.cycle < shuts[0]);

        assertThat(verdict()).startsWith("inconclusive").contains("A moved before, and may depend on timing");
    }

    @Test
    void aLeverThatActsByChanceDoesNotKeepItGoingForEver() {
        hall("@a.A.B.X", "");
        Random dice = new Random(1);
        onUse(id -> {
            game.set("A", "isOpen", dice.nextBoolean());
            game.set("B", "isOpen", !game.is("A"));
        });

        assertThat(verdict()).startsWith("unreachable");
    }

    @Test
    void aCharacterInTheWayIsUsed() {
        hall("@...Y...X", "");
        game.put("Y", "guard", new Vec3(5, 0, 1), Map.of(), Role.SOLID, Role.MOBILE, Role.USABLE);
        onUse(id -> game.remove(id));

        assertThat(verdict()).isEmpty();
    }

    @Test
    void aDoorThatOpensToWhoeverWalksIntoItIsPassed() {
        hall("@a.A.X", "");
        game.blocked = point -> {
            game.set("A", "isOpen", game.is("A") || point.x() > 3.4);
            return false;
        };

        assertThat(verdict()).isEmpty();
    }

    @Test
    void whatIsCarriedIsNotChased() {
        hall("@.Y...a..A.X", "");
        game.put("Y", "crate", new Vec3(3, 0, 1), Map.of(), Role.SOLID, Role.USABLE);
        game.onUse = id -> id.equals("Y") ? Outcome.DONE : game.press(id);
        game.blocked = point -> point.x() > (game.uses.contains("Y") ? 9.5 : 2.5) || point.x() < 0.5;
        game.eachCycle = () -> {
            if (game.uses.contains("Y")) {
                game.put("Y", "crate", game.feet.plus(0, 1, 0), Map.of(), Role.USABLE);
            }
        };

        assertThat(verdict()).startsWith("unreachable");
        assertThat(game.uses).containsOnlyOnce("Y");
    }

    @Test
    void aCombinationOfSixIsFoundBesideAPlainSwitch() {
        hall("@g.B.abcdef.A.X", "");
        onUse(id -> {
            game.flip(id);
            game.set("B", "isOpen", game.is("g"));
            game.set("A", "isOpen", "abcdef".chars().allMatch(i -> game.is("" + (char) i) == (i % 2 == 0)));
        });

        assertThat(verdict()).isEmpty();
    }

    @Test
    void tooManyCombinationsAreInconclusive() {
        hall("@abcdefg.A.X", "");

        assertThat(verdict()).startsWith("inconclusive").contains("not every combination of ");
    }

    @Test
    void anOrderOfButtonsIsFound() {
        hall("@abcd.A.X", "");
        stateless("abcd");
        onUse(id -> game.set("A", "isOpen", game.is("A") || (String.join("", game.uses) + id).endsWith("cadb")));

        assertThat(verdict()).isEmpty();
    }

    @Test
    void tooManyOrdersAreInconclusive() {
        hall("@abcde.A.X", "");
        stateless("abcde");
        onUse(id -> {});

        assertThat(verdict()).startsWith("inconclusive").contains("not every order of ");
    }

    @Test
    void aCrankIsTurnedForAsLongAsThatChangesSomething() {
        hall("@a.A.X", "");
        game.put("a", "crank", new Vec3(2, 0, 1), Map.of("turns", 0.0), Role.USABLE);
        onUse(id -> {
            game.set("a", "turns", game.uses.size() + 1.0);
            game.set("A", "isOpen", game.uses.size() >= 20);
        });

        assertThat(verdict()).isEmpty();
    }

    @Test
    void aDropThatCannotBeClimbedIsInconclusive() {
        hall("@a......A.X", "");
        game.sight = 4;
        game.ledge = 4;

        assertThat(verdict()).startsWith("inconclusive").contains("cannot take back");
    }

    @Test
    void aLeverThatShutsADoorForGoodIsInconclusive() {
        hall("b..@aA..B.X", "");
        game.flip("B");
        onUse(id -> {
            game.set(id, "isOn", true);
            game.set("A", "isOpen", true);
            game.set("B", "isOpen", !game.is("a"));
        });

        assertThat(verdict()).startsWith("inconclusive").contains("cannot be undone, and may have shut the way");
    }

    @Test
    void aKeySpentOnAnotherLockIsInconclusive() {
        hall(".A@....B.X", "");
        lock("A");
        lock("B");
        game.self.put("keys", 1.0);
        game.onUse = id -> game.self.put("keys", 0.0).equals(1.0) ? game.press(id) : DoorGame.REFUSED;

        assertThat(verdict()).startsWith("inconclusive").contains("the use of A cost the agent something");
    }

    @Test
    void actionsThatWereNotTriedAreInconclusive() {
        hall("@a.A.X", "");

        assertThat(failure(game.play(new Solve(Operand.of("X"), null, null, true, List.of("kick")), 3000)))
                .startsWith("inconclusive")
                .contains("actions were not tried (kick)");
    }

    @Test
    void withNothingUsableItIsInconclusive() {
        hall("@.A.X", "");

        assertThat(failure(game.play(open("A", true), 3000)))
                .startsWith("inconclusive")
                .contains("nothing usable");
    }

    @Test
    void doorsThatSixteenSwitchesNeverOpenTogetherAreProvedShut() {
        hall(
                "@abcdefghijklmnop.A.B.X",
                "a:AB b:AB c:AB d:AB e:AB f:AB g:AB h:AB i:AB j:AB k:AB l:AB m:AB n:AB o:AB p:AB");
        game.flip("B");

        assertThat(verdict()).startsWith("unreachable");
    }
}
