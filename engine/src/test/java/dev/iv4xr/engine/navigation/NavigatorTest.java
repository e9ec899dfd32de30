package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.Layouts.floor;
import static dev.iv4xr.engine.navigation.Layouts.fromAbove;
import static dev.iv4xr.engine.navigation.Layouts.graph;
import static dev.iv4xr.engine.navigation.Scene.at;
import static dev.iv4xr.engine.navigation.Scene.character;
import static dev.iv4xr.engine.navigation.Scene.door;
import static dev.iv4xr.engine.navigation.Scene.hazard;
import static dev.iv4xr.engine.navigation.Scene.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds on a mesh, a graph and cells alike. */
class NavigatorTest {
    private static final String CORRIDOR = ".........";
    private static final String LOOP = """
            .........
            .#######.
            .........""";
    private static final NavigationTarget END = NavigationTarget.point(at(8, 0), 0.1);

    enum Ground {
        MESH,
        GRAPH,
        CELLS;

        Navigator under(Scene scene, String picture) {
            return switch (this) {
                case MESH -> scene.on(floor(picture));
                case GRAPH -> scene.on(graph(picture));
                case CELLS -> scene.on(Layouts.FLAT, fromAbove(picture));
            };
        }
    }

    private final Scene scene = new Scene(at(0, 0));

