package dev.iv4xr.engine.navigation.graph;

import static dev.iv4xr.engine.Goals.interact;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.seq;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.BlockGame;
import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockWorldWalkingTest {
    private static Goal goTo(int x, int y, int z) {
        return TravelGoals.goTo(new Vec3(x, y, z), 0.3);
    }

    @Test
    void itJumpsUpStepsClimbsLaddersAndDrops() {
        BlockGame game = BlockGame.of("""
                .....H...
                .....H#..
                ...#.H#..
                A.##.H##.""");

        assertThat(outcome(game.play(goTo(8, 0, 0)))).startsWith("passed");
    }

    @Test
    void itNeitherJumpsUnderALowCeilingNorDropsThroughAWall() {
        assertThat(outcome(BlockGame.of("#..\nA#.").play(goTo(2, 0, 0)))).startsWith("unreachable");
        BlockGame cave = BlockGame.of("A#\n##\n#.");
        cave.eachCycle = game -> assertThat(game.feet.y()).isEqualTo(2);
        assertThat(outcome(cave.play(goTo(1, 0, 0)))).startsWith("unreachable");
    }

    @Test
    void beingNearAThingBehindAWallIsNotBeingAtIt() {
        BlockGame game = BlockGame.of(".#.\n.#.\nA..");
        game.eachCycle = world -> world.blocks.add(new Grid.Cell(world.feet.x() == 2 ? 1 : 9, 0, 0));

        assertThat(outcome(game.play(seq(goTo(2, 0, 0), Goals.approach("lever")))))
                .startsWith("unreachable");
    }

    @Test
    void aLedgeNeedsFlight() {
        BlockGame game = BlockGame.of("""
                .....
                ...##
                .....
                A....""");

        assertThat(outcome(game.play(goTo(4, 3, 0)))).startsWith("unreachable");
        game.flying = true;
        assertThat(outcome(game.play(goTo(4, 3, 0)))).startsWith("passed");
    }

    @Test
    void itLooksEverywhereElseBeforeADropThatCannotBeClimbedBack() {
        BlockGame game = BlockGame.of("""
                H...........
                H###########
                H........A..
                ##########..
                ##########..""");
        game.sight = 2;

        assertThat(outcome(game.play(goTo(11, 4, 0)))).startsWith("passed");
    }

    @Test
    void itPlansAnewWhenABlockIsPutInItsWay() {
        BlockGame game = new BlockGame(9, 1, 2);
        game.eachCycle = world -> world.blocks.add(new Grid.Cell(4, 0, 0));

        assertThat(outcome(game.play(goTo(8, 0, 0)))).startsWith("passed");
    }

    @Test
    void itLooksAgainAtAWallThatALeverMayHaveMovedOutOfSight() {
        BlockGame game = BlockGame.of("A............#..");
        game.onUse = game.blocks::clear;

        assertThat(outcome(game.play(seq(TravelGoals.EXPLORE, interact("lever"), goTo(15, 0, 0)))))
                .startsWith("passed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inRandomCavesItExploresAllThatItCanGetBackFrom(boolean flying) {
        Random dice = new Random(6);
        int reached = 0;
        for (int round = 0; round < 60; round++) {
            BlockGame game = cave(dice, flying);
            Grid.Cell start = game.feet;
            Set<Grid.Cell> reachable = flood(game, start, false);
            Set<Grid.Cell> safe = flood(game, start, true);
            Grid.Cell goal = new Grid.Cell(dice.nextInt(7), dice.nextInt(3), dice.nextInt(7));

            String outcome = outcome(game.play(goTo(goal.x(), goal.y(), goal.z())));

            // If the target lies beyond a one-way drop, either outcome is right.
            assertThat(outcome)
                    .as("round %d", round)
                    .matches(
                            safe.contains(goal)
                                    ? "passed.*"
                                    : reachable.contains(goal) ? "(passed|unreachable).*" : "unreachable.*");
            reached += outcome.startsWith("passed") ? 1 : 0;
        }
        assertThat(reached).isBetween(10, 50);
    }

    private static BlockGame cave(Random dice, boolean flying) {
        BlockGame game = new BlockGame(7, 5, 7);
        for (int i = 0; i < (flying ? 160 : 60); i++) {
            (i % 10 == 0 ? game.ladders : game.blocks)
                    .add(new Grid.Cell(dice.nextInt(7), dice.nextInt(5), dice.nextInt(7)));
        }
        game.blocks.remove(game.feet);
        game.flying = flying;
        game.sight = 3;
        return game;
    }

    private static Set<Grid.Cell> flood(BlockGame game, Grid.Cell start, boolean onlyBothWays) {
        List<Grid.Cell> found = new ArrayList<>(List.of(start));
        for (int i = 0; i < found.size(); i++) {
            Grid.Cell from = found.get(i);
            game.moves(from).stream()
                    .filter(next -> !found.contains(next)
                            && (!onlyBothWays || game.moves(next).contains(from)))
                    .forEach(found::add);
        }
        return Set.copyOf(found);
    }
}
