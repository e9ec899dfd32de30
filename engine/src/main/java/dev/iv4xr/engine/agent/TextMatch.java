package dev.iv4xr.engine.agent;

import java.util.Locale;
import java.util.regex.Pattern;

/** How well a text that the game shows fits one that a spec asks for, the best first. White space is normalised. */
public enum TextMatch {
    EXACT,
    IGNORING_CASE,
    /** It has the wanted words among others, so that "Start" fits "Start game" but not "Restart". */
    WORDS,
    NONE;

    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

    public static TextMatch of(String shown, String wanted) {
        String whole = SPACE.matcher(shown).replaceAll(" ").strip();
        String part = SPACE.matcher(wanted).replaceAll(" ").strip();
        if (whole.equals(part)) {
            return EXACT;
        }
        whole = whole.toLowerCase(Locale.ROOT);
        part = part.toLowerCase(Locale.ROOT);
        if (whole.equals(part)) {
            return IGNORING_CASE;
        }
        for (int at = part.isEmpty() ? -1 : whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
            if (!splitsWord(whole, at) && !splitsWord(whole, at + part.length())) {
                return WORDS;
            }
        }
        return NONE;
    }

    private static boolean splitsWord(String text, int at) {
        if (at == 0 || at == text.length()) {
            return false;
        }
        return (isInWord(text.codePointBefore(at)) && isInWord(text.codePointAt(at)))
                || isInNumber(text, at)
                || isInNumber(text, at - 1);
    }

    /** Chinese and Japanese have no spaces between words. */
    private static boolean isInWord(int letter) {
        Character.UnicodeScript script = Character.UnicodeScript.of(letter);
        return Character.isLetterOrDigit(letter)
                && !Character.isIdeographic(letter)
                && script != Character.UnicodeScript.HIRAGANA
                && script != Character.UnicodeScript.KATAKANA;
    }

    /** Whether this character is the point of 1.5, the comma of 1,000 or the sign of -1. */
    private static boolean isInNumber(String text, int at) {
        boolean digitFollows = at + 1 < text.length() && Character.isDigit(text.charAt(at + 1));
        char before = at == 0 ? ' ' : text.charAt(at - 1);
        return digitFollows
                && (text.charAt(at) == '-'
                        ? before == ' '
                        : ".,".indexOf(text.charAt(at)) >= 0 && Character.isDigit(before));
    }
}
