package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.candidates;
import static dev.iv4xr.engine.solver.SolverTestSupport.failure;
import static dev.iv4xr.engine.solver.SolverTestSupport.has;
import static dev.iv4xr.engine.solver.SolverTestSupport.named;
import static dev.iv4xr.engine.solver.SolverTestSupport.open;
import static dev.iv4xr.engine.solver.SolverTestSupport.reach;
import static dev.iv4xr.engine.solver.SolverTestSupport.solved;
import static dev.iv4xr.engine.solver.SolverTestSupport.subgoals;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolveGoalTest {
    private static final String CLOSET = """
            ##########
            #@.a..A.X#
            ##########""";

    private static void passes(DoorGame game, Goal goal) {
        assertThat(failure(game.play(goal, 300))).isEmpty();
    }

    @Test
    void itOpensTheDoorInTheWayAndSaysHow() {
        DoorGame game = new DoorGame(CLOSET, "a:A");
        TestResult result = game.play(reach("X"), 30);

        assertThat(failure(result)).isEmpty();
        assertThat(result.checksPassed()).isOne();
        assertThat(result.links()).containsExactly(new CausalLink("a", "A", "isOpen", true));
        assertThat(subgoals(game)).containsExactly("try a", "go to X");
        assertThat(game.agentEvents(Event.Kind.GOAL)).contains("try a: cancelled", "go to X: cancelled");
        List<Event.SolutionStep> moves = List.of(new Event.SolutionStep("a", null));
        assertThat(solved(game)).isEqualTo(new Event.Solved(1, List.of(moves, moves, moves, moves), moves, "X", null));
    }

    @Test
    void aConditionIsMetFromWhereTheEntityCanBeSeen() {
        DoorGame game = new DoorGame(CLOSET, "a:A");

        assertThat(Goals.outcome(game.play(open("A", true), 30))).isEqualTo("passed in 2");
        assertThat(solved(game).condition()).isEqualTo("condition");
    }

    @Test
    void whatHoldsAlreadyTakesNoCycle() {
        DoorGame game = new DoorGame(CLOSET, "a:A");
        game.flip("A");

        assertThat(Goals.outcome(game.play(open("A", true), 30))).isEqualTo("passed in 0");
    }

    @Test
    void itUsesNothingWhileTheWayIsFree() {
        DoorGame game = new DoorGame("############\n#@ab......X#\n############", "");
        game.sight = 4;
        passes(game, reach("X"));

        assertThat(game.uses).isEmpty();
        assertThat(subgoals(game)).first().asString().startsWith("explore near");
    }

    @Test
    void itTriesTheSwitchBesideTheDoorBeforeOneAsNearThatIsNot() {
        DoorGame game = new DoorGame("#################\n#a....@....b.A.X#\n#################", "b:A");
        passes(game, open("A", false));

        assertThat(game.uses).containsExactly("b");
    }

    @Test
    void itGoesToLookAtADoorThatIsOutOfSight() {
        DoorGame game = new DoorGame("############\n#a.....@.A.#\n############", "a:A");
        game.sight = 4;
        passes(game, open("A", true));

        assertThat(subgoals(game)).endsWith("try a", "look at A");
    }

    @Test
    void aHintSaysWhichWayToExploreFirst() {
        for (int hint : new int[] {1, 21}) {
            DoorGame game = new DoorGame("#".repeat(23) + "\n#..........@.........X#\n" + "#".repeat(23), "");
            game.sight = 4;
            passes(game, new Solve(Operand.of("X"), null, Operand.of(new Vec3(hint, 0, 1)), true, List.of()));

            assertThat(game.trail.get(0).x()).isEqualTo(hint == 1 ? 10 : 12);
        }
    }

    @Test
    void aLockIsTriedAgainOnceItsKeyIsTaken() {
        DoorGame game = new DoorGame("##############\n#j.k.....@A.X#\n##############", "");
        game.put("A", "door", new Vec3(10, 0, 1), Map.of("isOpen", false), Role.SOLID, Role.USABLE);
        game.onUse = id -> {
            if (id.equals("A")) {
                return game.things.containsKey("k") ? DoorGame.REFUSED : game.press(id);
            }
            game.remove(id);
            return Outcome.DONE;
        };
        passes(game, reach("X"));

        assertThat(game.uses).containsExactly("k", "A");
        assertThat(candidates(game)).containsOnly("kA");
    }

    @Test
    void itFindsACombinationThatNoPartOfHintsAt() {
        DoorGame game = new DoorGame("###########\n#@abc..A.X#\n###########", "");
        game.onUse = id -> {
            game.flip(id);
            game.set("A", "isOpen", game.is("a") && !game.is("b") && game.is("c"));
            return Outcome.DONE;
        };
        passes(game, reach("X"));

        assertThat(game.things.keySet()).filteredOn(game::is).containsExactly("A", "a", "c");
        assertThat(solved(game).likeliest())
                .extracting(Event.SolutionStep::entity)
                .contains("a", "c");
    }

    @Test
    void aUseMayBringTheEntityIntoBeing() {
        DoorGame game = new DoorGame("########\n#@a.b..#\n########", "");
        game.onUse = id -> {
            game.place(id.equals("b") ? 'X' : '.', new Vec3(6, 0, 1));
            return game.press(id);
        };
        passes(game, reach("X"));

        assertThat(game.uses).containsExactly("a", "b");
    }

    @Test
    void itMixesAColourAndItsSolutionKeepsEveryPartOfTheMix() {
        DoorGame game = new DoorGame("##########\n#@abcdefX#\n##########", "");
        game.set("X", "colour", "");
        game.onUse = id -> {
            game.flip(id);
            game.set("X", "colour", Stream.of("b", "d", "f").filter(game::is).collect(Collectors.joining()));
            return Outcome.DONE;
        };
        TestResult result = game.play(new Solve(Operand.of("X"), has("colour", "df"), null, false, List.of()), 300);

        assertThat(failure(result)).isEmpty();
        assertThat(named(result.links())).contains("d>X", "f>X").isSubsetOf("b>X", "d>X", "f>X");
        assertThat(solved(game).likeliest())
                .extracting(Event.SolutionStep::entity)
                .containsOnlyOnce("d", "f")
                .doesNotContain("b");
    }

    @Test
    void aDropIsLeftUntilLast() {
        DoorGame game = new DoorGame("####################\n#X.A.a....@........#\n####################", "a:A");
        game.sight = 4;
        game.ledge = 12;
        passes(game, reach("X"));

        assertThat(game.trail).allMatch(point -> point.y() == 0);
    }

    @Test
    void usesThatDidNotHelpAreLeftOutOfTheSolution() {
        DoorGame game = new DoorGame("###############\n#c....b..@aA.X#\n###############", "c:A");
        passes(game, reach("X"));

        assertThat(candidates(game)).containsExactly("c", "c", "c", "abc");
        assertThat(solved(game).likeliest()).containsExactly(new Event.SolutionStep("c", null));
    }

    @Test
    void aDoorFirstSeenOpenIsOnlyPossiblyTheWorkOfEarlierUses() {
        DoorGame game = new DoorGame("###############\n#@a.b.A..B...X#\n###############", "b:A");
        game.flip("B");
        TestResult result = game.play(Goals.seq(Goals.approach("a"), reach("X")), 100);

        assertThat(failure(result)).isEmpty();
        assertThat(named(result.links())).contains("b>A", "b>B?").doesNotContain("b>B");
    }

    @Test
    void onlyTheShortestCandidateLeavesOutAUseThatMayHaveOpenedSuchADoor() {
        DoorGame game = new DoorGame("#################\n#b.....@aA..B..X#\n#################", "b:A");
        game.flip("B");
        passes(game, reach("X"));

        assertThat(candidates(game)).containsExactly("b", "ab", "ab", "ab");
    }

    @Test
    void itCountsOnASlidingDoorOutOfSightToHaveItsOtherShape() {
        DoorGame game = new DoorGame("""
                #############
                #a.....@.A.X#
                #########.###
                #############""", "");
        game.sight = 4;
        game.onUse = id -> {
            game.place('A', new Vec3(9, 0, game.is("a") ? 1 : 2));
            return game.press(id);
        };
        passes(game, reach("X"));

        assertThat(game.uses).containsExactly("a");
    }

    @Test
    void whatCannotBeWalkedUpToIsLookedAtFromWhereItWasSeen() {
        DoorGame game = new DoorGame("############\n#a....@...X#\n############", "a:X");
        game.sight = 4;
        game.put("X", "lamp", new Vec3(9, 3, 1), Map.of("isOn", false));
        passes(game, new Solve(Operand.of("X"), has("isOn", true), null, false, List.of()));

        assertThat(subgoals(game)).endsWith("try a", "look at X");
    }

    @Test
    void deathEndsIt() {
        DoorGame game = new DoorGame(CLOSET, "a:A");
        game.eachCycle = () -> game.alive = game.uses.isEmpty();

        assertThat(Goals.outcome(game.play(open("A", true), 30))).isEqualTo("died in 2");
    }
}
