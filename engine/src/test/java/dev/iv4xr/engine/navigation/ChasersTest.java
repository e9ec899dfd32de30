package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.Scene.BODY;
import static dev.iv4xr.engine.navigation.Scene.at;
import static dev.iv4xr.engine.navigation.Scene.character;
import static dev.iv4xr.engine.navigation.Scene.thing;
import static org.assertj.core.api.Assertions.assertThat;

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

class ChasersTest {
    private static final Predicate<Vec3> CORRIDOR = point -> Math.abs(point.z() - 5) < 0.9;

    private final Scene scene = new Scene(at(1, 5));
    private final Obstacles obstacles = new Obstacles(new ZoneIndex(BODY), BODY, scene.belief);
    private final ChaserAvoidance chasers = new ChaserAvoidance(scene.belief, BODY, obstacles);

    ChasersTest() {
        scene.follow(obstacles::update);
        scene.follow(chasers::update);
    }

    private static Entity enemy(String id, double x, double z) {
        return thing(id, at(x, z), 0.5, Role.SOLID, Role.MOBILE, Role.HAZARD);
    }

    private void setOff() {
        scene.show(enemy("E", 8, 5));
        scene.tick();
        scene.show(enemy("E", 7, 5));
    }

    private Optional<Vec3> toMeet(Vec3 aim, Predicate<Vec3> ground) {
        return chasers.toMeet(new GraphRoute(List.of(aim), 0, List.of(), false, 0, BODY, 0.5), ground);
    }

    private Optional<Vec3> toMeet() {
        return toMeet(at(20, 5), CORRIDOR);
    }

    @ParameterizedTest
    @CsvSource({"7, 5, true", "7.9, 5.05, true", "7.9, 5.065, false", "9, 5, false", "8, 5, false"})
    void aChaserIsOneThatStoodAndThenSetOffWithinThirtyDegreesOfTheAgent(double x, double z, boolean chases) {
        scene.show(enemy("E", 8, 5));
        scene.tick();
        scene.show(enemy("E", x, z));

        assertThat(toMeet()).isEqualTo(chases ? Optional.of(at(x, z)) : Optional.empty());
    }

    @Test
    void oneThatWasAlwaysWalkingMayBeOnPatrol() {
        IntStream.of(9, 8, 7).forEach(x -> scene.show(enemy("E", x, 5)));

        assertThat(toMeet()).isEmpty();
    }

    @Test
    void aHarmlessFollowerIsNotMet() {
        IntStream.of(8, 8, 7).forEach(x -> scene.show(character("N", x, 5)));

        assertThat(toMeet()).isEmpty();
    }

    @Test
    void theNearestOfItsTypeThatIsAheadIsMetFirst() {
        setOff();
        Entity guard = enemy("guard", 3, 5);
        scene.show(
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
        scene.hide("E");
        assertThat(toMeet()).isEmpty();
    }

    @Test
    void onceTouchedItCountsAnewOnlySixRadiiAway() {
        setOff();
        assertThat(toMeet()).isPresent();
        scene.putAt(at(6.51, 5));
        assertThat(toMeet()).isEmpty();
        scene.putAt(at(5.1, 5));
        assertThat(toMeet()).isEmpty();
        scene.putAt(at(4.9, 5));
        assertThat(toMeet()).isPresent();
    }
}
