package dev.iv4xr.reports.heatmap;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A picture with a title, panels of one size in rows, and room for a legend. */
public final class PanelPicture {
    public static final int MARGIN = 16;
    public static final int LINE = 28;
    static final int MAX_PANELS = 36;

    private static final int MIN_WIDTH = 660;

    public final Graphics2D canvas;

    /** The y coordinate of the top of the legend. */
    public final int legend;

    private final BufferedImage image;
    private final int columns;
    private final int width;
    private final int height;

    public PanelPicture(String title, int panels, int width, int height, int legendLines) {
        this.width = width;
        this.height = height;
        columns = columns(panels);
        legend = top((panels + columns - 1) / columns * columns);
        image = new BufferedImage(
                Math.max(MIN_WIDTH, MARGIN + columns * across()),
                legend + legendLines * LINE + MARGIN,
                BufferedImage.TYPE_3BYTE_BGR);
        canvas = image.createGraphics();
        canvas.setColor(Palette.PAPER);
        canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        int fits = (image.getWidth() - 2 * MARGIN) / (2 * PixelFont.ADVANCE);
        text(title.length() > fits ? title.substring(0, fits - 3) + "..." : title, MARGIN, MARGIN);
    }

    private static int columns(int panels) {
        return Math.max(1, (int) Math.ceil(Math.sqrt(panels)));
    }

    /** The pixels that the longer side of each panel may take, given their number. */
    static double room(int panels) {
        return panels <= 1 ? 900 : 1500.0 / columns(panels);
    }

    private int across() {
        return Math.max(width, 120) + MARGIN;
    }

    private int top(int panel) {
        return MARGIN + LINE + panel / columns * (height + LINE + MARGIN);
    }

    /** The caller must dispose of the graphics. */
    public Graphics2D panel(int number, String caption) {
        int left = MARGIN + number % columns * across();
        text(caption, left, top(number) + 6);
        return (Graphics2D) canvas.create(left, top(number) + LINE, width, height);
    }

    /** Draws text, and returns the x coordinate of its end. */
    public int text(String text, int left, int top) {
        canvas.setColor(Palette.INK);
        return PixelFont.draw(canvas, text, left, top, 2);
    }

    public void writePng(OutputStream out) throws IOException {
        canvas.dispose();
        // The default stream would go by way of a temporary file.
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }
}
