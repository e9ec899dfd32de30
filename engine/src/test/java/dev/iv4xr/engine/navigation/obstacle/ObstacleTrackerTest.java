package dev.iv4xr.engine.navigation.obstacle;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.character;
import static dev.iv4xr.engine.navigation.ScriptedView.door;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.ScriptedView;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ObstacleTrackerTest {
    private static final Vec3 EAST = at(1, 0);

    private final List<ObstacleZone> zones = new ArrayList<>();
    private final ScriptedView view = new ScriptedView(at(1, 2));
    private final ObstacleTracker obstacles = new ObstacleTracker(
            new ZoneRegistry() {
                @Override
                public void add(ObstacleZone zone) {
                    zones.add(zone);
                }

                @Override
                public void remove(ObstacleZone zone) {
                    zones.remove(zone);
                }
            },
            BODY,
            view.belief);

    ObstacleTrackerTest() {
        view.follow(obstacles::update);
    }

    private List<String> listed() {
        return zones.stream()
                .map(zone -> (zone.kind() + " " + zone.entity()).trim())
                .toList();
    }

    private String space() {
        Box space = zones.get(zones.size() - 1).space();
        return space.min() + " to " + space.max();
    }

    private boolean changesLayout(Runnable change) {
        long before = obstacles.version();
        change.run();
        return obstacles.version() != before;
    }

    @Test
    void aSolidKeepsOutFeetWhoseBodyWouldTouchItButNotThoseOnTop() {
        view.show(door("D", 5, 5), thing("coin", at(3, 3), 1));

        assertThat(listed()).containsExactly("STATIC D");
        assertThat(space()).isEqualTo("(4.275, -2, 4.275) to (5.725, 1.8, 5.725)");
    }

    @Test
    void hazardsGetAWiderBerthAndThoseThatMoveTheWidest() {
        view.show(hazard("fire", 5, 5));
        assertThat(space()).isEqualTo("(4.23, -2, 4.23) to (5.77, 2.2, 5.77)");
        view.show(thing("wasp", at(5, 5), 1, Role.HAZARD, Role.MOBILE));
        assertThat(space()).isEqualTo("(3.75, -2, 3.75) to (6.25, 2.2, 6.25)");
        obstacles.avoid(door("pit", 5, 5).bounds());
        assertThat(space()).isEqualTo("(4.25, -2, 4.25) to (5.75, 2.2, 5.75)");
        assertThat(listed()).containsExactly("HAZARD fire", "HAZARD wasp", "HAZARD");
    }

    @Test
    void onlyWhatBlocksChangesTheLayout() {
        assertThat(changesLayout(() -> view.show(hazard("fire", 5, 5), character("N", 8, 8))))
                .isFalse();
        assertThat(changesLayout(() -> view.show(character("N", 7, 8)))).isFalse();
        assertThat(changesLayout(() -> view.show(door("D", 3, 3)))).isTrue();
        assertThat(changesLayout(() -> view.show(door("D", 4, 3)))).isTrue();
        assertThat(changesLayout(() -> view.show(thing("D", at(4, 3), 1, Role.SOLID, Role.USABLE))))
                .isFalse();
        assertThat(changesLayout(() -> view.destroy("D"))).isTrue();
        assertThat(listed()).containsExactly("HAZARD fire", "CHARACTER N");
    }

    @Test
    void aZoneIsFreshForOneCycle() {
        view.show(hazard("fire", 5, 5));
        assertThat(obstacles.newZones()).isEqualTo(zones).hasSize(1);
        view.tick();
        assertThat(obstacles.newZones()).isEmpty();
    }

    @Test
    void aCharacterIsForgottenFiveSecondsOutOfSightAndAnObstacleNever() {
        view.show(door("D", 3, 3), character("N", 5, 5));
        view.pass(10);
        view.hide("D", "N");
        view.pass(39);
        assertThat(listed()).containsExactly("STATIC D", "CHARACTER N");
        view.tick();
        assertThat(listed()).containsExactly("STATIC D");
        view.show(character("N", 5, 5));
        assertThat(listed()).containsExactly("STATIC D", "CHARACTER N");
    }

    @Test
    void anObstacleThatHasChangedMaySwingForASecondAndAHalf() {
        view.show(door("D", 3, 2), character("N", 3, 8));
        assertThat(obstacles.maySwingBetween(at(1, 2), at(9, 2))).isFalse();

        view.show(door("D", 3, 4), character("N", 3, 8.5));
        view.pass(12);
        assertThat(obstacles.maySwingBetween(at(1, 3), at(9, 3))).isTrue();
        assertThat(obstacles.maySwingBetween(at(1, 8), at(9, 8))).isFalse();
        view.tick();
        assertThat(obstacles.maySwingBetween(at(1, 3), at(9, 3))).isFalse();
    }

    @Test
    void fixturesOutOfSightAreDoubtedUntilTheyAreSeen() {
        view.show(door("far", 8, 2), door("near", 3, 2), hazard("fire", 5, 5));
        view.hide("far", "fire");

        assertThat(changesLayout(obstacles::markUnseenStale)).isTrue();
        assertThat(changesLayout(obstacles::markUnseenStale)).isFalse();
        assertThat(zones)
                .filteredOn(obstacles::isStale)
                .extracting(ObstacleZone::entity)
                .containsExactly("far");
        assertThat(changesLayout(() -> view.show(door("far", 8, 2)))).isTrue();
        assertThat(obstacles.hasStale()).isFalse();
    }

    @Test
    void anAssumptionReplacesTheShapeKeepsTheHarmAndEndsAtSight() {
        Entity gate = thing("gate", at(5, 5), 1, Role.SOLID, Role.HAZARD);
        view.show(gate);
        obstacles.assume("gate", null);
        assertThat(listed()).containsExactly("STATIC gate", "HAZARD gate");

        view.hide("gate");
        obstacles.assume("gate", null);
        view.tick();
        assertThat(listed()).containsExactly("HAZARD gate");
        obstacles.assume("gate", ObstacleShape.of(door("gate", 8, 5)));
        assertThat(zones.get(0).space().centre().x()).isEqualTo(8);

        view.show(gate);
        assertThat(zones).extracting(zone -> zone.space().centre().x()).containsExactly(5.0, 5.0);
    }

    @Test
    void assumingAndMarkingStaleUndoEachOther() {
        view.show(door("D", 5, 5));
        view.hide("D");
        obstacles.assume("D", null);
        obstacles.assume("unheard of", ObstacleShape.of(door("unheard of", 8, 8)));

        obstacles.markUnseenStale();
        assertThat(listed()).containsExactly("STATIC D");
        assertThat(obstacles.hasStale()).isTrue();

        assertThat(changesLayout(() -> obstacles.assume("D", ObstacleShape.of(door("D", 5, 5)))))
                .isTrue();
        assertThat(changesLayout(() -> obstacles.assume("D", ObstacleShape.of(door("D", 5, 5)))))
                .isFalse();
        assertThat(obstacles.hasStale()).isFalse();
    }

    @Test
    void withNothingAtHandTheGuessIsSomethingUnseenJustAhead() {
        view.show(character("N", 2, 2));

        obstacles.guessWhatBlocks(EAST);

        assertThat(listed()).containsExactly("CHARACTER N", "INVISIBLE");
        assertThat(space()).isEqualTo("(1.125, -1, 1.75) to (1.625, 1, 2.25)");
        assertThat(zones).extracting(obstacles::isUnsure).containsExactly(false, true);
        obstacles.markUnseenStale();
        assertThat(listed()).containsExactly("CHARACTER N");
    }

    @Test
    void aCharacterThatIsTouchedIsBlamedOnceAndUntilItMovesOff() {
        view.show(character("N", 1.8, 2), character("other", 8, 8));
        obstacles.guessWhatBlocks(EAST);
        obstacles.guessWhatBlocks(EAST);
        ObstacleZone standing = zones.get(2);
        assertThat(listed()).endsWith("BLOCKING_CHARACTER N", "INVISIBLE");
        assertThat(obstacles.isUnsure(standing)).isFalse();

        view.show(character("N", 1.8, 2.25), character("other", 9, 9));
        assertThat(zones).contains(standing);
        assertThat(obstacles.isUnsure(standing)).isTrue();

        view.show(character("N", 1.8, 2.5));
        assertThat(listed()).contains("INVISIBLE").doesNotContain("BLOCKING_CHARACTER N");
    }

    @Test
    void aCharacterThatChangesWithoutWalkingIsNoWalker() {
        view.show(character("N", 1.8, 2));
        view.show(thing("N", at(1.8, 2), 1, Role.SOLID, Role.MOBILE, Role.USABLE));
        obstacles.guessWhatBlocks(EAST);

        assertThat(zones).hasSize(2).noneMatch(obstacles::isUnsure);
    }

    @Test
    void runningIntoAStaleObstacleConfirmsIt() {
        view.show(door("D", 1.8, 2), door("E", 8, 2));
        view.hide("D", "E");
        obstacles.markUnseenStale();

        assertThat(changesLayout(() -> obstacles.guessWhatBlocks(EAST))).isTrue();
        assertThat(zones).extracting(obstacles::isStale).containsExactly(false, true);
    }

    @Test
    void onlyAnotherObstacleAtChestHeightSeparatesTwoPoints() {
        Entity table = thing("table", new Vec3(3, -1.2, 4), 1, Role.SOLID);
        view.show(door("D", 3, 2), table, character("N", 3, 6));

        assertThat(obstacles.separates(at(1, 2), at(5, 2), "lever")).isTrue();
        assertThat(obstacles.separates(at(1, 2), at(5, 2), "D")).isFalse();
        assertThat(obstacles.separates(at(1, 4), at(5, 4), "lever")).isFalse();
        assertThat(obstacles.separates(at(1, 6), at(5, 6), "lever")).isFalse();
        view.hide("D");
        obstacles.assume("D", ObstacleShape.of(door("D", 9, 9)));
        assertThat(obstacles.separates(at(1, 2), at(5, 2), "lever")).isFalse();
    }

    @Test
    void onlyAHazardThatStaysPutIsSureToHurt() {
        view.show(hazard("fire", 3, 2), thing("wasp", at(3, 5), 1, Role.HAZARD, Role.MOBILE), door("D", 3, 8));

        assertThat(Stream.of(2, 5, 8).map(z -> obstacles.touchesHazard(at(1, z), at(5, z))))
                .containsExactly(true, false, false);
    }

    @Test
    void aShapeIsMarkedOnce() {
        ObstacleShape shut = ObstacleShape.of(door("D", 3, 2));
        obstacles.mark(shut);
        obstacles.mark(shut);

        assertThat(listed()).containsExactly("MARK D");
        assertThat(obstacles.shapeOf(zones.get(0))).isEqualTo(shut);
    }

    @Test
    void inACrowdOnlyTheNearCharactersAreAvoided() {
        view.show(IntStream.range(0, 100)
                .mapToObj(i -> character("N" + i, 50 + i, 2))
                .toArray(Entity[]::new));
        assertThat(listed()).hasSize(100);

        view.show(IntStream.range(0, 101)
                .mapToObj(i -> character("N" + i, i == 7 ? 5 : 50 + i, 3))
                .toArray(Entity[]::new));
        assertThat(listed()).containsExactly("CHARACTER N7");
    }
}
