package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.ManualAgent;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The agent has a radius of 0.25 and a height of 1.5, and nothing blocks it. */
class ClippingOracleTest {
    private static final String INTO_DOOR = "o: the agent walked into 'A', which is solid";

    private final DoorGame game = new DoorGame("########\n#@.A..a#\n#......#\n########", "");
    private final RecordingOracleContext context = new RecordingOracleContext();

    private ManualAgent ghost() {
        game.blocked = point -> false;
        return context.watch(game, ClippingOracle::new);
    }

    /** Whether a step between two offsets from the middle of a solid's base counts as walking into it. */
    private static boolean clips(Vec3 size, Vec3 from, Vec3 to) {
        Vec3 base = new Vec3(4, 0, 4);
        DoorGame yard = new DoorGame("#########\n" + "#.......#\n".repeat(7) + "#########", "");
        Box bounds = Box.around(base.plus(0, size.y() / 2, 0), size);
        yard.things.put("s", new Entity("s", "solid", base, bounds, Set.of(Role.SOLID), Map.of(), List.of()));
        yard.feet = base.plus(from);
        yard.eachCycle = () -> yard.feet = base.plus(to);
        RecordingOracleContext own = new RecordingOracleContext();
        own.watch(yard, ClippingOracle::new).send(new Command.Move(base.plus(to)));
        return !own.occurrences.isEmpty();
    }

    private static boolean crossesAlongX(Vec3 size, double y, double z) {
        return clips(size, new Vec3(-1, y, z), new Vec3(1, y, z));
    }

    private static boolean crossesAlongZ(Vec3 size, double x) {
        return clips(size, new Vec3(x, 0, -1), new Vec3(x, 0, 1));
    }

    @Test
    void walkingThroughAShutDoorIsOneFinding() {
        ghost().walkTo(5, 1);

        assertThat(context.messages()).containsExactly(INTO_DOOR);
        assertThat(context.occurrences.get(0))
                .extracting(BugOccurrence::subject, BugOccurrence::place, BugOccurrence::endsPlay)
                .containsExactly("A", null, true);
    }

