package dev.iv4xr.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** Plans over a fixed area map: the agent's room, a doorway, and a closet with X in it. */
class UsePlannerTest {
    private static final Subgoal FINISH = new Subgoal.Finish();

    private final DoorGame game = new DoorGame("########\n#@ab.AX#\n########", "a:A b:A");
    private final ObstacleShape door = ObstacleShape.of(game.things.get("A"));
    private final KnowledgeFixture fixture = new KnowledgeFixture(game);
    private final Map<String, List<ObstacleAreaGraph.Place>> places = new HashMap<>(Map.of("X", List.of(place(2, 20))));
    private final List<ObstacleAreaGraph.Place> frontier = new ArrayList<>();
    private final Set<Subgoal> barred = new HashSet<>();
    private ToDoubleFunction<Vec3> onward = point -> 0;

    private static ObstacleAreaGraph.Place place(int area, double x) {
        return new ObstacleAreaGraph.Place(area, new Vec3(x, 0, 0), 0);
    }

    private static Subgoal explore(double x) {
        return new Subgoal.Explore(new Vec3(x, 0, 0));
    }

    private void switchAt(String id, double x) {
        places.put(id, List.of(place(0, x)));
    }

    private UsePlanner.Plan plan() {
        List<ObstacleAreaGraph.Area> areas = List.of(
                new ObstacleAreaGraph.Area(List.of(), List.of(place(1, 10)), Set.of()),
                new ObstacleAreaGraph.Area(List.of(door), List.of(place(0, 9), place(2, 11)), Set.of()),
                new ObstacleAreaGraph.Area(List.of(), List.of(place(1, 10)), Set.of()));
        UsePlanner planner = new UsePlanner(
                new ObstacleAreaGraph(areas, place(0, 0), places, frontier),
                fixture.knowledge,
                new SolveTarget.Reach("X"),
                fixture.predictor(EffectPredictor.Assumption.OPTIMISTIC),
                0.25,
                onward,
                (subgoal, toggles) -> barred.contains(subgoal),
                List.of());
        UsePlanner.Plan plan = planner.plan();
        assertThat(planner.gaveUp()).isFalse();
        return plan;
    }

    @Test
    void aPlanThroughAnOpenDoorCountsOnIt() {
        fixture.use("a");
        switchAt("a", 5);

        assertThat(plan()).isEqualTo(new UsePlanner.Plan(FINISH, Set.of(door), 20));
    }

    @Test
    void aShutDoorCallsForTheSwitchThatIsKnownToOpenIt() {
        fixture.use("aa");
        switchAt("a", 5);
        switchAt("b", 1);

        assertThat(plan())
                .isEqualTo(new UsePlanner.Plan(
                        new Subgoal.Use("a"), Set.of(), 5, new UsePlanner.Plan(FINISH, Set.of(door), 15)));
    }

    @Test
    void thereIsNoPlanWithoutASwitchInReachOrWithTheSubgoalBarred() {
        fixture.use("aa");
        places.put("a", List.of(place(2, 15)));
        assertThat(plan()).isNull();

        switchAt("a", 5);
        barred.add(new Subgoal.Use("a"));
        assertThat(plan()).isNull();
    }

    /** With this body, exploring has a risk cost of 38, and a use costs 4. */
    @Test
    void unseenGroundComesFirstOnlyIfTheKnownWayIsMuchLonger() {
        fixture.use("aa");
        frontier.add(place(0, -10));
        switchAt("a", -11);
        assertThat(plan().subgoal()).isEqualTo(new Subgoal.Use("a"));

        switchAt("a", -13);
        assertThat(plan().subgoal()).isEqualTo(explore(-10));
    }

    @Test
    void ofUnseenGroundTheWayThereAndOnwardCounts() {
        frontier.addAll(List.of(place(0, -5), place(0, 8)));
        assertThat(plan().subgoal()).isEqualTo(explore(-5));

        onward = point -> 10 - point.x();
        assertThat(plan().subgoal()).isEqualTo(explore(8));
        barred.add(explore(8));
        assertThat(plan().subgoal()).isEqualTo(explore(-5));
    }
}
