package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.terrain.EntitySearchWalk;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.navigation.terrain.RouteFinder;
import dev.iv4xr.engine.navigation.terrain.RouteFollower;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terrain of a game that describes its ground as a navigation mesh. */
public final class MeshTerrain extends Terrain {
    /** A destination close to an entity but not on top of it, where a game may not report it. */
    private record Ring(Vec3 centre, double inner, double outer) implements MeshDestination {
        @Override
        public @Nullable Vec3 spotOn(SurfacePiece piece) {
            double distance = piece.shape.centre().distanceTo(centre);
            return distance >= inner && distance <= outer ? piece.shape.centre() : null;
        }

        @Override
        public double drawback(Vec3 spot) {
            return 2 * spot.distanceTo(centre);
        }

        @Override
        public double estimate(Vec3 from) {
            return from.distanceTo(centre);
        }
    }

    public final WalkableSurface surface;
    private final Mesh mesh;
    private final SeenPatches seenPatches;
    private WalkableSurface.@Nullable Place here;
    private boolean located;
    private final MeshSampler sampler = new MeshSampler(this);

    /** The entities that were out of view from within reach, with no straight path to them over the mesh. */
    private final Set<String> behindWalls = new HashSet<>();

    public MeshTerrain(Mesh mesh, WalkableSurface surface, Belief belief) {
        super(mesh, surface.body(), belief, surface);
        this.mesh = mesh;
        this.surface = surface;
        seenPatches = new SeenPatches(this, SeenPatches.sightRange(surface));
    }

    /** Null while the agent is off the surface. */
    WalkableSurface.@Nullable Place here() {
        if (!located) {
            here = surface.locate(belief.position());
            located = true;
        }
        return here;
    }

    @Override
    public MeshSampler sampler() {
        return sampler;
    }

    @Override
    protected @Nullable Double levelUnderFeet() {
        WalkableSurface.Place place = here();
        return place == null ? null : place.point().y();
    }

    @Override
    protected void noteUnseenFromHere(Entity entity) {
        if (!behindWalls.contains(entity.id()) && hasEdgeBetween(feet(), entity)) {
            behindWalls.add(entity.id());
            obstacles.invalidateRoutes();
        }
    }

    @Override
    public boolean separates(Vec3 feet, Vec3 point, Entity entity) {
        return super.separates(feet, point, entity)
                || (behindWalls.contains(entity.id()) && !belief.sees(entity.id()) && hasEdgeBetween(feet, entity));
    }

    /** Applies only to an entity on the mesh itself, as one on a table or a wall always lies beyond an edge. */
    private boolean hasEdgeBetween(Vec3 feet, Entity entity) {
        WalkableSurface.Place from = surface.locate(feet);
        WalkableSurface.Place to =
                surface.nearest(entity.position().plus(0, layoutOffset(), 0), body.precision(), any -> true);
        return from != null
                && to != null
                && !entity.is(Role.SOLID)
                && Math.abs(to.point().y() - from.point().y()) <= PolygonSeams.stepHeight(body)
                && MeshRaycast.penalty(surface, from, to.point(), any -> true) == MeshRaycast.BLOCKED;
    }

    @Override
    public List<PossiblePassage> gaps(@Nullable NavigationTarget target, boolean cutOff) {
        List<PossiblePassage> gaps = gaps().find(target, cutOff);
        return Stream.concat(Stream.ofNullable(target == null ? null : throughNarrows(target)), gaps.stream())
                .toList();
    }

    /** A bridge may not say that its mesh is already inset from the walls, and insetting it again closes doorways. */
    private @Nullable PossiblePassage throughNarrows(NavigationTarget target) {
        if (mesh.inset() >= PolygonSeams.clearance(body)) {
            return null;
        }
        Mesh given = new Mesh(mesh.vertices(), mesh.indices(), body.radius());
        MeshTerrain wide = new MeshTerrain(given, new WalkableSurface(given, body), belief);
        wide.obstacles.rebuild();
        MeshRoute route =
                wide.isOnGround() ? wide.toward(new TargetArea(wide, target)).find(zone -> false) : null;
        List<Vec3> points = route == null ? List.of() : route.points();
        return points.isEmpty()
                ? null
                : new PossiblePassage(
                        PossiblePassage.Kind.NARROWS, feet(), points, points.get(points.size() - 1), null);
    }

    MeshGapFinder gaps() {
        return new MeshGapFinder(this, Math.max(mesh.inset(), PolygonSeams.clearance(body)));
    }

    @Override
    public boolean isOnGround() {
        return here() != null;
    }

    @Override
    public void relocate() {
        located = false;
    }

    @Override
    protected void takeInView() {
        seenPatches.lookInPassing();
    }

    @Override
    protected boolean canStepTo(Vec3 spot) {
        WalkableSurface.Place from = here();
        return from != null
                && MeshRaycast.penalty(surface, from, spot, SurfacePiece::isFree)
                        <= 2 * body.radius() * from.piece().penalty;
    }

    @Override
    protected boolean isOpenTo(Vec3 point) {
        WalkableSurface.Place from = here();
        return from != null
                && MeshRaycast.penalty(surface, from, point, SurfacePiece::isFree) != MeshRaycast.BLOCKED
                && !obstacles.touchesHazard(from.point(), point);
    }

    RouteFinder<MeshRoute> finder(MeshDestination destination) {
        return ignored -> MeshRouteSearch.find(this, destination, ignored);
    }

    @Override
    public RouteFinder<MeshRoute> toward(TargetArea targetArea) {
        return finder(new TargetDestination(targetArea));
    }

    @Override
    public Walk explore(Predicate<Vec3> wanted) {
        return new FrontierWalk(this, seenPatches, wanted);
    }

    @Override
    public MeshElements elements() {
        return new MeshElements(this, seenPatches);
    }

    @Override
    public ToDoubleFunction<Vec3> walkingDistanceTo(Vec3 goal) {
        return elements().walkingDistanceTo(goal);
    }

    @Override
    public Walk lookFor(Entity entity) {
        Walk close =
                new RouteFollower<>(this, finder(new Ring(entity.position(), 2 * body.radius(), 5 * body.radius())));
        double range = entity.is(Role.MOBILE) ? SeenPatches.sightRange(surface) : 2 * surface.square();
        return new EntitySearchWalk(
                close, new FrontierWalk(this, new SeenPatches(this, range), EntitySearchWalk.viewpoints(entity, body)));
    }

    @Override
    public Mesh knownGround() {
        return mesh;
    }
}
