package dev.iv4xr.specs.diagnostic;

import dev.iv4xr.engine.connector.Source;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning about a file or an argument.
 *
 * @param fatal true for an error, which stops anything from running
 */
public record Diagnostic(boolean fatal, @Nullable Source source, String message) {

    /** {@code file:line:column: message}, then the line with a caret under the place. */
    public String render() {
        String text = (fatal ? "" : "warning: ") + SourceExcerpt.printable(message);
        return source == null
                ? "iv4xr: " + text
                : SourceExcerpt.place(source) + ": " + text + "\n" + SourceExcerpt.of(source, "  ");
    }
}
