package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.steering.ControlHint;
import dev.iv4xr.engine.steering.ControlValue;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out what each control does, by trying it from the same state and comparing that with standing still. */
final class PadTrials {
    /** Game seconds to hold a control. */
    private static final double HOLD = 0.3;

    /** Game seconds to wait before each round of trials, as a game may begin with a countdown or a drop. */
    private static final double[] WAITS = {0, 2, 6};

    /**
     * @param moved relative to the camera
     * @param hasChanged whether anything in view has moved or changed
     */
    private record Trial(Vec3 moved, boolean turned, boolean hasChanged, State end) {}

    private final SearchSpace space;
    private final Simulator simulator;
    private final List<ControlValue> unknown = new ArrayList<>();
    private final List<Pad.Mover> movers = new ArrayList<>();
    private final List<ControlValue> jumps = new ArrayList<>();
    private final List<ControlValue> boosts = new ArrayList<>();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private final double least;
    private double cycle;
    private double speed;
    private boolean turns;

    private PadTrials(SearchSpace space, Simulator simulator) {
        this.space = space;
        this.simulator = simulator;
        least = space.body().radius() / 20;
    }

    static Pad run(SearchSpace space, Simulator simulator) {
        return new PadTrials(space, simulator).run();
    }

    /** Tries the controls that have done nothing so far from another state. */
    static Pad again(SearchSpace space, Simulator simulator, Pad known, State from) {
        PadTrials trials = new PadTrials(space, simulator);
        trials.movers.addAll(known.movers());
        trials.jumps.addAll(known.jumps());
        trials.boosts.addAll(known.boosts());
        trials.unknown.addAll(known.others());
        trials.leftOut.addAll(known.leftOut());
        trials.cycle = known.cycle();
        trials.speed = known.speed();
        trials.turns = known.turns();
        trials.tryAlone(from);
        return trials.pad();
    }

    private Pad run() {
        Set<String> ruledOut = space.objective().actsWithout().orElse(Set.of());
        for (Control control : ControlHint.likeliestFirst(space.offer().controls())) {
            if (ControlHint.isSurelySystem(control)
                    || !space.objective().allows(new Command.Input(Map.of(control.name(), 1.0)))) {
                leftOut.add(control.name());
            } else if (!ruledOut.contains(control.name())) {
                ControlValue.of(control).forEach(unknown::add);
            }
        }
        Play first = play(space.root());
        first.advance(Command.IDLE, 1);
        cycle = Math.max(1e-3, first.now().time() - first.before().time());
        State from = space.root();
        for (int round = 0; round < WAITS.length && movers.isEmpty() && jumps.isEmpty(); round++) {
            from = settled(WAITS[round]);
            tryAlone(from);
        }
        ControlValue forward = freest(from);
        if (forward != null) {
            // A wall may have been in the way, so the rest are tried again a few steps on.
            Play play = play(from);
            play.advance(input(List.of(forward)), cycles(HOLD));
            if (!play.hasEnded()) {
                tryAlone(play.advance(Command.IDLE, cycles(HOLD)));
            }
            tryWith(forward, from);
        }
        return pad();
    }

    private Pad pad() {
        boolean flies = movers.stream().anyMatch(mover -> mover.direction().y() > 0.5);
        return new Pad(
                movers,
                jumps,
                boosts,
                unknown,
                List.copyOf(leftOut),
                cycle,
                speed,
                space.kind() != Space.Kind.TOP_DOWN && !(flies && jumps.isEmpty()),
                turns);
    }

    /** The mover that has the most room from a state; null if there is none. */
    private @Nullable ControlValue freest(State from) {
        ControlValue freest = null;
        double farthest = -1;
        for (Pad.Mover mover : movers) {
            List<ControlValue> held = List.of(mover.press());
            double distance = trial(from, held, held)
                    .map(trial -> trial.end.position().flatDistanceTo(from.position()))
                    .orElse(0.0);
            freest = distance > farthest ? mover.press() : freest;
            farthest = Math.max(farthest, distance);
        }
        speed = Math.max(speed, farthest / (2 * cycles(HOLD) * cycle));
        return freest;
    }

    private int cycles(double seconds) {
        return Pad.cycles(seconds, cycle);
    }

    private Play play(State from) {
        return new Play(space, simulator, from, space.kind() != Space.Kind.TOP_DOWN);
    }

    /** Waits for that long, and then until the agent has landed. It is the start if waiting ends the play. */
    private State settled(double seconds) {
        Play play = play(space.root());
        if (seconds > 0) {
            play.advance(Command.IDLE, cycles(seconds));
        }
        for (int i = 0; i < 10 && !play.hasEnded() && (i == 0 || !play.state().grounded); i++) {
            play.advance(Command.IDLE, cycles(0.15));
        }
        State state = play.hasEnded() || !play.state().grounded ? space.root() : play.state();
        simulator.returnTo(state);
        simulator.save(state);
        return state;
    }

    private static Command input(List<ControlValue> presses) {
        Map<String, Double> held = new HashMap<>();
        presses.forEach(press -> press.addTo(held));
        return held.isEmpty() ? Command.IDLE : new Command.Input(held);
    }

