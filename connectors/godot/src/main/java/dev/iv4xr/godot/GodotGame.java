package dev.iv4xr.godot;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Frames;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.PlayerEvent;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.godot.cache.WorkingCopy;
import dev.iv4xr.socket.bridge.SocketConnector;
import dev.iv4xr.socket.process.GameFaults;
import java.time.Duration;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One process of the engine. It offers no reset, so that the runner starts a new one for each world: autoloads and static
 * variables outlive a scene, and would make a verdict depend on the tests before.
 */
final class GodotGame implements Game {
    private final Game bridge;
    private final Offer bridgeOffer;
    private final Offer offer;
    private final GodotLog log;
    private final WorkingCopy copy;

    private GodotGame(Game bridge, GodotLog log, WorkingCopy copy) {
        this.bridge = bridge;
        this.log = log;
        this.copy = copy;
        bridgeOffer = bridge.offer().orElseThrow();
        Set<Capability> capabilities = EnumSet.noneOf(Capability.class);
        capabilities.addAll(bridgeOffer.capabilities());
        capabilities.remove(Capability.RESET);
        offer = new Offer(
                bridgeOffer.options(),
                bridgeOffer.actions(),
                capabilities,
                bridgeOffer.controls(),
                bridgeOffer.ticks());
    }

    static GodotGame start(Launch launch, Duration timeout, GodotLog log, WorkingCopy copy) {
        try {
            // Even a shared world begins with a reset, which brings the seed and the options.
            return new GodotGame(
                    new SocketConnector().start(new Site(Address.FREE, launch, timeout, true, log)), log, copy);
        } catch (GameException e) {
            throw explained(e, log);
        }
    }

    private static GameException explained(GameException fault, GodotLog log) {
        return log.problem().map(GameFaults::unavailable).orElse(fault);
    }

    /** Makes a request, and fails if a script that it loaded does not compile. */
    private <T> T checked(Supplier<T> request) {
        T result;
        try {
            result = request.get();
        } catch (GameException e) {
            fetchOutput();
            throw explained(e, log);
        }
        fetchOutput();
        log.problem().ifPresent(error -> {
            throw GameFaults.unavailable(error);
        });
        return result;
    }

    private void fetchOutput() {
        bridge.isAlive();
    }

    @Override
    public Optional<Offer> offer() {
        return Optional.of(offer);
    }

    @Override
    public Session open(Arguments options, long seed) {
        Map<String, Object> own = new LinkedHashMap<>();
        bridgeOffer.options().forEach(option -> own.put(option.name(), options.get(option.name(), Object.class)));
        return new CheckedSession(checked(() -> bridge.open(new Arguments(own), seed)));
    }

    @Override
    public boolean isAlive() {
        return bridge.isAlive();
    }

    @Override
    public void close() {
        try (copy) {
            bridge.close();
        }
    }

    private final class CheckedSession implements Session {
        private final Session session;

        CheckedSession(Session session) {
            this.session = session;
        }

        @Override
        public Arena arena() {
            return session.arena();
        }

        @Override
        public Arena describe() {
            return checked(session::describe);
        }

        @Override
        public Observation observe(String agent) {
            return checked(() -> session.observe(agent));
        }

        @Override
        public Map<String, Reply> step(Map<String, Command> commands) {
            return checked(() -> session.step(commands));
        }

        @Override
        public Map<String, Reply> step(Map<String, Command> commands, int cycles) {
            return checked(() -> session.step(commands, cycles));
        }

        @Override
        public Frames frames() {
            return session.frames();
        }

        @Override
        public List<PlayerEvent> playerEvents() {
            return session.playerEvents();
        }

        @Override
        public String save() {
            return checked(session::save);
        }

        @Override
        public void restore(String checkpoint) {
            session.restore(checkpoint);
        }

        @Override
        public void forget(Collection<String> checkpoints) {
            session.forget(checkpoints);
        }

        @Override
        public Optional<byte[]> screenshot(String agent) {
            return session.screenshot(agent);
        }

        @Override
        public List<Entity> census(@Nullable String type) {
            return checked(() -> session.census(type));
        }

        @Override
        public List<Optional<Ray.Hit>> cast(List<Ray> rays, Set<String> ignored) {
            return checked(() -> session.cast(rays, ignored));
        }

        @Override
        public void close() {
            session.close();
        }
    }
}
