package dev.iv4xr.browser.chromium;

import dev.iv4xr.socket.json.BadMessageException;
import java.io.ByteArrayOutputStream;
import java.util.Optional;

/** Gathers the bytes of one DevTools message, up to a limit. */
final class MessageBuffer {
    static final int MAX_BYTES = 64 << 20;
    /** Such an event repeats a whole data: URL, which may hold all of a game. No request for one is followed. */
    private static final String NETWORK_EVENT = "{\"method\":\"Network.";

    private ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final StringBuilder start = new StringBuilder();
    private boolean isSkipped;

    /** @throws BadMessageException if the message gets too long, and cannot be done without */
    void add(byte[] chunk, int from, int to) {
        for (int i = from; i < to && start.length() < NETWORK_EVENT.length(); i++) {
            start.append((char) chunk[i]);
        }
        if (bytes.size() + to - from > MAX_BYTES) {
            if (!NETWORK_EVENT.contentEquals(start)) {
                throw new BadMessageException("a message runs past the limit of " + (MAX_BYTES >> 20) + " MB");
            }
            isSkipped = true;
        }
        if (!isSkipped) {
            bytes.write(chunk, from, to - from);
        }
    }

    /** Ends the message, and gives it unless it was skipped. */
    Optional<byte[]> take() {
        Optional<byte[]> message = isSkipped ? Optional.empty() : Optional.of(bytes.toByteArray());
        bytes = new ByteArrayOutputStream();
        start.setLength(0);
        isSkipped = false;
        return message;
    }
}
