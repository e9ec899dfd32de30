package dev.iv4xr.reports.heatmap;

import java.awt.Graphics2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Draws text from a bitmap of our own, since a container may have no fonts. It shows ASCII, and ? for the rest. */
final class PixelFont {
    static final int ADVANCE = 6;
    static final int HEIGHT = 8;

    private static final Map<Character, List<String>> GLYPHS = load();

    private PixelFont() {}

    /** The file has blocks of a line of characters followed by their pixel rows, each glyph in a column six wide. */
    private static Map<Character, List<String>> load() {
        try (InputStream in = Objects.requireNonNull(PixelFont.class.getResourceAsStream("font.txt"))) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            Map<Character, List<String>> glyphs = new HashMap<>();
            for (int top = 0; top < lines.size(); top += HEIGHT + 1) {
                for (int left = 0; left < lines.get(top).length(); left += ADVANCE) {
                    int from = left;
                    glyphs.put(
                            lines.get(top).charAt(left),
                            lines.subList(top + 1, top + 1 + HEIGHT).stream()
                                    .map(row -> row.substring(from, from + ADVANCE - 1))
                                    .toList());
                }
            }
            glyphs.put(' ', List.of());
            return glyphs;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From the top left corner, with each dot {@code size} pixels wide. Returns where the text ends. */
    static int draw(Graphics2D canvas, String text, int left, int top, int size) {
        int x = left;
        for (char character : Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toCharArray()) {
            List<String> rows = Objects.requireNonNull(GLYPHS.get(GLYPHS.containsKey(character) ? character : '?'));
            for (int row = 0; row < rows.size(); row++) {
                for (int dot = rows.get(row).indexOf('#');
                        dot >= 0;
                        dot = rows.get(row).indexOf('#', dot + 1)) {
                    canvas.fillRect(x + dot * size, top + row * size, size, size);
                }
            }
            x += ADVANCE * size;
        }
        return x;
    }
}
