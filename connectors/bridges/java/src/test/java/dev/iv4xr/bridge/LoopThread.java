package dev.iv4xr.bridge;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.socket.bridge.SocketConnector;
import dev.iv4xr.testkit.GameFixture;
import java.util.function.Consumer;

/** A game's loop on a thread of its own, as an engine runs it. */
record LoopThread(GameBridge bridge, Thread thread) implements AutoCloseable {
    static LoopThread start(BridgedGame game, Consumer<GameBridge> loop) {
        GameBridge bridge = GameBridge.listen(game, 0);
        Thread thread = new Thread(() -> loop.accept(bridge));
        thread.setDaemon(true);
        thread.start();
        return new LoopThread(bridge, thread);
    }

    GameFixture fixture() {
        return new GameFixture(new SocketConnector()).address(new Address("127.0.0.1", bridge.port()));
    }

    @Override
    public void close() {
        thread.interrupt();
        bridge.close();
    }
}
