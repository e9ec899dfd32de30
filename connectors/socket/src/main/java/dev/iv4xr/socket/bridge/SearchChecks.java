package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.conformance.CheckedViews;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The conformance checks of what a search relies on: checkpoints, and steps of several cycles. Each returns the problem,
 * if there is one.
 *
 * @param worlds gives a fresh world in lock-step at each call
 */
record SearchChecks(Supplier<GameplayChecks> worlds, Supplier<BridgeGame> game) {
    /** In the menu that one of these opens, another control might quit. */
    private static final Pattern PAUSES = Pattern.compile("(?i)pause|menu");

    private static final int MAX_CONTROLS = 4;
    private static final int HELD_CYCLES = 4;

    /** A few controls, or a walk, and then idling. */
    private static List<Command> commands(GameplayChecks world) {
        List<Command> commands = new ArrayList<>();
        if (world.isPlaying()) {
            world.handshake().offer().controls().stream()
                    .map(Control::name)
                    .filter(name -> !ControlCheck.QUITS.matcher(name).find()
                            && !PAUSES.matcher(name).find())
                    .limit(MAX_CONTROLS)
                    .forEach(name -> commands.add(new Command.Input(Map.of(name, 1.0))));
            if (commands.isEmpty()) {
                commands.add(world.walkFrom(observe(world)));
            }
        }
        commands.add(Command.IDLE);
        return commands;
    }

    private static Observation observe(GameplayChecks world) {
        return world.session().observe(world.agent());
    }

    private static Optional<String> difference(Observation a, Observation b) {
        return Math.abs(a.time() - b.time()) > CheckedViews.TIME_TOLERANCE
                ? Optional.of("'time' (" + Numbers.text(a.time()) + " and " + Numbers.text(b.time()) + ")")
                : GameplayChecks.difference(a, b);
    }

    Optional<String> longStepsEqualSingleOnes() {
        GameplayChecks world = worlds.get();
        List<Command> commands = commands(world);
        List<List<Observation>> singles = commands.stream()
                .map(command -> Stream.generate(() -> world.step(command).observation())
                        .limit(HELD_CYCLES)
                        .toList())
                .toList();
        GameplayChecks again = worlds.get();
        for (int i = 0; i < commands.size(); i++) {
            Map<String, Session.Reply> replies =
                    again.session().step(Map.of(again.agent(), commands.get(i)), HELD_CYCLES);
            Observation view =
                    Objects.requireNonNull(replies.get(again.agent())).observation();
            List<Observation> expected = singles.get(i);
            Optional<String> problem = difference(
                            CheckedViews.withoutEstimates(expected.get(HELD_CYCLES - 1)),
                            CheckedViews.withoutEstimates(view))
                    .map(part -> "a step of " + HELD_CYCLES + " cycles and as many single ones differ in " + part
                            + "; run the same ticks for each cycle in 'seconds'")
                    .or(() -> missingFromGone(expected, view));
            if (problem.isPresent()) {
                return problem;
            }
        }
        return Optional.empty();
    }

    private static Optional<String> missingFromGone(List<Observation> singles, Observation whole) {
        return singles.stream()
                .flatMap(view -> view.gone().stream())
                .filter(id -> !whole.gone().contains(id)
                        && whole.entities().stream()
                                .noneMatch(entity -> entity.id().equals(id)))
                .findFirst()
                .map(id ->
                        "after a step of several cycles, 'gone' lacks '" + id + "'; it must cover all of the cycles");
    }

    Optional<String> playsAllSeconds() {
        GameplayChecks world = worlds.get();
        world.session().step(Map.of(world.agent(), Command.IDLE), HELD_CYCLES);
        return game.get().longSteps.isRuledOut()
                ? Optional.of("a step of " + HELD_CYCLES
                        + " cycles played only one, which slows a search; let all of 'seconds' pass")
                : Optional.empty();
    }

    /** Saves before each cycle of a play. It then goes back to each moment twice, in a shuffled order, and plays on. */
    Optional<String> restoresInAnyOrder() {
        GameplayChecks world = worlds.get();
        List<Command> cycles = commands(world).stream()
                .flatMap(command -> Collections.nCopies(HELD_CYCLES, command).stream())
                .toList();
        List<String> checkpoints = new ArrayList<>();
        List<Observation> views = new ArrayList<>(List.of(observe(world)));
        for (Command command : cycles) {
            checkpoints.add(world.session().save());
            views.add(world.step(command).observation());
        }
        List<Integer> order = IntStream.range(0, 2 * cycles.size())
                .mapToObj(i -> i / 2)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(order, new Random(0));
        Set<Integer> restored = new HashSet<>();
        for (int moment : order) {
            String advice = restored.add(moment)
                    ? "; save all state, with the time, the held controls and the random generators"
                    : "; it was right the first time, so keep play from changing a checkpoint";
            world.session().restore(checkpoints.get(moment));
            Optional<String> problem = difference(views.get(moment), observe(world))
                    .map(part -> "the views at a save and after its restore differ in " + part);
            for (int i = moment; problem.isEmpty() && i < Math.min(cycles.size(), moment + HELD_CYCLES); i++) {
                problem = difference(views.get(i + 1), world.step(cycles.get(i)).observation())
                        .map(part -> "the same commands after a save and after its restore give views that differ in "
                                + part);
            }
            if (problem.isPresent()) {
                return Optional.of(problem.get() + advice);
            }
        }
        return Optional.empty();
    }

    Optional<String> refusesUnknownCheckpoint() {
        GameplayChecks world = worlds.get();
        if (restores("no-such-checkpoint")) {
            return Optional.of("the game gave a result for a restore of 'no-such-checkpoint'; answer with an error");
        }
        world.step(Command.IDLE);
        return Optional.empty();
    }

    Optional<String> forgetKeepsOthers() {
        Session session = worlds.get().session();
        String forgotten = session.save();
        String kept = session.save();
        session.forget(List.of(forgotten));
        return restores(kept) ? Optional.empty() : Optional.of("'forget' dropped a checkpoint that it did not name");
    }

    Optional<String> freesCheckpoints() {
        Session session = worlds.get().session();
        String forgotten = session.save();
        String old = session.save();
        session.forget(List.of(forgotten));
        if (restores(forgotten)) {
            return Optional.of(
                    "a checkpoint can be restored after 'forget'; free it, or a long search fills the memory");
        }
        return worlds.get().handshake().offer().has(Capability.RESET) && restores(old)
                ? Optional.of("a checkpoint can be restored after 'reset'; drop them all, since no 'forget' will come")
                : Optional.empty();
    }

    /** It goes round the session, which sends only the names that it knows. */
    private boolean restores(String checkpoint) {
        JsonRpcClient rpc = game.get().rpc;
        try {
            return rpc.send(rpc.request("restore", "", Map.of("checkpoint", checkpoint)), result -> true);
        } catch (JsonRpcClient.RpcErrorException refused) {
            return false;
        }
    }
}
