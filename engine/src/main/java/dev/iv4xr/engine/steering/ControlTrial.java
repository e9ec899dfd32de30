package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One experiment: the agent comes to rest, holds a control for a moment, lets go, and watches where that takes it. */
final class ControlTrial {
    /** Game seconds to wait for the agent to come to rest. */
    private static final double LONGEST_COAST = 1.5;

    /** Game seconds to wait for a game that moves the agent only at the end of an animation. */
    private static final double LONGEST_DELAY = 0.5;

    /** In body radii: less than this in a cycle is jitter. */
    private static final double JITTER = 0.004;

    /**
     * What the control did.
     *
     * @param moved the whole displacement
     * @param whileHeld the length of the part of it that came before the control was let go
     * @param coast the game seconds for which the agent went on moving after that
     * @param inertia the share of its speed that it kept from one cycle to the next meanwhile
     * @param turnRate in radians a second; 0 unless the agent kept turning on the spot
     * @param facing the agent's at the start
     * @param time when it began
     */
    record Result(
            ControlValue input,
            Vec3 moved,
            double heldFor,
            double whileHeld,
            double coast,
            double inertia,
            boolean cameToRest,
            double turnRate,
            @Nullable Vec3 facing,
            double time) {}

    private final ControlValue input;
    private final double seconds;
    private final int ticks;
    private final Agent agent;
    private final Belief belief;
    private final Plane plane;
    private final double created;
    private final List<Double> coasted = new ArrayList<>();
    private @Nullable Observation start;
    private @Nullable Observation release;
    private double lastMoved;
    private double firstTurn = Double.NaN;
    private double lastTurn;

    /** @param seconds how long to hold it; 0 for the shortest tap that a game is sure to notice */
    ControlTrial(ControlValue input, double seconds, Agent agent) {
        this.input = input;
        this.seconds = seconds;
        this.agent = agent;
        ticks = seconds == 0 && agent.offer().ticks() >= 4 ? agent.offer().ticks() / 2 : 0;
        belief = agent.belief();
        plane = Plane.of(agent.arena().space());
        created = belief.time();
    }

    static boolean isMoving(Agent agent) {
        return agent.belief().position().distanceTo(agent.belief().positionBefore())
                > JITTER * agent.body().radius();
    }

    /** The command for this cycle, or null once it is over. */
    @Nullable
    Command next() {
        double now = belief.time();
        Command held = new Command.Input(input.held(1), ticks, belief.position());
        if (start == null) {
            // Before the first cycle it is not known whether the agent is falling.
            boolean waits = belief.cycle() == 0 || (isMoving(agent) && now - created < LONGEST_COAST);
            start = waits ? null : belief.now();
            return waits ? Command.IDLE : held;
        }
        if (release == null) {
            lastTurn = turnBetween(belief.before(), belief.now());
            firstTurn = Double.isNaN(firstTurn) ? lastTurn : firstTurn;
            if (now - start.time() < Math.max(seconds, ticks > 0 ? 0 : 0.04) && !(seconds > 0 && hasMoved(start))) {
                return held;
            }
            release = belief.now();
            lastMoved = now;
            return Command.IDLE;
        }
        coasted.add(plane.length(belief.position().minus(belief.positionBefore())));
        lastMoved = isMoving(agent) ? now : lastMoved;
        boolean goesOn = hasMoved(start)
                ? isMoving(agent) && now - release.time() < LONGEST_COAST
                : now - release.time() < LONGEST_DELAY;
        return goesOn ? Command.IDLE : null;
    }

    private boolean hasMoved(Observation since) {
        return plane.length(belief.position().minus(since.self().position()))
                > JITTER * agent.body().radius();
    }

    private double turnBetween(Observation from, Observation to) {
        Vec3 before = from.self().facing();
        Vec3 after = to.self().facing();
        return before == null || after == null ? 0 : Plane.turn(plane.angle(before), plane.angle(after));
    }

    /** Only once it is over. */
    Result result() {
        Observation first = Objects.requireNonNull(start);
        Observation letGo = Objects.requireNonNull(release);
        double cycle = belief.cycleSeconds();
        // A character that only turns toward a wall slows down and stops turning.
        boolean turns = seconds > 0 && !hasMoved(first) && Math.abs(lastTurn) > 1e-3 && lastTurn / firstTurn >= 0.8;
        return new Result(
                input,
                hasMoved(first)
                        ? plane.project(belief.position().minus(first.self().position()))
                        : Vec3.ZERO,
                ticks > 0 ? cycle * ticks / agent.offer().ticks() : letGo.time() - first.time(),
                plane.length(letGo.self().position().minus(first.self().position())),
                lastMoved - letGo.time(),
                coasted.size() < 2 || coasted.get(0) == 0 ? 0 : Math.min(0.9, coasted.get(1) / coasted.get(0)),
                !isMoving(agent),
                turns ? lastTurn / cycle : 0,
                first.self().facing(),
                first.time());
    }
}
