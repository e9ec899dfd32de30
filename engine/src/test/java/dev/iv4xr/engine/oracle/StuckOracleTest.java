package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StuckOracleTest {
    private final DoorGame game = new DoorGame("###########\n#@.....X..#\n#.........#\n###########", "");
    private final RecordingOracleContext context = new RecordingOracleContext();

    private TestResult play(Goal goal) {
        return game.play(goal, 500, new Oracle("o", true, false, null, StuckOracle::new).on(context));
    }

    private void raiseUnseenWall() {
        game.blocked = game.blocked.or(point -> point.x() > 3.5);
    }

    @Test
    void aWalkThatArrivesIsNone() {
        assertThat(play(Goals.approach("X")).passed()).isTrue();
        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void aWalkThatIsGivenUpIsOneThoughItEndsTheTest() {
        raiseUnseenWall();
        play(Goals.approach("X"));

        assertThat(context.messages())
                .singleElement()
                .asString()
                .matches("o: the agent can get no further from \\(.*\\), though the way seems free");
        assertThat(context.occurrences.get(0).place().centre().x()).isBetween(2.0, 3.5);
    }

    @Test
    void itIsToldOnceIfTheTestGoesOn() {
        raiseUnseenWall();
        play(Goals.firstOf(Goals.approach("X"), Goals.pause(5)));

        assertThat(context.occurrences).hasSize(1);
    }

    @Test
    void aCharacterBesideTheAgentIsToBlame() {
        raiseUnseenWall();
        game.put("cat", "cat", new Vec3(4, 0, 2), Map.of(), Role.MOBILE);

        assertThat(Goals.outcome(play(Goals.approach("X")))).startsWith("stuck");
        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void oneFurtherOffIsNotNorAThingThatStaysPut() {
        raiseUnseenWall();
        game.put("cat", "cat", new Vec3(9, 0, 2), Map.of(), Role.MOBILE);
        game.place('Y', new Vec3(3, 0, 1));
        play(Goals.approach("X"));

        assertThat(context.occurrences).hasSize(1);
    }
}
