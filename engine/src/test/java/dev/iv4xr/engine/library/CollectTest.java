package dev.iv4xr.engine.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.world.Vec3;
import org.junit.jupiter.api.Test;

class CollectTest {
    private static final Vec3 SMALL = new Vec3(0.2, 0.2, 0.2);
    private static final Goal COINS = new Collect(new Selector(null, "coin", null, null, null, false), null, null, 1);

    /** Its coins are hidden when touched, and it never reports them as gone. */
    private static FloorGame withCoins(FloorGame game) {
        game.add("coin1", new Vec3(3, 0, 1), SMALL).add("coin2", new Vec3(9, 0, 3), SMALL);
        game.eachCycle = () -> game.things
                .values()
                .removeIf(
                        thing -> thing.type().equals("coin") && thing.position().distanceTo(game.feet) < 0.3);
        return game;
    }

    @Test
    void whatIsNoLongerThereWhereTheAgentStandsIsTaken() {
        FloorGame game = withCoins(FloorGame.hall());

        assertThat(game.play(COINS).passed()).isTrue();
        assertThat(game.things).containsOnlyKeys("chest");
    }

    @Test
    void oneThatWentLongBeforeTheAgentCameIsNotTaken() {
        FloorGame game = FloorGame.hall().add("coin1", new Vec3(9, 0, 3), SMALL);
        game.eachCycle = () -> game.things.remove("coin1");

        assertThat(Goals.reasons(game.play(COINS)))
                .singleElement()
                .asString()
                .contains("gone while the agent was not near: coin1");
    }

    @Test
    void aClosedDoorMayHideMore() {
        FloorGame game = withCoins(FloorGame.hall().shut());
        game.body = new Body(0.3, 1.8, 1.6, 3, 1.5, 4, 0.05);

        assertThat(Goals.reasons(game.play(COINS)))
                .singleElement()
                .asString()
                .startsWith("inconclusive: took 1 of 1; there may be more: it has not seen what lies behind door");
    }

    @Test
    void oneThatIsOutOfSightBehindAThinWallIsNotTaken() {
        FloorGame game = FloorGame.hall().shut().add("coin1", new Vec3(6.4, 0, 2), SMALL);
        game.inView = id -> !id.equals("coin1") || game.feet.x() < 3;

        assertThat(game.play(COINS).passed()).isFalse();
    }

    @Test
    void oneBehindALockedDoorIsNamed() {
        assertThat(Goals.reasons(withCoins(FloorGame.hall().shut()).play(COINS)))
                .singleElement()
                .asString()
                .contains("took 1 of 2; left: coin2 at (9, 0, 3)", "blocked by door");
    }
}
