package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.mesh.MeshTerrain;
import dev.iv4xr.engine.navigation.mesh.WalkableSurface;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Feeds one agent the observations that a test sets, cycle by cycle. A cycle is an eighth of a second. Nothing blocks
 * the agent.
 */
public final class ScriptedView {
    public static final Body BODY = new Body(0.25, 2, 1.5, 10, 1, 2, 0.02);
    public static final double STEP_LENGTH = 0.25;

    public final Belief belief;
    public final List<Vec3> trail = new ArrayList<>();
    public Vec3 feet;
    public Cells cells = Cells.NONE;
    public double cycleTime = 0.125;

    private final Map<String, Entity> inView = new LinkedHashMap<>();
    private final List<Runnable> followers = new ArrayList<>();
    private double time = 100;

    public ScriptedView(Vec3 feet, Entity... entities) {
        this.feet = feet;
        Stream.of(entities).forEach(entity -> inView.put(entity.id(), entity));
        belief = new Belief(observation(Set.of()));
    }

    public static Vec3 at(double x, double z) {
        return new Vec3(x, 0, z);
    }

    /** An entity as tall as the agent. */
    public static Entity thing(String id, Vec3 position, double width, Role... roles) {
        Box bounds = Box.around(position.plus(0, 1, 0), new Vec3(width, 2, width));
        return new Entity(id, "thing", position, bounds, Set.of(roles), Map.of(), List.of());
    }

    public static Entity door(String id, double x, double z) {
        return thing(id, at(x, z), 1, Role.SOLID);
    }

    public static Entity hazard(String id, double x, double z) {
        return thing(id, at(x, z), 1, Role.HAZARD);
    }

    public static Entity character(String id, double x, double z) {
        return thing(id, at(x, z), 1, Role.SOLID, Role.MOBILE);
    }

    public GroundMap on(Layout layout) {
        return on(layout, BODY);
    }

    public GroundMap on(Layout layout, Body body) {
        GroundMap groundMap = new GroundMap(layout, body, belief);
        followers.add(groundMap::update);
        return groundMap;
    }

    /** A ground map for a grid of which these cells have been seen. */
    public GroundMap on(Grid grid, Cells seen) {
        GroundMap groundMap = on(grid);
        cells = seen;
        tick();
        return groundMap;
    }

    public MeshTerrain terrain(Mesh mesh) {
        MeshTerrain terrain = new MeshTerrain(mesh, new WalkableSurface(mesh, BODY), belief);
        follow(terrain::update);
        return terrain;
    }

    /** Runs an update now, and after each cycle. */
    public void follow(Runnable update) {
        update.run();
        followers.add(update);
    }

    public void show(Entity... entities) {
        Stream.of(entities).forEach(entity -> inView.put(entity.id(), entity));
        tick();
    }

    public void hide(String... ids) {
        inView.keySet().removeAll(Set.of(ids));
        tick();
    }

    public void destroy(String id) {
        inView.remove(id);
        tick(Set.of(id));
    }

    public void putAt(Vec3 place) {
        feet = place;
        tick();
    }

    public void pass(int cycles) {
        IntStream.range(0, cycles).forEach(cycle -> tick());
    }

    public void tick() {
        tick(Set.of());
    }

    private void tick(Set<String> gone) {
        time += cycleTime;
        belief.merge(observation(gone));
        followers.forEach(Runnable::run);
    }

    private Observation observation(Set<String> gone) {
        return new Observation(time, thing("A", feet, 0.5), true, Map.of(), List.copyOf(inView.values()), gone, cells);
    }

    /** Follows a walk until it ends or the cycles run out, and returns its last step. */
    public WalkStep walk(Walk walk, int cycles) {
        WalkStep step = null;
        for (int i = 0; i < cycles; i++) {
            step = walk.next();
            if (!(step instanceof WalkStep.Move move)) {
                break;
            }
            double distance = feet.distanceTo(move.to());
            putAt(
                    distance <= STEP_LENGTH
                            ? move.to()
                            : feet.plus(move.to().minus(feet).times(STEP_LENGTH / distance)));
            trail.add(feet);
        }
        return step;
    }

    public WalkStep walk(Walk walk) {
        return walk(walk, 400);
    }

    public WalkStep walk(GroundMap groundMap, NavigationTarget target) {
        return walk(groundMap.navigator().walkTo(() -> target));
    }

    public WalkStep walk(GroundMap groundMap, Vec3 point) {
        return walk(groundMap, NavigationTarget.point(point, 0.1));
    }

    /** How near the agent has come to a point. */
    public double closest(Vec3 point) {
        return trail.stream().mapToDouble(point::distanceTo).min().orElseThrow();
    }
}
