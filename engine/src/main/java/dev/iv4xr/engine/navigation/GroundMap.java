package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.navigation.graph.CellSampler;
import dev.iv4xr.engine.navigation.graph.CellWalkGraph;
import dev.iv4xr.engine.navigation.graph.GraphTerrain;
import dev.iv4xr.engine.navigation.graph.WalkGraph;
import dev.iv4xr.engine.navigation.graph.WaypointGraph;
import dev.iv4xr.engine.navigation.mesh.MeshTerrain;
import dev.iv4xr.engine.navigation.mesh.WalkableSurface;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.navigation.obstacle.ZoneIndex;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.Route;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Plans one agent's walks over the game's layout, round the obstacles that it knows of. */
public final class GroundMap {
    private final Belief belief;
    private final Map<Integer, Terrain> scenes = new HashMap<>();
    private Terrain terrain;
    private final Map<NavigationTarget, Reachability> reachable = new HashMap<>();
    private long reachableAtLayout;
    private int walksGivenUp;

    public GroundMap(Layout layout, Body body, Belief belief) {
        this.belief = belief;
        terrain = terrainOf(layout, body, belief);
        scenes.put(belief.scene(), terrain);
        update();
    }

    /**
     * Goes on in a scene, once the belief has. Walks that are under way plan again there.
     *
     * @param forget whether to forget what was known of its ground
     */
    public void enterScene(String label, Arena arena, boolean forget) {
        int scene = belief.scene();
        boolean cautious = terrain.cautious;
        if (forget) {
            scenes.remove(scene);
        }
        terrain = scenes.computeIfAbsent(scene, unused -> terrainOf(arena.layout(), arena.body(), belief));
        terrain.cautious = cautious;
        terrain.scene = scene == 0 ? null : label;
        terrain.obstacles.takeInAll();
        reachable.clear();
    }

    Terrain terrain() {
        return terrain;
    }

    public void forgetScene(int scene) {
        scenes.remove(scene);
    }

    /** Whether the game's layout has a floor, a ladder or water right at a point. */
    public boolean hasSupportAt(Vec3 point) {
        if (terrain.sampler() instanceof CellSampler cells) {
            return cells.isOpen(point);
        }
        Vec3 ground = terrain.sampler()
                .nearest(point, terrain.layout instanceof Graph ? terrain.body.radius() : terrain.body.precision());
        return ground != null && Math.abs(ground.y() - terrain.layoutOffset() - point.y()) <= terrain.body.height() / 4;
    }

    public boolean isOnGround() {
        return terrain.isOnGround();
    }

    /** False in a game that reports no layout. */
    public boolean hasLayout() {
        return !terrain.layout.equals(Layout.NONE);
    }

    /** Takes in the belief's latest changes. To be called after every merge. */
    public void update() {
        terrain.update();
    }

    /** Something may have changed out of sight, so no way counts as closed until it is seen closed again. */
    public void markUnseenStale() {
        terrain.markUnseenStale();
    }

    /** Drops what earlier walks guessed about unseen obstacles and about characters that would not move. */
    public void forgetGuesses() {
        terrain.obstacles.forgetGuesses(guess -> true);
        terrain.relocate();
    }

    /** To follow {@link #update}, with the command that the game has answered. It may have led through a teleporter. */
    public void noteCommand(Command command) {
        if (Command.acts(command)) {
            terrain.obstacles.noteInteraction();
        }
        terrain.teleports.note(command);
    }

    public Navigator navigator() {
        return new Navigator(this);
    }

    public PassageFinder passageFinder() {
        return new PassageFinder(terrain);
    }

    public boolean isAt(NavigationTarget target) {
        return new TargetArea(terrain, target).holdsAgent();
    }

    /** Whether a route exists, by what is believed now. */
    public sealed interface Reachability {
        /** @param staleEntities the fixtures that the answer rests on, though they may have changed out of sight */
        record Known(boolean possible, List<String> staleEntities) implements Reachability {}

        record Unknown(String reason) implements Reachability {}
    }

