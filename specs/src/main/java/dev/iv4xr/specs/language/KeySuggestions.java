package dev.iv4xr.specs.language;

import dev.iv4xr.engine.world.Names;
import java.util.Collection;
import java.util.Locale;

/** Suggests what was meant by an unknown key. */
final class KeySuggestions {
    private KeySuggestions() {}

    static String advice(String typed, Collection<String> known) {
        if (typed.matches("(?s).*[\u2018\u2019\u201C\u201D\u201E].*")) {
            return "these are curly quotes; use straight ones, or none";
        }
        if (typed.indexOf('\u00A0') >= 0) {
            return "it holds a no-break space, as text copied from a web page may; type plain spaces";
        }
        if (typed.matches("(?s)[\u2013\u2014].*")) {
            return "it begins with a long dash; a list needs a plain -";
        }
        String lower = typed.toLowerCase(Locale.ROOT);
        return (known.contains(lower) ? "it must be in lower case; " : "") + Names.suggest(typed, known);
    }
}
