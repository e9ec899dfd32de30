package dev.iv4xr.engine.navigation.mesh;

import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.character;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.floor;
import static dev.iv4xr.engine.navigation.TextLayouts.quads;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static dev.iv4xr.engine.navigation.TextLayouts.room;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.ScriptedView;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshRouteSearchTest {
    private final ScriptedView view = new ScriptedView(at(1, 1));

    @ParameterizedTest
    @CsvSource({"2.03, 0.46, true", "2.77, 0.46, true", "2.03, 0.44, false"})
    void aGapThatTheBodyJustFitsIsFoundWhereverItLies(double z, double gap, boolean fits) {
        view.show(thing("left", at(5, z - 2), 4, Role.SOLID), thing("right", at(5, z + gap + 2), 4, Role.SOLID));

        assertThat(view.walk(view.on(room(10, 5)), at(9, 1)).equals(WalkStep.ARRIVED))
                .isEqualTo(fits);
    }

    @Test
    void aRampLeadsToTheFloorOverhead() {
        Mesh house = quads(List.of(
                rectangle(0, 0, 6, 3, 0),
                List.of(at(4, 3), at(6, 3), new Vec3(6, 3, 9), new Vec3(4, 3, 9)),
                rectangle(0, 9, 6, 11, 3),
                rectangle(0, 0, 2, 9, 3)));

        assertThat(view.walk(view.on(house), new Vec3(1, 3, 1))).isEqualTo(WalkStep.ARRIVED);
        assertThat(view.closest(new Vec3(5, 1.5, 6))).isLessThan(1.1);
    }

    @ParameterizedTest
    @CsvSource({"2, true", "14, false"})
    void aCharacterIsWorthADetourOfEightTimesTheWayThroughIt(int depth, boolean round) {
        view.show(character("N", 3, 0));
        view.putAt(at(0, 0));

        view.walk(view.on(floor(".......\n" + ".#####.\n".repeat(depth - 1) + ".......")), at(6, 0));

        assertThat(view.feet.distanceTo(at(6, 0))).isLessThanOrEqualTo(ScriptedView.BODY.precision());
        assertThat(view.closest(at(3, 0)) > 1).isEqualTo(round);
    }

    @Test
    void itWalksRightUpToAPointThoughItCountsAsThereSooner() {
        view.walk(view.on(room(9, 3)), NavigationTarget.point(at(7, 2), 3));

        assertThat(view.feet).isEqualTo(at(7, 2));
    }

    @Test
    void itStopsAtTheEdgeOfAHazardIfThatIsNearEnough() {
        view.show(hazard("fire", 7, 1));

        view.walk(view.on(room(9, 3)), NavigationTarget.point(at(7, 1), 1.5));

        assertThat(view.closest(at(7, 1))).isBetween(0.76, 1.0);
    }

    @Test
    void aLookBeginsCloseByTheEntityButNotOnTopOfIt() {
        Walk look = view.on(room(3, 3)).navigator().lookFor(thing("coin", at(1.125, 1.125), 0));

        assertThat(((WalkStep.Move) view.walk(look, 1)).to().distanceTo(at(1.125, 1.125)))
                .isEqualTo(0.75);
    }
}