    public Reachability reachability(NavigationTarget target) {
        if (reachableAtLayout != terrain.obstacles.version() || reachable.size() > 10_000) {
            reachableAtLayout = terrain.obstacles.version();
            reachable.clear();
        }
        if (!terrain.isOnGround()) {
            return new Reachability.Unknown("the agent is not on walkable ground");
        }
        // Where some ways lead one way only, a walk changes what can be reached.
        Reachability routed =
                terrain instanceof MeshTerrain ? reachable.computeIfAbsent(target, this::workOut) : workOut(target);
        return routed instanceof Reachability.Known known && !known.possible()
                ? passageFinder()
                        .wayOffLayout(target)
                        .<Reachability>map(Reachability.Unknown::new)
                        .orElse(routed)
                : routed;
    }

    private Reachability workOut(NavigationTarget target) {
        Route route = terrain.plan(terrain.toward(new TargetArea(terrain, target)));
        if (route == null) {
            return new Reachability.Known(false, List.of());
        }
        return route.isGuess()
                ? new Reachability.Unknown("ground not yet seen may lead there; explore first")
                : new Reachability.Known(
                        route.blockers().isEmpty(),
                        terrain.obstacles.staleAlong(space -> route.crosses(space, belief.position())));
    }

    /** How much more than its length the walk there costs, for the hazards and characters on it; 0 if there is none. */
    public double hazardCostTo(NavigationTarget target) {
        Route route = terrain.plan(terrain.toward(new TargetArea(terrain, target)));
        return route == null ? 0 : route.hazardCost();
    }

    /** From now on, an {@link #areaMap} tells the ground that this form covers from the rest. */
    public void markShape(ObstacleShape shape) {
        terrain.obstacles.mark(shape);
        terrain.relocate();
    }

    /** Null while the agent is off the ground. */
    public @Nullable AreaMap areaMap(Map<String, NavigationTarget> targets) {
        return new AreaMapBuilder<>(terrain.elements(), terrain).draw(targets);
    }

    /** The length of the walk from anywhere to a point, through any fixture, as far as that can be told. */
    public ToDoubleFunction<Vec3> walkingDistanceTo(Vec3 goal) {
        return terrain.walkingDistanceTo(goal);
    }

    /**
     * Plans walks as if a fixture had this form, until it is seen or doubted.
     *
     * @param shape null for out of the way
     */
    public void assumeShape(String fixture, @Nullable ObstacleShape shape) {
        terrain.obstacles.assume(fixture, shape);
        terrain.relocate();
    }

    /** The ground that is known, for drawing. */
    public Mesh knownGround() {
        return terrain.knownGround();
    }

    public GroundSquares squares() {
        return TerrainSquares.of(terrain);
    }

    /** While it is, no walk takes a drop or another move that cannot be taken back. */
    public void setCautious(boolean cautious) {
        if (terrain.cautious != cautious) {
            terrain.cautious = cautious;
            terrain.obstacles.invalidateRoutes();
        }
    }

    /** From now on, walks treat a place as a hazard. */
    public void avoid(Box place) {
        terrain.obstacles.avoid(place);
        terrain.relocate();
    }

    public void noteWalkGivenUp() {
        walksGivenUp += terrain.isOnGround() ? 1 : 0;
    }

    /** Where a walk last made no headway; null if none has. */
    public @Nullable Vec3 stallPlace() {
        return terrain.stallPlace;
    }

    /** How many walks have ended as stuck, with the agent on the ground. */
    public int walksGivenUp() {
        return walksGivenUp;
    }

    /** Whether something other than walking, such as a teleport, brought the agent here. */
    public boolean wasTeleported() {
        return terrain.wasTeleported();
    }

    /** The middle of the cell that holds a point, if that is known to be a wall for good. */
    public Optional<Vec3> wallAt(Vec3 point) {
        return terrain.wallAt(point);
    }

    private static Terrain terrainOf(Layout layout, Body body, Belief belief) {
        if (layout instanceof Mesh mesh) {
            return new MeshTerrain(mesh, new WalkableSurface(mesh, body), belief);
        }
        WalkGraph graph =
                layout instanceof Grid grid ? new CellWalkGraph(grid, body) : new WaypointGraph((Graph) layout, body);
        return new GraphTerrain(layout, graph, new ZoneIndex(body), body, belief);
    }
}
