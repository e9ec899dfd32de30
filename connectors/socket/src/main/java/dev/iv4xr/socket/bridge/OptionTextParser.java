package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.socket.json.BadMessageException;
import dev.iv4xr.socket.json.JsonLines;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses the {@code --with} options of {@code iv4xr conform}, whose values are written as in the protocol. */
final class OptionTextParser {
    private OptionTextParser() {}

    /** @throws IllegalArgumentException if they do not match the declared options */
    static Arguments read(List<Parameter> declared, Map<String, String> typed) {
        List<String> names = declared.stream().map(Parameter::name).toList();
        for (String name : typed.keySet()) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException(
                        "the game has no option '" + name + "'; " + Names.suggest(name, names));
            }
        }
        Map<String, Object> values = new LinkedHashMap<>();
        for (Parameter option : declared) {
            String text = typed.get(option.name());
            Object value = text == null ? option.fallback() : value(option, text);
            if (value == null) {
                throw new IllegalArgumentException("the game needs --with " + option.name() + "=VALUE");
            }
            values.put(option.name(), value);
        }
        return new Arguments(values);
    }

    private static Object value(Parameter option, String text) {
        try {
            return switch (option.type()) {
                case TEXT -> text;
                case PATH -> Path.of(text);
                default ->
                    ProtocolValues.read(
                            option.type(), JsonLines.parse(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8))));
            };
        } catch (BadMessageException e) {
            throw new IllegalArgumentException(
                    "--with " + option.name() + " takes a " + option.type().label() + " in JSON, not "
                            + JsonLines.quoted(text),
                    e);
        }
    }
}
