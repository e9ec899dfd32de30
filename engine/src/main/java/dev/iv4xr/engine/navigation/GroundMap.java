package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.navigation.graph.CellSampler;
import dev.iv4xr.engine.navigation.graph.CellWalkGraph;
import dev.iv4xr.engine.navigation.graph.GraphTerrain;
import dev.iv4xr.engine.navigation.graph.TileSearch;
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
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one agent knows of the ground: the game's layout for each scene, with the obstacles that the agent has seen on
 * it.
 */
public final class GroundMap {
    private final Belief belief;
    private final Map<Integer, Terrain> scenes = new HashMap<>();
    private Terrain terrain;
    private final Map<NavigationTarget, Reachability> reachable = new HashMap<>();
    private long reachableAtLayout;
    private List<Predicate<Vec3>> explorationOrder = List.of();
    private int walksGivenUp;
    private Space space = Space.THREE_D;
    private List<Object> levelsAskedFor = List.of();
    private List<Vec3> levels = List.of();

    public GroundMap(Layout layout, Body body, Belief belief) {
        this.belief = belief;
        terrain = terrainOf(layout, body, belief);
        scenes.put(belief.scene(), terrain);
        update();
    }

    /**
     * Switches to the belief's current scene. Walks in progress are planned again there.
     *
     * @param forget whether to discard what was known of the scene's ground
     */
    public void enterScene(String label, Arena arena, boolean forget) {
        int scene = belief.scene();
        space = arena.space();
        boolean cautious = terrain.cautious;
        if (forget) {
            scenes.remove(scene);
        }
        terrain = scenes.computeIfAbsent(scene, unused -> terrainOf(arena.layout(), arena.body(), belief));
        terrain.cautious = cautious;
        terrain.scene = scene == 0 ? null : label;
        terrain.obstacles.rebuild();
        reachable.clear();
    }

