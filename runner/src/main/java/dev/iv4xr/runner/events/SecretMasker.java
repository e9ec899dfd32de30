package dev.iv4xr.runner.events;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.event.Unmasked;
import dev.iv4xr.specs.diagnostic.RecordMasker;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.written.SecretPlaceholders;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks secrets in every part of every event, except the components marked {@link Unmasked}. */
public final class SecretMasker {

    /** Reports rely on the first word of the detail of a goal or a check, so that word is not masked. */
    private static final Pattern STATUS = Pattern.compile("(started|succeeded|passed|failed|cancelled)\\b");

    private final Secrets secrets;
    private final RecordMasker masking;
    private final RecordMasker recording;

    public SecretMasker(Secrets secrets) {
        this.secrets = secrets;
        UnaryOperator<Source> sources = source -> Objects.requireNonNull(secrets.mask(source));
        masking = new RecordMasker(secrets::maskValue, sources);
        recording = new RecordMasker(secrets::withPlaceholders, sources);
    }

    public Secrets secrets() {
        return secrets;
    }

    Event event(Event event) {
        if (secrets.isEmpty()) {
            return event;
        }
        if (event instanceof Event.Exchange || event instanceof Event.GameFault) {
            return recording.apply(
                    Event.class, event instanceof Event.Exchange exchange ? exchange.withoutView() : event);
        }
        if (event instanceof Event.TestOrigin origin) {
            return new Event.TestOrigin(
                    origin.seed(), SecretPlaceholders.hide(origin.sut(), secrets), origin.test(), origin.spec());
        }
        if (event instanceof Event.Document document && document.file().matches(".*\\.(json|yaml)")) {
            // Their writers mask value by value. Here, keys and syntax could not be told from values.
            return document;
        }
        return event instanceof Event.AgentEvent agentEvent
                ? agentEvent(agentEvent)
                : masking.apply(Event.class, event);
    }

    private Event.AgentEvent agentEvent(Event.AgentEvent agentEvent) {
        Event.AgentEvent masked = masking.apply(Event.AgentEvent.class, agentEvent);
        Matcher status = STATUS.matcher(agentEvent.detail());
        boolean hasStatus = agentEvent.kind() == Event.Kind.GOAL || agentEvent.kind() == Event.Kind.VERDICT;
        return hasStatus && status.lookingAt()
                ? new Event.AgentEvent(
                        masked.moment(),
                        masked.kind(),
                        masked.name(),
                        status.group() + secrets.mask(agentEvent.detail().substring(status.end())),
                        masked.depth(),
                        masked.source())
                : masked;
    }

    public TestResult result(TestResult result) {
        return secrets.isEmpty() ? result : masking.apply(TestResult.class, result);
    }
}
