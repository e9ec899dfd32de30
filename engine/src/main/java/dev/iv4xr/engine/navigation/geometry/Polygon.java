package dev.iv4xr.engine.navigation.geometry;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flat convex polygon in space. Seen from above, its corners are ordered with the inside on the left of each edge.
 */
public final class Polygon {
    private static final double TINY = 1e-9;

    private final Vec3[] corners;
    private final Vec3 centre;
    private final double area;

    private Polygon(Vec3[] corners, double area) {
        this.corners = corners;
        this.area = area;
        Vec3 sum = Vec3.ZERO;
        for (Vec3 corner : corners) {
            sum = sum.plus(corner);
        }
        centre = sum.times(1.0 / corners.length);
    }

    /** Accepts corners in either order. Returns null if they enclose no area. */
    public static @Nullable Polygon of(List<Vec3> outline) {
        double twiceArea = 0;
        for (int i = 2; i < outline.size(); i++) {
            twiceArea += side(outline.get(0), outline.get(i - 1), outline.get(i));
        }
        if (!(Math.abs(twiceArea) > TINY)) {
            return null;
        }
        Vec3[] corners = outline.toArray(new Vec3[0]);
        if (twiceArea < 0) {
            Collections.reverse(Arrays.asList(corners));
        }
        return new Polygon(corners, Math.abs(twiceArea) / 2);
    }

    /** The outline of a box, seen from above. */
    public static List<Vec3> outline(Box box) {
        Vec3 min = box.min();
        Vec3 max = box.max();
        return List.of(
                min,
                new Vec3(max.x(), min.y(), min.z()),
                new Vec3(max.x(), min.y(), max.z()),
                new Vec3(min.x(), min.y(), max.z()));
    }

    /** Positive if {@code point} is on the inner side of the edge from a to b: the distance times the edge's length. */
    public static double side(Vec3 a, Vec3 b, Vec3 point) {
        return (b.x() - a.x()) * (point.z() - a.z()) - (b.z() - a.z()) * (point.x() - a.x());
    }

    public static Vec3 between(Vec3 a, Vec3 b, double share) {
        return new Vec3(
                a.x() + (b.x() - a.x()) * share, a.y() + (b.y() - a.y()) * share, a.z() + (b.z() - a.z()) * share);
    }

    /** Projects a point onto the line from a to b, seen from above: 0 at a, 1 at b. */
    public static double project(Vec3 a, Vec3 b, Vec3 point) {
        double dx = b.x() - a.x();
        double dz = b.z() - a.z();
        double square = dx * dx + dz * dz;
        return square == 0 ? 0 : ((point.x() - a.x()) * dx + (point.z() - a.z()) * dz) / square;
    }

    public static Vec3 nearestOnSegment(Vec3 a, Vec3 b, Vec3 point) {
        return between(a, b, Math.max(0, Math.min(1, project(a, b, point))));
    }

    public int size() {
        return corners.length;
    }

    /** Indices wrap once, so edge i runs from corner i to corner i + 1. */
    public Vec3 corner(int index) {
        return corners[index < corners.length ? index : index - corners.length];
    }

    public Vec3 centre() {
        return centre;
    }

    public double area() {
        return area;
    }

    /** The perimeter as seen from above. */
    public double perimeter() {
        double length = 0;
        for (int i = 0; i < corners.length; i++) {
            length += corners[i].flatDistanceTo(corner(i + 1));
        }
        return length;
    }

    /** The part on the inner side of the line from a to b. */
    @Nullable
    Polygon cut(Vec3 a, Vec3 b) {
        List<Vec3> kept = new ArrayList<>(corners.length + 1);
        boolean whole = true;
        for (int i = 0; i < corners.length; i++) {
            double here = side(a, b, corners[i]);
            double next = side(a, b, corner(i + 1));
            if (here >= -TINY) {
                kept.add(corners[i]);
            } else {
                whole = false;
            }
            if ((here > TINY && next < -TINY) || (here < -TINY && next > TINY)) {
                kept.add(between(corners[i], corner(i + 1), here / (here - next)));
            }
        }
        return whole ? this : of(kept);
    }

