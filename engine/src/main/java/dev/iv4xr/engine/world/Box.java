package dev.iv4xr.engine.world;

/** An axis-aligned bounding box. */
public record Box(Vec3 min, Vec3 max) {

    /** From a centre and full side lengths, whose signs do not matter. */
    public static Box around(Vec3 centre, Vec3 size) {
        Vec3 half = new Vec3(Math.abs(size.x()) / 2, Math.abs(size.y()) / 2, Math.abs(size.z()) / 2);
        return new Box(centre.minus(half), centre.plus(half));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    /** Wider by {@code margin} on all four sides, and no higher. */
    public Box widened(double margin) {
        return new Box(min.plus(-margin, 0, -margin), max.plus(margin, 0, margin));
    }

    /** The smallest box that contains both. */
    public Box joined(Box other) {
        return new Box(
                new Vec3(
                        Math.min(min.x(), other.min.x()),
                        Math.min(min.y(), other.min.y()),
                        Math.min(min.z(), other.min.z())),
                new Vec3(
                        Math.max(max.x(), other.max.x()),
                        Math.max(max.y(), other.max.y()),
                        Math.max(max.z(), other.max.z())));
    }

    public Vec3 nearestTo(Vec3 point) {
        return new Vec3(
                Math.max(min.x(), Math.min(max.x(), point.x())),
                Math.max(min.y(), Math.min(max.y(), point.y())),
                Math.max(min.z(), Math.min(max.z(), point.z())));
    }

    public double distanceTo(Vec3 point) {
        return nearestTo(point).distanceTo(point);
    }

    public boolean contains(Vec3 point) {
        return point.x() >= min.x()
                && point.x() <= max.x()
                && point.y() >= min.y()
                && point.y() <= max.y()
                && point.z() >= min.z()
                && point.z() <= max.z();
    }

    /** How far along the segment it enters the box: 0 to 1, below 0 if it starts inside, infinite if it misses. */
    public double entry(Vec3 from, Vec3 to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double dz = to.z() - from.z();
        double enter = Math.max(
                enter(min.x() - from.x(), max.x() - from.x(), dx),
                Math.max(
                        enter(min.y() - from.y(), max.y() - from.y(), dy),
                        enter(min.z() - from.z(), max.z() - from.z(), dz)));
        if (enter > 1) {
            return Double.POSITIVE_INFINITY;
        }
        double leave = -Math.max(
                enter(min.x() - from.x(), max.x() - from.x(), -dx),
                Math.max(
                        enter(min.y() - from.y(), max.y() - from.y(), -dy),
                        enter(min.z() - from.z(), max.z() - from.z(), -dz)));
        return enter <= leave && leave >= 0 ? enter : Double.POSITIVE_INFINITY;
    }

    public boolean meets(Vec3 from, Vec3 to) {
        return !(isBeside(from.x(), to.x(), min.x(), max.x()) || isBeside(from.z(), to.z(), min.z(), max.z()))
                && entry(from, to) <= 1;
    }

    /** Most segments clearly miss, which this detects without a division. */
    private static boolean isBeside(double from, double to, double low, double high) {
        return from < low ? to < low : from > high && to > high;
    }

    private static double enter(double low, double high, double speed) {
        if (speed == 0) {
            return low <= 0 && high >= 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return (speed > 0 ? low : high) / speed;
    }
}
