package dev.iv4xr.socket.transport;

import dev.iv4xr.engine.connector.Address;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * A way to reach a game's bridge, such as TCP. It only carries lines: {@link RequestChannel} launches the game, retries
 * the connection, and enforces the timeouts.
 */
@FunctionalInterface
public interface Transport {
    /**
     * Begins one attempt to connect.
     *
     * @throws IOException if the game is not ready yet; the attempt is then repeated until the timeout
     */
    Connection open(Address address) throws IOException;

    /** No method may wait for longer than its {@code millis}. An {@link IOException} means that the game hung up. */
    interface Connection extends AutoCloseable {
        /** Returns true once connected. It is called until then. */
        default boolean finishConnecting(long millis) throws IOException {
            return true;
        }

        /** Sends one line of UTF-8, or as much as it can. Returns true once the buffer has nothing remaining. */
        boolean write(ByteBuffer line, long millis) throws IOException;

        /** Adds what the game has sent to the buffer. Returns whether anything arrived. */
        boolean read(LineBuffer into, long millis) throws IOException;

        /** Whether a line may reach the bridge in several pieces. If so, the conformance checks send it that way. */
        default boolean isByteStream() {
            return false;
        }

        /** It may be called twice, and from another thread. */
        @Override
        void close();
    }
}
