package dev.iv4xr.socket.transport;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.socket.process.GameFaults;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;

/** Carries lines over a non-blocking TCP socket. */
public final class TcpTransport implements Transport {
    @Override
    public Connection open(Address address) throws IOException {
        InetSocketAddress target = new InetSocketAddress(address.host(), address.port());
        if (target.isUnresolved()) {
            throw GameFaults.unavailable("the host of " + address + " is unknown");
        }
        return new TcpConnection(target);
    }

    private static final class TcpConnection implements Connection {
        private final Selector selector = Selector.open();
        private final SocketChannel channel = SocketChannel.open();
        private final SelectionKey key;

        TcpConnection(InetSocketAddress target) throws IOException {
            try {
                channel.configureBlocking(false);
                channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
                key = channel.register(selector, 0);
                channel.connect(target);
            } catch (IOException e) {
                close();
                throw e;
            }
        }

        @Override
        public boolean finishConnecting(long millis) throws IOException {
            if (!channel.finishConnect()) {
                await(SelectionKey.OP_CONNECT, millis);
                return false;
            }
            // While nothing listens, the system may choose the target port as our own, and connect us to ourselves.
            if (channel.getLocalAddress().equals(channel.getRemoteAddress())) {
                channel.setOption(StandardSocketOptions.SO_LINGER, 0);
                throw new ConnectException("Connection refused");
            }
            return true;
        }

        @Override
        public boolean write(ByteBuffer line, long millis) throws IOException {
            channel.write(line);
            if (line.hasRemaining()) {
                await(SelectionKey.OP_WRITE, millis);
            }
            return !line.hasRemaining();
        }

        @Override
        public boolean read(LineBuffer into, long millis) throws IOException {
            if (millis > 0) {
                await(SelectionKey.OP_READ, millis);
            }
            return into.fill(channel);
        }

        private void await(int readiness, long millis) throws IOException {
            key.interestOps(readiness);
            selector.select(ready -> {}, millis);
        }

        @Override
        public boolean isByteStream() {
            return true;
        }

        @Override
        public void close() {
            try (selector) {
                channel.close();
            } catch (IOException e) {
                // The port is released even so.
            }
        }
    }
}
