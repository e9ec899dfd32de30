package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Halt;
import dev.iv4xr.engine.agent.Ledger;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.emotion.Appraiser;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a mission. Each cycle: tick the goals, judge the properties, sample the trace, act, and merge what comes back. */
public final class Episode {
    private final Mission mission;
    private final Session session;
    private final Consumer<Event> events;
    private final Ledger ledger;
    private final Team team;
    private final List<Player> bodies;
    private final Referee referee;
    private final List<Appraiser> appraisers;
    private final Map<Player, List<Watcher>> watchers = new LinkedHashMap<>();

    private Episode(Mission mission, Session session, long seed, Consumer<Event> events) {
        this.mission = mission;
        this.session = session;
        this.events = events;
        ledger = new Ledger(events);
        team = new Team(mission, session, seed, ledger);
        bodies = team.players.stream().filter(player -> player.hasBody).toList();
        referee = new Referee(mission.properties(), team.players);
        appraisers = bodies.stream()
                .map(player -> new Appraiser(mission.temperament(), player.root))
                .toList();
        bodies.forEach(player -> watchers.put(
                player,
                player.part.mock()
                        ? List.of()
                        : mission.watchers().stream()
                                .map(factory -> factory.watch(player.root))
                                .toList()));
    }

    /** @throws GameException only if the game breaks before its first observation; later faults are in the result */
    public static Result play(Mission mission, Session session, long seed, Consumer<Event> events) {
        Episode episode;
        try {
            episode = new Episode(mission, session, seed, events);
        } catch (Halt halt) {
            return Result.unplayed(halt.failure());
        }
        return episode.play();
    }

    private Result play() {
        List<Expression> columns = List.copyOf(mission.trace().values());
        events.accept(new Event.Began(
                session.arena(),
                List.copyOf(mission.trace().keySet()),
                IntStream.range(0, columns.size())
                        .filter(column -> columns.get(column).isFelt())
                        .boxed()
                        .toList()));
        Belief clock = bodies.get(0).agent.belief();
        double startTime = clock.now().time();
        List<Failure> failures = new ArrayList<>();
        attend(failures, () -> failures.addAll(cycleUntilDone()));
        boolean whole = failures.isEmpty();
        watchers.values().forEach(own -> own.forEach(watcher -> attend(failures, () -> watcher.end(whole))));
        if (failures.isEmpty()) {
            team.warnOfUnrunChecks();
            team.players.forEach(player -> player.agent.doubts().warn(player.agent.journal()));
        }
        String ending = failures.isEmpty()
                ? "cancelled"
                : "failed: " + failures.get(0).kind().label();
        team.players.forEach(player -> player.root.frame().close(ending, player.agent.journal()));
        try {
            // The state after the last action belongs in the trace too.
            bodies.forEach(player -> events.accept(player.sampler.sample("", "")));
        } catch (Halt halt) {
            if (failures.isEmpty()) {
                failures.add(halt.failure());
            }
        }
        bodies.forEach(player -> player.sampler.warnOfEmptyColumns());
        appraisers.forEach(Appraiser::warnOfBlindEvents);
        bodies.stream()
                .collect(Collectors.groupingBy(player -> player.agent.scene(), LinkedHashMap::new, Collectors.toList()))
                .forEach((scene, there) -> events.accept(ended(scene, there)));
        return ledger.result(failures, clock.cycle(), clock.now().time() - startTime);
    }

    /** Notes what stops a piece of work. A watcher may ask the game for something, and so meet a fault. */
    private void attend(List<Failure> failures, Runnable work) {
        try {
            work.run();
        } catch (Halt halt) {
            failures.add(halt.failure());
        } catch (GameException fault) {
            failures.add(bodies.get(0).root.failure(kindOf(fault), String.valueOf(fault.getMessage())));
        }
    }

