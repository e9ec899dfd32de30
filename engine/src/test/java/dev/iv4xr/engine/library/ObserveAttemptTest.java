package dev.iv4xr.engine.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Vec3;
import org.junit.jupiter.api.Test;

class ObserveAttemptTest {
    private static final Vec3 SMALL = new Vec3(0.2, 0.2, 0.2);

    @Test
    void aRememberedMatchMustStillMatchWhenItIsSeen() {
        FloorGame game = FloorGame.hall().add("lamp", new Vec3(1, 0, 1), SMALL);
        game.body = new Body(0.3, 1.8, 1.6, 3, 1.5, 4, 0.05);
        game.eachCycle = () -> game.add("lamp", new Vec3(1, 0, game.cycle < 15 ? 1 : 3), SMALL);
        Expression unmoved = Goals.expression(
                scope -> scope.belief().entity("lamp").position().z() < 2);
        FindMatch search = new FindMatch(new Selector(null, "lamp", null, unmoved, null, true), 1);

        assertThat(Goals.reasons(game.play(Goals.goTo(10, 1), scope -> new ObserveAttempt(search, scope))))
                .singleElement()
                .asString()
                .contains("nothing matches {type: lamp");
    }

    @Test
    void aClosedDoorMayHideAMatch() {
        FloorGame game = FloorGame.hall().shut();
        game.body = new Body(0.3, 1.8, 1.6, 3, 1.5, 4, 0.05);
        FindMatch search = new FindMatch(new Selector(null, "chest", null, null, null, true), 1);

        assertThat(Goals.reasons(game.play(scope -> new ObserveAttempt(search, scope))))
                .singleElement()
                .asString()
                .startsWith("inconclusive")
                .contains("has not seen what lies behind door");
    }
}
