package dev.iv4xr.specs.diagnostic;

import dev.iv4xr.engine.connector.Source;
import java.nio.file.Path;
import java.util.HexFormat;

/** Formats places in files, and escapes text so that it cannot control a terminal. */
public final class SourceExcerpt {
    private static final int WIDTH = 120;

    private SourceExcerpt() {}

    /** The path of a file, relative if it is under the working folder. */
    public static String file(Path file) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = file.toAbsolutePath().normalize();
        return absolute.startsWith(here) && !absolute.equals(here)
                ? here.relativize(absolute).toString()
                : absolute.toString();
    }

    public static String place(Source source) {
        return printable(file(source.file())) + ":" + source.line() + ":" + source.column();
    }

    /** Two lines: the source line, shortened round the place if it is long, and a caret. */
    public static String of(Source source, String indent) {
        int[] line = source.lineText().codePoints().toArray();
        int column = Math.min(source.column() - 1, line.length);
        int from = line.length <= WIDTH ? 0 : Math.max(0, column - WIDTH / 2);
        int to = Math.min(line.length, from + WIDTH);
        String before = (from > 0 ? "..." : "") + printable(new String(line, from, column - from));
        String after = printable(new String(line, column, to - column)) + (to < line.length ? "..." : "");
        return indent + before + after + "\n" + indent + " ".repeat(before.codePointCount(0, before.length())) + "^";
    }

    /** Whether it is a bidirectional embedding, override or isolate, with which a game's text could turn round the rest of a line. */
    private static boolean reorders(int point) {
        return (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    }

    /** Escapes each control character, and any other that XML cannot hold. */
    public static String printable(String text) {
        if (text.chars().allMatch(character -> character >= ' ' && character < 0x7F)) {
            return text;
        }
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(point -> {
            if (point == '\n' || point == '\r' || point == '\t') {
                safe.append(point == '\n' ? "\\n" : point == '\r' ? "\\r" : "\\t");
            } else if (Character.isISOControl(point)
                    || Character.getType(point) == Character.SURROGATE
                    || reorders(point)
                    || point == 0xFFFE
                    || point == 0xFFFF) {
                safe.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits((char) point));
            } else {
                safe.appendCodePoint(point);
            }
        });
        return safe.toString();
    }
}
