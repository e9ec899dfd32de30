package dev.iv4xr.reports.heatmap;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Draws one floor from above, with x to the right and z downward, as a level file has them.
 *
 * @param floor its height
 * @param floors all that are drawn; what lies between two of them shows on the lower
 * @param area the part of the world in the picture
 * @param scale pixels to a unit
 */
record FloorPlan(long floor, NavigableSet<Long> floors, Box area, double scale) {
    private static final int MIN_SCALE_FOR_LABELS = 12;
    private static final int LONGEST_LABEL = 14;

    int width() {
        return x(area.max().x());
    }

    int height() {
        return y(area.max().z());
    }

    private int x(double x) {
        return (int) Math.round((x - area.min().x()) * scale);
    }

    private int y(double z) {
        return (int) Math.round((z - area.min().z()) * scale);
    }

    private boolean shows(double height) {
        return Objects.requireNonNullElse(floors.floor(Math.round(height)), floors.first()) == floor;
    }

    void drawGround(Graphics2D canvas, Mesh mesh) {
        canvas.setColor(Palette.VOID);
        canvas.fillRect(0, 0, width(), height());
        List<Path2D> level = new ArrayList<>();
        List<Path2D> sloping = new ArrayList<>();
        for (int i = 0; i < mesh.triangles(); i++) {
            List<Vec3> corners = List.of(mesh.corner(i, 0), mesh.corner(i, 1), mesh.corner(i, 2));
            double low = Math.min(
                    corners.get(0).y(),
                    Math.min(corners.get(1).y(), corners.get(2).y()));
            double high = Math.max(
                    corners.get(0).y(),
                    Math.max(corners.get(1).y(), corners.get(2).y()));
            if (high - low < 0.1 && Math.round(low) == floor) {
                level.add(shape(corners, mesh.inset()));
            } else if (high - low >= 0.1 && (shows(low) || shows(high))) {
                sloping.add(shape(corners, mesh.inset()));
            }
        }
        canvas.setColor(Palette.EDGE);
        canvas.setStroke(
                new BasicStroke((float) Math.max(2, scale / 3), BasicStroke.CAP_SQUARE, BasicStroke.JOIN_MITER, 2));
        Stream.concat(level.stream(), sloping.stream()).forEach(canvas::draw);
        canvas.setColor(Palette.FLOOR);
        level.forEach(canvas::fill);
        canvas.setColor(Palette.RAMP);
        sloping.forEach(canvas::fill);
    }

    /** The triangle grown by a square, which restores the margin that the mesh leaves along walls. */
    private Path2D shape(List<Vec3> corners, double inset) {
        Vec3 a = corners.get(0);
        Vec3 b = corners.get(1);
        Vec3 c = corners.get(2);
        boolean leftTurning = (b.x() - a.x()) * (c.z() - a.z()) > (b.z() - a.z()) * (c.x() - a.x());
        List<Vec3> ring = leftTurning ? corners : List.of(c, b, a);
        Path2D path = new Path2D.Float();
        for (int i = 0; i < 3; i++) {
            Vec3 at = ring.get(i);
            int quarter = quarter(ring.get((i + 2) % 3), at);
            int turns = Math.floorMod(quarter(at, ring.get((i + 1) % 3)) - quarter, 4);
            for (int turn = 0; turn <= turns; turn++) {
                int q = (quarter + turn) % 4;
                int x = x(at.x() + (q <= 1 ? inset : -inset));
                int y = y(at.z() + (q == 1 || q == 2 ? inset : -inset));
                if (path.getCurrentPoint() == null) {
                    path.moveTo(x, y);
                }
                path.lineTo(x, y);
            }
        }
        path.closePath();
        return path;
    }

    /** Which quarter of the compass an edge runs toward: 0 from +x round to +z, and so on. */
    private static int quarter(Vec3 from, Vec3 to) {
        double dx = to.x() - from.x();
        double dz = to.z() - from.z();
        return dx > 0 && dz >= 0 ? 0 : dz > 0 ? 1 : dx < 0 ? 2 : 3;
    }

    void drawVisits(Graphics2D canvas, Map<Heatmap.Cell, Heatmap.Tally> cells, HeatmapScale scale) {
        cells.forEach((cell, tally) -> {
            Color colour = scale.colour().apply(tally);
            if (colour != null && shows((double) cell.y())) {
                canvas.setColor(colour);
                int left = x(cell.x() - 0.5);
                int top = y(cell.z() - 0.5);
                canvas.fillRect(left, top, Math.max(1, x(cell.x() + 0.5) - left), Math.max(1, y(cell.z() + 0.5) - top));
            }
        });
    }

    void drawEntities(Graphics2D canvas, List<Entity> entities) {
        List<Entity> here =
                entities.stream().filter(entity -> shows(entity.position().y())).toList();
        for (Entity entity : here) {
            MapMarker marker = MapMarker.of(entity);
            if (marker == MapMarker.SOLID) {
                Box box = entity.bounds();
                canvas.setColor(marker.colour());
                canvas.fillRect(
                        x(box.min().x()),
                        y(box.min().z()),
                        Math.max(2, (int) (box.size().x() * scale)),
                        Math.max(2, (int) (box.size().z() * scale)));
            } else {
                mark(canvas, marker, entity.position());
            }
        }
        List<Rectangle2D> taken = new ArrayList<>();
        // An id with an @ was generated from a position, and its label would only be clutter.
        here.stream()
                .filter(entity -> scale >= MIN_SCALE_FOR_LABELS
                        && entity.id().length() <= LONGEST_LABEL
                        && !entity.id().contains("@"))
                .forEach(entity -> label(canvas, entity, taken));
    }

    private void label(Graphics2D canvas, Entity entity, List<Rectangle2D> taken) {
        int width = entity.id().length() * PixelFont.ADVANCE + 3;
        int left = Math.max(0, Math.min(width() - width, x(entity.position().x()) - width / 2));
        int top = y(entity.position().z()) + markerSize() + 2;
        Rectangle2D box = new Rectangle2D.Float(left, top, width, PixelFont.HEIGHT + 3);
        if (taken.stream().noneMatch(box::intersects)) {
            taken.add(box);
            canvas.setColor(Palette.LABEL_BACKING);
            canvas.fill(box);
            canvas.setColor(Palette.INK);
            PixelFont.draw(canvas, entity.id(), left + 2, top + 2, 1);
        }
    }

    void mark(Graphics2D canvas, MapMarker marker, Vec3 position) {
        if (shows(position.y())) {
            marker.draw(canvas, x(position.x()), y(position.z()), markerSize());
        }
    }

    private int markerSize() {
        return (int) Math.max(3, scale / 5);
    }
}
