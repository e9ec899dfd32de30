package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.socket.transport.LineBuffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;

/** A toy transport, which hands whole messages to a bridge in this process. The game has a lamp to switch. */
public final class InMemoryConnector implements BridgeConnector {
    @Override
    public String name() {
        return "in-memory";
    }

    @Override
    public String description() {
        return "A lamp in the runner's own process.";
    }

    @Override
    public boolean isRemote() {
        return false;
    }

    @Override
    public Connection open(Address address) {
        LampBridge bridge = new LampBridge();
        Queue<String> outbox = new ArrayDeque<>();
        return new Connection() {
            @Override
            public boolean write(ByteBuffer line, long millis) {
                outbox.addAll(bridge.answer(StandardCharsets.UTF_8.decode(line).toString()));
                return true;
            }

            @Override
            public boolean read(LineBuffer into, long millis) {
                boolean any = !outbox.isEmpty();
                outbox.forEach(into::add);
                outbox.clear();
                return any;
            }

            @Override
            public void close() {}
        };
    }
}
