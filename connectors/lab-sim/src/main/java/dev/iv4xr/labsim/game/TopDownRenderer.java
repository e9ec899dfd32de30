package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.ButtonState;
import dev.iv4xr.labrecruits.LabObject.ColliderBox;
import dev.iv4xr.labrecruits.LabObject.DoorState;
import dev.iv4xr.labrecruits.LabObject.FireState;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.LabObject.ScreenState;
import dev.iv4xr.labrecruits.level.LevelGrid;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws the simulator's screenshot: the level from above, without the storeys above the agent. */
final class TopDownRenderer {
    private static final double MAX_SIDE_PIXELS = 1024;
    private static final double MAX_SCALE = 48;
    private static final Color VOID = new Color(0x1F2933);
    private static final Color FLOOR = new Color(0xE8EAED);
    private static final Color WALL = new Color(0x616E7C);
    private static final Color RAMP = new Color(0xB5D2EA);
    private static final Color ON = new Color(0x2BA84A);
    private static final Color OFF = new Color(0xB3261E);
    private static final Color FIRE = new Color(0xF28C18);
    private static final Color OTHER = new Color(0xA58863);
    private static final Map<String, Color> BY_TAG = Map.of(
            "Player", new Color(0x1A66D1),
            "Enemy", new Color(0x7B1FA2),
            "NPC", new Color(0x1B9AAA),
            "Goal", new Color(0xE6C200));

    private TopDownRenderer() {}

    static byte[] png(LevelGrid ground, List<SimObject> simObjects, double height) {
        double scale = Math.min(MAX_SCALE, MAX_SIDE_PIXELS / Math.max(ground.width(), ground.depth()));
        List<LabObject> objects = simObjects.stream()
                .map(SimObject::snapshot)
                .filter(object -> Math.abs(object.position().y() - height) < 1)
                .toList();
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(ground.width() * scale),
                (int) Math.ceil(ground.depth() * scale),
                BufferedImage.TYPE_BYTE_INDEXED,
                palette(objects));
        int top = (int) Math.min(ground.height() - 1, Math.round(height));
        Graphics2D canvas = image.createGraphics();
        for (int z = 0; z < ground.depth(); z++) {
            for (int x = 0; x < ground.width(); x++) {
                canvas.setColor(colour(ground, x, top, z));
                int left = (int) Math.ceil(x * scale);
                int upper = (int) Math.ceil(z * scale);
                canvas.fillRect(
                        left, upper, (int) Math.ceil((x + 1) * scale) - left, (int) Math.ceil((z + 1) * scale) - upper);
            }
        }
        canvas.scale(scale, scale);
        canvas.translate(0.5, 0.5);
        for (LabObject object : objects) {
            canvas.setColor(colour(object));
            canvas.fill(shape(object));
        }
        canvas.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // ImageIO's default stream would use a temporary file.
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A picture with a palette is encoded several times as fast, and a scriptless test takes one of each state. */
    private static IndexColorModel palette(List<LabObject> objects) {
        int[] colours = Stream.concat(
                        Stream.of(VOID, FLOOR, FLOOR.darker(), WALL, RAMP),
                        objects.stream().map(TopDownRenderer::colour))
                .mapToInt(Color::getRGB)
                .distinct()
                .limit(256)
                .toArray();
        return new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    private static Color colour(LevelGrid ground, int x, int top, int z) {
        for (int y = top; y >= 0; y--) {
            if (ground.hasWall(x, y, z)) {
                return y == top ? WALL : FLOOR;
            }
            if (!ground.isAir(x, y, z)) {
                return ground.ramp(x, y, z) != LevelGrid.NO_RAMP ? RAMP : y == top ? FLOOR : FLOOR.darker();
            }
        }
        return VOID;
    }

    private static Color colour(LabObject object) {
        if (object.state() instanceof ButtonState button) {
            return button.on() ? ON : OFF;
        }
        if (object.state() instanceof DoorState door) {
            return door.open() ? ON : OFF;
        }
        if (object.state() instanceof ScreenState screen) {
            RgbColour sum = screen.colour();
            return new Color((float) Math.min(1, sum.r()), (float) Math.min(1, sum.g()), (float) Math.min(1, sum.b()));
        }
        return object.state() instanceof FireState ? FIRE : BY_TAG.getOrDefault(object.tag(), OTHER);
    }

    private static Shape shape(LabObject object) {
        ColliderBox extent = object.collider();
        if (extent == null || object.state() instanceof ButtonState || BY_TAG.containsKey(object.tag())) {
            Vec3 at = object.position();
            return new Ellipse2D.Double(
                    at.x() - LabConstants.RADIUS,
                    at.z() - LabConstants.RADIUS,
                    2 * LabConstants.RADIUS,
                    2 * LabConstants.RADIUS);
        }
        Box box = Box.around(extent.centre(), extent.size());
        return new Rectangle2D.Double(
                box.min().x(), box.min().z(), box.size().x(), box.size().z());
    }
}
