package dev.iv4xr.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;

class HealthMonitorTest {
    private final DoorGame game = new DoorGame("#######\n#@+..+#\n#######", "");
    private final ManualAgent agent = new ManualAgent(game);
    private final HealthMonitor monitor = new HealthMonitor(agent.scope.belief(), 1);

    private List<Entity> feel(double health) {
        game.self.put("health", health);
        agent.look();
        return monitor.update();
    }

    @Test
    void anAgentWithoutHealthIsNeverLow() {
        assertThat(monitor.update()).isEmpty();
        assertThat(monitor.isLow()).isFalse();
        assertThat(monitor.hasBeenHurt()).isFalse();
    }

    @Test
    void healthIsLowAtHalfOfTheMost() {
        feel(80);
        feel(80);
        assertThat(monitor.hasBeenHurt()).isFalse();
        feel(41);
        assertThat(monitor.hasBeenHurt()).isTrue();
        assertThat(monitor.isLow()).isFalse();
        feel(40);
        assertThat(monitor.isLow()).isTrue();
        assertThat(monitor.hasHealed()).isFalse();
    }

    @Test
    void aRiseSpendsTheHealerInReach() {
        assertThat(feel(30)).isEmpty();
        assertThat(monitor.healers()).extracting(Entity::id).containsExactly("+2", "+5");

        assertThat(feel(90)).extracting(Entity::id).containsExactly("+2");
        assertThat(monitor.hasHealed()).isTrue();
        assertThat(monitor.healers()).extracting(Entity::id).containsExactly("+5");
    }
}
