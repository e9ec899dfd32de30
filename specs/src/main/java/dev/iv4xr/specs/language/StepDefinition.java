package dev.iv4xr.specs.language;

import java.util.List;
import java.util.function.Function;

/**
 * The declaration of one step.
 *
 * @param shorthand how the step may be written without naming its first key
 * @param walks whether it is of use only in a game where agents can find their way
 */
public record StepDefinition<T>(
        String name,
        String description,
        List<Key<?>> keys,
        Shorthand shorthand,
        boolean walks,
        Function<Fields, T> builder) {

    /** What may follow the step's name in place of its keys. */
    public enum Shorthand {
        /** Nothing: the keys must be named. */
        NONE,
        /** The value of the first key. */
        VALUE,
        /** As {@link #VALUE}. If that is a selector, the other keys may be mixed into it. */
        SELECTOR,
        /** The value of the first key, which may itself be a mapping, with the other keys mixed into it. */
        NESTED,
        /** Only ever the value of the first key, whose own keys the user chooses. */
        ONLY
    }

    static <T> StepDefinition<T> of(
            String name, String description, Shorthand shorthand, List<Key<?>> keys, Function<Fields, T> builder) {
        return new StepDefinition<>(name, description, keys, shorthand, false, builder);
    }

    /** A step with no argument. */
    static <T> StepDefinition<T> word(String name, String description, T value) {
        return of(name, description, Shorthand.NONE, List.of(), fields -> value);
    }

    /** The same step, for games where agents can find their way. */
    StepDefinition<T> navigating() {
        return new StepDefinition<>(name, description, keys, shorthand, true, builder);
    }
}
