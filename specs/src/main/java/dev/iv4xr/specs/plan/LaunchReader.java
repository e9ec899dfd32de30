package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Reads {@code sut.launch}. */
final class LaunchReader {
    private static final ValueType<String> WORD = ValueTypes.ANY_TEXT.where(
            text -> text.replace(Launch.PORT, "").indexOf('\0') < 0, "text without a NUL character");
    private static final Key<List<String>> COMMAND = Key.required(
            "command",
            ValueType.of(ValueTypes.listOf(WORD).schema(), LaunchReader::command),
            "A list of the program and its arguments.");
    private static final Key<Map<String, String>> ENV = Key.optional(
            "env",
            ValueTypes.mapOf(ValueTypes.TEXT.where(name -> name.matches("[^=\0]+"), "a name without ="), WORD),
            "More environment variables.");
    private static final Key<Path> DIR =
            Key.optional("dir", ValueTypes.PATH, "The working folder. The default is the spec's folder.");
    private static final Key<Duration> READY = Key.optional(
            "ready-timeout", ValueTypes.DURATION, "How long the game may take to listen. The default is 60s.");
    private static final Key<Duration> GRACE = Key.optional(
            "grace", ValueTypes.DURATION, "How long the game may take to end before it is killed. The default is 3s.");

    static final List<Key<?>> KEYS = List.of(COMMAND, ENV, DIR, READY, GRACE);

    private LaunchReader() {}

    static Launch read(YamlNode node, ParseContext context) {
        Fields fields = Fields.read(
                "launch",
                ValueTypes.MAPPING.read(node, context),
                KEYS,
                context.with(context.params().plus("port", Launch.PORT, node.source())));
        Path specFolder = context.parseState()
                .anchor(node.source().file())
                .toAbsolutePath()
                .normalize()
                .resolveSibling("");
        return new Launch(
                fields.get(COMMAND),
                fields.get(ENV, Map.of()),
                fields.get(DIR, specFolder),
                fields.get(READY, Duration.ofSeconds(60)),
                fields.get(GRACE, Duration.ofSeconds(3)));
    }

    private static List<String> command(YamlNode node, ParseContext context) {
        List<String> words = ValueTypes.listOf(WORD).read(node, context);
        if (words.get(0).isBlank()) {
            throw new InvalidInputException(node.source(), "the command must begin with a program");
        }
        if (context.params().fill(node) instanceof YamlNode.Scalar
                && words.get(0).contains(" ")) {
            throw new InvalidInputException(
                    node.source(),
                    "the command gets no shell to split it; write it as a list, such as [./game, --port, \"${port}\"]");
        }
        return words;
    }
}
