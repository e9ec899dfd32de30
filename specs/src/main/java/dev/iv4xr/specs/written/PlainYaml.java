package dev.iv4xr.specs.written;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.util.StringQuotingChecker;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.specs.yaml.YamlNode;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;

/** Converts parts of a spec to and from plain values: maps, lists, strings, numbers, booleans and {@link Path}s. */
public final class PlainYaml {
    private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d{0,17}|-?(0|[1-9]\\d{0,8})\\.(0|\\d{0,5}[1-9])");

    private static final Set<String> BLOCKS = Set.of("sut", "with", "goal");
    private static final int LONGEST_FLAT = 80;

    private PlainYaml() {}

    /** References to params are left as they are. */
    public static Object of(YamlNode node) {
        return node.toValue(PlainYaml::ofScalar);
    }

    private static Object ofScalar(YamlNode.Scalar scalar) {
        String text = scalar.text();
        if (scalar.isEmpty()) {
            return Map.of();
        }
        if (scalar.plain() && (text.equals("true") || text.equals("false"))) {
            return Boolean.valueOf(text);
        }
        return scalar.plain() && NUMBER.matcher(text).matches() ? new BigDecimal(text) : text;
    }

    /** Escapes text, so that a spec reads it back unchanged. */
    public static String text(String value) {
        return value.replace("${", "$${").replace(Launch.PORT, "${port}");
    }

    /** Escapes all text within a value, so that a spec reads it back unchanged. */
    public static Object literal(Object value) {
        return map(value, leaf -> leaf instanceof String text ? text(text) : leaf);
    }

    /** Applies a function to each leaf of nested maps and lists. */
    public static Object map(Object value, UnaryOperator<Object> leaves) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> mapped = new LinkedHashMap<>();
            map.forEach((key, member) -> mapped.put(key.toString(), map(member, leaves)));
            return mapped;
        }
        return value instanceof List<?> list
                ? list.stream().map(item -> map(item, leaves)).toList()
                : leaves.apply(value);
    }

    /** @param folder where the file will lie; null if that is not known, so that paths must be absolute */
    public static String path(Path path, @Nullable Path folder) {
        Path base = folder == null ? null : folder.toAbsolutePath().normalize();
        Path shown = base != null && Objects.equals(base.getRoot(), path.getRoot()) ? base.relativize(path) : path;
        return shown.toString().isEmpty() ? "." : shown.toString().replace(File.separatorChar, '/');
    }

    /** Replaces each path with text that is relative to the folder. */
    public static Object placed(Object value, @Nullable Path folder) {
        return map(
                value,
                leaf -> leaf instanceof Path path ? text(programPrefix(path, folder) + path(path, folder)) : leaf);
    }

    /** By its bare name, a program would be looked for on the PATH. */
    private static String programPrefix(Path path, @Nullable Path folder) {
        return !path(path, folder).contains("/") && Files.isRegularFile(path) && Files.isExecutable(path) ? "./" : "";
    }

    public static DumperOptions layout() {
        DumperOptions style = new DumperOptions();
        style.setSplitLines(false);
        style.setIndicatorIndent(2);
        style.setIndentWithIndicator(true);
        return style;
    }

    public static String yaml(Object value) {
        DumperOptions style = layout();
        YAMLFactory factory = YAMLFactory.builder()
                .dumperOptions(style)
                .stringQuotingChecker(new StringQuotingChecker.Default() {
                    @Override
                    public boolean needToQuoteName(String name) {
                        // Unquoted, it would be YAML's merge key.
                        return name.equals("<<") || super.needToQuoteName(name);
                    }
                })
                .enable(YAMLGenerator.Feature.MINIMIZE_QUOTES, YAMLGenerator.Feature.ALWAYS_QUOTE_NUMBERS_AS_STRINGS)
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .build();
        StringWriter text = new StringWriter();
        try (JsonGenerator yaml = new YAMLMapper(factory).createGenerator(text)) {
            write(value, "", yaml, style);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Puts a position, or the few short arguments of a step, on one line. */
    private static void write(Object value, String key, JsonGenerator yaml, DumperOptions style) throws IOException {
        Collection<?> members =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        boolean flat = !key.isEmpty()
                && !BLOCKS.contains(key)
                && value.toString().length() <= LONGEST_FLAT
                && members.stream().noneMatch(member -> member instanceof Map || member instanceof List);
        style.setDefaultFlowStyle(flat ? DumperOptions.FlowStyle.FLOW : DumperOptions.FlowStyle.BLOCK);
        if (value instanceof Map<?, ?> map) {
            yaml.writeStartObject();
            for (Map.Entry<?, ?> member : map.entrySet()) {
                yaml.writeFieldName(member.getKey().toString());
                write(member.getValue(), member.getKey().toString(), yaml, style);
            }
            yaml.writeEndObject();
        } else if (value instanceof List) {
            yaml.writeStartArray();
            for (Object item : members) {
                write(item, "", yaml, style);
            }
            yaml.writeEndArray();
        } else {
            yaml.writeObject(value);
        }
    }
}
