package dev.iv4xr.engine.navigation.geometry;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonSeamsTest {
    private static final Polygon HALL = Polygon.of(rectangle(0, 0, 2, 8, 1));

    private static Polygon annex(double gap, double z, double toZ, double step) {
        return Polygon.of(rectangle(2 + gap, z, 3, toZ, 1 + step));
    }

    private static PolygonSeams.Stretch stretch(double x, double z, double toX, double toZ) {
        return new PolygonSeams.Stretch(new Vec3(x, 1, z), new Vec3(toX, 1, toZ));
    }

    @Test
    void polygonsJoinAsFarAsTheirEdgesOverlap() {
        assertThat(PolygonSeams.between(HALL, annex(0, 2, 5, 0), BODY)).isEqualTo(stretch(2, 2, 2, 5));
        assertThat(PolygonSeams.between(annex(0, 2, 5, 0), HALL, BODY)).isEqualTo(stretch(2, 5, 2, 2));
        assertThat(PolygonSeams.between(HALL, annex(0, 6, 12, 0), BODY)).isEqualTo(stretch(2, 6, 2, 8));
    }

    @ParameterizedTest
    @CsvSource({
        "a hairline crack, 0.001, 2, 5, 0, true",
        "a gap, 0.002, 2, 5, 0, false",
        "a quarter of the body up, 0, 2, 5, 0.5, true",
        "a quarter of the body down, 0, 2, 5, -0.5, true",
        "a ledge, 0, 2, 5, 0.6, false",
        "a drop, 0, 2, 5, -0.6, false",
        "only a corner, 0, 8, 9, 0, false",
        "hardly more than a corner, 0, 7.999, 9, 0, false",
        "a narrow way, 0, 7.99, 9, 0, true"
    })
    void whatCanBeSteppedAcross(String what, double gap, double z, double toZ, double step, boolean joined) {
        assertThat(PolygonSeams.between(HALL, annex(gap, z, toZ, step), BODY) != null)
                .as(what)
                .isEqualTo(joined);
    }

    @Test
    void aRampBesideAFloorIsJudgedAtTheMiddleOfTheSeam() {
        Polygon ramp = Polygon.of(List.of(new Vec3(2, 0, 4), new Vec3(3, 0, 4), new Vec3(3, 2, 6), new Vec3(2, 2, 6)));

        assertThat(PolygonSeams.between(HALL, ramp, BODY)).isEqualTo(stretch(2, 4, 2, 6));
    }

    @Test
    void theRimIsWhatLeadsOntoNothing() {
        List<Polygon> all =
                List.of(annex(0, 5, 6, 0), HALL, annex(0, 1, 4, 0), annex(0, 2, 3, 0.1), annex(0, 6.002, 7, 0));

        assertThat(PolygonSeams.rim(HALL, all, 0, BODY))
                .containsExactly(
                        stretch(0, 0, 2, 0),
                        stretch(2, 0, 2, 1),
                        stretch(2, 4, 2, 5),
                        stretch(2, 7, 2, 8),
                        stretch(2, 8, 0, 8),
                        stretch(0, 8, 0, 0));
    }
}
