package dev.iv4xr.engine.navigation.mesh;

import static dev.iv4xr.engine.FloorGame.chain;
import static dev.iv4xr.engine.FloorGame.hall;
import static dev.iv4xr.engine.FloorGame.mesh;
import static dev.iv4xr.engine.Goals.approach;
import static dev.iv4xr.engine.Goals.goTo;
import static dev.iv4xr.engine.Goals.mustFail;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.FloorGame.Floor;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.ConfirmUnreachable;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Layouts with the faults that engines bake into them. The true floor is a plain hall. */
class BakedGroundTest {
    private static final Vec3 SMALL = new Vec3(0.4, 0.4, 0.4);

    private static Goal goToPoint(double x, double y, double z) {
        return TravelGoals.goTo(new Vec3(x, y, z), 0.4);
    }

    private static Mesh tiles(double seam, double y) {
        return mesh(
                0,
                IntStream.range(0, 8)
                        .mapToObj(i -> new Floor(i / 2 * 3 + seam, i % 2 * 2 + seam, i / 2 * 3 + 3, i % 2 * 2 + 2, y))
                        .toArray(Floor[]::new));
    }

    private static Graph line(double y) {
        return chain(new Vec3(1, y, 2), new Vec3(4, y, 2), new Vec3(7, y, 2), new Vec3(10, y, 2));
    }

    static Stream<Layout> layouts() {
        return Stream.of(
                tiles(0, 0.45),
                tiles(0, 1.1),
                tiles(0, -0.5),
                tiles(0.002, 0),
                tiles(0.03, 0.3),
                tiles(-0.004, 0),
                tiles(-0.3, 0),
                mesh(0.3, new Floor(1.5, 0.3, 11.7, 3.7, 0), new Floor(0, 1.6, 0.7, 2.4, 0.25)),
                mesh(0.3, new Floor(3.5, 0.3, 11.7, 3.7, 0)),
                line(0),
                line(1),
                line(-0.6));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void theAgentSimplyGetsThere(Layout layout) {
        FloorGame game = hall().baked(layout);
        assertThat(reasons(game.play(approach("chest"), goTo(4, 2), goTo(10, 2))))
                .isEmpty();
        assertThat(game.feet.distanceTo(new Vec3(10, 0, 2))).isLessThanOrEqualTo(0.3);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aShutDoorStillHolds(Layout layout) {
        assertThat(reasons(hall().shut()
                        .baked(layout)
                        .play(mustFail(new ConfirmUnreachable(approach("chest")), Failure.Kind.UNREACHABLE))))
                .isEmpty();
    }

    @Test
    void tilesThatAreRoundedTo32BitsJoinFarFromTheOrigin() {
        double far = 400_000;
        FloorGame game = new FloorGame(new Floor(far, far, far + 13.2, far + 4, 0))
                .baked(mesh(
                        0,
                        IntStream.range(0, 4)
                                .mapToObj(i -> (float) (far + 3.3 * i))
                                .map(x -> new Floor(x, far, Math.nextDown(x + 3.3f), far + 4, 0))
                                .toArray(Floor[]::new)));
        game.feet = new Vec3(far + 1, 0, far + 2);
        assertThat(reasons(game.play(goTo(far + 12, far + 2)))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"10, 0.6, 2", "10, 1.6, 2", "10, -0.5, 2", "11.9, 0, 3.9", "10, 0.5, 2.9"})
    void aTargetMayLieALittleOffTheLayout(double x, double y, double z) {
        for (Layout layout : List.of(mesh(0.6, new Floor(0.6, 0.6, 11.4, 3.4, 0.2)), line(0))) {
            FloorGame game = hall().baked(layout);
            assertThat(reasons(game.play(goToPoint(x, y, z)))).isEmpty();
            assertThat(game.feet.flatDistanceTo(new Vec3(x, y, z))).isLessThanOrEqualTo(0.4);
            assertThat(reasons(game.play(goTo(1, 2)))).isEmpty();
        }
    }

    @Test
    void aPointOverheadOrOnTopOfACrateIsNotReachedFromTheFloor() {
        assertThat(hall().play(goToPoint(10, 2.2, 2)).passed()).isFalse();
        assertThat(hall().add("crate", new Vec3(8, 0, 2), new Vec3(1, 1, 1), Role.SOLID)
                        .play(goToPoint(7.55, 1, 2))
                        .passed())
                .isFalse();
    }

    @Test
    void aThingUpstairsIsApproachedUpstairs() {
        List<Floor> floors = new ArrayList<>(List.of(
                new Floor(0, 0, 14, 4, 0),
                new Floor(12, 4, 14, 8, 0),
                new Floor(0, 0, 10, 4, 2.1),
                new Floor(0, 4, 6, 8, 2.1)));
        IntStream.range(0, 6).forEach(i -> floors.add(new Floor(11 - i, 5, 12 - i, 8, 0.3 * (i + 1))));
        FloorGame game =
                new FloorGame(floors.toArray(Floor[]::new)).add("lever", new Vec3(6, 2.1, 2), SMALL, Role.USABLE);
        game.body = new Body(0.3, 1.8, 1.6, 30, 2.5, 4, 0.05);
        game.deepestStep = 0.35;
        assertThat(reasons(game.play(approach("lever")))).isEmpty();
        assertThat(game.feet.y()).isEqualTo(2.1);
    }

    @Test
    void aThingWithinReachBehindAWallOfTheMeshIsNotApproached() {
        FloorGame game = new FloorGame(new Floor(0, 0, 6, 4, 0), new Floor(6.3, 0, 12, 4, 0))
                .add("chest", new Vec3(6.8, 0, 2), SMALL);
        game.inView = id -> game.cycle == 0;
        assertThat(outcome(game.play(approach("chest")))).startsWith("unreachable");
    }

    @Test
    void aWalkThatStallsOffTheLayoutSaysSo() {
        FloorGame game = hall().baked(mesh(0, new Floor(30, 0, 40, 4, 0)));
        assertThat(reasons(game.play(goTo(35, 2))))
                .containsExactly("stuck: stuck at (1, 0, 2), which is off the ground that the game describes");
    }
}
