package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.specs.diagnostic.RecordMasker;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.written.SecretPlaceholders;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks the secrets in all that a test reports: in every part of every event, but for those that are listed here. */
final class Censor {
    /** The runner's own words, and the names of its files. */
    private static final Set<String> KEPT = Set.of(
            "Document.key",
            "Document.file",
            "Picture.key",
            "Picture.file",
            "Choice.picture",
            "Choice.coverage",
            "Scored.phase",
            "Reproduction.file",
            "Result.measures");

    /** Reports go by the word with which the detail of a goal or a check begins. */
    private static final Pattern STATUS = Pattern.compile("(started|succeeded|passed|failed|cancelled)\\b");

    private final Secrets secrets;
    private final RecordMasker masking;
    private final RecordMasker recording;

    Censor(Secrets secrets) {
        this.secrets = secrets;
        UnaryOperator<Source> sources = source -> Objects.requireNonNull(secrets.mask(source));
        masking = new RecordMasker(secrets::maskValue, sources, KEPT);
        recording = new RecordMasker(secrets::withPlaceholders, sources, Set.of("Parameter.fallback"));
    }

    Secrets secrets() {
        return secrets;
    }

    Event event(Event event) {
        if (secrets.isEmpty()) {
            return event;
        }
        if (event instanceof Event.Turn || event instanceof Event.Breakdown) {
            return recording.apply(Event.class, event instanceof Event.Turn turn ? turn.light() : event);
        }
        if (event instanceof Event.Origin origin) {
            return new Event.Origin(
                    origin.seed(), SecretPlaceholders.hide(origin.sut(), secrets), origin.test(), origin.spec());
        }
        if (event instanceof Event.Document document && document.file().matches(".*\\.(json|yaml)")) {
            // Their writers mask value by value. Here, keys and syntax could not be told from values.
            return document;
        }
        return event instanceof Event.Happening happening ? happening(happening) : masking.apply(Event.class, event);
    }

    private Event.Happening happening(Event.Happening happening) {
        Event.Happening masked = masking.apply(Event.Happening.class, happening);
        Matcher status = STATUS.matcher(happening.detail());
        boolean hasStatus = happening.kind() == Event.Kind.GOAL || happening.kind() == Event.Kind.VERDICT;
        return hasStatus && status.lookingAt()
                ? new Event.Happening(
                        masked.moment(),
                        masked.kind(),
                        masked.name(),
                        status.group() + secrets.mask(happening.detail().substring(status.end())),
                        masked.depth(),
                        masked.source())
                : masked;
    }

    Result result(Result result) {
        return secrets.isEmpty() ? result : masking.apply(Result.class, result);
    }
}
