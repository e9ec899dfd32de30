package dev.iv4xr.labrecruits.protocol;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Mutant;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabEmotionProfile;
import dev.iv4xr.labrecruits.LabOptions;
import dev.iv4xr.labrecruits.LabSession;
import dev.iv4xr.labrecruits.level.LevelCache;
import dev.iv4xr.labrecruits.level.LevelMutants;
import dev.iv4xr.socket.transport.RequestChannel;
import dev.iv4xr.socket.transport.TcpTransport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Plays Lab Recruits over its own protocol, in real time. */
public final class LabRecruitsConnector implements Connector {
    private static final List<Parameter> OWN_OPTIONS = List.of(
            new Parameter(
                    "game-path",
                    Parameter.Type.TEXT,
                    "",
                    "Where the game finds the level, if not where the runner does."),
            new Parameter(
                    "time-scale",
                    Parameter.Type.POSITIVE_NUMBER,
                    1.0,
                    "Game seconds in one second: the --time-scale of 'serve lab-sim'."));

    private final LevelCache levels = new LevelCache();

    @Override
    public String name() {
        return "lab-recruits";
    }

    @Override
    public String description() {
        return "Lab Recruits, or 'iv4xr serve lab-sim', over the game's own protocol.";
    }

    @Override
    public Offer offer() {
        return new Offer(
                Stream.concat(LabOptions.PARAMETERS.stream(), OWN_OPTIONS.stream())
                        .toList(),
                LabSession.ACTIONS,
                Set.of(Capability.RESET, Capability.NAVIGATION_MESH, Capability.SCREENSHOT));
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    public Optional<Address> usualAddress() {
        return Optional.of(LabConstants.ADDRESS);
    }

    @Override
    public Map<String, String> profiles() {
        return LabEmotionProfile.BY_NAME;
    }

    @Override
    public Preview preview(Arguments options) {
        return levels.preview(LabOptions.from(options));
    }

    /** There are none with 'game-path', since the game would load its own copy of the level and not the mutant. */
    @Override
    public List<Mutant> mutants(Arguments options) {
        return options.text("game-path").isEmpty()
                ? LevelMutants.of(LabOptions.from(options).level())
                : List.of();
    }

    @Override
    public Game start(Site site) {
        return new ConnectedLabGame(RequestChannel.open(new TcpTransport(), site, message -> false), levels);
    }

    private record ConnectedLabGame(RequestChannel channel, LevelCache levels) implements Game {
        @Override
        public Session open(Arguments arguments, long seed) {
            LabOptions options = LabOptions.from(arguments);
            // The protocol cannot list the agents, and the game does not answer for an unknown one.
            List<String> agents = levels.playable(options.level()).agents();
            String path = arguments.text("game-path");
            RemoteLabGame level = new RemoteLabGame(
                    channel,
                    options,
                    path.isEmpty()
                            ? options.level().toAbsolutePath().normalize().toString()
                            : path,
                    arguments.number("time-scale"),
                    seed);
            return new LabSession(level, options, agents, level.mesh());
        }

        @Override
        public boolean isAlive() {
            return channel.isAlive();
        }

        @Override
        public void close() {
            channel.close();
        }
    }
}
