package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.socket.json.JsonText;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A game that has said hello. */
final class BridgeGame implements Game {
    final Rpc rpc;
    final Hello hello;
    private final boolean fresh;

    private BridgeGame(Rpc rpc, Hello hello, boolean fresh) {
        this.rpc = rpc;
        this.hello = hello;
        this.fresh = fresh;
    }

    static BridgeGame greet(Rpc rpc, boolean fresh) {
        try {
            return new BridgeGame(rpc, rpc.call("hello", "", Map.of("version", Hello.VERSION), Hello::read), fresh);
        } catch (RuntimeException e) {
            rpc.link.close();
            throw e;
        }
    }

    @Override
    public Optional<Offer> offer() {
        return Optional.of(hello.offer());
    }

    @Override
    public Session open(Arguments options, long seed) {
        if (fresh && hello.offer().has(Capability.RESET)) {
            // 31 bits fit the seed of any engine.
            rpc.call(
                    "reset",
                    "",
                    JsonText.object("seed", seed & Integer.MAX_VALUE, "options", Values.write(options)),
                    result -> result);
        } else {
            requireDefaults(options);
        }
        return BridgeSession.open(rpc, hello);
    }

    /** Or a test would seem to have played a level that was never loaded. */
    private void requireDefaults(Arguments options) {
        for (Parameter option : hello.offer().options()) {
            if (!Objects.equals(option.fallback(), options.values().get(option.name()))) {
                throw new GameException(
                        GameException.Fault.UNAVAILABLE,
                        "the option '" + option.name()
                                + "' reaches the game only with a reset, and 'fresh: false' sends none",
                        null);
            }
        }
    }

    @Override
    public boolean isAlive() {
        return rpc.link.isAlive();
    }

    @Override
    public void quit() {
        rpc.link.quit(rpc.request("quit", "", Map.of()));
    }

    @Override
    public void close() {
        rpc.link.close();
    }
}
