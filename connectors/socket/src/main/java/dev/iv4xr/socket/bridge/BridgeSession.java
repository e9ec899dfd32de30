package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.socket.json.Json;
import dev.iv4xr.socket.json.JsonText;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/** One world of a bridged game. A cycle is one round trip. */
final class BridgeSession implements Session {
    private static final Map<String, Object> IDLE = Map.of("do", "idle");

    private static final Duration COARSEST_CLOCK = Duration.ofSeconds(2);

    private final Rpc rpc;
    private final Hello hello;
    private final Arena arena;
    private final SightReader sight;
    private double timeAfterStep = Double.NEGATIVE_INFINITY;
    private long stillSteps;

    BridgeSession(Rpc rpc, Hello hello, Arena arena) {
        this.rpc = rpc;
        this.hello = hello;
        this.arena = arena;
        sight = new SightReader(hello, arena.body());
    }

    @Override
    public Arena arena() {
        return arena;
    }

    @Override
    public Observation observe(String agent) {
        return rpc.call("observe", "", Map.of("agents", List.of(agent)), reply -> sight.observation(reply, agent));
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        long start = System.nanoTime();
        Map<String, Object> written = new TreeMap<>();
        commands.forEach((agent, command) -> written.put(agent, write(command)));
        Map<String, Reply> replies = new LinkedHashMap<>();
        rpc.call(
                "step",
                about(commands),
                JsonText.object("commands", written, "seconds", Values.write(hello.step())),
                reply -> {
                    commands.forEach((agent, command) -> replies.put(
                            agent,
                            new Reply(SightReader.outcome(reply, agent, command), sight.observation(reply, agent))));
                    requireTimePassed(reply);
                    return replies;
                });
        // A real-time game that answers at once must not use up the test's budget in a moment.
        rpc.link.pause(
                hello.offer().has(Capability.LOCK_STEP) ? 0 : hello.step().toNanos() - (System.nanoTime() - start));
        return replies;
    }

    /** A simulation that has frozen behind a live bridge would pass any test that waits and then looks. */
    private void requireTimePassed(Json reply) {
        stillSteps = sight.time() > timeAfterStep ? 0 : stillSteps + 1;
        timeAfterStep = sight.time();
        // A real-time game's clock may be coarse.
        Duration allowed = hello.offer().has(Capability.LOCK_STEP) ? Duration.ZERO : COARSEST_CLOCK;
        if (hello.step().multipliedBy(stillSteps).compareTo(allowed) > 0) {
            throw reply.get("time").wrong("stands still at " + Numbers.text(timeAfterStep) + ", so the game is frozen");
        }
    }

    private static Object write(Command command) {
        if (command instanceof Command.Move move) {
            return JsonText.object("do", "move", "to", Values.write(move.to()));
        }
        if (command instanceof Command.Use use) {
            return JsonText.object("do", "use", "entity", use.entity());
        }
        return command instanceof Command.Custom custom
                ? JsonText.object("do", "act", "name", custom.name(), "with", Values.write(custom.arguments()))
                : IDLE;
    }

    private static String about(Map<String, Command> commands) {
        StringJoiner words = new StringJoiner(", ", " (", ")");
        for (Command command : commands.values()) {
            if (command instanceof Command.Use use) {
                words.add("use " + use.entity());
            } else if (command instanceof Command.Custom custom) {
                words.add("act " + custom.name());
            } else {
                words.add(command instanceof Command.Move ? "move" : "idle");
            }
        }
        return words.toString();
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        return Optional.of(rpc.call(
                "screenshot",
                "",
                Map.of("agent", agent),
                reply -> reply.get("png").png()));
    }
}
