package dev.iv4xr.engine.navigation.mesh;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.quads;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static dev.iv4xr.engine.navigation.TextLayouts.room;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.ScriptedView;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TargetAreaTest {
    private final ScriptedView view = new ScriptedView(at(1, 1));
    private final MeshTerrain terrain = view.terrain(room(12, 6));

    private Vec3 spotNear(Vec3 ground, NavigationTarget target) {
        Vec3 spot = new TargetDestination(new TargetArea(terrain, target))
                .spotOn(terrain.surface.locate(ground).piece());
        return spot == null ? null : spot.rounded();
    }

    @Test
    void aPointIsReachedWithinItsDistance() {
        TargetArea targetArea = new TargetArea(terrain, NavigationTarget.point(at(5, 3), 1));

        assertThat(Stream.of(at(4, 3), at(3.99, 3), new Vec3(5, 1.1, 3)).map(targetArea::contains))
                .containsExactly(true, false, false);
    }

    @Test
    void standingAgainstALargeSolidCountsThoughItsMiddleIsOutOfReach() {
        TargetArea crate =
                new TargetArea(terrain, NavigationTarget.nextTo(thing("crate", at(6, 3), 6, Role.SOLID), BODY));
        TargetArea rug = new TargetArea(terrain, NavigationTarget.nextTo(thing("rug", at(6, 3), 6), BODY));

        assertThat(Stream.of(at(2.61, 3), at(2.6, 3), new Vec3(2.61, -1.4, 3), new Vec3(2.61, -2, 3))
                        .map(crate::contains))
                .containsExactly(true, false, true, false);
        assertThat(rug.contains(at(2.7, 3))).isFalse();
        assertThat(spotNear(at(2.7, 3.3), crate.target())).isEqualTo(at(3, 3));
    }

    @Test
    void beingInReachBehindAnObstacleDoesNotCount() {
        TargetArea lever = new TargetArea(terrain, NavigationTarget.nextTo(thing("lever", at(5, 3), 0.1), BODY));
        view.show(thing("pane", at(4.5, 3), 0.1, Role.SOLID));

        assertThat(lever.contains(at(4.1, 3))).isFalse();
        assertThat(lever.contains(at(5.9, 3))).isTrue();
    }

    @Test
    void theSpotOnAPieceIsItsNearestPointIfThatCounts() {
        assertThat(spotNear(at(2, 1), NavigationTarget.point(at(2.5, 1), 0.3))).isEqualTo(at(2.25, 1));
        assertThat(spotNear(at(2, 1), NavigationTarget.point(at(2.5, 1), 0.2))).isNull();
    }

    @Test
    void aMeshThatFloatsALittleAboveTheGroundStillLeadsThere() {
        MeshTerrain upstairs = view.terrain(quads(List.of(rectangle(0, 0, 3, 3, 4))));
        SurfacePiece piece = upstairs.surface.locate(new Vec3(1, 4, 1)).piece();

        assertThat(new TargetDestination(new TargetArea(upstairs, NavigationTarget.point(new Vec3(1, 3.5, 1), 0.1)))
                        .spotOn(piece))
                .isEqualTo(new Vec3(1, 4, 1));
        assertThat(new TargetDestination(new TargetArea(upstairs, NavigationTarget.point(new Vec3(1, 2.4, 1), 0.1)))
                        .spotOn(piece))
                .isNull();
    }

    @Test
    void nearerIsWorthTwiceTheWalkAndTheVeryRimIsALastResort() {
        TargetArea targetArea = new TargetArea(terrain, NavigationTarget.point(at(5, 3), 1));

        assertThat(targetArea.drawback(at(4.25, 3))).isEqualTo(1.5);
        assertThat(targetArea.drawback(at(4, 3))).isGreaterThan(50);
        assertThat(targetArea.estimate(at(2, 7))).isEqualTo(5);
    }
}
