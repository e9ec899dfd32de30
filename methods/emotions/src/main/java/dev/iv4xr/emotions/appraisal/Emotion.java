package dev.iv4xr.emotions.appraisal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The six emotions that are appraised. Each is felt toward one goal. */
public enum Emotion {
    HOPE,
    FEAR,
    JOY,
    DISTRESS,
    SATISFACTION,
    DISAPPOINTMENT;

    public static final List<String> LABELS =
            Stream.of(values()).map(Emotion::label).toList();

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * The emotion that this one replaces. A prospect and its certainty, such as hope and joy, are never felt together.
     */
    Optional<Emotion> displaces() {
        return switch (this) {
            case HOPE -> Optional.of(JOY);
            case JOY -> Optional.of(HOPE);
            case FEAR -> Optional.of(DISTRESS);
            case DISTRESS -> Optional.of(FEAR);
            case SATISFACTION, DISAPPOINTMENT -> Optional.empty();
        };
    }
}
