package dev.iv4xr.socket.process;

import dev.iv4xr.engine.connector.Address;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

final class PortAllocator {
    /** A port stays free until its game listens, so the operating system might hand it out twice. */
    private static final Set<Integer> RESERVED = ConcurrentHashMap.newKeySet();

    private static final int PROBE_MILLIS = 1000;

    private PortAllocator() {}

    static int reserve() throws IOException {
        while (true) {
            try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                if (RESERVED.add(probe.getLocalPort())) {
                    return probe.getLocalPort();
                }
            }
        }
    }

    static void release(int port) {
        RESERVED.remove(port);
    }

    static boolean isTaken(Address address) {
        try (Socket probe = new Socket(Proxy.NO_PROXY)) {
            probe.connect(new InetSocketAddress(address.host(), address.port()), PROBE_MILLIS);
            return !probe.getLocalSocketAddress().equals(probe.getRemoteSocketAddress());
        } catch (IOException refused) {
            return false;
        }
    }
}
