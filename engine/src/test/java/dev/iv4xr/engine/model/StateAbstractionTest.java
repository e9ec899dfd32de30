package dev.iv4xr.engine.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StateAbstractionTest {
    private static final Map<String, Object> ALL = Map.of("on", true, "colour", "red", "heat", 2.0);
    private static final Entity LAMP = entity("lamp", ALL);
    private static final Observation VIEW = new Observation(0, entity("me", ALL), true, ALL, List.of(LAMP), Set.of());

    private static Entity entity(String id, Map<String, Object> properties) {
        return new Entity(id, id, Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(), properties, List.of());
    }

    @Test
    void usuallyItTakesTruthsAndTextsOfEntitiesAndTruthsOfTheWorld() {
        assertThat(StateAbstraction.DEFAULT.of(LAMP)).isEqualTo(Map.of("on", true, "colour", "red"));
        assertThat(StateAbstraction.DEFAULT.of(VIEW)).isEqualTo(Map.of("world.on", true));
    }

    @Test
    void withNamesItTakesJustThose() {
        StateAbstraction named = new StateAbstraction(List.of("heat", "world.colour", "agent.heat"));

        assertThat(named.of(LAMP)).isEqualTo(Map.of("heat", 2.0));
        assertThat(named.of(VIEW)).isEqualTo(Map.of("world.colour", "red", "agent.heat", 2.0));
    }

    @Test
    void theOrderOfNamesAndRepeatsDoNotMatter() {
        assertThat(new StateAbstraction(List.of("b", "a", "b"))).isEqualTo(new StateAbstraction(List.of("a", "b")));
    }

    @Test
    void itTellsTheNamesThatNothingHasHad() {
        StateAbstraction named = new StateAbstraction(List.of("on", "of", "world.on", "world.of", "agent.heat"));

        assertThat(named.missingFrom(new Belief(VIEW))).containsExactly("of", "world.of");
    }
}
