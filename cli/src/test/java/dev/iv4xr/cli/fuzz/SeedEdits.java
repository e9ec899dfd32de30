package dev.iv4xr.cli.fuzz;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Lets a fuzzer replace whole values. Most changes of single bytes only break the syntax, and so test the JSON or YAML library.
 * Data that starts with a byte which starts no UTF-8 text is a list of edits to one of the kept inputs. Other data is the input.
 */
final class SeedEdits {
    private static final int MAX_EDITS = 4;
    private static final int EDIT_BYTES = 4;
    private static final Pattern TOKEN =
            Pattern.compile("\"([\\w-]++)\":|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'[^'\\n]*+'|[\\w.+-]++");
    private static final List<String> VALUES = List.of(
            "",
            "null",
            "true",
            "0",
            "-1",
            "0.5",
            "1e-320",
            "1e9",
            "2147483647",
            "2147483648",
            "-9223372036854775808",
            "99999999999999999999",
            "1e308",
            "1e999",
            "1e999999999",
            "NaN",
            "\"\"",
            "\"x\"",
            "\"\\u0000\"",
            "\"\\ud800\"",
            "\"${x}\"",
            "\"$1\\\\\"",
            "\"../x\"",
            "\"" + "a/".repeat(5000) + "a\"",
            "[]",
            "[null]",
            "[[]]",
            "[0,0,0]",
            "[1e308,-1e308,1e308]",
            "{}",
            "{\"x\":null}",
            "[{}]",
            "[".repeat(90) + "]".repeat(90));

    private record Span(int start, int end) {}

    private record Seed(String text, List<Span> spans) {}

    private final List<Seed> seeds = new ArrayList<>();

    SeedEdits(List<Path> files) throws IOException {
        for (Path file : files) {
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            seeds.add(new Seed(text, spans(text)));
        }
    }

    /** Each word, quoted text, line, and pair of brackets. */
    private static List<Span> spans(String text) {
        List<Span> spans = new ArrayList<>();
        TOKEN.matcher(text).results().forEach(token -> {
            int group = token.group(1) == null ? 0 : 1;
            spans.add(new Span(token.start(group), token.end(group)));
        });
        Deque<Integer> open = new ArrayDeque<>();
        int line = 0;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if ("[{(".indexOf(character) >= 0) {
                open.push(i);
            } else if ("]})".indexOf(character) >= 0 && !open.isEmpty()) {
                spans.add(new Span(open.pop(), i + 1));
            } else if (character == '\n') {
                spans.add(new Span(line, i + 1));
                line = i + 1;
            }
        }
        spans.add(new Span(0, text.length()));
        return spans;
    }

    byte[] expand(byte[] data) {
        if (data.length == 0 || (data[0] & 0xC0) != 0x80) {
            return data;
        }
        ByteBuffer edits = ByteBuffer.wrap(data);
        Seed seed = seeds.get((edits.get() & 0x3F) % seeds.size());
        SortedMap<Span, String> changes = new TreeMap<>(Comparator.comparingInt(Span::start));
        for (int i = 0; i < MAX_EDITS && edits.remaining() >= EDIT_BYTES; i++) {
            changes.put(seed.spans.get(edits.getChar() % seed.spans.size()), replacement(edits.getChar(), seed));
        }
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Map.Entry<Span, String> change : changes.entrySet()) {
            if (change.getKey().start >= done) {
                text.append(seed.text, done, change.getKey().start).append(change.getValue());
                done = change.getKey().end;
            }
        }
        return text.append(seed.text, done, seed.text.length()).toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    /** An awkward value, or another part of the seed. */
    private static String replacement(int choice, Seed seed) {
        Span other = seed.spans.get(choice / 2 % seed.spans.size());
        return choice % 2 == 0 ? VALUES.get(choice / 2 % VALUES.size()) : seed.text.substring(other.start, other.end);
    }
}
