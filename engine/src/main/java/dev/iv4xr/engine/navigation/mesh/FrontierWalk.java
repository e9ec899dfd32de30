package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.navigation.terrain.RouteFollower;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Vec3;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Explores a mesh by repeatedly walking to the nearest unseen patch, and finally reports no route. */
final class FrontierWalk implements Walk, MeshDestination {
    private final MeshTerrain terrain;
    private final SeenPatches seenPatches;
    private final Predicate<Vec3> wanted;
    private RouteFollower<MeshRoute> follower;

    FrontierWalk(MeshTerrain terrain, SeenPatches seenPatches, Predicate<Vec3> wanted) {
        this.terrain = terrain;
        this.seenPatches = seenPatches;
        this.wanted = wanted;
        follower = new RouteFollower<>(terrain, terrain.finder(this));
    }

    @Override
    public @Nullable Vec3 spotOn(SurfacePiece piece) {
        return !seenPatches.hasSeen(piece) && wanted.test(piece.shape.centre()) ? piece.shape.centre() : null;
    }

    @Override
    public WalkStep next() {
        seenPatches.look();
        while (true) {
            MeshRoute route = follower.route();
            if (route != null && seenPatches.hasSeen(route.lastPiece())) {
                follower = new RouteFollower<>(terrain, terrain.finder(this));
            }
            WalkStep step = follower.next();
            if (!(step instanceof WalkStep.Arrived)) {
                return step;
            }
            seenPatches.giveUpOn(Objects.requireNonNull(follower.route()).lastPiece());
        }
    }
}
