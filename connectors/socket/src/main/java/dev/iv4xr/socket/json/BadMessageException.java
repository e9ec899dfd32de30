package dev.iv4xr.socket.json;

/** A message that is no JSON, or not what the protocol says. */
public final class BadMessageException extends RuntimeException {
    public BadMessageException(String problem) {
        super(problem);
    }
}
