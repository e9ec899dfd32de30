package dev.iv4xr.spaceengineers;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.socket.process.GameFaults;
import dev.iv4xr.spaceengineers.perception.SpacePerception;
import dev.iv4xr.spaceengineers.protocol.PluginClient;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Plays Space Engineers through its iv4XR plugin, in real time. */
public final class SpaceEngineersConnector implements Connector {
    @Override
    public String name() {
        return "space-engineers";
    }

    @Override
    public String description() {
        return "Space Engineers, through its iv4XR plugin.";
    }

    @Override
    public Offer offer() {
        return new Offer(
                SpaceOptions.PARAMETERS,
                SpaceActions.types(),
                Set.of(Capability.RESET, Capability.NAVIGATION_CELLS, Capability.SCREENSHOT));
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    public Optional<Address> usualAddress() {
        return Optional.of(new Address("127.0.0.1", 3333));
    }

    @Override
    public Preview preview(Arguments options) {
        return new Preview(List.of(SpacePerception.AGENT), SpaceOptions.problems(options));
    }

    @Override
    public Game start(Site site) {
        return new ConnectedSpaceGame(PluginClient.connect(site), site.fresh());
    }

    private record ConnectedSpaceGame(PluginClient plugin, boolean fresh) implements Game {
        @Override
        public Session open(Arguments options, long seed) {
            String scenario = options.text("scenario");
            PluginClient timed = plugin.withTimeScale(options.number("time-scale"));
            if (!scenario.isEmpty()) {
                timed.load(scenario, options.get("load-timeout", Duration.class));
            } else if (fresh) {
                throw GameFaults.unavailable(
                        "a fresh world needs the option 'scenario'; to play the world that is loaded, say 'fresh: false'");
            }
            return new SpaceSession(timed, options);
        }

        @Override
        public boolean isAlive() {
            return plugin.channel().isAlive();
        }

        @Override
        public void close() {
            plugin.channel().close();
        }
    }
}
