package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** The places that count as being at a {@link NavigationTarget}. Nearer ones are preferred. */
public final class TargetArea {
    private final Terrain terrain;
    private final NavigationTarget target;
    private @Nullable Vec3 grounded;

    public TargetArea(Terrain terrain, NavigationTarget target) {
        this.terrain = terrain;
        this.target = target;
    }

    public NavigationTarget target() {
        return target;
    }

    /** The target's point at the height of the layout, since points from an editor may hover and a mesh may float. */
    private Vec3 grounded() {
        if (grounded == null) {
            Vec3 point = target.point();
            Double level = terrain.sampler().level(point, target.beside() == null ? target.within() : 0);
            grounded = level == null ? point : new Vec3(point.x(), level, point.z());
        }
        return grounded;
    }

    /** Whether the agent is there now. */
    public boolean holdsAgent() {
        Vec3 feet = terrain.belief.position();
        if (!isCloseTo(feet) || (slackOfFeet(feet) < 0 && slackOnLayout(terrain.feet()) < 0)) {
            return false;
        }
        Entity beside = target.beside();
        if (beside != null && !terrain.belief.sees(beside.id())) {
            terrain.noteUnseenFromHere(beside);
        }
        return beside == null || !terrain.separates(terrain.feet(), target.point(), beside);
    }

    /** Whether an agent that stood on this spot of the layout would be there. */
    public boolean contains(Vec3 spot) {
        Entity beside = target.beside();
        return slack(spot) >= 0 && (beside == null || !terrain.separates(spot, target.point(), beside));
    }

    /** Whether any part of the layout is near enough, even if it is blocked or unreachable. */
    public boolean hasGround() {
        if (terrain.sampler().mayHideGroundAt(target)) {
            return true;
        }
        Vec3 ground = terrain.sampler().nearest(target.point(), range());
        return ground != null && slack(ground) >= 0;
    }

    /** How much further away a spot of the layout could be and still count. */
    private double slack(Vec3 spot) {
        return Math.max(slackOfFeet(spot.plus(0, -terrain.layoutOffset(), 0)), slackOnLayout(spot));
    }

    private double slackOfFeet(Vec3 feet) {
        double spare = target.within() - feet.distanceTo(target.point());
        Entity beside = target.beside();
        if (beside == null || !beside.is(Role.SOLID)) {
            return spare;
        }
        Body body = terrain.body;
        // A low-hanging entity can be touched with the head.
        double up = Math.max(
                body.height() / 4,
                Math.min(0.9 * body.height(), beside.bounds().min().y() - feet.y()));
        return Math.max(
                spare, 1.5 * body.radius() + body.precision() - beside.bounds().distanceTo(feet.plus(0, up, 0)));
    }

    /** An entity that is too high to reach counts only from directly below it. */
    private double slackOnLayout(Vec3 spot) {
        double within = target.beside() == null ? target.within() : Math.min(target.within(), terrain.body.radius());
        double flat = within - spot.flatDistanceTo(target.point());
        return flat < 0 ? flat : within - spot.distanceTo(grounded());
    }

    /** A quick filter that accepts every point within a few steps of the area. */
    public boolean isCloseTo(Vec3 point) {
        return point.flatDistanceTo(target.point()) <= range();
    }

    public double range() {
        Entity beside = target.beside();
        double bulk = beside == null ? 0 : beside.bounds().size().length();
        return target.within() + bulk + 6 * terrain.body.radius();
    }

    public double drawback(Vec3 spot) {
        // Avoid the very edge of the area, where stopping a little short would miss it.
        return 2 * spot.distanceTo(target.point())
                + (slack(spot) < terrain.body.precision() ? 300 * terrain.body.radius() : 0);
    }

    public double estimate(Vec3 from) {
        return from.distanceTo(target.point());
    }
}
