package dev.iv4xr.labsim.physics;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import org.jspecify.annotations.Nullable;

/** An upright box that may be rotated about the y axis, or a ramp that fills such a box and rises toward its -x. */
public final class Collider {

    public enum CollisionLayer {
        /** Blocks bodies and every ray. */
        SOLID,
        /** Blocks bodies and rays to objects, but not rays to the mesh. */
        CHARACTER,
        /** Blocks only rays to objects. */
        TRIGGER,
        /** Blocks nothing. */
        CLEAR_TRIGGER
    }

    /** The highest step that a body walks up. */
    static final double STEP = 0.3;

    private static final double R = LabConstants.RADIUS;

    final CollisionLayer layer;
    private final Vec3 size;
    private final boolean ramp;
    /** Extends the box on all sides. An agent's capsule is a vertical line with its radius as padding. */
    private final double padding;

    private Vec3 centre;
    private double yaw;
    private double cos = 1;
    private double sin;
    private double bottom;
    private double top;

    private Collider(CollisionLayer layer, Vec3 centre, Vec3 size, double yaw, boolean ramp, double padding) {
        this.layer = layer;
        this.centre = centre;
        this.size = size;
        this.ramp = ramp;
        this.padding = padding;
        place(centre, yaw);
    }

    public static Collider box(CollisionLayer layer, Vec3 centre, Vec3 size, double yaw) {
        return new Collider(layer, centre, size, yaw, false, 0);
    }

    static Collider ramp(Vec3 centre, double yaw) {
        return new Collider(CollisionLayer.SOLID, centre, new Vec3(1, 1, 1), yaw, true, 0);
    }

    static Collider capsule(Vec3 centre) {
        return new Collider(CollisionLayer.CHARACTER, centre, new Vec3(0, LabConstants.HEIGHT, 0), 0, false, R);
    }

    public void place(Vec3 newCentre, double newYaw) {
        centre = newCentre;
        bottom = centre.y() - size.y() / 2;
        top = centre.y() + size.y() / 2;
        if (newYaw != yaw) {
            yaw = newYaw;
            Vec3 axis = LabConstants.rotateY(new Vec3(1, 0, 0), yaw);
            cos = axis.x();
            sin = -axis.z();
        }
    }

    public Vec3 centre() {
        return centre;
    }

    /** The game reports sizes in this form. */
    public Vec3 rotatedSize() {
        return new Vec3(size.x() * cos + size.z() * sin, size.y(), size.z() * cos - size.x() * sin);
    }

    private double localX(double x, double z) {
        return (x - centre.x()) * cos - (z - centre.z()) * sin;
    }

    private double localZ(double x, double z) {
        return (x - centre.x()) * sin + (z - centre.z()) * cos;
    }

    private static double clamp(double value, double low, double high) {
        return value < low ? low : Math.min(value, high);
    }

    public double distanceTo(Vec3 point) {
        return distanceTo(point.x(), point.z(), point.y(), point.y());
    }

    /** Whether a capsule with its feet here overlaps the box. */
    boolean touches(Vec3 feet) {
        return distanceTo(feet.x(), feet.z(), feet.y() + R, feet.y() + LabConstants.HEIGHT - R) < R;
    }

    private double distanceTo(double x, double z, double low, double high) {
        double dx = Math.max(0, Math.abs(localX(x, z)) - size.x() / 2);
        double dz = Math.max(0, Math.abs(localZ(x, z)) - size.z() / 2);
        double dy = Math.max(0, Math.max(bottom - high, low - top));
        return Math.max(0, Math.sqrt(dx * dx + dy * dy + dz * dz) - padding);
    }

    /** Returns the local x where the part that is too high to step onto ends. */
    private double edgeOfStep(double feetY) {
        double half = size.x() / 2;
        if (ramp) {
            return Math.min(half, half - (feetY + STEP - bottom));
        }
        return top > feetY + STEP ? half : Double.NEGATIVE_INFINITY;
    }

