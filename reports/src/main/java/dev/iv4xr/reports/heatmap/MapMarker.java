package dev.iv4xr.reports.heatmap;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;

/** The symbols on the map. Each has its own shape, so that none depends on colour alone. */
enum MapMarker {
    START(0x0B8043),
    END(0x1F2933),
    USABLE(0x1A66D1),
    SOLID(0x6D4C2F),
    HAZARD(0xD11A1A),
    OTHER(0x52606D);

    private final int rgb;

    MapMarker(int rgb) {
        this.rgb = rgb;
    }

    static MapMarker of(Entity entity) {
        if (entity.is(Role.HAZARD)) {
            return HAZARD;
        }
        return entity.is(Role.USABLE) ? USABLE : entity.is(Role.SOLID) ? SOLID : OTHER;
    }

    Color colour() {
        return new Color(rgb);
    }

    /** Centred on a point, reaching {@code half} pixels to each side. */
    void draw(Graphics2D canvas, int x, int y, int half) {
        canvas.setColor(colour());
        canvas.setStroke(new BasicStroke(Math.max(1.5f, half / 2.5f)));
        switch (this) {
            case START -> canvas.drawOval(x - half, y - half, 2 * half, 2 * half);
            case END -> {
                canvas.drawLine(x - half, y - half, x + half, y + half);
                canvas.drawLine(x - half, y + half, x + half, y - half);
            }
            case USABLE -> canvas.fillOval(x - half, y - half, 2 * half, 2 * half);
            case SOLID -> canvas.fillRect(x - half, y - half / 2, 2 * half, half);
            case HAZARD ->
                canvas.fillPolygon(new int[] {x - half, x + half, x}, new int[] {y + half, y + half, y - half}, 3);
            case OTHER ->
                canvas.fillPolygon(new int[] {x - half, x, x + half, x}, new int[] {y, y + half, y, y - half}, 4);
        }
    }
}
