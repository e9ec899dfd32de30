package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries controls one after another, until the agent can move every way or nothing is left to try. */
final class ControlTrials {
    /** Game seconds to hold a control that a tap had no effect with. Some games turn first, and walk only then. */
    private static final double LONG_HOLD = 0.35;

    /** @param isWorthIt asked when its turn has come */
    private record Planned(ControlValue input, double seconds, BooleanSupplier isWorthIt) {}

    private final ControlModel model;
    private final Agent agent;
    private final boolean named;
    private final Deque<Planned> planned = new ArrayDeque<>();
    private final BooleanSupplier isEnough;
    private final Set<ControlHint> served = EnumSet.noneOf(ControlHint.class);
    private @Nullable ControlTrial trial;
    private final Map<ControlValue, ControlModel.Mover> again = new HashMap<>();
    private final Set<ControlValue> turning = new HashSet<>();
    private boolean hasMoved;
    private boolean rechecks;
    private boolean hasRechecked;
    private long lastCycle;

    private ControlTrials(ControlModel model, Agent agent, boolean named, BooleanSupplier isEnough) {
        this.model = model;
        this.agent = agent;
        this.named = named;
        this.isEnough = isEnough;
        model.movers.forEach(mover -> served.add(ControlHint.of(mover.input().control())));
        hasRechecked = !model.movers.isEmpty() || model.plane.upright();
    }

    /** @param named whether to try the controls whose names suggest a direction, or those whose names say nothing */
    static ControlTrials forMoving(ControlModel model, Agent agent, boolean named) {
        List<Control> controls = agent.offer().controls();
        List<List<Control>> byHint = Stream.of(ControlHint.values())
                .filter(hint -> named ? hint.isDirection() : hint == ControlHint.UNKNOWN)
                .map(hint -> hint.among(controls))
                .toList();
        // The likeliest control for each direction comes before the second likeliest for any.
        List<ControlValue> inputs = IntStream.range(0, controls.size())
                .boxed()
                .flatMap(rank ->
                        byHint.stream().filter(list -> rank < list.size()).map(list -> list.get(rank)))
                .flatMap(ControlValue::of)
                .toList();
        ControlTrials trials = new ControlTrials(
                model,
                agent,
                named,
                () -> model.leadsEveryWay()
                        || (model.plane.upright() && model.leads(0) && model.leads(Math.PI) && !fliesOrClimbs(agent)));
        trials.plan(inputs, 0);
        // A wall may have been in the way the first time.
        inputs.forEach(input -> trials.planned.add(new Planned(input, 0, () -> trials.hasMoved)));
        inputs.forEach(input -> trials.planned.add(
                new Planned(input, LONG_HOLD, () -> model.movers.isEmpty() || trials.turning.contains(input))));
        if (named && agent.belief().now().self().facing() != null && !model.plane.upright()) {
            turning(agent)
                    .forEach(input -> trials.planned.add(new Planned(input, LONG_HOLD, () -> !model.movers.isEmpty())));
        }
        return trials;
    }

    /** In a side view, a game with a jump gets no trial of up and down, which could only jump or drop the agent. */
    private static boolean fliesOrClimbs(Agent agent) {
        return ControlHint.JUMP.among(agent.offer().controls()).isEmpty();
    }

    static ControlTrials forTurning(ControlModel model, Agent agent) {
        ControlTrials trials = new ControlTrials(
                model,
                agent,
                true,
                () -> model.turners.stream()
                                .map(turner -> turner.rate() > 0)
                                .distinct()
                                .count()
                        == 2);
        trials.hasRechecked = true;
        trials.plan(turning(agent), LONG_HOLD);
        return trials;
    }

    private static List<ControlValue> turning(Agent agent) {
        return ControlHint.TURN.among(agent.offer().controls()).stream()
                .filter(control -> Collections.disjoint(
                        ControlHint.words(control.name()), List.of("up", "down", "y", "pitch", "vertical")))
                .flatMap(ControlValue::of)
                .toList();
    }

    private void plan(List<ControlValue> inputs, double seconds) {
        inputs.forEach(input -> planned.add(new Planned(input, seconds, () -> true)));
    }

    /** Whether only the longer holds are left, or nothing. */
    boolean isPastTaps() {
        return planned.isEmpty() || planned.element().seconds > 0;
    }

    /** The command for this cycle, or null once the trials are over. */
    @Nullable
    Command next() {
        if (agent.belief().cycle() > lastCycle + 1 && trial != null) {
            // Another goal has moved the agent meanwhile.
            trial = null;
        }
        lastCycle = agent.belief().cycle();
        model.followCamera(agent.belief().now());
        while (true) {
            if (trial == null && !begin()) {
                return null;
            }
            Command command = Objects.requireNonNull(trial).next();
            if (command != null) {
                return command;
            }
            ControlTrial.Result result = trial.result();
            trial = null;
            planned.remove();
            if (rechecks) {
                again.put(result.input(), model.moverOf(result));
            } else if (!named && agent.belief().isOutOfPlay()) {
                // It has paused the game, so it is pressed again to go on.
                planned.removeIf(later -> later.input.equals(result.input()));
                return new Command.Input(
                        result.input().held(1), 0, agent.belief().position());
            } else if (named || result.cameToRest()) {
                note(result);
            }
        }
    }

    private void note(ControlTrial.Result result) {
        model.add(result);
        hasMoved |= !result.moved().equals(Vec3.ZERO);
        if (!Objects.equals(result.facing(), agent.belief().now().self().facing())) {
            turning.add(result.input());
        }
        if (model.knows(result.input())) {
            served.add(ControlHint.of(result.input().control()));
        }
    }

    private boolean begin() {
        if (!rechecks) {
            boolean enough = isEnough.getAsBoolean();
            planned.removeIf(each -> enough || model.knows(each.input) || isServed(each.input));
            while (!planned.isEmpty() && !planned.element().isWorthIt.getAsBoolean()) {
                planned.remove();
            }
        }
        if (planned.isEmpty() && rechecks) {
            model.correctBy(again, agent.belief().time());
            rechecks = false;
        } else if (planned.isEmpty()
                && !hasRechecked
                && model.movers.size() >= 3
                && !model.isConsistent()
                && !model.movesByTiles(agent.body())) {
            rechecks = true;
            plan(model.movers.stream().map(ControlModel.Mover::input).toList(), 0);
        }
        hasRechecked |= rechecks;
        trial = planned.isEmpty() ? null : new ControlTrial(planned.element().input, planned.element().seconds, agent);
        return trial != null;
    }

    private boolean isServed(ControlValue input) {
        ControlHint hint = ControlHint.of(input.control());
        return hint.isDirection() && !input.isAnalog() && served.contains(hint);
    }
}
