package dev.iv4xr.benchmarks.engine;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A route from corner to corner, through rooms of 7 by 7 with one gap at a random place in each inner wall. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class GridRoutes extends JmhSettings {
    private static final Vec3 START = new Vec3(1, 0, 1);

    @Param({"64", "256", "512"})
    public int side;

    private Cells cells = Cells.NONE;
    private GroundMap groundMap = groundMap(new Belief(EmptySession.view(START, List.of(), cells)));

    private static GroundMap groundMap(Belief belief) {
        return new GroundMap(Grid.of(1, Vec3.ZERO), EmptySession.BODY, belief);
    }

    @Setup
    public void build() {
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        for (int i = 0; i < side * side; i++) {
            kinds.put(
                    new Grid.Cell(i % side, 0, i / side),
                    i % 8 == 0 || i / side % 8 == 0 ? Cells.Kind.BLOCKED : Cells.Kind.OPEN);
        }
        Random random = new Random(1);
        for (int wall = 8; wall < side; wall += 8) {
            for (int room = 0; room < side; room += 8) {
                kinds.put(new Grid.Cell(wall, 0, room + 1 + random.nextInt(7)), Cells.Kind.OPEN);
                kinds.put(new Grid.Cell(room + 1 + random.nextInt(7), 0, wall), Cells.Kind.OPEN);
            }
        }
        cells = new Cells(kinds, false);
        groundMap = groundMap(new Belief(EmptySession.view(START, List.of(), cells)));
        System.out.println("The route is " + length() + " long.");
    }

    private Walk trip(GroundMap planner) {
        return planner.navigator().walkTo(() -> NavigationTarget.point(new Vec3(side - 1, 0, side - 1), 0.1));
    }

    private double length() {
        Belief belief = new Belief(EmptySession.view(START, List.of(), cells));
        GroundMap planner = groundMap(belief);
        Walk trip = trip(planner);
        double length = 0;
        while (trip.next() instanceof WalkStep.Move move) {
            length += belief.position().distanceTo(move.to());
            belief.merge(EmptySession.view(move.to(), List.of(), Cells.NONE));
            planner.update();
        }
        return length;
    }

    /** Over ground that the agent has planned on before, as in any replanning. */
    @Benchmark
    public WalkStep again() {
        return trip(groundMap).next();
    }

    /** With all the cells taken in, and the moves between them worked out. */
    @Benchmark
    public WalkStep first() {
        return trip(groundMap(new Belief(EmptySession.view(START, List.of(), cells))))
                .next();
    }
}
