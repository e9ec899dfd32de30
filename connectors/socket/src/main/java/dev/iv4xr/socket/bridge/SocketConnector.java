package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.socket.transport.TcpTransport;
import java.io.IOException;

/** Plays any game whose bridge listens on a TCP port. */
public final class SocketConnector implements BridgeConnector {
    @Override
    public String name() {
        return "socket";
    }

    @Override
    public String description() {
        return "Any game with a bridge that speaks the generic protocol.";
    }

    @Override
    public Connection open(Address address) throws IOException {
        return new TcpTransport().open(address);
    }
}
