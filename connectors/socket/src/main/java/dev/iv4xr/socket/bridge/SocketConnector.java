package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Examiner;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Site;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Plays any game that has a bridge. */
public final class SocketConnector implements Connector, Examiner {
    @Override
    public String name() {
        return "socket";
    }

    @Override
    public String description() {
        return "Any game with a bridge that speaks the generic protocol.";
    }

    @Override
    public Offer offer() {
        return new Offer(List.of(), List.of(), Set.of());
    }

    @Override
    public boolean negotiates() {
        return true;
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    public Game start(Site site) {
        return BridgeGame.greet(new JsonRpcClient(site, null), site.fresh());
    }

    @Override
    public void examine(Site site, Map<String, String> options, Consumer<Finding> findings) {
        new ConformanceChecks(site, options, findings).run();
    }
}