    /** Holds some controls and then others. It is empty if the first has quit or paused the game. */
    private Optional<Trial> trial(State from, List<ControlValue> held, @Nullable List<ControlValue> then) {
        try {
            Play play = play(from);
            Observation start = play.now();
            play.advance(input(held), cycles(HOLD));
            boolean paused = play.isPaused();
            if (then != null) {
                start = play.now();
                play.advance(input(then), cycles(HOLD));
            }
            Vec3 moved = play.state().position().minus(start.self().position());
            return (paused || play.isPaused()) && !play.hasEnded()
                    ? Optional.empty()
                    : Optional.of(new Trial(
                            Pad.relative(moved, start, turns),
                            !Objects.equals(
                                    start.self().facing(), play.now().self().facing()),
                            differ(start, play.now()),
                            play.state()));
        } catch (BrokenPlayException broken) {
            // A crash is left for the search to meet and report.
            broken.recover(simulator);
            return broken.isQuit() ? Optional.empty() : Optional.of(new Trial(Vec3.ZERO, false, true, from));
        }
    }

    private void tryAlone(State from) {
        simulator.returnTo(from);
        simulator.save(from);
        Trial still = trial(from, List.of(), null).orElse(null);
        for (ControlValue press : still == null ? List.<ControlValue>of() : List.copyOf(unknown)) {
            Optional<Trial> trial = trial(from, List.of(press), null);
            if (trial.isEmpty()
                    || (Objects.requireNonNull(still).hasChanged
                            && !trial.get().hasChanged
                            && staysStill(trial.get().end))) {
                leaveOut(press);
            } else {
                classify(press, trial.get(), Objects.requireNonNull(still));
            }
        }
    }

    private static boolean differ(Observation one, Observation other) {
        return !one.self().equals(other.self())
                || one.alive() != other.alive()
                || !one.entities().equals(other.entities());
    }

    /** A game that does not say that it is paused still shows it, as nothing moves any more. */
    private boolean staysStill(State state) {
        Play play = play(state);
        play.advance(Command.IDLE, cycles(2));
        return !differ(play.before(), play.now());
    }

    private void leaveOut(ControlValue press) {
        leftOut.add(press.control().name());
        unknown.removeIf(other -> other.control().equals(press.control()));
    }

    private void classify(ControlValue press, Trial trial, Trial still) {
        Vec3 moved = trial.moved.minus(still.moved);
        double flat = moved.flatDistanceTo(Vec3.ZERO);
        if (space.kind() != Space.Kind.TOP_DOWN
                && (ControlHint.of(press.control()) == ControlHint.JUMP
                        || (moved.y() > Math.max(least, flat) && comesDown(trial.end)))) {
            // An engine's own controls for menus, and those of other players, may share their keys with the game's.
            if (jumps.isEmpty() || moved.y() > least) {
                unknown.remove(press);
                jumps.add(press);
            }
        } else if (Math.max(flat, Math.abs(moved.y())) > least) {
            Vec3 way = flat >= Math.abs(moved.y()) / 2 ? new Vec3(moved.x(), 0, moved.z()) : new Vec3(0, moved.y(), 0);
            Vec3 direction = way.times(1 / way.length());
            speed = Math.max(speed, way.length() / (cycles(HOLD) * cycle));
            // A second control for the same way, such as a dash, stays among the others.
            if (movers.stream().noneMatch(mover -> mover.direction().dot(direction) > 0.9)) {
                unknown.remove(press);
                movers.add(new Pad.Mover(press, direction));
            }
        } else if (trial.turned
                && !still.turned
                && space.kind() != Space.Kind.SIDE
                && !turns
                && ControlHint.of(press.control()) == ControlHint.TURN) {
            turns = true;
            Observation view = space.view();
            movers.replaceAll(mover -> new Pad.Mover(
                    mover.press(),
                    view.screenRight() != null ? mover.direction() : Pad.relative(mover.direction(), view, true)));
        }
    }

    private boolean comesDown(State risen) {
        Play play = play(risen);
        double top = risen.position().y();
        for (int i = 0; i < 6 && !play.hasEnded(); i++) {
            double height = play.advance(Command.IDLE, cycles(HOLD)).position().y();
            if (height < top - least) {
                return true;
            }
            top = Math.max(top, height);
        }
        return play.hasEnded();
    }

    /** Finds the controls that make the agent faster, and those after which it no longer moves. */
    private void tryWith(ControlValue forward, State from) {
        Trial plain = trial(from, List.of(forward), List.of(forward)).orElse(null);
        if (plain == null) {
            return;
        }
        double usual = plain.end.position().flatDistanceTo(from.position());
        for (ControlValue press : List.copyOf(unknown)) {
            Trial with = press.control().equals(forward.control())
                    ? plain
                    : trial(from, List.of(forward, press), List.of(forward)).orElse(null);
            if (with == null || (plain.moved.length() > least && with.moved.equals(Vec3.ZERO) && isFrozen(with.end))) {
                leaveOut(press);
            } else if (with.end.position().flatDistanceTo(from.position()) > 1.1 * usual + least) {
                unknown.remove(press);
                boosts.add(press);
            }
        }
    }

    /** An attack or a crouch holds the agent up for a moment, and a pause for good. */
    private boolean isFrozen(State state) {
        Play play = play(state);
        for (Pad.Mover mover : movers) {
            play.advance(input(List.of(mover.press())), cycles(1));
            if (play.hasEnded() || !play.state().position().equals(state.position())) {
                return false;
            }
        }
        return true;
    }
}
