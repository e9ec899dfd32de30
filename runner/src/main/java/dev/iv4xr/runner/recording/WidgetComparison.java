package dev.iv4xr.runner.recording;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.world.Widget;
import dev.iv4xr.specs.expression.ExpressionValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compares the widgets that a recording has with those that are showing in its replay. */
final class WidgetComparison {
    /** A clock or a frame counter never repeats. */
    private static final Pattern NUMBER = Pattern.compile("-?\\d+([.,:]\\d+)*");

    private final Map<String, JsonNode> recorded = new LinkedHashMap<>();

    /** Takes in the next line, and returns the first difference from what is showing. */
    Optional<String> compare(JsonNode line, List<Widget> showing) {
        line.path("widgets").forEach(widget -> recorded.put(widget.path("id").asText(), widget));
        line.path("hidden").forEach(id -> recorded.remove(id.asText()));
        Map<String, JsonNode> missing = new LinkedHashMap<>(recorded);
        for (Widget widget : showing) {
            Optional<String> difference = difference(missing.remove(widget.id()), widget);
            if (difference.isPresent()) {
                return Optional.of("'" + widget.id() + "' " + difference.get());
            }
        }
        return missing.keySet().stream().findFirst().map(id -> "'" + id + "' is not showing, and was");
    }

    private static Optional<String> difference(@Nullable JsonNode before, Widget now) {
        if (before == null) {
            return Optional.of("is showing, and was not");
        }
        if (before.path("enabled").asBoolean() != now.enabled()) {
            return Optional.of(now.enabled() ? "is enabled, and was not" : "is disabled, and was not");
        }
        String text = before.path("text").asText();
        boolean same = text.equals(now.text())
                || (now.kind() != Widget.Kind.FIELD && withoutNumbers(text).equals(withoutNumbers(now.text())));
        return same
                ? Optional.empty()
                : Optional.of(
                        "shows " + ExpressionValues.show(now.text()) + ", and showed " + ExpressionValues.show(text));
    }

    private static String withoutNumbers(String text) {
        return NUMBER.matcher(text).replaceAll("0");
    }
}
