package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.process.GameFaults;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A game whose bridge has completed the handshake. */
final class BridgeGame implements Game {
    final JsonRpcClient rpc;
    final Handshake handshake;
    final LongStepSupport longSteps;
    private final boolean fresh;

    private BridgeGame(JsonRpcClient rpc, Handshake handshake, boolean fresh) {
        this.rpc = rpc;
        this.handshake = handshake;
        this.fresh = fresh;
        longSteps = new LongStepSupport(handshake);
    }

    static BridgeGame greet(JsonRpcClient rpc, boolean fresh) {
        try {
            return new BridgeGame(
                    rpc, rpc.call("hello", "", Map.of("version", Handshake.VERSION), Handshake::read), fresh);
        } catch (RuntimeException e) {
            rpc.channel.close();
            throw e;
        }
    }

    @Override
    public Optional<Offer> offer() {
        return Optional.of(handshake.offer());
    }

    @Override
    public Session open(Arguments options, long seed) {
        if (fresh && handshake.offer().has(Capability.RESET)) {
            // 31 bits fit the seed of any engine.
            rpc.call(
                    "reset",
                    "",
                    JsonLines.object("seed", seed & Integer.MAX_VALUE, "options", ProtocolValues.write(options)),
                    result -> result);
        } else {
            requireDefaults(options);
        }
        return BridgeSession.open(rpc, handshake, longSteps);
    }

    /** Options are sent only with a reset. Ignoring them would let a test pass on a level that was never loaded. */
    private void requireDefaults(Arguments options) {
        for (Parameter option : handshake.offer().options()) {
            if (!Objects.equals(option.fallback(), options.values().get(option.name()))) {
                throw GameFaults.unavailable("the option '" + option.name()
                        + "' reaches the game only with a reset, and 'fresh: false' sends none");
            }
        }
    }

    @Override
    public boolean isAlive() {
        return rpc.channel.isAlive();
    }

    @Override
    public void quit() {
        rpc.channel.quit(rpc.request("quit", "", Map.of()));
    }

    @Override
    public void close() {
        rpc.channel.close();
    }
}
