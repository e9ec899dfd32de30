package dev.iv4xr.specs.diagnostic;

import dev.iv4xr.engine.connector.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects diagnostics. Each is kept once, even if its place in the file is read several times. */
public final class Diagnostics {
    private final Set<Diagnostic> all = new LinkedHashSet<>();

    private int errorCount;

    public void add(Diagnostic diagnostic) {
        all.add(diagnostic);
        errorCount += diagnostic.fatal() ? 1 : 0;
    }

    /** The number of errors so far, repeats included. */
    public int errorCount() {
        return errorCount;
    }

    public void error(@Nullable Source source, String message) {
        add(new Diagnostic(true, source, message));
    }

    /** Returns the value, or records the {@link InvalidInputException} that reading it threw and returns nothing. */
    public <T> Optional<T> attempt(Supplier<T> reader) {
        try {
            return Optional.of(reader.get());
        } catch (InvalidInputException mistake) {
            Diagnostic diagnostic = mistake.diagnostic();
            if (diagnostic != null) {
                add(diagnostic);
            }
            return Optional.empty();
        }
    }

    /** Reads every item before it throws, so that the errors of all items are reported. */
    public <I, T> List<T> readAll(Collection<I> items, Function<I, T> reader) {
        List<T> values = new ArrayList<>();
        items.forEach(item -> attempt(() -> reader.apply(item)).ifPresent(values::add));
        if (values.size() < items.size()) {
            throw InvalidInputException.recorded();
        }
        return List.copyOf(values);
    }

    /** Sorted by file and then by line. */
    public List<Diagnostic> list() {
        Source nowhere = new Source(Path.of(""), 0, 0, "");
        Comparator<Source> order = Comparator.comparing(Source::file)
                .thenComparingInt(Source::line)
                .thenComparingInt(Source::column);
        return all.stream()
                .sorted(Comparator.comparing(
                        diagnostic -> Objects.requireNonNullElse(diagnostic.source(), nowhere), order))
                .toList();
    }

    /** Returns the value, or throws the first recorded error. */
    public <T> T orFirstError(Supplier<T> reader) {
        Optional<T> value = attempt(reader);
        for (Diagnostic problem : list()) {
            if (problem.fatal()) {
                throw new InvalidInputException(problem.source(), problem.message());
            }
        }
        return value.orElseThrow();
    }
}
