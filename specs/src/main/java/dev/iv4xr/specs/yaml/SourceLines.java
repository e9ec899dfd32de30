package dev.iv4xr.specs.yaml;

import dev.iv4xr.engine.connector.Source;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.error.Mark;

/** The lines of a file, counted as the YAML parser counts them. */
final class SourceLines {
    private static final Pattern BREAK = Pattern.compile("\r\n|[\n\r\u0085\u2028\u2029]");

    private final Path file;
    private final String[] lines;

    SourceLines(Path file, String text) {
        this.file = file;
        lines = BREAK.split(text);
    }

    Source at(Mark mark) {
        return at(mark.getLine(), mark.getColumn());
    }

    /** From a line and column counted from 0. A place past the end is the end of the last line. */
    Source at(int line, int column) {
        if (line < lines.length) {
            return new Source(file, line + 1, column + 1, lines[line]);
        }
        String last = lines.length == 0 ? "" : lines[lines.length - 1];
        return new Source(file, Math.max(1, lines.length), last.codePointCount(0, last.length()) + 1, last);
    }

    /** The first character that is no space, in a line counted from 0. */
    Source startOf(int line) {
        return at(
                line,
                line < lines.length
                        ? lines[line].length() - lines[line].stripLeading().length()
                        : 0);
    }

    Optional<Source> firstLongerThan(int length) {
        return IntStream.range(0, lines.length)
                .filter(line -> lines[line].length() > length)
                .mapToObj(line -> at(line, 0))
                .findFirst();
    }

    /** The nearest line with this start, at or above the given one, counted from 0. */
    Source lastStartingWith(String start, int from) {
        int line = Math.min(from, lines.length - 1);
        while (line > 0 && !lines[line].startsWith(start)) {
            line--;
        }
        return at(line, 0);
    }

    Source find(int codePoint) {
        for (int line = 0; line < lines.length; line++) {
            int index = lines[line].indexOf(codePoint);
            if (index >= 0) {
                return at(line, lines[line].codePointCount(0, index));
            }
        }
        return at(0, 0);
    }
}
