package dev.iv4xr.engine.world;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether a scene is flat, and how its editor shows positions. Inside the runner a point always has three coordinates
 * with y up; users write and read the editor's.
 *
 * @param yDown in a flat scene, whether the editor's y grows toward the bottom of the screen
 */
public record Space(Kind kind, boolean yDown) {
    public static final Space THREE_D = new Space(Kind.THREE_D, false);

    public enum Kind {
        THREE_D("3d"),
        /** Seen from above: y is 0, and z is the editor's y. */
        TOP_DOWN("top-down"),
        /** Seen from the side: z is 0. */
        SIDE("side");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public boolean isFlat() {
        return kind != Kind.THREE_D;
    }

    /** Whether a point lies in the plane of a flat scene. Any point does in a 3D one. */
    public boolean contains(Vec3 point) {
        return !isFlat() || Math.abs(kind == Kind.SIDE ? point.z() : point.y()) < 1e-6;
    }

    /** The editor's coordinates of a point or a direction: two in a flat scene, and otherwise three. */
    public List<Double> toEditor(Vec3 point) {
        return switch (kind) {
            case THREE_D -> List.of(point.x(), point.y(), point.z());
            case TOP_DOWN -> List.of(point.x(), point.z());
            case SIDE -> List.of(point.x(), yDown ? 0 - point.y() : point.y());
        };
    }

    /** The point that two editor coordinates stand for. In a 3D scene they are x and z, and the height is 0. */
    public Vec3 fromEditor(double x, double y) {
        return kind == Kind.SIDE ? new Vec3(x, yDown ? 0 - y : y, 0) : new Vec3(x, 0, y);
    }

    /** A point as a message shows it. */
    public String show(Vec3 point) {
        return toEditor(point).stream().map(Numbers::text).collect(Collectors.joining(", ", "(", ")"));
    }

    /** The space with this label, if there is one. */
    public static Optional<Space> named(String label, boolean yDown) {
        return Stream.of(Kind.values())
                .filter(kind -> kind.label.equals(label))
                .findFirst()
                .map(kind -> new Space(kind, yDown));
    }

    /** The editor's coordinates of a box's two corners, the lesser first. */
    public List<List<Double>> toEditor(Box box) {
        Vec3 min = box.min();
        Vec3 max = box.max();
        return kind == Kind.SIDE && yDown
                ? List.of(toEditor(new Vec3(min.x(), max.y(), 0)), toEditor(new Vec3(max.x(), min.y(), 0)))
                : List.of(toEditor(min), toEditor(max));
    }
}
