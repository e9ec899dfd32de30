package dev.iv4xr.engine.navigation.geometry;

import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PolygonTest {
    private static Polygon level(double x, double z, double toX, double toZ) {
        return Polygon.of(rectangle(x, z, toX, toZ, 0));
    }

    private static List<Vec3> corners(Polygon polygon) {
        return IntStream.range(0, polygon.size()).mapToObj(polygon::corner).toList();
    }

    private static Vec3 onSlope(double x, double z) {
        return new Vec3(x, 1 + 2 * x - 3 * z, z);
    }

    @Test
    void cornersMayComeInEitherOrder() {
        for (Polygon triangle : List.of(
                Polygon.of(List.of(at(1, 2), at(5, 2), at(3, 5))), Polygon.of(List.of(at(3, 5), at(5, 2), at(1, 2))))) {
            assertThat(corners(triangle)).containsExactly(at(1, 2), at(5, 2), at(3, 5));
            assertThat(triangle.area()).isEqualTo(6);
            assertThat(triangle.centre().rounded()).isEqualTo(at(3, 3));
            assertThat(triangle.covers(at(3, 2))).isTrue();
            assertThat(triangle.covers(at(1.5, 4))).isFalse();
        }
    }

    @Test
    void cornersThatEncloseNothingMakeNoPolygon() {
        assertThat(Polygon.of(List.of(at(0, 0), at(1, 1), at(2, 2)))).isNull();
        assertThat(Polygon.of(List.of(at(0, 0), at(1, 0), new Vec3(1, 5, 0)))).isNull();
        assertThat(Polygon.of(List.of(at(0, 0), at(1, 0), at(Double.NaN, 1)))).isNull();
    }

    @Test
    void theNearestPointOfASegmentStaysBetweenItsEnds() {
        Vec3 from = new Vec3(1, 2, 3);
        Vec3 to = new Vec3(5, 6, 7);

        assertThat(Polygon.nearestOnSegment(from, to, at(3, 3))).isEqualTo(new Vec3(2, 3, 4));
        assertThat(Polygon.nearestOnSegment(from, to, at(-9, 0))).isEqualTo(from);
        assertThat(Polygon.nearestOnSegment(from, to, at(9, 9))).isEqualTo(to);
        assertThat(Polygon.nearestOnSegment(from, from, at(9, 9))).isEqualTo(from);
    }

    @Test
    void aSlopeKeepsItsPlaneBeyondItsEdgesAndThroughCuts() {
        Polygon slope = Polygon.of(List.of(onSlope(1, 1), onSlope(6, 2), onSlope(5, 6), onSlope(2, 4)));

        assertThat(slope.heightAt(at(10, -2))).isCloseTo(27, within(1e-9));
        assertThat(slope.cut(at(0, 3), at(9, 3)).heightAt(at(10, -2))).isCloseTo(27, within(1e-9));
        assertThat(slope.nearestTo(at(3, 3)).rounded()).isEqualTo(onSlope(3, 3));
    }

    @Test
    void fromOutsideTheNearestPointIsOnAnEdgeOrACorner() {
        Polygon square = level(1, 1, 3, 3);

        assertThat(square.nearestTo(at(2.5, 0))).isEqualTo(at(2.5, 1));
        assertThat(square.nearestTo(at(0, 1.5))).isEqualTo(at(1, 1.5));
        assertThat(square.nearestTo(at(7, 4))).isEqualTo(at(3, 3));
    }

    @Test
    void aCutThroughCornersAddsNone() {
        Polygon square = level(0, 0, 2, 2);

        assertThat(corners(square.cut(at(0, 0), at(2, 2)))).containsExactly(at(0, 0), at(2, 2), at(0, 2));
        assertThat(square.cut(at(0, 0), at(2, 0))).isSameAs(square);
        assertThat(square.cut(at(2, 0), at(0, 0))).isNull();
    }

    @Test
    void theInsideAndTheOutsideOfAnOutlineShareOutEachPoint() {
        Random dice = new Random(1);
        for (int round = 0; round < 50; round++) {
            Polygon whole = Polygon.of(List.of(anywhere(dice), anywhere(dice), anywhere(dice)));
            Box box = Box.around(anywhere(dice), anywhere(dice));
            Polygon inside = whole.inside(Polygon.outline(box));
            List<Polygon> outside = whole.outside(Polygon.outline(box));
            for (int i = 0; i < 20; i++) {
                Vec3 point = anywhere(dice);
                assertThat(inside != null && inside.covers(point))
                        .isEqualTo(whole.covers(point) && box.contains(point));
                assertThat(outside.stream().filter(part -> part.covers(point)).count())
                        .isEqualTo(whole.covers(point) && !box.contains(point) ? 1 : 0);
            }
        }
    }

    private static Vec3 anywhere(Random dice) {
        return at(dice.nextDouble(-5, 5), dice.nextDouble(-5, 5));
    }

    @Test
    void partsUniteWithoutTheCornersThatLieAlongAnEdge() {
        Polygon union = Polygon.union(List.of(level(2, 1, 3, 4), level(-1, 1, 2, 2), level(-1, 2, 2, 4)), 0.01);

        assertThat(corners(union)).containsExactlyInAnyOrder(at(-1, 1), at(3, 1), at(3, 4), at(-1, 4));
    }

    @Test
    void anEdgeThatIsAHairOffUprightStillUnites() {
        Polygon union = Polygon.union(List.of(level(1, 0, 2, 1), level(1 - 1e-12, 1, 2 + 1e-12, 2)), 0.01);

        assertThat(union.size()).isEqualTo(4);
    }

    @Test
    void partsThatLeaveANotchOrAGapOrMakeAStepDoNotUnite() {
        Polygon large = level(0, 0, 100, 100);

        assertThat(Polygon.union(List.of(large, level(100, 0, 101, 50)), 0.25)).isNull();
        assertThat(Polygon.union(List.of(large, level(100.01, 0, 101, 100)), 0.25))
                .isNull();
        assertThat(Polygon.union(List.of(large, level(100.00001, 0, 101, 100)), 0.25))
                .isNotNull();
        assertThat(Polygon.union(List.of(large, Polygon.of(rectangle(100, 0, 101, 100, 0.3))), 0.25))
                .isNull();
        assertThat(Polygon.union(List.of(large, Polygon.of(rectangle(100, 0, 101, 100, 0.25))), 0.25))
                .isNotNull();
    }
}
