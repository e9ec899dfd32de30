package dev.iv4xr.engine.belief;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransientEntitiesTest {
    private static Entity thing(String type, int number, double x) {
        Vec3 at = new Vec3(x, 0, 0);
        return new Entity(type + number, type, at, new Box(at, at), Set.of(), Map.of(), List.of());
    }

    private static Observation view(Set<String> gone, Entity... entities) {
        return new Observation(0, thing("agent", 0, 0), true, Map.of(), List.of(entities), gone);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyTheLatestBulletsAreRemembered(boolean listedAsGone) {
        Entity stuck = thing("bullet", 0, 9);
        Belief belief = new Belief(view(Set.of(), thing("door", 1, 5), stuck));

        for (int shot = 1; shot <= 2000; shot++) {
            belief.merge(view(
                    listedAsGone ? Set.of("bullet" + (shot - 1)) : Set.of(), stuck, thing("bullet", shot, shot % 3)));
        }

        assertThat(belief.entities().size() + belief.gone().size())
                .isLessThanOrEqualTo(TransientEntities.REMEMBERED + 3);
        assertThat(List.of("door1", "bullet0", "bullet1900", "bullet2000")).allMatch(belief::everSaw);
        assertThat(belief.isTransient("bullet2000")).isTrue();
        assertThat(belief.isTransient("door1")).isFalse();
    }

    @Test
    void allCoinsAlongALongWayAreRemembered() {
        Belief belief = new Belief(view(Set.of()));

        for (int coin = 1; coin <= 2000; coin++) {
            belief.merge(new Observation(
                    0,
                    thing("agent", 0, coin),
                    true,
                    Map.of(),
                    List.of(thing("coin", coin, coin)),
                    Set.of("coin" + (coin - 1))));
        }

        assertThat(belief.gone()).hasSize(1999);
    }

    @Test
    void whatKeepsAppearingRoundAnAgentAtRestIsTransientWhereverItIs() {
        Belief belief = new Belief(view(Set.of()));

        for (int spark = 1; spark <= 2000; spark++) {
            belief.merge(view(Set.of(), thing("spark", spark, spark)));
        }

        assertThat(belief.entities()).hasSize(TransientEntities.REMEMBERED);
    }
}