    private static Navigator.Reach known(boolean possible, String... doubts) {
        return new Navigator.Reach.Known(possible, List.of(doubts));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void itTakesTheShorterWayRound(Ground ground) {
        Navigator navigator = ground.under(scene, LOOP);
        NavigationTarget target = NavigationTarget.point(at(5, 2), 0.1);
        assertThat(navigator.isAt(target)).isFalse();

        assertThat(scene.walk(navigator, target)).isEqualTo(WalkStep.ARRIVED);
        assertThat(navigator.isAt(target)).isTrue();
        assertThat(scene.trail.size() * Scene.STRIDE).isLessThan(8);
        assertThat(navigator.tollTo(END)).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void whatBlocksTheWayIsNamedInOrderAndAWallIsNot(Ground ground) {
        Navigator navigator = ground.under(scene, ".........#.");
        scene.show(door("second", 6, 0), door("first", 3, 0));

        assertThat(scene.walk(navigator, END)).isEqualTo(new WalkStep.NoRoute(List.of("first", "second")));
        assertThat(scene.walk(navigator, at(10, 0))).isEqualTo(new WalkStep.NoRoute(List.of()));
        assertThat(navigator.tollTo(END)).isZero();
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void reachFollowsADoorAndSaysWhenItRestsOnADoubt(Ground ground) {
        Navigator navigator = ground.under(scene, LOOP.substring(0, 19));
        assertThat(navigator.reach(END)).isEqualTo(known(true));
        scene.show(door("D", 4, 0), door("elsewhere", 4, 5));
        scene.hide("D", "elsewhere");
        assertThat(navigator.reach(END)).isEqualTo(known(false));

        navigator.doubtUnseen();
        assertThat(navigator.reach(END)).isEqualTo(known(false, "D"));

        navigator.assume("D", null);
        assertThat(navigator.reach(END)).isEqualTo(known(true));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void aDoubtedDoorIsAWallWhileThereIsAnotherWayAndWorthALookIfThatHurts(Ground ground) {
        Navigator navigator = ground.under(scene, LOOP);
        scene.show(door("D", 4, 0));
        scene.hide("D");
        navigator.doubtUnseen();
        assertThat(navigator.reach(END)).isEqualTo(known(true));

        scene.show(character("N", 4, 2));
        navigator.setCautious(true);
        assertThat(navigator.reach(END))
                .as("a character costs less than a shut door")
                .isEqualTo(known(true));

        scene.show(hazard("fire", 2, 2), hazard("blaze", 6, 2));
        navigator.setCautious(false);
        assertThat(navigator.reach(END)).isEqualTo(known(false, "D"));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void aShunnedPlaceIsWalkedRound(Ground ground) {
        Navigator navigator = ground.under(scene, LOOP);
        navigator.shun(hazard("pit", 4, 0).bounds());

        assertThat(scene.walk(navigator, END)).isEqualTo(WalkStep.ARRIVED);
        assertThat(scene.closest(at(4, 0))).isGreaterThan(1.5);
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void theOnlyWayLeadsThroughAHazardAtFortyTimesItsLength(Ground ground) {
        Navigator navigator = ground.under(scene, CORRIDOR);
        scene.show(hazard("fire", 4, 0));

        // The zone is 1.54 long. A network pays for the edge that leads in, and not for the one that leads out.
        assertThat(navigator.tollTo(END)).isCloseTo(40 * (ground == Ground.MESH ? 1.54 : 1), within(1.0));
        assertThat(scene.walk(navigator, END)).isEqualTo(WalkStep.ARRIVED);
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void toLookForAnEntityItGoesUpToItAndThenToAllPlacesInSightOfIt(Ground ground) {
        scene.putAt(at(12, 0));
        Navigator navigator = ground.under(scene, ".".repeat(30));

        assertThat(scene.walk(navigator.walker().lookFor(thing("coin", at(16, 0), 0))))
                .isEqualTo(new WalkStep.NoRoute(List.of()));
        assertThat(scene.trail.subList(0, 12))
                .isSortedAccordingTo(Comparator.comparing(Vec3::x))
                .last()
                .matches(at -> at.x() > 14.5);
        assertThat(scene.trail.stream().mapToDouble(Vec3::x).min().orElseThrow())
                .isBetween(6.0, 8.5);
        assertThat(scene.trail.stream().mapToDouble(Vec3::x).max().orElseThrow())
                .isBetween(23.5, 26.0);
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void aCharacterIsLookedForEverywhere(Ground ground) {
        scene.walk(ground.under(scene, ".".repeat(26)).walker().lookFor(character("N", 2, 0)));

        assertThat(scene.feet.x()).isGreaterThan(15);
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void aLookThatFailsNamesWhatKeepsTheAgentFromTheEntity(Ground ground) {
        scene.putAt(at(4, 0));
        Navigator navigator = ground.under(scene, ".".repeat(14));
        scene.show(door("near", 2, 0), door("far", 9, 0));

        assertThat(scene.walk(navigator.walker().lookFor(thing("coin", at(13, 0), 0))))
                .isEqualTo(new WalkStep.NoRoute(List.of("far")));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void theChartIsOfTheKnownGround(Ground ground) {
        Navigator navigator = ground.under(scene, "..");

        assertThat(navigator.canWalk()).isTrue();
        assertThat(navigator.chart().triangles()).isEqualTo(ground == Ground.GRAPH ? 2 : 4);
        assertThat(navigator.wallAt(at(2.2, 0)))
                .isEqualTo(Optional.of(at(2, 0)).filter(wall -> ground == Ground.CELLS));
    }

    @Test
    void withoutALayoutNothingIsKnownOfWalking() {
        Navigator navigator = scene.on(Layout.NONE);

        assertThat(navigator.canWalk()).isFalse();
        assertThat(navigator.reach(END)).isEqualTo(new Navigator.Reach.Unknown("the agent is not on walkable ground"));
        assertThat(navigator.areaMap(Map.of())).isNull();
        assertThat(navigator.squares().here()).isNull();
    }

    @Test
    void onlyAMeshTellsTheLengthOfAWalkRoundAWall() {
        ToDoubleFunction<Vec3> walks = Ground.MESH.under(scene, LOOP).walksTo(at(4, 2));

        assertThat(walks.applyAsDouble(at(4, 0))).isBetween(8.0, 11.5);
        assertThat(walks.applyAsDouble(at(4, 9))).isEqualTo(7);
        assertThat(Ground.GRAPH.under(scene, LOOP).walksTo(at(4, 2)).applyAsDouble(at(4, 0)))
                .isEqualTo(2);
    }
}
