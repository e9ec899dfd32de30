package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.door;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.floor;
import static dev.iv4xr.engine.navigation.TextLayouts.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ObstacleAreaGraphTest {
    private static final Entity DOOR = door("D", 3, 0);
    private static final Map<String, NavigationTarget> TARGETS = Map.of(
            "near",
            NavigationTarget.point(at(1, 0), 0.1),
            "far",
            NavigationTarget.point(at(7, 0), 1.1),
            "off",
            NavigationTarget.point(at(7, 5), 1));

    private final ScriptedView view = new ScriptedView(at(0, 0));

    private static List<List<Integer>> exits(ObstacleAreaGraph areaMap) {
        return areaMap.areas().stream()
                .map(area -> area.exits().stream()
                        .map(ObstacleAreaGraph.Place::area)
                        .sorted()
                        .toList())
                .toList();
    }

    @Test
    void aMarkedShapePartsAMeshIntoBeforeUnderAndBeyond() {
        GroundMap groundMap = view.on(floor("........"));
        assertThat(groundMap.areaMap(TARGETS).areas()).hasSize(1);
        view.show(hazard("fire", 1, 0));
        groundMap.markShape(ObstacleShape.of(DOOR));

        ObstacleAreaGraph areaMap = groundMap.areaMap(TARGETS);

        assertThat(areaMap.areas())
                .extracting(ObstacleAreaGraph.Area::covers)
                .containsExactly(List.of(), List.of(ObstacleShape.of(DOOR)), List.of());
        assertThat(exits(areaMap)).containsExactly(List.of(1), List.of(0, 2), List.of(1));
        assertThat(areaMap.areas()).allMatch(area -> area.oneWay().isEmpty());
        assertThat(areaMap.start().area()).isZero();
        assertThat(areaMap.places("near"))
                .extracting(ObstacleAreaGraph.Place::area)
                .containsExactly(0);
        assertThat(areaMap.places("far"))
                .extracting(ObstacleAreaGraph.Place::area)
                .containsExactly(2);
        assertThat(areaMap.places("off")).isEmpty();
        assertThat(areaMap.frontier()).isEmpty();
    }

    @Test
    void behindADoorThatWasNeverOpenTheAreaMapEndsAtAFrontier() {
        Entity gate = thing("gate", at(3, 0), 3, Role.SOLID);
        view.show(gate);
        GroundMap groundMap = view.on(floor("........"));
        groundMap.markShape(ObstacleShape.of(gate));

        ObstacleAreaGraph areaMap = groundMap.areaMap(TARGETS);

        assertThat(areaMap.frontier())
                .isNotEmpty()
                .allMatch(place -> place.area() >= 2
                        && place.point().x() > 4.7
                        && place.point().x() < 6);
        assertThat(areaMap.places("far")).isEmpty();
    }

    @Test
    void aPlaceIsTheNearestThatCountsAndHasTheCostOfItsWalk() {
        ObstacleAreaGraph areaMap = view.on(graph("........")).areaMap(TARGETS);

        assertThat(areaMap.start()).isEqualTo(new ObstacleAreaGraph.Place(0, at(0, 0), 0));
        assertThat(areaMap.places("far")).containsExactly(new ObstacleAreaGraph.Place(0, at(5, 0), 5));
        assertThat(areaMap.places("never asked about")).isEmpty();
    }

    @Test
    void onAGraphEachEdgeUnderAShapeIsAnAreaOfItsOwn() {
        GroundMap groundMap = view.on(graph(List.of(at(0, 0), at(7, 0)), 0, 1, 1, 0));
        groundMap.markShape(ObstacleShape.of(DOOR));

        ObstacleAreaGraph areaMap = groundMap.areaMap(Map.of());

        assertThat(areaMap.areas()).extracting(area -> area.covers().size()).containsExactly(0, 1, 0, 1);
        assertThat(exits(areaMap)).containsExactly(List.of(1), List.of(2), List.of(3), List.of(0));
        assertThat(areaMap.areas()).allMatch(area -> area.oneWay().isEmpty());
        assertThat(areaMap.frontier()).containsExactly(new ObstacleAreaGraph.Place(2, at(7, 0), 7));
    }

    @Test
    void aOneWayEdgeLeadsToAnotherArea() {
        ObstacleAreaGraph areaMap = view.on(
                        graph(List.of(at(0, 0), at(2, 0), at(4, 0), at(6, 0)), 0, 1, 1, 0, 1, 2, 2, 3, 3, 2))
                .areaMap(Map.of());

        assertThat(areaMap.areas())
                .containsExactly(
                        new ObstacleAreaGraph.Area(
                                List.of(), List.of(new ObstacleAreaGraph.Place(1, at(4, 0), 4)), Set.of(1)),
                        new ObstacleAreaGraph.Area(List.of(), List.of(), Set.of()));
    }

    @Test
    void aTargetBesideAOneWayEdgeHasAPlace() {
        GroundMap groundMap = view.on(graph(List.of(at(0, 0), at(3, 0)), 0, 1));

        assertThat(groundMap.areaMap(TARGETS).places("near"))
                .extracting(ObstacleAreaGraph.Place::area)
                .containsExactly(0);
    }

    @Test
    void twoPlacesAreAsFarApartAsTheirPointsOrTheirDepths() {
        ObstacleAreaGraph.Place place = new ObstacleAreaGraph.Place(0, at(0, 0), 10);

        assertThat(place.distanceTo(new ObstacleAreaGraph.Place(1, at(3, 4), 12)))
                .isEqualTo(5);
        assertThat(place.distanceTo(new ObstacleAreaGraph.Place(1, at(3, 4), 30)))
                .isEqualTo(20);
    }

    @Test
    void aTargetBesideTheMiddleOfALongEdgeHasAPlace() {
        GroundMap groundMap = view.on(graph(List.of(at(0, 0), at(40, 0)), 0, 1, 1, 0));
        Map<String, NavigationTarget> lever = Map.of("lever", NavigationTarget.point(at(20, 0.5), 1));

        assertThat(groundMap.areaMap(lever).places("lever")).hasSize(1);
        assertThat(groundMap.squares().region(lever).reachable()).containsKey("lever");
    }
}
