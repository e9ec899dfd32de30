package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records which patches of a mesh the agent has seen. A patch counts only if the line to it is walkable and no entity
 * blocks the view. No wall can cross such a line, so whatever stands on a seen patch has been reported.
 */
final class SeenPatches {

    private record Patch(WalkableSurface.Tile tile, int number, Vec3 near) {}

    /** Each time that this many looks in a row have shown nothing new, the way between two looks grows by a radius. */
    private static final int FRUITLESS_LOOKS = 256;

    private final MeshTerrain terrain;
    private final double range;
    private final BitSet seen = new BitSet();
    private final BitSet noticed = new BitSet();
    /** The unseen patches next to seen ones, which are the only ones that can become seen next. */
    private final List<Patch> frontier = new ArrayList<>();

    private @Nullable Vec3 lookedFrom;
    private long lookedAtLayout;
    private long fruitlessLooks;

    /** @param range the greatest horizontal distance at which a patch counts as seen */
    SeenPatches(MeshTerrain terrain, double range) {
        this.terrain = terrain;
        this.range = range;
    }

    /** The horizontal distance within which the whole of a patch is in sight. */
    static double sightRange(WalkableSurface surface) {
        Body body = surface.body();
        double sight = Math.sqrt(Math.max(0, body.sight() * body.sight() - body.eyeHeight() * body.eyeHeight()));
        return sight - 0.75 * surface.square();
    }

    boolean hasSeen(SurfacePiece piece) {
        return seen.get(piece.patch);
    }

    void look() {
        lookAfter(terrain.body.radius());
    }

    /** Looks less often on ground that has long shown nothing new, since a shut door leaves patches unseen for ever. */
    void lookInPassing() {
        double radius = terrain.body.radius();
        lookAfter(Math.max(radius, Math.min(range / 4, radius * Math.floorDiv(fruitlessLooks, FRUITLESS_LOOKS))));
    }

    private void lookAfter(double distance) {
        Vec3 feet = terrain.belief.position();
        boolean same = lookedFrom != null
                && lookedFrom.distanceTo(feet) < distance
                && lookedAtLayout == terrain.obstacles.version();
        WalkableSurface.Place here = same ? null : terrain.here();
        if (here == null) {
            return;
        }
        lookedFrom = feet;
        lookedAtLayout = terrain.obstacles.version();
        fruitlessLooks++;
        notice(here.piece());
        int kept = 0;
        // The list grows as patches are seen, so one pass reaches all that is in view.
        for (int i = 0; i < frontier.size(); i++) {
            Patch patch = frontier.get(i);
            if (seen.get(patch.number) || isInView(patch, here)) {
                markSeen(patch);
            } else {
                frontier.set(kept++, patch);
            }
        }
        frontier.subList(kept, frontier.size()).clear();
    }

    /** Marks a patch as seen because the agent has walked to it, and so cannot get a better view. */
    void giveUpOn(SurfacePiece piece) {
        notice(piece);
        seen.set(piece.patch);
    }

    private void notice(SurfacePiece piece) {
        if (!noticed.get(piece.patch)) {
            noticed.set(piece.patch);
            frontier.add(new Patch(piece.tile, piece.patch, piece.shape.centre()));
        }
    }

    private void markSeen(Patch patch) {
        fruitlessLooks = 0;
        seen.set(patch.number);
        for (SurfacePiece piece : terrain.surface.pieces(patch.tile)) {
            if (piece.patch == patch.number) {
                terrain.surface.portals(piece).forEach(portal -> notice(portal.to()));
            }
        }
    }

    private boolean isInView(Patch patch, WalkableSurface.Place here) {
        if (patch.near.distanceTo(here.point()) > range + terrain.surface.square()) {
            return false;
        }
        for (SurfacePiece piece : terrain.surface.pieces(patch.tile)) {
            Vec3 spot = piece.shape.centre();
            if (piece.patch == patch.number
                    && spot.distanceTo(here.point()) <= range
                    && !isHidden(spot)
                    && MeshRaycast.penalty(
                                    terrain.surface,
                                    here,
                                    spot,
                                    crossed -> crossed.isFree() || crossed.patch == patch.number)
                            < MeshRaycast.BLOCKED) {
                return true;
            }
        }
        return false;
    }

    private boolean isHidden(Vec3 spot) {
        Vec3 eye = terrain.belief.position().plus(0, terrain.body.eyeHeight(), 0);
        for (Entity entity : terrain.belief.now().entities()) {
            boolean opaque = entity.is(Role.SOLID) || !entity.is(Role.HAZARD);
            if (opaque
                    && entity.bounds().meets(eye, spot)
                    && !entity.bounds().contains(spot)
                    && !terrain.belief.isCarried(entity.id())) {
                return true;
            }
        }
        return terrain.obstacles.maySwingBetween(eye, spot);
    }
}