    /** The part within a convex outline. */
    public @Nullable Polygon inside(List<Vec3> outline) {
        Polygon rest = this;
        for (int i = 0; i < outline.size() && rest != null; i++) {
            rest = rest.cut(outline.get(i), outline.get((i + 1) % outline.size()));
        }
        return rest;
    }

    /** The part outside a convex outline, split into convex polygons. */
    public List<Polygon> outside(List<Vec3> outline) {
        List<Polygon> parts = new ArrayList<>();
        Polygon rest = this;
        for (int i = 0; i < outline.size() && rest != null; i++) {
            Vec3 a = outline.get(i);
            Vec3 b = outline.get((i + 1) % outline.size());
            Polygon part = rest.cut(b, a);
            if (part != null) {
                parts.add(part);
            }
            rest = rest.cut(a, b);
        }
        return parts;
    }

    /** Whether the point is over or under the polygon. */
    public boolean covers(Vec3 point) {
        for (int i = 0; i < corners.length; i++) {
            if (side(corners[i], corner(i + 1), point) < -TINY) {
                return false;
            }
        }
        return true;
    }

    /** The point of the polygon that is nearest as seen from above. */
    public Vec3 nearestTo(Vec3 point) {
        if (covers(point)) {
            return new Vec3(point.x(), heightAt(point), point.z());
        }
        Vec3 best = centre;
        for (int i = 0; i < corners.length; i++) {
            Vec3 onEdge = nearestOnSegment(corners[i], corner(i + 1), point);
            if (onEdge.flatDistanceTo(point) < best.flatDistanceTo(point)) {
                best = onEdge;
            }
        }
        return best;
    }

    /** The height of its plane, also beyond its edges. */
    public double heightAt(Vec3 point) {
        double slopeX = 0;
        double slopeZ = 0;
        for (int i = 0; i < corners.length; i++) {
            Vec3 a = corners[i];
            Vec3 b = corner(i + 1);
            double height = (a.y() + b.y()) / 2 - centre.y();
            slopeX += height * (b.z() - a.z());
            slopeZ -= height * (b.x() - a.x());
        }
        return centre.y() + (slopeX * (point.x() - centre.x()) + slopeZ * (point.z() - centre.z())) / area;
    }

    /** The one convex polygon that the parts make up together, or null if they make none. */
    public static @Nullable Polygon union(List<Polygon> parts, double heightTolerance) {
        Polygon largest = Collections.max(parts, Comparator.comparingDouble(Polygon::area));
        List<Vec3> points = new ArrayList<>();
        double area = 0;
        for (Polygon part : parts) {
            area += part.area;
            for (Vec3 corner : part.corners) {
                if (Math.abs(largest.heightAt(corner) - corner.y()) > heightTolerance) {
                    return null;
                }
                points.add(corner);
            }
        }
        Polygon hull = of(hull(points));
        return hull != null && Math.abs(hull.area - area) <= 1e-6 * area ? hull : null;
    }

    /** Andrew's monotone chain. */
    private static List<Vec3> hull(List<Vec3> points) {
        // Rounding keeps the points of an edge along z in order, although cutting has left tiny differences in x.
        points.sort(Comparator.<Vec3>comparingDouble(point -> Math.rint(point.x() * 1e7) + 0.0)
                .thenComparingDouble(Vec3::z));
        List<Vec3> hull = new ArrayList<>();
        for (int half = 0; half < 2; half++) {
            int start = hull.size();
            for (Vec3 point : points) {
                while (hull.size() >= start + 2
                        && side(hull.get(hull.size() - 2), hull.get(hull.size() - 1), point) <= TINY) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(point);
            }
            hull.remove(hull.size() - 1);
            Collections.reverse(points);
        }
        return hull;
    }
}
