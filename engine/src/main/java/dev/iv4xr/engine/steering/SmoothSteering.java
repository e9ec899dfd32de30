package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Steers an agent that moves for as long as a control is held. It corrects the model by what happens, as a camera may turn. */
final class SmoothSteering implements ControlSteering {
    /** In radians: a tank goes forward only while it is this close to its course. */
    private static final double ON_COURSE = 0.4;

    /** An axis that is pushed less than this may fall into a dead zone. */
    private static final double WEAKEST = 0.3;

    private final ControlModel model;
    private final Agent agent;
    private final Belief belief;
    private final Plane plane;
    private final JumpTimer jumps;

    /** The highest speed so far, by the number of controls held. */
    private final double[] fastest = new double[3];

    private @Nullable ControlChoice last;
    private boolean wasWhole;
    private boolean wasTurning;
    private long lastCycle = -2;
    private int heldCycles;
    private Vec3 moved = Vec3.ZERO;
    private double movedAt;
    private double side = 1;
    private int speedingUp;
    private double runUp;
    private Observation advanced;

    SmoothSteering(ControlModel model, Agent agent) {
        this.model = model;
        this.agent = agent;
        belief = agent.belief();
        plane = model.plane;
        jumps = new JumpTimer(agent);
        advanced = belief.now();
    }

    @Override
    public ControlModel model() {
        return model;
    }

    @Override
    public double precision() {
        // A turn lasts a whole cycle, so short steps do not make a tank more precise.
        return 0.75 * perCycle() / (model.turnsToWalk() ? 1 : agent.offer().ticks());
    }

    private double speed() {
        return Math.max(fastest[1], model.stride() / model.best().heldFor());
    }

    /** How far the agent goes in a cycle at full speed. */
    private double perCycle() {
        return speed() * belief.cycleSeconds();
    }

    /** The game seconds for which the agent goes on after the controls are let go. */
    private double coast() {
        return Math.max(model.best().coast(), runUp);
    }

    /** The game seconds after which a press that has moved nothing has met an obstacle. */
    private double reactionTime() {
        return 1.5 * belief.cycleSeconds() + Math.min(1, coast()) / 2;
    }

    @Override
    public boolean hasBumped(Vec3 aim) {
        double gain = advanced.self().position().flatDistanceTo(aim)
                - belief.position().flatDistanceTo(aim);
        boolean isFine = lastCycle != belief.cycle() - 1
                || wasTurning
                || jumps.isJumping()
                || gain > Math.min(agent.body().radius(), speed() / 10) / 3;
        boolean bumped = !isFine && belief.time() - advanced.time() >= Math.max(0.15, reactionTime());
        advanced = isFine || bumped ? belief.now() : advanced;
        return bumped;
    }

    @Override
    public Command toward(Vec3 aim) {
        ControlChoice before = takeInLastMove();
        Vec3 offset = model.offsetAlongControls(aim.minus(belief.position()));
        // From where it would come to rest if it let go now.
        Vec3 left = offset.minus(moved.times(
                Math.min(8, Math.max(model.best().coast() / 3, runUp / 2) / belief.cycleSeconds())));
        wasTurning = false;
        last = plane.length(left) < precision() / 2 || (left.dot(offset) <= 0 && runUp == 0)
                ? null
                : choose(plane.angle(left), before);
        heldCycles = before != null
                        && last != null
                        && before.hold().keySet().equals(last.hold().keySet())
                ? heldCycles + 1
                : 1;
        // Some games move once for each press.
        if (heldCycles > 2 && belief.time() - movedAt > reactionTime() && !wasTurning && !jumps.isJumping()) {
            last = null;
        }
        return command(last == null ? Map.of() : last.hold(), plane.length(left) / perCycle(), aim);
    }

    /** Returns what it held in the last cycle, if it was steering then. */
    private @Nullable ControlChoice takeInLastMove() {
        boolean goesOn = lastCycle == belief.cycle() - 1;
        lastCycle = belief.cycle();
        Vec3 movedBefore = moved;
        moved = plane.project(belief.position().minus(belief.positionBefore()));
        if (!goesOn || wasTurning || moved.flatDistanceTo(Vec3.ZERO) > perCycle() / 20) {
            movedAt = belief.time();
        }
        if (goesOn
                && last != null
                && wasWhole
                && !agent.groundMap().wasTeleported()
                && (coast() == 0 || heldCycles > 1)) {
            correct(last, movedBefore);
        }
        learnInertia(goesOn, movedBefore);
        model.followCamera(belief.now());
        return goesOn ? last : null;
    }

    private void learnInertia(boolean goesOn, Vec3 movedBefore) {
        // A tap is too short to show how long a body takes to speed up, and it takes about as long to stop.
        double gain = moved.flatDistanceTo(Vec3.ZERO) / movedBefore.flatDistanceTo(Vec3.ZERO);
        speedingUp = goesOn
                        && wasWhole
                        && heldCycles > 1
                        && gain > 1.05
                        && Double.isFinite(gain)
                        && isStraightOn(movedBefore)
                ? speedingUp + 1
                : 0;
        runUp = speedingUp > 1 && model.best().inertia() == 0
                ? Math.max(runUp, (speedingUp + 1) * belief.cycleSeconds())
                : runUp;
        // A body that gets to full speed at once had only been sliding off a corner.
        runUp = plane.length(moved) > 0.9 * perCycle() && plane.length(moved.minus(movedBefore)) > 0.9 * perCycle()
                ? 0
                : runUp;
    }

