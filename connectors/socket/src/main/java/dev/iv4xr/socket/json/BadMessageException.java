package dev.iv4xr.socket.json;

/** A message is not JSON, or does not follow the protocol. */
public final class BadMessageException extends RuntimeException {
    public BadMessageException(String problem) {
        super(problem);
    }
}
