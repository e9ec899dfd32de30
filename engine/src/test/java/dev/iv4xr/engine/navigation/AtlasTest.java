package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.Layouts.floor;
import static dev.iv4xr.engine.navigation.Layouts.graph;
import static dev.iv4xr.engine.navigation.Scene.at;
import static dev.iv4xr.engine.navigation.Scene.door;
import static dev.iv4xr.engine.navigation.Scene.hazard;
import static dev.iv4xr.engine.navigation.Scene.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AtlasTest {
    private static final Entity DOOR = door("D", 3, 0);
    private static final Map<String, Target> TARGETS = Map.of(
            "near", Target.point(at(1, 0), 0.1), "far", Target.point(at(7, 0), 1.1), "off", Target.point(at(7, 5), 1));

    private final Scene scene = new Scene(at(0, 0));

    private static List<List<Integer>> exits(Atlas atlas) {
        return atlas.areas().stream()
                .map(area ->
                        area.exits().stream().map(Atlas.Place::area).sorted().toList())
                .toList();
    }

    @Test
    void aMarkedFormPartsAMeshIntoBeforeUnderAndBeyond() {
        Navigator navigator = scene.on(floor("........"));
        assertThat(navigator.atlas(TARGETS).areas()).hasSize(1);
        scene.show(hazard("fire", 1, 0));
        navigator.mark(Form.of(DOOR));

        Atlas atlas = navigator.atlas(TARGETS);

        assertThat(atlas.areas())
                .extracting(Atlas.Area::covers)
                .containsExactly(List.of(), List.of(Form.of(DOOR)), List.of());
        assertThat(exits(atlas)).containsExactly(List.of(1), List.of(0, 2), List.of(1));
        assertThat(atlas.areas()).allMatch(area -> area.oneWay().isEmpty());
        assertThat(atlas.start().area()).isZero();
        assertThat(atlas.places("near")).extracting(Atlas.Place::area).containsExactly(0);
        assertThat(atlas.places("far")).extracting(Atlas.Place::area).containsExactly(2);
        assertThat(atlas.places("off")).isEmpty();
        assertThat(atlas.frontier()).isEmpty();
    }

    @Test
    void behindADoorThatWasNeverOpenTheAtlasEndsAtAFrontier() {
        Entity gate = thing("gate", at(3, 0), 3, Role.SOLID);
        scene.show(gate);
        Navigator navigator = scene.on(floor("........"));
        navigator.mark(Form.of(gate));

        Atlas atlas = navigator.atlas(TARGETS);

        assertThat(atlas.frontier())
                .isNotEmpty()
                .allMatch(place -> place.area() >= 2
                        && place.point().x() > 4.7
                        && place.point().x() < 6);
        assertThat(atlas.places("far")).isEmpty();
    }

    @Test
    void aPlaceIsTheNearestThatCountsAndHasTheCostOfItsWalk() {
        Atlas atlas = scene.on(graph("........")).atlas(TARGETS);

        assertThat(atlas.start()).isEqualTo(new Atlas.Place(0, at(0, 0), 0));
        assertThat(atlas.places("far")).containsExactly(new Atlas.Place(0, at(5, 0), 5));
        assertThat(atlas.places("never asked about")).isEmpty();
    }

    @Test
    void onAGraphEachEdgeUnderAFormIsAnAreaOfItsOwn() {
        Navigator navigator = scene.on(graph(List.of(at(0, 0), at(7, 0)), 0, 1, 1, 0));
        navigator.mark(Form.of(DOOR));

        Atlas atlas = navigator.atlas(Map.of());

        assertThat(atlas.areas()).extracting(area -> area.covers().size()).containsExactly(0, 1, 0, 1);
        assertThat(exits(atlas)).containsExactly(List.of(1), List.of(2), List.of(3), List.of(0));
        assertThat(atlas.areas()).allMatch(area -> area.oneWay().isEmpty());
        assertThat(atlas.frontier()).containsExactly(new Atlas.Place(2, at(7, 0), 7));
    }

    @Test
    void aOneWayEdgeLeadsToAnotherArea() {
        Atlas atlas = scene.on(graph(List.of(at(0, 0), at(2, 0), at(4, 0), at(6, 0)), 0, 1, 1, 0, 1, 2, 2, 3, 3, 2))
                .atlas(Map.of());

        assertThat(atlas.areas())
                .containsExactly(
                        new Atlas.Area(List.of(), List.of(new Atlas.Place(1, at(4, 0), 4)), Set.of(1)),
                        new Atlas.Area(List.of(), List.of(), Set.of()));
    }

    @Test
    void aTargetBesideAOneWayEdgeHasAPlace() {
        Navigator navigator = scene.on(graph(List.of(at(0, 0), at(3, 0)), 0, 1));

        assertThat(navigator.atlas(TARGETS).places("near"))
                .extracting(Atlas.Place::area)
                .containsExactly(0);
    }

    @Test
    void twoPlacesAreAsFarApartAsTheirPointsOrTheirDepths() {
        Atlas.Place place = new Atlas.Place(0, at(0, 0), 10);

        assertThat(place.distanceTo(new Atlas.Place(1, at(3, 4), 12))).isEqualTo(5);
        assertThat(place.distanceTo(new Atlas.Place(1, at(3, 4), 30))).isEqualTo(20);
    }

    @Test
    void aTargetBesideTheMiddleOfALongEdgeHasAPlace() {
        Navigator navigator = scene.on(graph(List.of(at(0, 0), at(40, 0)), 0, 1, 1, 0));
        Map<String, Target> lever = Map.of("lever", Target.point(at(20, 0.5), 1));

        assertThat(navigator.atlas(lever).places("lever")).hasSize(1);
        assertThat(navigator.places().region(lever).reachable()).containsKey("lever");
    }
}
