package dev.iv4xr.engine.navigation.obstacle;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ZoneIndexTest {
    private final ZoneIndex index = new ZoneIndex(BODY);

    @Test
    void itFindsTheZonesThatTryingEachOfThemFinds() {
        Random dice = new Random(4);
        List<ObstacleZone> zones = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            zones.add(new ObstacleZone("z" + i, ObstacleZone.Kind.HAZARD, Box.around(near(dice, 15), near(dice, 6))));
            index.add(zones.get(i));
        }
        IntStream.range(0, 20).forEach(i -> index.remove(zones.remove(i)));

        for (int i = 0; i < 200; i++) {
            Vec3 from = near(dice, 15);
            Vec3 to = from.plus(near(dice, 9));
            List<ObstacleZone> here =
                    zones.stream().filter(zone -> zone.space().contains(from)).toList();
            assertThat(index.at(from)).containsExactlyInAnyOrderElementsOf(here);
            if (here.isEmpty()) {
                assertThat(index.along(from, to))
                        .containsExactlyInAnyOrderElementsOf(zones.stream()
                                .filter(zone -> zone.space().meets(from, to))
                                .toList());
            }
        }
    }

    private static Vec3 near(Random dice, double range) {
        return at(dice.nextDouble(-range, range), dice.nextDouble(-range, range));
    }

    @Test
    void aWalkThatStartsInAZoneCountsOnlyIfItHeadsFurtherIn() {
        ObstacleZone zone = new ObstacleZone("door", ObstacleZone.Kind.STATIC, Box.around(at(5, 5), at(2, 2)));
        assertThat(index.isEmpty()).isTrue();
        index.add(zone);

        assertThat(index.isEmpty()).isFalse();
        assertThat(index.along(at(4.5, 5), at(9, 5))).containsExactly(zone);
        assertThat(index.along(at(4.5, 5), at(0, 5))).isEmpty();
        assertThat(index.along(at(4.5, 5), at(4.5, 9))).isEmpty();
    }
}
