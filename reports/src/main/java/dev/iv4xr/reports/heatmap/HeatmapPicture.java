package dev.iv4xr.reports.heatmap;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Lays out a heatmap: a title, a plan of each floor that the agent walked on, and a legend. */
public record HeatmapPicture(
        String title, Heatmap heatmap, Mesh mesh, List<Entity> entities, HeatmapScale shading, Projection projection) {

    private static final double MAX_SCALE = 48;

    public HeatmapPicture {
        mesh = GroundOverview.of(mesh, heatmap.visited());
    }

    public void writePng(OutputStream out) throws IOException {

        Map<Heatmap.Cell, Heatmap.Tally> cells = heatmap.squares();
        NavigableSet<Long> floors = heatmap.drawnFloors();

        Box area = area(cells.keySet());
        double scale = Math.min(
                MAX_SCALE,
                PanelPicture.room(floors.size())
                        / Math.max(area.size().x(), area.size().z()));
        List<FloorPlan> plans = floors.stream()
                .map(floor -> new FloorPlan(floor, floors, area, scale))
                .toList();
        PanelPicture sheet = new PanelPicture(
                title, plans.size(), plans.get(0).width(), plans.get(0).height(), 2);

        for (int i = 0; i < plans.size(); i++) {
            drawFloor(
                    sheet.panel(
                            i,
                            projection.isFlat()
                                    ? corners(area)
                                    : "y = " + plans.get(i).floor()),
                    plans.get(i),
                    cells);
        }
        drawLegend(sheet);
        sheet.writePng(out);
    }

    /** A flat scene has no floor to name, so its caption says what part of it is shown. */
    private String corners(Box area) {
        return projection.toEditor(area).stream()
                .map(corner -> "(" + Math.round(corner.get(0)) + ", " + Math.round(corner.get(1)) + ")")
                .collect(Collectors.joining(" to "));
    }

    private Box area(Set<Heatmap.Cell> cells) {
        List<Vec3> points = new ArrayList<>(mesh.vertices());
        cells.forEach(cell -> points.add(new Vec3((double) cell.x(), 0, (double) cell.z())));
        if (projection.isFlat()) {
            // Many flat games give no ground, and then only their entities show what the level is like.
            entities.stream()
                    .filter(entity -> !entity.is(Role.MOBILE))
                    .forEach(entity -> points.add(entity.position()));
        }
        Vec3 min = points.isEmpty() ? Vec3.ZERO : points.get(0);
        Vec3 max = min;
        for (Vec3 point : points) {
            min = new Vec3(Math.min(min.x(), point.x()), 0, Math.min(min.z(), point.z()));
            max = new Vec3(Math.max(max.x(), point.x()), 0, Math.max(max.z(), point.z()));
        }
        return new Box(min, max).widened(0.8);
    }

    private void drawFloor(Graphics2D panel, FloorPlan plan, Map<Heatmap.Cell, Heatmap.Tally> cells) {
        plan.drawGround(panel, mesh);
        // In a flat scene an agent may well be inside a solid's box, as on a slope.
        Map<Boolean, List<Entity>> underVisits = entities.stream()
                .collect(Collectors.partitioningBy(entity -> projection.isFlat() && entity.is(Role.SOLID)));
        plan.drawEntities(panel, underVisits.getOrDefault(true, List.of()));
        plan.drawVisits(panel, cells, shading);
        panel.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        plan.drawEntities(panel, underVisits.getOrDefault(false, List.of()));
        heatmap.starts().forEach(start -> plan.mark(panel, MapMarker.START, start));
        heatmap.ends().forEach(end -> plan.mark(panel, MapMarker.END, end));
        panel.dispose();
    }

    private void drawLegend(PanelPicture sheet) {
        Graphics2D canvas = sheet.canvas;
        int top = sheet.legend;
        int x = sheet.text(shading.low() + " ", PanelPicture.MARGIN, top);
        int width = 200;
        for (int i = 0; i < width; i++) {
            canvas.setColor(shading.legend().apply(i / (width - 1.0)));
            canvas.fillRect(x + i, top, 1, 14);
        }
        sheet.text(" " + shading.high(), x + width, top);
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        x = PanelPicture.MARGIN;
        for (MapMarker marker : MapMarker.values()) {
            marker.draw(canvas, x + 7, top + PanelPicture.LINE + 7, 6);
            x = sheet.text(marker.name().toLowerCase(Locale.ROOT) + " ", x + 22, top + PanelPicture.LINE) + 6;
        }
    }
}
