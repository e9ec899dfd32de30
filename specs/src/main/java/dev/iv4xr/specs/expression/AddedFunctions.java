package dev.iv4xr.specs.expression;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The {@link ExpressionFunctions} on the class path. */
public final class AddedFunctions {

    static final List<ExpressionFunctions> ALL =
            ServiceLoader.load(ExpressionFunctions.class, AddedFunctions.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    public static final List<String> NAMES =
            ALL.stream().flatMap(functions -> functions.names().stream()).toList();

    private AddedFunctions() {}

    static Optional<ExpressionFunctions> declaring(String function) {
        return ALL.stream()
                .filter(functions -> functions.names().contains(function))
                .findFirst();
    }
}
