package dev.iv4xr.engine.navigation.terrain;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.character;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.ScriptedView;
import dev.iv4xr.engine.navigation.graph.GraphRoute;
import dev.iv4xr.engine.navigation.obstacle.ObstacleTracker;
import dev.iv4xr.engine.navigation.obstacle.ZoneIndex;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChaserAvoidanceTest {
    private static final Predicate<Vec3> CORRIDOR = point -> Math.abs(point.z() - 5) < 0.9;

    private final ScriptedView view = new ScriptedView(at(1, 5));
    private final ObstacleTracker obstacles = new ObstacleTracker(new ZoneIndex(BODY), BODY, view.belief);
    private final ChaserAvoidance chasers = new ChaserAvoidance(view.belief, BODY, obstacles);

    ChaserAvoidanceTest() {
        view.follow(obstacles::update);
        view.follow(chasers::update);
    }

    private static Entity enemy(String id, double x, double z) {
        return thing(id, at(x, z), 0.5, Role.SOLID, Role.MOBILE, Role.HAZARD);
    }

    private void setOff() {
        view.show(enemy("E", 8, 5));
        view.tick();
        view.show(enemy("E", 7, 5));
    }

    private Optional<Vec3> toMeet(Vec3 aim, Predicate<Vec3> ground) {
        return chasers.toMeet(new GraphRoute(List.of(aim), 0, List.of(), false, 0, BODY.precision(), 0.5), ground);
    }

    private Optional<Vec3> toMeet() {
        return toMeet(at(20, 5), CORRIDOR);
    }

    @ParameterizedTest
    @CsvSource({"7, 5, true", "7.9, 5.05, true", "7.9, 5.065, false", "9, 5, false", "8, 5, false"})
    void aChaserIsOneThatStoodAndThenSetOffWithinThirtyDegreesOfTheAgent(double x, double z, boolean chases) {
        view.show(enemy("E", 8, 5));
        view.tick();
        view.show(enemy("E", x, z));

        assertThat(toMeet()).isEqualTo(chases ? Optional.of(at(x, z)) : Optional.empty());
    }

    @Test
    void oneThatWasAlwaysWalkingMayBeOnPatrol() {
        IntStream.of(9, 8, 7).forEach(x -> view.show(enemy("E", x, 5)));

        assertThat(toMeet()).isEmpty();
    }

    @Test
    void aHarmlessFollowerIsNotMet() {
        IntStream.of(8, 8, 7).forEach(x -> view.show(character("N", x, 5)));

        assertThat(toMeet()).isEmpty();
    }

    @Test
    void theNearestOfItsTypeThatIsAheadIsMetFirst() {
        setOff();
        Entity guard = enemy("guard", 3, 5);
        view.show(
                enemy("behind", 0, 5),
                enemy("abreast", 1, 5.8),
                enemy("nearer", 5, 5),
                character("N", 4, 5),
                new Entity("guard", "guard", guard.position(), guard.bounds(), guard.roles(), Map.of(), List.of()));

        assertThat(toMeet()).contains(at(5, 5));
    }

    @Test
    void withRoomOnEitherSideItIsGivenABerthInstead() {
        setOff();

        assertThat(toMeet(at(20, 5), point -> point.z() > 4.5 && point.z() < 6.1))
                .isEmpty();
        assertThat(toMeet(at(20, 5), point -> point.z() > 3.9 && point.z() < 5.5))
                .isEmpty();
        assertThat(toMeet(at(20, 5), point -> false)).isEmpty();
        assertThat(toMeet(at(20, 5), point -> Math.abs(point.z() - 5) < 0.95)).isPresent();
    }

    @Test
    void itIsLeftAloneIfTheRouteEndsWellShortOfIt() {
        setOff();

        assertThat(toMeet(at(5.7, 5), CORRIDOR)).isEmpty();
        assertThat(toMeet(at(5.85, 5), CORRIDOR)).isPresent();
    }

    @Test
    void anApproachGoesOnThoughTheRouteShiesAwayButNotOutOfSight() {
        setOff();
        toMeet();

        assertThat(toMeet(at(0, 5), CORRIDOR)).contains(at(7, 5));
        assertThat(toMeet(at(0, 5), point -> false)).isEmpty();
        toMeet();
        view.hide("E");
        assertThat(toMeet()).isEmpty();
    }

    @Test
    void onceTouchedItCountsAnewOnlySixRadiiAway() {
        setOff();
        assertThat(toMeet()).isPresent();
        view.putAt(at(6.51, 5));
        assertThat(toMeet()).isEmpty();
        view.putAt(at(5.1, 5));
        assertThat(toMeet()).isEmpty();
        view.putAt(at(4.9, 5));
        assertThat(toMeet()).isPresent();
    }
}
