package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.terrain.Route;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** A route over a mesh, and how far along it the agent is. It is smoothed while it is walked. */
final class MeshRoute implements Route {

    /** A straight stretch across one piece. */
    record Leg(SurfacePiece piece, Vec3 from, Vec3 to) {}

    /** How many grid squares ahead to aim at most. Looking further costs more and straightens little. */
    private static final int LOOK_AHEAD = 8;

    private final MeshTerrain terrain;
    private final List<Leg> legs;
    private final Predicate<SurfacePiece> passable;
    private final double[] lengthAfter;
    private int next;

    MeshRoute(MeshTerrain terrain, List<Leg> legs, Predicate<ObstacleZone> ignored) {
        this.terrain = terrain;
        this.legs = legs;
        passable = piece -> piece.isFreeBut(ignored);
        lengthAfter = new double[legs.size()];
        for (int i = legs.size() - 2; i >= 0; i--) {
            lengthAfter[i] = lengthAfter[i + 1] + legs.get(i + 1).from.distanceTo(legs.get(i + 1).to);
        }
    }

    /** Where each leg ends. */
    List<Vec3> points() {
        return legs.stream().map(Leg::to).toList();
    }

    SurfacePiece lastPiece() {
        return legs.get(legs.size() - 1).piece;
    }

    @Override
    public Vec3 end() {
        return legs.get(legs.size() - 1).to;
    }

    @Override
    public Vec3 aim() {
        return legs.get(next).to;
    }

    /** Moves the aim forward for as long as a straight walk is clear and no more harmful than the route itself. */
    @Override
    public void advance(Vec3 feet) {
        WalkableSurface.Place here = Objects.requireNonNull(terrain.here());
        while (next + 1 < legs.size() && (isAtAim(feet, terrain.body) || canSkip(terrain.surface, here))) {
            next++;
        }
    }

    private boolean canSkip(WalkableSurface surface, WalkableSurface.Place here) {
        if (here.point().flatDistanceTo(aim()) > LOOK_AHEAD * surface.square()) {
            return false;
        }
        Leg after = legs.get(next + 1);
        double direct = MeshRaycast.penalty(surface, here, after.to, passable);
        if (direct == 0 || direct == MeshRaycast.BLOCKED) {
            return direct == 0;
        }
        return direct
                <= MeshRaycast.penalty(surface, here, aim(), passable)
                        + after.from.flatDistanceTo(after.to) * after.piece.penalty
                        + 1e-6;
    }

    private boolean isAtAim(Vec3 feet, Body body) {
        return feet.flatDistanceTo(aim()) <= terrain.tolerance && Math.abs(feet.y() - aim().y()) < body.height() / 2;
    }

    @Override
    public boolean isFinished(Vec3 feet) {
        return next == legs.size() - 1 && isAtAim(feet, terrain.body);
    }

    @Override
    public double remaining(Vec3 feet) {
        return feet.distanceTo(aim()) + lengthAfter[next];
    }

    @Override
    public boolean crosses(Box space, Vec3 feet) {
        if (space.meets(feet, aim())) {
            return true;
        }
        for (int i = next + 1; i < legs.size(); i++) {
            if (space.meets(legs.get(i).from, legs.get(i).to)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public List<ObstacleZone> blockers() {
        return legs.stream()
                .flatMap(leg -> leg.piece.blockers.stream())
                .distinct()
                .toList();
    }

    @Override
    public double hazardCost() {
        return legs.stream()
                .mapToDouble(leg -> leg.from.distanceTo(leg.to) * leg.piece.penalty)
                .sum();
    }
}
