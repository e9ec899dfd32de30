package dev.iv4xr.runner.inspect;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The person who inspects. */
public interface Prompt {
    /**
     * The next line, or null once there are no more.
     *
     * @param words what may be worth completing
     */
    @Nullable
    String ask(Collection<String> words);

    void say(String text);

    /** The last line was no sound step or expression, or it failed. */
    void noteFailure();
}
