package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.world.Names;
import java.util.List;
import java.util.Optional;

/** Declares, reads and checks the options of a connector that are plain text, and empty unless a spec gives them. */
public final class TextOptions {
    private TextOptions() {}

    public static Parameter text(String name, String description) {
        return new Parameter(name, Parameter.Type.TEXT, "", description);
    }

    public static Optional<String> given(Arguments arguments, String name) {
        return Optional.ofNullable(arguments.values().get(name))
                .map(Object::toString)
                .filter(text -> !text.isBlank());
    }

    /** @param value empty if none was given */
    public static Optional<Preview.Problem> choiceProblem(String name, String value, String... words) {
        return value.isEmpty() || List.of(words).contains(value)
                ? Optional.empty()
                : problem(name, "unknown value '" + value + "'; " + Names.suggest(value, List.of(words)));
    }

    public static Optional<Preview.Problem> problem(String option, String message) {
        return Optional.of(new Preview.Problem(true, option, null, message));
    }
}
