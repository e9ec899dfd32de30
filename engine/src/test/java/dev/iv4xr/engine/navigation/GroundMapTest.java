package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.character;
import static dev.iv4xr.engine.navigation.ScriptedView.door;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.floor;
import static dev.iv4xr.engine.navigation.TextLayouts.fromAbove;
import static dev.iv4xr.engine.navigation.TextLayouts.graph;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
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

/** Tests what must hold on a mesh, a graph and a grid alike. */
class GroundMapTest {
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

        GroundMap under(ScriptedView view, String picture) {
            return switch (this) {
                case MESH -> view.on(floor(picture));
                case GRAPH -> view.on(graph(picture));
                case CELLS -> view.on(TextLayouts.FLAT, fromAbove(picture));
            };
        }
    }

    private final ScriptedView view = new ScriptedView(at(0, 0));

    private static GroundMap.Reachability known(boolean possible, String... doubts) {
        return new GroundMap.Reachability.Known(possible, List.of(doubts));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void itTakesTheShorterWayRound(Ground ground) {
        GroundMap groundMap = ground.under(view, LOOP);
        NavigationTarget target = NavigationTarget.point(at(5, 2), 0.1);
        assertThat(groundMap.isAt(target)).isFalse();

        assertThat(view.walk(groundMap, target)).isEqualTo(WalkStep.ARRIVED);
        assertThat(groundMap.isAt(target)).isTrue();
        assertThat(view.trail.size() * ScriptedView.STEP_LENGTH).isLessThan(8);
        assertThat(groundMap.hazardCostTo(END)).isCloseTo(0, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void whatBlocksTheWayIsNamedInOrderAndAWallIsNot(Ground ground) {
        GroundMap groundMap = ground.under(view, ".........#.");
        view.show(door("second", 6, 0), door("first", 3, 0));

        assertThat(view.walk(groundMap, END)).isEqualTo(new WalkStep.NoRoute(List.of("first", "second")));
        assertThat(view.walk(groundMap, at(10, 0))).isEqualTo(new WalkStep.NoRoute(List.of()));
        assertThat(groundMap.hazardCostTo(END)).isZero();
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void reachFollowsADoorAndSaysWhenItRestsOnAStaleOne(Ground ground) {
        GroundMap groundMap = ground.under(view, LOOP.substring(0, 19));
        assertThat(groundMap.reachability(END)).isEqualTo(known(true));
        view.show(door("D", 4, 0), door("elsewhere", 4, 5));
        view.hide("D", "elsewhere");
        assertThat(groundMap.reachability(END)).isEqualTo(known(false));

        groundMap.markUnseenStale();
        assertThat(groundMap.reachability(END)).isEqualTo(known(false, "D"));

        groundMap.assumeShape("D", null);
        assertThat(groundMap.reachability(END)).isEqualTo(known(true));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void aDoubtedDoorIsAWallWhileThereIsAnotherWayAndWorthALookIfThatHurts(Ground ground) {
        GroundMap groundMap = ground.under(view, LOOP);
        view.show(door("D", 4, 0));
        view.hide("D");
        groundMap.markUnseenStale();
        assertThat(groundMap.reachability(END)).isEqualTo(known(true));

        view.show(character("N", 4, 2));
        groundMap.setCautious(true);
        assertThat(groundMap.reachability(END))
                .as("a character costs less than a shut door")
                .isEqualTo(known(true));

        view.show(hazard("fire", 2, 2), hazard("blaze", 6, 2));
        groundMap.setCautious(false);
        assertThat(groundMap.reachability(END)).isEqualTo(known(false, "D"));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void aShunnedPlaceIsWalkedRound(Ground ground) {
        GroundMap groundMap = ground.under(view, LOOP);
        groundMap.avoid(hazard("pit", 4, 0).bounds());

        assertThat(view.walk(groundMap, END)).isEqualTo(WalkStep.ARRIVED);
        assertThat(view.closest(at(4, 0))).isGreaterThan(1.5);
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void theOnlyWayLeadsThroughAHazardAtFortyTimesItsLength(Ground ground) {
        GroundMap groundMap = ground.under(view, CORRIDOR);
        view.show(hazard("fire", 4, 0));

        // The zone is 1.54 long. On a graph, the edge into it has a cost, and the edge out of it has none.
        assertThat(groundMap.hazardCostTo(END)).isCloseTo(40 * (ground == Ground.MESH ? 1.54 : 1), within(1.0));
        assertThat(view.walk(groundMap, END)).isEqualTo(WalkStep.ARRIVED);
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void toLookForAnEntityItGoesUpToItAndThenToAllPlacesInSightOfIt(Ground ground) {
        view.putAt(at(12, 0));
        GroundMap groundMap = ground.under(view, ".".repeat(30));

        assertThat(view.walk(groundMap.navigator().lookFor(thing("coin", at(16, 0), 0))))
                .isEqualTo(new WalkStep.NoRoute(List.of()));
        assertThat(view.trail.subList(0, 12))
                .isSortedAccordingTo(Comparator.comparing(Vec3::x))
                .last()
                .matches(at -> at.x() > 14.5);
        assertThat(view.trail.stream().mapToDouble(Vec3::x).min().orElseThrow()).isBetween(6.0, 8.5);
        assertThat(view.trail.stream().mapToDouble(Vec3::x).max().orElseThrow()).isBetween(23.5, 26.0);
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void aCharacterIsLookedForEverywhere(Ground ground) {
        view.walk(ground.under(view, ".".repeat(26)).navigator().lookFor(character("N", 2, 0)));

        assertThat(view.feet.x()).isGreaterThan(15);
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void aLookThatFailsNamesWhatKeepsTheAgentFromTheEntity(Ground ground) {
        view.putAt(at(4, 0));
        GroundMap groundMap = ground.under(view, ".".repeat(14));
        view.show(door("near", 2, 0), door("far", 9, 0));

        assertThat(view.walk(groundMap.navigator().lookFor(thing("coin", at(13, 0), 0))))
                .isEqualTo(new WalkStep.NoRoute(List.of("far")));
    }

    @ParameterizedTest
    @EnumSource(Ground.class)
    void theChartIsOfTheKnownGround(Ground ground) {
        GroundMap groundMap = ground.under(view, "..");

        assertThat(groundMap.hasLayout()).isTrue();
        assertThat(groundMap.knownGround().triangles()).isEqualTo(ground == Ground.GRAPH ? 2 : 4);
        assertThat(groundMap.wallAt(at(2.2, 0)))
                .isEqualTo(Optional.of(at(2, 0)).filter(wall -> ground == Ground.CELLS));
    }

    @Test
    void withoutALayoutNothingIsKnownOfWalking() {
        GroundMap groundMap = view.on(Layout.NONE);

        assertThat(groundMap.hasLayout()).isFalse();
        assertThat(groundMap.reachability(END))
                .isEqualTo(new GroundMap.Reachability.Unknown("the agent is not on walkable ground"));
        assertThat(groundMap.areaMap(Map.of())).isNull();
        assertThat(groundMap.squares().here()).isNull();
    }

    @Test
    void onlyAMeshTellsTheLengthOfAWalkRoundAWall() {
        ToDoubleFunction<Vec3> walks = Ground.MESH.under(view, LOOP).walkingDistanceTo(at(4, 2));

        assertThat(walks.applyAsDouble(at(4, 0))).isBetween(8.0, 11.5);
        assertThat(walks.applyAsDouble(at(4, 9))).isEqualTo(7);
        assertThat(Ground.GRAPH.under(view, LOOP).walkingDistanceTo(at(4, 2)).applyAsDouble(at(4, 0)))
                .isEqualTo(2);
    }
}
