package dev.iv4xr.engine.navigation.geometry;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds where polygons meet. It compares geometry, since baked meshes often share no vertices across tile borders. */
public final class PolygonSeams {

    /** A part of an edge, running the same way as that edge. */
    public record Stretch(Vec3 from, Vec3 to) {
        double length() {
            return from.flatDistanceTo(to);
        }

        public Vec3 middle() {
            return Polygon.between(from, to, 0.5);
        }

        boolean holds(Vec3 point, double tolerance) {
            return Polygon.nearestOnSegment(from, to, point).flatDistanceTo(point) <= tolerance;
        }
    }

    private PolygonSeams() {}

    /**
     * The clearance around the body's centre. It is a little under the radius, as a body slides past what it grazes.
     */
    public static double clearance(Body body) {
        return 0.9 * body.radius();
    }

    public static double tolerance(Body body) {
        return body.radius() / 200;
    }

    /** The highest step between two surfaces that still counts as walkable. */
    public static double stepHeight(Body body) {
        return body.height() / 4;
    }

    /**
     * The widest crack in a mesh that counts as a baking error rather than a wall. It grows with the rounding of 32-bit
     * coordinates, and with the inset, as a wall leaves a gap of at least twice the inset.
     */
    public static double widestCrack(Mesh mesh, Body body) {
        double farthest = mesh.vertices().stream()
                .mapToDouble(vertex -> Math.max(Math.abs(vertex.x()), Math.abs(vertex.z())))
                .max()
                .orElse(0);
        return Math.min(
                body.radius(), Math.max(Math.max(body.radius() / 8, mesh.inset() / 2), 3 * Math.ulp((float) farthest)));
    }

    /**
     * As {@link #between}, for a polygon that lies across a crack or overlaps this one.
     *
     * @param joined the stretches that already lead onto a neighbour, which may be thinner than a crack
     */
    public static @Nullable Stretch across(
            Polygon polygon, Polygon other, List<Stretch> joined, double crack, Body body) {
        Stretch longest = null;
        for (int i = 0; i < polygon.size(); i++) {
            Stretch stretch = facing(polygon.corner(i), polygon.corner(i + 1), other, crack, 0, body);
            if (stretch != null
                    && (longest == null || stretch.length() > longest.length())
                    && joined.stream().noneMatch(known -> known.holds(stretch.middle(), tolerance(body)))) {
                longest = stretch;
            }
        }
        return longest;
    }

    /**
     * The part of an edge from which a step of one crack's width outward ends on the other polygon.
     *
     * @param overhang how far to extend that part at each end
     */
    private static @Nullable Stretch facing(Vec3 a, Vec3 b, Polygon other, double crack, double overhang, Body body) {
        double length = a.flatDistanceTo(b);
        Vec3 outward = outward(a, b).times(crack);
        Vec3 from = a.plus(outward);
        Vec3 to = b.plus(outward);
        double extra = overhang / length;
        double first = -extra;
        double last = 1 + extra;
        for (int j = 0; j < other.size() && first < last; j++) {
            double start = Polygon.side(other.corner(j), other.corner(j + 1), from);
            double end = Polygon.side(other.corner(j), other.corner(j + 1), to);
            if (end > start) {
                first = Math.max(first, start / (start - end));
            } else if (end < start) {
                last = Math.min(last, start / (start - end));
            } else if (start < 0) {
                return null;
            }
        }
        if (!((last - first) * length > tolerance(body))) {
            return null;
        }
        Vec3 middle = Polygon.between(from, to, (first + last) / 2);
        return Math.abs(other.heightAt(middle) - middle.y()) > stepHeight(body)
                ? null
                : new Stretch(
                        Polygon.between(a, b, Math.max(0, first - extra)),
                        Polygon.between(a, b, Math.min(1, last + extra)));
    }

    /** The level unit vector that points out of a polygon across its edge from a to b. */
    public static Vec3 outward(Vec3 a, Vec3 b) {
        Vec3 along = a.headingTo(b);
        return new Vec3(along.z(), 0, -along.x());
    }

    /** The stretch of {@code polygon}'s outline along which one can step onto {@code other}. */
    public static @Nullable Stretch between(Polygon polygon, Polygon other, Body body) {
        for (int i = 0; i < polygon.size(); i++) {
            Stretch stretch = along(polygon.corner(i), polygon.corner(i + 1), other, body);
            if (stretch != null) {
                return stretch;
            }
        }
        return null;
    }

    private static @Nullable Stretch along(Vec3 a, Vec3 b, Polygon other, Body body) {
        double length = a.flatDistanceTo(b);
        double tolerance = tolerance(body);
        double first = 1;
        double last = 0;
        for (int j = 0; j < other.size(); j++) {
            Vec3 c = other.corner(j);
            Vec3 d = other.corner(j + 1);
            if (Math.abs(Polygon.side(a, b, c)) <= tolerance * length
                    && Math.abs(Polygon.side(a, b, d)) <= tolerance * length) {
                double start = Math.max(0, Polygon.project(a, b, d));
                double end = Math.min(1, Polygon.project(a, b, c));
                if (end > start) {
                    first = Math.min(first, start);
                    last = Math.max(last, end);
                }
            }
        }
        if ((last - first) * length <= tolerance) {
            return null;
        }
        Vec3 middle = Polygon.between(a, b, (first + last) / 2);
        return Math.abs(other.nearestTo(middle).y() - middle.y()) > stepHeight(body)
                ? null
                : new Stretch(Polygon.between(a, b, first), Polygon.between(a, b, last));
    }

    /** The stretches of {@code polygon}'s outline that lead onto none of the others. */
    public static List<Stretch> rim(Polygon polygon, List<Polygon> all, double crack, Body body) {
        List<Stretch> rim = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vec3 a = polygon.corner(i);
            Vec3 b = polygon.corner(i + 1);
            List<Stretch> joined = new ArrayList<>(List.of(new Stretch(b, b)));
            for (Polygon other : all) {
                Stretch stretch = other.equals(polygon) ? null : along(a, b, other, body);
                if (stretch != null) {
                    joined.add(stretch);
                }
            }
            if (joined.stream().mapToDouble(Stretch::length).sum() < a.flatDistanceTo(b) - 3 * tolerance(body)) {
                // The overhang bridges the holes where two cracks cross.
                all.stream()
                        .filter(other -> !other.equals(polygon))
                        .map(other -> facing(a, b, other, crack, crack, body))
                        .filter(Objects::nonNull)
                        .forEach(joined::add);
            }
            joined.sort(Comparator.comparingDouble(stretch -> a.flatDistanceTo(stretch.from())));
            Vec3 reached = a;
            for (Stretch stretch : joined) {
                if (a.flatDistanceTo(stretch.from()) - a.flatDistanceTo(reached) > 3 * tolerance(body)) {
                    rim.add(new Stretch(reached, stretch.from()));
                }
                reached = a.flatDistanceTo(stretch.to()) > a.flatDistanceTo(reached) ? stretch.to() : reached;
            }
        }
        return rim;
    }
}
