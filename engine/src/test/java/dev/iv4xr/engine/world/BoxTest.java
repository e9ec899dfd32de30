package dev.iv4xr.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoxTest {
    private static final Box BOX = new Box(new Vec3(1, 2, 3), new Vec3(3, 6, 9));

    @Test
    void aCentreAndSidesOfEitherSignMakeABox() {
        assertThat(Box.around(new Vec3(2, 4, 6), new Vec3(-2, 4, -6))).isEqualTo(BOX);
        assertThat(BOX.centre()).isEqualTo(new Vec3(2, 4, 6));
        assertThat(BOX.size()).isEqualTo(new Vec3(2, 4, 6));
    }

    @Test
    void itGrowsSidewaysOrToHoldAnother() {
        assertThat(BOX.widened(1)).isEqualTo(new Box(new Vec3(0, 2, 2), new Vec3(4, 6, 10)));
        assertThat(BOX.joined(new Box(new Vec3(0, 3, 4), new Vec3(2, 7, 5))))
                .isEqualTo(new Box(new Vec3(0, 2, 3), new Vec3(3, 7, 9)));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 2, 3, 0",
        "3, 6, 9, 0",
        "0, 4, 6, 1",
        "5, 4, 6, 2",
        "2, 1, 6, 1",
        "2, 8, 6, 2",
        "2, 4, 0, 3",
        "6, 4, 13, 5",
        "2, 4, 10, 1"
    })
    void itContainsWhatIsAtNoDistance(double x, double y, double z, double distance) {
        assertThat(BOX.distanceTo(new Vec3(x, y, z))).isEqualTo(distance);
        assertThat(BOX.contains(new Vec3(x, y, z))).isEqualTo(distance == 0);
    }

    @ParameterizedTest
    @CsvSource({
        "straight through, 0, 4, 4, 4, 0.25",
        "from the far side, 5, 4, 1, 4, 0.5",
        "from above, 2, 9, 2, 5, 0.75",
        "ending on a face, 0, 4, 1, 4, 1",
        "leaving from a face, 3, 4, 5, 4, -1",
        "along the top, 0, 6, 4, 6, 0.25",
        "along the bottom, 0, 2, 4, 2, 0.25",
        "touching a corner, 0, 5, 2, 7, 0.5",
        "from inside, 2, 4, 6, 4, -0.25",
        "stopping short, -1, 4, 0.5, 4, Infinity",
        "heading away, 4, 4, 6, 4, Infinity",
        "overhead, 0, 7, 4, 7, Infinity",
        "past a corner, 0, 5.5, 2, 7.5, Infinity"
    })
    void aSegmentEntersAtAShareOfItsLength(String how, double x, double y, double toX, double toY, double share) {
        Vec3 from = new Vec3(x, y, 5);
        Vec3 to = new Vec3(toX, toY, 5);

        assertThat(BOX.entry(from, to)).as(how).isEqualTo(share);
        assertThat(BOX.meets(from, to)).as(how).isEqualTo(share <= 1);
    }

    @Test
    void aSlantedSegmentMeetsItWhereItsPointsFirstLieInside() {
        Random dice = new Random(1);
        for (int round = 0; round < 200; round++) {
            Vec3 from = new Vec3(dice.nextDouble(-1, 5), dice.nextDouble(8), dice.nextDouble(12));
            Vec3 to = new Vec3(dice.nextDouble(-1, 5), dice.nextDouble(8), dice.nextDouble(12));
            int first = IntStream.rangeClosed(0, 1000)
                    .filter(i -> BOX.contains(from.plus(to.minus(from).times(i / 1000.0))))
                    .findFirst()
                    .orElse(-1);

            assertThat(BOX.meets(from, to) ? (int) Math.ceil(1000 * Math.max(0, BOX.entry(from, to))) : -1)
                    .isEqualTo(first);
        }
    }
}
