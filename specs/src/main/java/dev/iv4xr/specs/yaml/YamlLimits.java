package dev.iv4xr.specs.yaml;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Refuses YAML that is past a size limit, before time and memory are spent on composing it. */
final class YamlLimits {
    /** For each kilobyte that it reads, the parser copies the whole line so far, so long lines take quadratic time. */
    private static final int LONGEST_LINE = 1_000_000;

    private YamlLimits() {}

    /** @throws InvalidInputException if it is past one */
    static void take(String text, SourceLines lines, LoaderOptions options) {
        lines.firstLongerThan(LONGEST_LINE).ifPresent(line -> {
            throw new InvalidInputException(line, "this line is past the limit of one million characters");
        });
        // An upper bound on the nodes: each but the first needs a line or a punctuation mark, and a colon or a ? may
        // make three.
        long most = text.chars()
                .map(character -> ":?".indexOf(character) >= 0 ? 3 : ",-[{".indexOf(character) >= 0 ? 2 : 0)
                .sum();
        if (most < YamlTreeBuilder.MAX_NODES / 2) {
            return;
        }
        Parser parser = new ParserImpl(new StreamReader(text), options);
        int nodes = 0;
        int depth = 0;
        int tests = 0;
        String key = "";
        while (!parser.checkEvent(Event.ID.StreamEnd) && depth <= YamlTreeBuilder.MAX_DEPTH) {
            Event event = parser.getEvent();
            key = depth == 1 && event instanceof ScalarEvent scalar ? scalar.getValue() : key;
            if (depth == 2 && key.equals("tests") && event instanceof NodeEvent && ++tests > YamlFile.MAX_TESTS) {
                throw new InvalidInputException(lines.at(event.getStartMark()), YamlFile.TOO_MANY_TESTS);
            }
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            if (event instanceof NodeEvent && ++nodes > YamlTreeBuilder.MAX_NODES) {
                throw new InvalidInputException(
                        lines.at(event.getStartMark()), "this spec is past the limit of one million nodes");
            }
        }
    }
}
