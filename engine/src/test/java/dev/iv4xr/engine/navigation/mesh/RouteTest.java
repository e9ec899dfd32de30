package dev.iv4xr.engine.navigation.mesh;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.floor;
import static dev.iv4xr.engine.navigation.TextLayouts.room;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.ScriptedView;
import dev.iv4xr.engine.navigation.graph.GraphRoute;
import dev.iv4xr.engine.navigation.terrain.Route;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests following a given route, over a graph and over a mesh. */
class RouteTest {
    private static final List<Vec3> BENDS = List.of(at(4, 1), at(4, 4), at(8, 4));

    private final ScriptedView view = new ScriptedView(at(1, 1));

    private MeshRoute route(MeshTerrain terrain, List<Vec3> points) {
        List<MeshRoute.Leg> legs = new ArrayList<>();
        Vec3 from = view.feet;
        for (Vec3 to : points) {
            legs.add(new MeshRoute.Leg(
                    terrain.surface.locate(from.plus(to).times(0.5)).piece(), from, to));
            from = to;
        }
        return new MeshRoute(terrain, legs, zone -> false);
    }

    private Route zigzag(boolean onMesh) {
        return onMesh
                ? route(view.terrain(floor("#########\n#....####\n####.####\n####.####\n####.....")), BENDS)
                : new GraphRoute(BENDS, 0, List.of(), false, 0, BODY.precision(), 1);
    }

    private Vec3 aimFrom(Route way, Vec3 feet) {
        view.putAt(feet);
        way.advance(feet);
        return way.aim();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theAimMovesOnAtEachBendAndWhatIsLeftShrinks(boolean onMesh) {
        Route way = zigzag(onMesh);

        assertThat(aimFrom(way, at(2, 1))).isEqualTo(at(4, 1));
        assertThat(way.remaining(at(2, 1))).isEqualTo(9);
        assertThat(way.isFinished(at(4, 1))).isFalse();
        assertThat(aimFrom(way, at(3.99, 1))).isEqualTo(at(4, 4));
        assertThat(way.remaining(at(4, 2))).isEqualTo(6);
        assertThat(aimFrom(way, at(4, 4))).isEqualTo(at(8, 4)).isEqualTo(way.end());
        assertThat(Stream.of(at(7.97, 4), at(7.99, 4), new Vec3(8, 0.9, 4), new Vec3(8, 1, 4))
                        .map(way::isFinished))
                .containsExactly(false, true, true, false);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyWhatIsLeftOfItCrossesASpace(boolean onMesh) {
        Route way = zigzag(onMesh);
        aimFrom(way, at(4, 1));

        assertThat(Stream.of(at(2, 1), at(4, 1.5), at(4, 3), at(6, 4), at(6, 3))
                        .map(spot -> way.crosses(Box.around(spot, new Vec3(0.2, 1, 0.2)), at(4, 2))))
                .containsExactly(false, false, true, true, false);
    }

    @Test
    void overOpenGroundBendsAreCutOutAsFarAsEightSquaresAhead() {
        MeshRoute route = route(view.terrain(room(12, 6)), List.of(at(2, 3), at(6.5, 1), at(7.5, 1), at(11, 3)));

        assertThat(aimFrom(route, at(1, 1))).isEqualTo(at(7.5, 1));
    }

    @Test
    void aBendIsNotCutThroughAHazard() {
        view.show(hazard("fire", 2.5, 2.5));

        assertThat(aimFrom(route(view.terrain(room(9, 6)), BENDS), at(1, 1))).isEqualTo(at(4, 1));
    }

    @Test
    void withinAHazardABendIsCutIfThatHurtsNoMore() {
        view.show(thing("fire", at(4, 3), 12, Role.HAZARD));
        MeshRoute route = route(view.terrain(room(9, 6)), BENDS);

        assertThat(route.hazardCost()).isEqualTo(40 * 10);
        assertThat(aimFrom(route, at(1, 1))).isEqualTo(at(8, 4));
    }

    @Test
    void theNearestPointOfALadderIsFoundByHeight() {
        assertThat(GraphRoute.nearestOn(new Vec3(1, 1, 1), new Vec3(1, 5, 1), new Vec3(3, 2, 0)))
                .isEqualTo(new Vec3(1, 2, 1));
        assertThat(GraphRoute.nearestOn(at(1, 1), at(1, 1), at(3, 0))).isEqualTo(at(1, 1));
    }
}