    /** Returns the horizontal offset that moves a capsule out of this collider, or null if they do not overlap. */
    @Nullable
    Vec3 separation(Vec3 feet) {
        double aboveShoulder = Math.max(0, bottom - (feet.y() + LabConstants.HEIGHT - R));
        double maxX = edgeOfStep(feet.y());
        double halfX = size.x() / 2;
        if (aboveShoulder >= R || maxX < -halfX) {
            return null;
        }
        double halfZ = size.z() / 2;
        double x = localX(feet.x(), feet.z());
        double z = localZ(feet.x(), feet.z());
        double outX = x - clamp(x, -halfX, maxX);
        double outZ = z - clamp(z, -halfZ, halfZ);
        // The capsule's top is round, so an edge above the shoulder may come nearer.
        double room = padding + (aboveShoulder == 0 ? R : Math.sqrt(R * R - aboveShoulder * aboveShoulder));
        double square = outX * outX + outZ * outZ;
        if (square >= room * room - 1e-9) {
            return null;
        }
        if (square > 0) {
            double scale = room / Math.sqrt(square) - 1;
            return toWorld(outX * scale, outZ * scale);
        }
        double alongX = maxX - x < x + halfX ? maxX - x + room : -(x + halfX + room);
        double alongZ = z > 0 ? halfZ - z + room : -(z + halfZ + room);
        return Math.abs(alongX) <= Math.abs(alongZ) ? toWorld(alongX, 0) : toWorld(0, alongZ);
    }

    private Vec3 toWorld(double x, double z) {
        return new Vec3(x * cos + z * sin, 0, z * cos - x * sin);
    }

    /** Returns the height at which a capsule rests here. Its round base sinks at an edge and rises on a slope. */
    double supportHeight(Vec3 feet) {
        double halfX = size.x() / 2;
        double minX = Math.max(-halfX, edgeOfStep(feet.y()));
        if (minX >= halfX) {
            return Double.NEGATIVE_INFINITY;
        }
        double x = localX(feet.x(), feet.z());
        double contactX = clamp(ramp ? x - R * Math.sqrt(0.5) : x, minX, halfX);
        double outZ = Math.max(0, Math.abs(localZ(feet.x(), feet.z())) - size.z() / 2);
        double square = (x - contactX) * (x - contactX) + outZ * outZ;
        if (square >= R * R) {
            return Double.NEGATIVE_INFINITY;
        }
        return (ramp ? bottom + halfX - contactX : top) - (square == 0 ? 0 : R - Math.sqrt(R * R - square));
    }

    /** As in Unity, a ray that starts inside the collider does not hit it. */
    boolean blocksRay(Vec3 from, Vec3 to) {
        if ((from.y() > top && to.y() > top) || (from.y() < bottom && to.y() < bottom)) {
            return false;
        }
        double halfX = size.x() / 2 + padding;
        double halfZ = size.z() / 2 + padding;
        double x0 = localX(from.x(), from.z());
        double x1 = localX(to.x(), to.z());
        double z0 = localZ(from.x(), from.z());
        double z1 = localZ(to.x(), to.z());
        RayInterval span = new RayInterval();
        span.keep(x0 - halfX, x1 - halfX);
        span.keep(-halfX - x0, -halfX - x1);
        span.keep(z0 - halfZ, z1 - halfZ);
        span.keep(-halfZ - z0, -halfZ - z1);
        span.keep(bottom - from.y(), bottom - to.y());
        span.keep(from.y() - (ramp ? bottom + halfX - x0 : top), to.y() - (ramp ? bottom + halfX - x1 : top));
        return span.enter >= 0 && span.enter <= span.leave;
    }

    /** The part of a ray that is behind every face tested so far. */
    private static final class RayInterval {
        private double enter = -1;
        private double leave = 1;

        /** Clips the interval by one face, given how far each end of the ray is in front of it. */
        void keep(double start, double end) {
            if (start > 0) {
                enter = end > 0 ? 2 : Math.max(enter, start / (start - end));
            } else if (end > 0) {
                leave = Math.min(leave, start / (start - end));
            }
        }
    }
}
