package dev.iv4xr.socket.transport;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;

/** One TCP connection on which no call waits for longer than it is told to. */
final class TcpTransport implements AutoCloseable {
    private static final int LONGEST_LINE = 64 << 20;

    final LineBuffer lines = new LineBuffer(LONGEST_LINE);
    private final SocketChannel channel;
    private final Selector selector;
    private final SelectionKey key;

    /** Begins to connect. */
    TcpTransport(InetSocketAddress address) throws IOException {
        selector = Selector.open();
        channel = SocketChannel.open();
        try {
            channel.configureBlocking(false);
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
            key = channel.register(selector, 0);
            channel.connect(address);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Says whether it is connected now. */
    boolean finishConnecting(long millis) throws IOException {
        if (!channel.finishConnect()) {
            await(SelectionKey.OP_CONNECT, millis);
            return false;
        }
        // While nothing listens, the system may pick the very port that we call as our own.
        if (channel.getLocalAddress().equals(channel.getRemoteAddress())) {
            channel.setOption(StandardSocketOptions.SO_LINGER, 0);
            throw new ConnectException("Connection refused");
        }
        return true;
    }

    /** Says whether all is written. */
    boolean write(ByteBuffer bytes, long millis) throws IOException {
        channel.write(bytes);
        if (bytes.hasRemaining()) {
            await(SelectionKey.OP_WRITE, millis);
        }
        return !bytes.hasRemaining();
    }

    /** Says whether anything came. */
    boolean read(long millis) throws IOException {
        if (millis > 0) {
            await(SelectionKey.OP_READ, millis);
        }
        return lines.fill(channel);
    }

    private void await(int readiness, long millis) throws IOException {
        key.interestOps(readiness);
        selector.select(ready -> {}, millis);
    }

    @Override
    public void close() {
        try (selector) {
            channel.close();
        } catch (IOException e) {
            // The port is let go of all the same.
        }
    }
}
