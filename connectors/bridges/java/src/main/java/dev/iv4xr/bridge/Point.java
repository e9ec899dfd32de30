package dev.iv4xr.bridge;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;

/** A place, a direction or a size. y is up, in a flat game too. */
public final class Point {
    public final double x;
    public final double y;
    public final double z;

    public Point(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** In a game seen from the side, whose y is up. */
    public static Point side(double x, double y) {
        return new Point(x, y, 0);
    }

    /** In a game seen from above. Its y becomes z. */
    public static Point topDown(double x, double y) {
        return new Point(x, 0, y);
    }

    @JsonValue
    double[] json() {
        return new double[] {x, y, z};
    }

    @Override
    public String toString() {
        return Arrays.toString(json());
    }
}
