package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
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

/** What one agent is told, cycle by cycle, as a test sets it. A cycle is an eighth of a second. Nothing stops the feet. */
final class Scene {
    static final Body BODY = new Body(0.25, 2, 1.5, 10, 1, 2, 0.02);
    static final double STRIDE = 0.25;

    final Belief belief;
    final List<Vec3> trail = new ArrayList<>();
    Vec3 feet;
    Cells cells = Cells.NONE;
    double cycleTime = 0.125;

    private final Map<String, Entity> inView = new LinkedHashMap<>();
    private final List<Runnable> followers = new ArrayList<>();
    private double time = 100;

    Scene(Vec3 feet, Entity... entities) {
        this.feet = feet;
        Stream.of(entities).forEach(entity -> inView.put(entity.id(), entity));
        belief = new Belief(observation(Set.of()));
    }

    static Vec3 at(double x, double z) {
        return new Vec3(x, 0, z);
    }

    /** As high as the agent. */
    static Entity thing(String id, Vec3 position, double width, Role... roles) {
        Box bounds = Box.around(position.plus(0, 1, 0), new Vec3(width, 2, width));
        return new Entity(id, "thing", position, bounds, Set.of(roles), Map.of(), List.of());
    }

    static Entity door(String id, double x, double z) {
        return thing(id, at(x, z), 1, Role.SOLID);
    }

    static Entity hazard(String id, double x, double z) {
        return thing(id, at(x, z), 1, Role.HAZARD);
    }

    static Entity character(String id, double x, double z) {
        return thing(id, at(x, z), 1, Role.SOLID, Role.MOBILE);
    }

    Navigator on(Layout layout) {
        return on(layout, BODY);
    }

    Navigator on(Layout layout, Body body) {
        Navigator navigator = new Navigator(layout, body, belief);
        followers.add(navigator::update);
        return navigator;
    }

    /** Plays on cells that it has seen. */
    Navigator on(Grid grid, Cells seen) {
        Navigator navigator = on(grid);
        cells = seen;
        tick();
        return navigator;
    }

    MeshTerrain terrain(Mesh mesh) {
        MeshTerrain terrain = new MeshTerrain(mesh, new WalkableSurface(mesh, BODY), belief);
        follow(terrain::update);
        return terrain;
    }

    /** Runs an update now, and after each cycle. */
    void follow(Runnable update) {
        update.run();
        followers.add(update);
    }

    void show(Entity... entities) {
        Stream.of(entities).forEach(entity -> inView.put(entity.id(), entity));
        tick();
    }

    void hide(String... ids) {
        inView.keySet().removeAll(Set.of(ids));
        tick();
    }

    void destroy(String id) {
        inView.remove(id);
        tick(Set.of(id));
    }

    void putAt(Vec3 place) {
        feet = place;
        tick();
    }

    void pass(int cycles) {
        IntStream.range(0, cycles).forEach(cycle -> tick());
    }

    void tick() {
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

    /** Obeys a trip until it calls for no move, or for some cycles, and returns what it said last. */
    WalkStep walk(Walk trip, int cycles) {
        WalkStep step = null;
        for (int i = 0; i < cycles; i++) {
            step = trip.next();
            if (!(step instanceof WalkStep.Move move)) {
                break;
            }
            double distance = feet.distanceTo(move.to());
            putAt(
                    distance <= STRIDE
                            ? move.to()
                            : feet.plus(move.to().minus(feet).times(STRIDE / distance)));
            trail.add(feet);
        }
        return step;
    }

    WalkStep walk(Walk trip) {
        return walk(trip, 400);
    }

    WalkStep walk(Navigator navigator, NavigationTarget target) {
        return walk(navigator.walker().walkTo(() -> target));
    }

    WalkStep walk(Navigator navigator, Vec3 point) {
        return walk(navigator, NavigationTarget.point(point, 0.1));
    }

    /** How near the feet have come to a point. */
    double closest(Vec3 point) {
        return trail.stream().mapToDouble(point::distanceTo).min().orElseThrow();
    }
}