    /** Whether the last two moves went where the controls lead, and so did not slide along a wall. */
    private boolean isStraightOn(Vec3 movedBefore) {
        return last != null
                && last.fit(model, plane.angle(moved)) > 0.98
                && last.fit(model, plane.angle(movedBefore)) > 0.95;
    }

    /** A move at full speed that went another way than expected shows that the directions have turned. */
    private void correct(ControlChoice choice, Vec3 movedBefore) {
        int controls = Math.min(2, choice.hold().size());
        double speed = moved.flatDistanceTo(Vec3.ZERO) / belief.cycleSeconds();
        // It shrinks again, as a speed may have been a boost.
        fastest[controls] = Math.max(fastest[controls] * (speed > 0.8 * fastest[controls] ? 0.998 : 1), speed);
        double inertia = model.best().inertia();
        Vec3 driven = moved.minus(movedBefore.times(inertia)).times(1 / (1 - inertia));
        // A wall bends a move too, but it also slows it.
        double share = plane.length(driven) / belief.cycleSeconds() / Math.max(fastest[controls], speed());
        boolean lags = runUp > 0 && Math.abs(Plane.turn(plane.angle(movedBefore), plane.angle(moved))) > 0.08;
        if (!plane.upright()
                && !model.turnsToWalk()
                && !lags
                && Math.abs(share - 1)
                        <= (!agent.offer().has(Capability.LOCK_STEP) ? 0.05 : inertia > 0 ? 0.02 : 0.005)) {
            model.correctBy(Plane.turn(choice.angle() + model.rotation, plane.angle(driven)), belief.time());
        }
    }

    private @Nullable ControlChoice choose(double wanted, @Nullable ControlChoice before) {
        if (model.turnsToWalk()) {
            return turnAndGo(wanted);
        }
        double off = before == null ? Math.PI : Plane.turn(before.angle() + model.rotation, wanted);
        ControlChoice best = ControlChoice.best(model, wanted);
        if (Math.abs(off) < 0.4 && !plane.upright() && plane.length(moved) < perCycle() / 20) {
            // Eight directions cannot follow a route exactly, so a corner may catch the agent. A slanting push slides
            // off it.
            side = Math.abs(off) > 0.01 ? Math.signum(off) : -side;
            return ControlChoice.best(model, wanted - off + side * Math.PI / 4);
        }
        // A body with inertia shows where the controls lead only if they are held for a while.
        if (Math.abs(off) < 0.45 && coast() > 0 && best.fit(model, wanted) < 0.9999) {
            return before;
        }
        return best.fit(model, wanted) > 0.1 ? best : null;
    }

    private ControlChoice turnAndGo(double wanted) {
        ToDoubleFunction<ControlModel.Mover> offFacing = mover -> Plane.turn(
                angleOf(mover.trial().facing()), plane.angle(mover.trial().moved()));
        ControlModel.Mover forward = Collections.min(
                model.movers, Comparator.comparingDouble(mover -> Math.abs(offFacing.applyAsDouble(mover))));
        double course = angleOf(belief.now().self().facing()) + offFacing.applyAsDouble(forward);
        double error = Plane.turn(course, wanted);
        Map<String, Double> hold = new HashMap<>(model.turnBy(error, belief.cycleSeconds()));
        wasTurning = Math.abs(error) >= ON_COURSE && !hold.isEmpty();
        if (!wasTurning) {
            hold.putAll(forward.input().held(1));
        }
        return new ControlChoice(hold, course);
    }

    private double angleOf(@Nullable Vec3 facing) {
        return facing == null ? 0 : plane.angle(facing);
    }

    /** @param share how much of a whole cycle's move is left to go */
    private Command command(Map<String, Double> controls, double share, Vec3 aim) {
        Map<String, Double> hold = new HashMap<>(controls);
        int all = agent.offer().ticks();
        boolean turns = model.turners.stream()
                .anyMatch(turner -> hold.containsKey(turner.input().control().name()));
        boolean shortens = share < 1 && !turns && (runUp == 0 || share < 0.3);
        if (shortens && all == 1) {
            agent.offer().controls().stream()
                    .filter(control -> control.kind() == Control.Kind.AXIS)
                    .forEach(axis -> hold.computeIfPresent(
                            axis.name(),
                            (name, value) -> Math.round(value * Math.max(WEAKEST, share) * 1000) / 1000.0));
        }
        wasWhole = !shortens && !turns;
        hold.putAll(jumps.held(aim, belief.time() - movedAt >= reactionTime()));
        int ticks = shortens && !jumps.isJumping() ? ShortPress.ticks(share, all) : 0;
        return hold.isEmpty() ? Command.IDLE : new Command.Input(hold, ticks, aim);
    }
}
