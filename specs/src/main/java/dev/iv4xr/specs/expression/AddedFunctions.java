package dev.iv4xr.specs.expression;

import dev.iv4xr.specs.services.Services;
import java.util.List;
import java.util.Optional;

/** The {@link ExpressionFunctions} on the class path. */
public final class AddedFunctions {

    static final List<ExpressionFunctions> ALL = Services.load(ExpressionFunctions.class);

    public static final List<String> NAMES =
            ALL.stream().flatMap(functions -> functions.names().stream()).toList();

    private AddedFunctions() {}

    static Optional<ExpressionFunctions> declaring(String function) {
        return ALL.stream()
                .filter(functions -> functions.names().contains(function))
                .findFirst();
    }
}
