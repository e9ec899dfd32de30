package dev.iv4xr.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;

class VitalsTest {
    private final DoorGame game = new DoorGame("#######\n#@+..+#\n#######", "");
    private final Puppet puppet = new Puppet(game);
    private final HealthMonitor vitals = new HealthMonitor(puppet.scope.belief(), 1);

    private List<Entity> feel(double health) {
        game.self.put("health", health);
        puppet.look();
        return vitals.update();
    }

    @Test
    void anAgentWithoutHealthIsNeverLow() {
        assertThat(vitals.update()).isEmpty();
        assertThat(vitals.isLow()).isFalse();
        assertThat(vitals.hasBeenHurt()).isFalse();
    }

    @Test
    void healthIsLowAtHalfOfTheMost() {
        feel(80);
        feel(80);
        assertThat(vitals.hasBeenHurt()).isFalse();
        feel(41);
        assertThat(vitals.hasBeenHurt()).isTrue();
        assertThat(vitals.isLow()).isFalse();
        feel(40);
        assertThat(vitals.isLow()).isTrue();
        assertThat(vitals.hasHealed()).isFalse();
    }

    @Test
    void aRiseSpendsTheHealerInReach() {
        assertThat(feel(30)).isEmpty();
        assertThat(vitals.healers()).extracting(Entity::id).containsExactly("+2", "+5");

        assertThat(feel(90)).extracting(Entity::id).containsExactly("+2");
        assertThat(vitals.hasHealed()).isTrue();
        assertThat(vitals.healers()).extracting(Entity::id).containsExactly("+5");
    }
}