    /** Says how messages show the positions of the first scene. */
    public void setSpace(Space first) {
        space = first;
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

    /** The ground above or below a point, on each storey. Those that the agent can reach come first, then the nearest. */
    public List<Vec3> groundUnder(Vec3 point) {
        List<Object> question = List.of(terrain, point);
        // Cells come into view bit by bit, so no answer is final until there is one.
        if (!question.equals(levelsAskedFor) || (levels.isEmpty() && hasLayout())) {
            levelsAskedFor = question;
            levels = GroundLevels.at(point, terrain).stream()
                    .sorted(Comparator.<Vec3, Boolean>comparing(
                                    level -> reachability(NavigationTarget.point(level, terrain.body.radius()))
                                                    instanceof Reachability.Known known
                                            && !known.possible())
                            .thenComparingDouble(belief.position()::distanceTo))
                    .toList();
        }
        return levels;
    }

    public boolean isOnGround() {
        return terrain.isOnGround();
    }

    /** False in a game that reports no layout. */
    public boolean hasLayout() {
        return !terrain.layout.equals(Layout.NONE);
    }

    /** Applies the belief's latest changes. Call it after every merge. */
    public void update() {
        terrain.update();
    }

    /** Marks obstacles out of view as stale, so that no route counts as blocked until it is seen blocked again. */
    public void markUnseenStale() {
        terrain.markUnseenStale();
    }

    /** Drops the guesses that earlier walks made about invisible obstacles and about characters in the way. */
    public void forgetGuesses() {
        terrain.obstacles.forgetGuesses(guess -> true);
        terrain.relocate();
    }

    /** Call it after {@link #update} with the command that the game answered, which may have triggered a teleporter. */
    public void noteCommand(Command command) {
        if (Command.acts(command)) {
            terrain.obstacles.noteInteraction();
        }
        terrain.teleports.note(command);
    }

    public Navigator navigator() {
        return new Navigator(this);
    }

    /** The distance between neighbouring tiles; 0 if the ground is not made of tiles. */
    public double tileSize() {
        return terrain instanceof GraphTerrain tiles ? TileSearch.tileSize(tiles) : 0;
    }

    /** Only for ground that has a {@link #tileSize}. */
    public TileSearch tileSearch(Predicate<String> passable, ToDoubleFunction<Vec3> penalty) {
        return new TileSearch((GraphTerrain) terrain, passable, penalty);
    }

    public PassageFinder passageFinder() {
        return new PassageFinder(terrain);
    }

    public boolean isAt(NavigationTarget target) {
        return new TargetArea(terrain, target).holdsAgent();
    }

    /** Whether a route exists, according to the current belief. */
    public sealed interface Reachability {
        /** @param staleEntities the obstacles that the answer depends on, and that may have changed out of view */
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
        // Only meshes are cached: graphs have one-way edges, so the answer changes as the agent moves.
        Reachability routed =
                terrain instanceof MeshTerrain ? reachable.computeIfAbsent(target, this::workOut) : workOut(target);
        return routed instanceof Reachability.Known known && !known.possible()
                ? passageFinder()
                        .wayOffLayout(target, space)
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

    /** The extra cost of the route there for hazards and characters on it; 0 if there is no route. */
    public double hazardCostTo(NavigationTarget target) {
        Route route = terrain.plan(terrain.toward(new TargetArea(terrain, target)));
        return route == null ? 0 : route.hazardCost();
    }

    /** From now on, an {@link #areaMap} gives the ground under this shape an area of its own. */
    public void markShape(ObstacleShape shape) {
        terrain.obstacles.mark(shape);
        terrain.relocate();
    }

    /** Null while the agent is off the ground. */
    public @Nullable ObstacleAreaGraph areaMap(Map<String, NavigationTarget> targets) {
        return new ObstacleAreaGraphBuilder<>(terrain.elements(), terrain).draw(targets);
    }

    /** Estimates the walking distance from any point to the goal, ignoring obstacles. */
    public ToDoubleFunction<Vec3> walkingDistanceTo(Vec3 goal) {
        return terrain.walkingDistanceTo(goal);
    }

    /**
     * Plans walks as if an obstacle had this shape, until it is seen or marked stale.
     *
     * @param shape null if the obstacle is assumed to be out of the way
     */
    public void assumeShape(String obstacle, @Nullable ObstacleShape shape) {
        terrain.obstacles.assume(obstacle, shape);
        terrain.relocate();
    }

    /** The ground that is known, for drawing. */
    public Mesh knownGround() {
        return terrain.knownGround();
    }

    public GroundSquares squares() {
        return TerrainSquares.of(terrain);
    }

    /** Lets walks in this scene count a waypoint as reached from this far, for an agent that moves in coarse steps. */
    public void tolerate(double distance) {
        terrain.tolerance = Math.max(terrain.body.precision(), distance);
    }

    /** While cautious, no walk takes a drop or any other one-way move. */
    public void setCautious(boolean cautious) {
        if (terrain.cautious != cautious) {
            terrain.cautious = cautious;
            terrain.obstacles.invalidateRoutes();
        }
    }

    /** From now on, exploring takes this sector around the agent's present position first. */
    public void exploreFirst(Sector sector) {
        explorationOrder = sector.preferences(belief.position());
    }

    List<Predicate<Vec3>> explorationOrder() {
        return explorationOrder;
    }

    /** From now on, walks treat a place as a hazard. */
    public void avoid(Box place) {
        terrain.obstacles.avoid(place);
        terrain.relocate();
    }

    public void noteWalkGivenUp() {
        walksGivenUp += terrain.isOnGround() ? 1 : 0;
    }

    /** Where a walk last stalled; null if none has. */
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

    /** The centre of the cell that contains a point, if that cell is known to be a permanent wall. */
    public Optional<Vec3> wallAt(Vec3 point) {
        return terrain.wallAt(point);
    }

    /** Empty unless the layout is a mesh. */
    public Optional<MeshEdges> meshEdges() {
        return terrain.layout instanceof Mesh mesh && hasLayout()
                ? Optional.of(new MeshEdges(terrain, mesh))
                : Optional.empty();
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
