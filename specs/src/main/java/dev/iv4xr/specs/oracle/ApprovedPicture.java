package dev.iv4xr.specs.oracle;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.oracle.ScreenshotOracle;
import dev.iv4xr.engine.oracle.ScreenshotOracle.Mismatch;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A reference screenshot, and its comparison with the game's.
 *
 * @param tolerance the share of the pixels that may differ
 * @param shade how far one colour of a pixel may be off before it differs, as a share of its range
 */
record ApprovedPicture(Path file, double tolerance, double shade) implements ScreenshotOracle.Baseline {
    private static final long MAX_PIXELS = 64L << 20;
    /** The rows, and the columns, by which a difference is placed. */
    private static final int PARTS = 4;

    private static final int MARK = 0xE6007E;

    @Override
    public Optional<Mismatch> compare(byte[] png, Consumer<Event.Picture> keep) {
        String stem = String.valueOf(file.getFileName())
                .replaceFirst("(?i)\\.png$", "")
                .replaceAll("[^\\w-]+", "-");
        String name = "shot-" + stem.substring(0, Math.min(60, stem.length()));
        Optional<Mismatch> problem;
        try {
            problem = Files.exists(file)
                    ? difference(
                            decode(Files.readAllBytes(file), SourceExcerpt.file(file)),
                            decode(png, "the game's screenshot"),
                            name,
                            keep)
                    : Optional.of(Mismatch.of("there is no approved picture yet"));
        } catch (IOException e) {
            problem = Optional.of(new Mismatch("cannot compare: " + e.getMessage(), List.of("cannot compare")));
        }
        problem.ifPresent(any -> keep.accept(new Event.Picture(name, name + ".png", png)));
        return problem.map(found -> new Mismatch(
                found.problem() + "; if " + name + ".png among the test's files is right, copy it to "
                        + SourceExcerpt.file(file),
                found.cases()));
    }

    private static BufferedImage decode(byte[] png, String what) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
            reader.setInput(stream);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
                throw new IOException(what + " is past the limit of 64 million pixels");
            }
            return reader.read(0);
        } catch (IIOException e) {
            throw new IOException(what + " is no sound PNG", e);
        } finally {
            reader.dispose();
        }
    }

    private Optional<Mismatch> difference(
            BufferedImage approved, BufferedImage actual, String name, Consumer<Event.Picture> keep)
            throws IOException {
        int width = actual.getWidth();
        int height = actual.getHeight();
        if (width != approved.getWidth() || height != approved.getHeight()) {
            return Optional.of(Mismatch.of("the screenshot is " + width + " by " + height + ", and the approved one "
                    + approved.getWidth() + " by " + approved.getHeight()));
        }
        BufferedImage marked = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        long differing = 0;
        long[] inPart = new long[PARTS * PARTS];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean differs = differ(approved.getRGB(x, y), actual.getRGB(x, y));
                differing += differs ? 1 : 0;
                inPart[y * PARTS / height * PARTS + x * PARTS / width] += differs ? 1 : 0;
                marked.setRGB(x, y, differs ? MARK : (actual.getRGB(x, y) >> 2 & 0x3F3F3F) + 0xC0C0C0);
            }
        }
        if ((double) differing <= tolerance * width * height) {
            return Optional.empty();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(marked, "png", stream);
        }
        keep.accept(new Event.Picture(name + "-diff", name + "-diff.png", bytes.toByteArray()));
        // Some part has at least the share of the whole.
        List<String> parts = IntStream.range(0, inPart.length)
                .filter(part -> (double) inPart[part] * inPart.length > tolerance * width * height)
                .mapToObj(part -> "row " + (part / PARTS + 1) + ", column " + (part % PARTS + 1))
                .toList();
        return Optional.of(new Mismatch(
                differing + " of " + (long) width * height + " pixels differ, where " + Numbers.text(100 * tolerance)
                        + "% may",
                parts));
    }

    private boolean differ(int one, int other) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            if (Math.abs((one >>> shift & 255) - (other >>> shift & 255)) > 255 * shade) {
                return true;
            }
        }
        return false;
    }
}
