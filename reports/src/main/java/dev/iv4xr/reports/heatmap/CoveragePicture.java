package dev.iv4xr.reports.heatmap;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Numbers;
import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Lays out coverage.png: the squares of the ground from above, on a panel for each floor. */
public record CoveragePicture(String title, Event.GroundCovered covered, boolean flat) {
    private static final int MAX_SIDE = 28;

    /** How far a square was covered. The colours differ in lightness too. */
    public enum Extent {
        WALKED(0x1A66D1),
        SEEN(0xA9CCF2),
        MISSED(0xF2994A);

        private final int rgb;

        Extent(int rgb) {
            this.rgb = rgb;
        }

        public static Extent of(Grid.Cell square, Event.GroundCovered covered) {
            return covered.walked().contains(square) ? WALKED : covered.seen().contains(square) ? SEEN : MISSED;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** From the bottom up. A height joins the floor below unless it would hide part of that floor, so ramps join. */
    private List<List<Grid.Cell>> floors() {
        List<List<Grid.Cell>> floors = new ArrayList<>();
        Set<Grid.Cell> taken = new HashSet<>();
        for (List<Grid.Cell> level : covered.all().stream()
                .collect(Collectors.groupingBy(Grid.Cell::y, TreeMap::new, Collectors.toList()))
                .values()) {
            List<Grid.Cell> plan =
                    level.stream().map(square -> square.plus(0, -square.y(), 0)).toList();
            if (floors.isEmpty()
                    || (floors.size() < PanelPicture.MAX_PANELS
                            && plan.stream().filter(taken::contains).count() > plan.size() / 2)) {
                floors.add(new ArrayList<>());
                taken.clear();
            }
            floors.get(floors.size() - 1).addAll(level);
            taken.addAll(plan);
        }
        return floors;
    }

    public void writePng(OutputStream out) throws IOException {
        IntSummaryStatistics across =
                covered.all().stream().mapToInt(Grid.Cell::x).summaryStatistics();
        IntSummaryStatistics down =
                covered.all().stream().mapToInt(Grid.Cell::z).summaryStatistics();
        List<List<Grid.Cell>> floors = floors();
        double wide = across.getMax() + 1.0 - across.getMin();
        double deep = down.getMax() + 1.0 - down.getMin();
        double side = Math.min(MAX_SIDE, PanelPicture.room(floors.size()) / Math.max(wide, deep));
        PanelPicture sheet =
                new PanelPicture(title, floors.size(), (int) Math.ceil(wide * side), (int) Math.ceil(deep * side), 1);
        for (int i = 0; i < floors.size(); i++) {
            Graphics2D panel = sheet.panel(
                    i,
                    flat
                            ? ""
                            : "y = "
                                    + Numbers.text(covered.squares()
                                            .centre(floors.get(i).get(0))
                                            .y()));
            panel.setColor(Palette.VOID);
            panel.fill(panel.getClip());
            for (Grid.Cell square : floors.get(i)) {
                int size = (int) Math.ceil(side) - (side > 6 ? 1 : 0);
                panel.setColor(new Color(Extent.of(square, covered).rgb));
                panel.fillRect(
                        (int) ((square.x() - (double) across.getMin()) * side),
                        (int) ((square.z() - (double) down.getMin()) * side),
                        size,
                        size);
            }
            panel.dispose();
        }
        int x = PanelPicture.MARGIN;
        for (Extent extent : Extent.values()) {
            sheet.canvas.setColor(new Color(extent.rgb));
            sheet.canvas.fillRect(x, sheet.legend, 14, 14);
            long count = covered.all().stream()
                    .filter(square -> Extent.of(square, covered) == extent)
                    .count();
            x = sheet.text(extent.label() + " " + count + "  ", x + 22, sheet.legend);
        }
        sheet.writePng(out);
    }
}
