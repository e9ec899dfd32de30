package dev.iv4xr.runner.inspect;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The user's side of {@code iv4xr inspect}. */
public interface Prompt {
    /**
     * The next line, or null at the end of input.
     *
     * @param words candidates for completion
     */
    @Nullable
    String ask(Collection<String> words);

    void say(String text);

    /** The last line was not a valid step or expression, or it failed. */
    void noteFailure();
}