    @Test
    void whatIsNotSolidMayBeWalkedThrough() {
        game.flip("A");
        ghost().walkTo(6, 1);

        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void aDoorThatOpensOrGoesAsTheAgentStepsInIsNone() {
        for (boolean goes : new boolean[] {true, false}) {
            game.place('A', new Vec3(3, 0, 1));
            game.feet = new Vec3(2, 0, 1);
            ManualAgent agent = ghost();
            if (goes) {
                game.remove("A");
            } else {
                game.flip("A");
            }
            agent.walkTo(3, 1);
        }

        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void aDoorHasTwoSecondsToSwingShut() {
        game.flip("A");
        game.feet = new Vec3(2, 0, 1);
        ManualAgent agent = ghost();
        game.flip("A");
        agent.idle(1.5);
        agent.walkTo(3, 1);
        agent.walkTo(2, 1);
        assertThat(context.occurrences).isEmpty();

        agent.walkTo(3, 1);
        assertThat(context.messages()).containsExactly(INTO_DOOR);
    }

    @Test
    void aDoorFirstSeenJustAfterAUseMayStillBeSwinging() {
        game.sight = 1;
        ManualAgent agent = ghost();
        agent.use("a");
        agent.walkTo(4, 1);

        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void aDoorFirstSeenLongAfterAUseIsNot() {
        game.sight = 1;
        ManualAgent agent = ghost();
        agent.use("a");
        agent.idle(2);
        agent.walkTo(4, 1);

        assertThat(context.messages()).containsExactly(INTO_DOOR);
    }

    @Test
    void beingCarriedOrTeleportedIsNoWalk() {
        ManualAgent agent = ghost();
        agent.jumpTo(3, 1);
        agent.jumpTo(1, 1);
        game.eachCycle = () -> game.feet = new Vec3(6, 0, 1);
        agent.walkTo(2, 1);

        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void theMiddleOfAWallsCellIsAFindingForThatPlace() {
        ManualAgent agent = ghost();
        agent.walkTo(0.3, 1);
        assertThat(context.occurrences).isEmpty();
        agent.walkTo(0, 1);
        agent.walkTo(0.05, 1);

        assertThat(context.messages()).containsExactly("o: the agent walked into the wall at (0, 0, 1)");
        assertThat(context.occurrences.get(0).place()).isEqualTo(Box.around(new Vec3(0, 0, 1), new Vec3(4, 4, 4)));
    }

    @Test
    void onlyTheMiddleOfASquatThingCountsAsItMayBeRound() {
        Vec3 barrel = new Vec3(1, 2, 1);

        for (int side : new int[] {-1, 1}) {
            assertThat(crossesAlongX(barrel, 0, 0.1 * side)).isTrue();
            assertThat(crossesAlongX(barrel, 0, 0.2 * side)).isFalse();
            assertThat(crossesAlongZ(barrel, 0.1 * side)).isTrue();
            assertThat(crossesAlongZ(barrel, 0.2 * side)).isFalse();
        }
    }

    @Test
    void aLongThingCountsUpToItsEnds() {
        assertThat(crossesAlongZ(new Vec3(1.5, 2, 0.5), 0.7)).isTrue();
        assertThat(crossesAlongZ(new Vec3(1.5, 2, 0.5), 0.8)).isFalse();
        assertThat(crossesAlongX(new Vec3(0.5, 2, 1.5), 0, -0.7)).isTrue();
        assertThat(crossesAlongX(new Vec3(0.5, 2, 1.5), 0, -0.8)).isFalse();
    }

    @Test
    void aLowWallCountsUnlessTheFeetAreOverItOrItIsAKerb() {
        assertThat(crossesAlongX(new Vec3(0.2, 0.4, 3), 0, 0)).isTrue();
        assertThat(crossesAlongX(new Vec3(0.2, 0.4, 3), 0.4, 0)).isFalse();
        assertThat(crossesAlongX(new Vec3(0.2, 0.2, 3), 0, 0)).isFalse();
    }

    @Test
    void cuttingTheCornerOfAWallsBoxIsNone() {
        assertThat(clips(new Vec3(0.5, 2, 3), new Vec3(-0.4, 0, 1.2), new Vec3(0.4, 0, 1.9)))
                .isFalse();
    }

    @Test
    void aWallOfCellsCountsBetweenTheirMiddlesAndAlongTheWholeMove() {
        DoorGame hall = new DoorGame("#####\n#@#.#\n#.#.#\n#####", "");
        hall.feet = new Vec3(1.3, 0, 1.5);
        hall.eachCycle = () -> hall.feet = new Vec3(2.7, 0, 1.5);
        context.watch(hall, ClippingOracle::new).send(new Command.Move(new Vec3(3, 0, 1.5)));
        assertThat(context.messages()).singleElement().asString().contains("walked into the wall at (2, 0, ");
    }

    @Test
    void aShortRespawnAcrossAWallIsNoWalk() {
        game.feet = new Vec3(3.6, 0, 1);
        game.eachCycle = () -> game.feet = new Vec3(2.4, 0, 1);
        ghost().send(new Command.Move(new Vec3(6, 0, 1)));
        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void theAgentMayPassOverOrUnderAThing() {
        Vec3 crate = new Vec3(1, 2, 1);

        assertThat(crossesAlongX(crate, 1.4, 0)).isTrue();
        assertThat(crossesAlongX(crate, 1.6, 0)).isFalse();
        assertThat(crossesAlongX(crate, -0.7, 0)).isTrue();
        assertThat(crossesAlongX(crate, -0.8, 0)).isFalse();
        assertThat(crossesAlongX(new Vec3(1, 0.4, 1), 0, 0)).isFalse();
    }
}
