package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Examiner;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.socket.transport.Transport;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A {@link Transport} as a connector that speaks the generic protocol over it. An implementation adds a name, a
 * description and {@link #open}, and is listed in {@code META-INF/services} as a {@link Connector}.
 */
public interface BridgeConnector extends Connector, Examiner, Transport {
    @Override
    default Offer offer() {
        return Offer.NONE;
    }

    @Override
    default boolean negotiates() {
        return true;
    }

    @Override
    default boolean isRemote() {
        return true;
    }

    /** A connector that launches the engine itself calls this with a site that holds its own command. */
    @Override
    default Game start(Site site) {
        return connect(this, site);
    }

    /** Plays the bridge behind a transport that serves only this one game. */
    static Game connect(Transport transport, Site site) {
        return BridgeGame.greet(new JsonRpcClient(transport, site, null), site.fresh());
    }

    @Override
    default void examine(Site site, Map<String, String> options, Consumer<Finding> findings) {
        new ConformanceChecks(this, site, options, findings).run();
    }
}
