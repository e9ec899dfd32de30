package dev.iv4xr.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Vec3Test {
    private static final Vec3 A = new Vec3(1, 2, 3);
    private static final Vec3 B = new Vec3(4, 14, 7);

    @Test
    void arithmeticGoesAxisByAxis() {
        assertThat(A.plus(B)).isEqualTo(A.plus(4, 14, 7)).isEqualTo(new Vec3(5, 16, 10));
        assertThat(B.minus(A)).isEqualTo(new Vec3(3, 12, 4));
        assertThat(A.times(-2)).isEqualTo(new Vec3(-2, -4, -6));
        assertThat(A.dot(B)).isEqualTo(4 + 28 + 21);
    }

    @Test
    void flatDistancesAndHeadingsLeaveOutHeight() {
        assertThat(A.distanceTo(B)).isEqualTo(13);
        assertThat(A.flatDistanceTo(B)).isEqualTo(5);
        assertThat(A.headingTo(B)).isEqualTo(new Vec3(0.6, 0, 0.8));
        assertThat(A.headingTo(A.plus(0, 9, 0))).isEqualTo(Vec3.ZERO);
    }

    @Test
    void itIsRoundedAndShownToTheThousandth() {
        Vec3 point = new Vec3(1.23456, -7.0006, 2.0004);

        assertThat(point.rounded()).isEqualTo(new Vec3(1.235, -7.001, 2));
        assertThat(point).hasToString("(1.235, -7.001, 2)");
        assertThat(new Vec3(-0.0001, -0.0, 0).rounded()).as("no negative zero").isEqualTo(Vec3.ZERO);
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 3, true", "NaN, 2, 3, false", "1, Infinity, 3, false", "1, 2, -Infinity, false"})
    void itIsFiniteIfEachPartIs(double x, double y, double z, boolean finite) {
        assertThat(new Vec3(x, y, z).isFinite()).isEqualTo(finite);
    }
}
