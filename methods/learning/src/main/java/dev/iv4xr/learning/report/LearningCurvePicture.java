package dev.iv4xr.learning.report;

import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.reports.heatmap.Palette;
import dev.iv4xr.reports.heatmap.PanelPicture;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Draws learning.png: each training episode's reward, the running mean, and the means of random and trained play. */
final class LearningCurvePicture {
    private static final int WIDTH = 860;
    private static final int HEIGHT = 420;
    private static final int PAD = 10;
    private static final Color DOT = Palette.heat(0.25);
    private static final Color MEAN = Palette.heat(0.75);
    private static final Map<String, Color> LEVELS =
            new TreeMap<>(Map.of("random", Palette.EDGE, "trained", new Color(0x1B6CA8)));

    private final String title;
    private final List<Double> training = new ArrayList<>();
    private final Map<String, DoubleSummaryStatistics> levels = new TreeMap<>();
    private final DoubleSummaryStatistics all = new DoubleSummaryStatistics();

    LearningCurvePicture(String title) {
        this.title = title;
    }

    void add(String phase, double reward) {
        all.accept(reward);
        if (LEVELS.containsKey(phase)) {
            levels.computeIfAbsent(phase, unused -> new DoubleSummaryStatistics())
                    .accept(reward);
        } else {
            training.add(reward);
        }
    }

    void writePng(OutputStream out) throws IOException {
        PanelPicture sheet = new PanelPicture(title, 1, WIDTH, HEIGHT, 2);
        Graphics2D panel = sheet.panel(
                0,
                "reward from " + Numbers.text(all.getMin()) + " to " + Numbers.text(all.getMax()) + ", over "
                        + training.size() + " episodes");
        panel.setColor(Palette.FLOOR);
        panel.fillRect(0, 0, WIDTH, HEIGHT);
        panel.setColor(Palette.EDGE);
        panel.drawRect(0, 0, WIDTH - 1, HEIGHT - 1);
        panel.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        panel.setStroke(new BasicStroke(2));
        int left = PanelPicture.MARGIN;
        for (Map.Entry<String, DoubleSummaryStatistics> level : levels.entrySet()) {
            double mean = level.getValue().getAverage();
            panel.setColor(LEVELS.get(level.getKey()));
            panel.draw(new Line2D.Double(0, y(mean), WIDTH, y(mean)));
            left = key(sheet, panel.getColor(), level.getKey() + " " + Numbers.text(mean), left, 1);
        }
        int window = Math.max(1, training.size() / 10);
        drawTraining(panel, window);
        panel.dispose();
        key(sheet, MEAN, "mean of the last " + window, key(sheet, DOT, "episode", PanelPicture.MARGIN, 0), 0);
        sheet.writePng(out);
    }

    private void drawTraining(Graphics2D panel, int window) {
        Path2D mean = new Path2D.Double();
        double sum = 0;
        panel.setColor(DOT);
        for (int i = 0; i < training.size(); i++) {
            double x = PAD + (WIDTH - 2.0 * PAD) * i / Math.max(1, training.size() - 1);
            panel.fillOval((int) x - 3, (int) y(training.get(i)) - 3, 6, 6);
            sum += training.get(i) - (i < window ? 0 : training.get(i - window));
            if (i == 0) {
                mean.moveTo(x, y(sum));
            }
            mean.lineTo(x, y(sum / Math.min(window, i + 1)));
        }
        panel.setColor(MEAN);
        panel.draw(mean);
    }

    private double y(double reward) {
        double span = all.getMax() - all.getMin();
        return HEIGHT - PAD - (HEIGHT - 2 * PAD) * (span == 0 ? 0.5 : (reward - all.getMin()) / span);
    }

    /** One entry of the legend. Returns where the next begins. */
    private static int key(PanelPicture sheet, Color colour, String text, int left, int line) {
        int top = sheet.legend + line * PanelPicture.LINE;
        sheet.canvas.setColor(colour);
        sheet.canvas.fillRect(left, top + 4, 16, 6);
        return sheet.text(text, left + 24, top) + 24;
    }
}