    private static Event.Ended ended(String scene, List<Player> there) {
        Map<String, Entity> entities = new LinkedHashMap<>();
        there.forEach(player ->
                player.agent.belief().entities().forEach(entity -> entities.putIfAbsent(entity.id(), entity)));
        Mesh ground = there.stream()
                .map(player -> player.agent.navigator().chart())
                .max(Comparator.comparingInt(Mesh::triangles))
                .orElseThrow();
        return new Event.Ended(scene, List.copyOf(entities.values()), ground);
    }

    private List<Failure> cycleUntilDone() {
        long started = System.nanoTime();
        long allowed = TimeUnit.NANOSECONDS.convert(mission.timeout());
        Map<String, Session.Reply> sights = new HashMap<>();
        bodies.forEach(player -> sights.put(
                player.part.agent(),
                new Session.Reply(Outcome.DONE, player.agent.belief().now())));
        tell(Map.of(), sights);
        while (true) {
            try {
                team.think();
            } catch (Halt halt) {
                // A violation lies in the state, which came before the goal's answer to it.
                return Stream.concat(
                                referee.step().stream().filter(failure -> failure.kind() == Failure.Kind.PROPERTY),
                                Stream.of(halt.failure()))
                        .toList();
            }
            List<Failure> violations = referee.step();
            if (!violations.isEmpty() || team.isDone()) {
                return violations.isEmpty() ? end() : violations;
            }
            if (System.nanoTime() - started > allowed) {
                return List.of(team.busiest()
                        .acting()
                        .cutShort(
                                Failure.Kind.TIMEOUT,
                                "the test ran past its timeout of " + Numbers.seconds(mission.timeout())));
            }
            act();
        }
    }

    private List<Failure> end() {
        for (Player player : bodies) {
            Belief belief = player.agent.belief();
            if (!belief.hadBody() && belief.isLoading()) {
                return List.of(player.root.failure(
                        Failure.Kind.VACUOUS,
                        "the test ended before the game had given any view of '" + player.part.agent() + "'"));
            }
        }
        return referee.end();
    }

    private void act() {
        List<Event.Sample> samples = new ArrayList<>(bodies.size());
        for (Player player : bodies) {
            Status.Acting acting = player.acting();
            samples.add(player.sampler.sample(acting.scope().frame().label(), acting.action()));
        }
        watchers.forEach((player, own) ->
                own.forEach(watcher -> watcher.before(player.acting().command())));
        Map<String, Command> commands = team.commands();
        Map<String, Session.Reply> replies;
        try {
            replies = session.step(commands);
        } catch (GameException fault) {
            events.accept(new Event.Breakdown(commands, kindOf(fault)));
            throw new Halt(team.busiest().acting().scope().failure(kindOf(fault), String.valueOf(fault.getMessage())));
        }
        samples.forEach(events);
        team.perceive(replies);
        tell(commands, replies);
    }

    /** Passes on what the agents have just perceived. */
    private void tell(Map<String, Command> commands, Map<String, Session.Reply> replies) {
        for (Player player : bodies) {
            Belief belief = player.agent.belief();
            player.announceScene(events);
            events.accept(new Event.Turn(
                    player.agent.journal().moment(),
                    commands.get(player.part.agent()),
                    new Session.Reply(
                            Objects.requireNonNull(replies.get(player.part.agent()))
                                    .outcome(),
                            belief.now()),
                    List.copyOf(belief.changed()),
                    List.copyOf(belief.removed())));
        }
        appraisers.forEach(Appraiser::step);
        watchers.forEach((player, own) -> {
            String id = player.part.agent();
            own.forEach(watcher -> watcher.after(
                    commands.getOrDefault(id, Command.IDLE),
                    Objects.requireNonNull(replies.get(id)).outcome()));
        });
    }

    public static Failure.Kind kindOf(GameException fault) {
        return switch (fault.fault()) {
            case UNAVAILABLE -> Failure.Kind.ENVIRONMENT;
            case CRASH -> Failure.Kind.CRASH;
            case HANG -> Failure.Kind.HANG;
            case CANCELLED -> Failure.Kind.TIMEOUT;
        };
    }
}
