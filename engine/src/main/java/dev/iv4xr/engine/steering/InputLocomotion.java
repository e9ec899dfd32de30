package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.ability.WalkingLocomotion;
import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Movement;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Walks with a player's own input, in a game that does not obey {@code move} or has no layout for it. It first finds out by trials how the agent
 * is moved. Then it follows the game's layout if there is one, and otherwise feels its way.
 */
public final class InputLocomotion extends WalkingLocomotion {
    private final FallTimer fall = new FallTimer();
    private @Nullable SteeringChooser chooser;
    private @Nullable UnmappedGround ground;
    private int scene;

    @Override
    public int cost() {
        return 10;
    }

    @Override
    public boolean suits(Offer offer) {
        return offer.isPlayedOnScreen();
    }

    @Override
    public boolean isAvailable(Agent agent) {
        return suits(agent.offer())
                && !(agent.offer().obeysMove() && agent.groundMap().hasLayout());
    }

    @Override
    public double precision() {
        Steering steering = chooser == null ? null : chooser.chosen();
        return steering == null ? 0 : steering.precision();
    }

    /** The controls may do something else in each scene. */
    private SteeringChooser chooser(Agent agent) {
        if (chooser == null || scene != agent.belief().scene()) {
            scene = agent.belief().scene();
            chooser = new SteeringChooser(agent);
            ground = null;
        }
        return chooser;
    }

    private UnmappedGround ground(ControlSteering steering, Agent agent) {
        ground = ground == null ? new UnmappedGround(steering, this::stepToward, agent) : ground;
        return ground;
    }

    @Override
    public Movement moveTo(Supplier<NavigationTarget> target, GoalScope scope) {
        return afterTrials(scope, () -> target.get().point(), steering -> {
            boolean mapped = scope.groundMap().hasLayout();
            if (steering instanceof PointerSteering) {
                // Such a game finds its own routes.
                Movement direct = new StraightWalk(scope, steering, target);
                return mapped ? orElse(direct, super.moveTo(target, scope)) : direct;
            }
            if (mapped) {
                return super.moveTo(target, scope);
            }
            return steering instanceof ControlSteering controls
                            && !controls.model().plane.upright()
                    ? ground(controls, scope.agent()).moveTo(target, scope)
                    : new StraightWalk(scope, steering, target);
        });
    }

    private static Movement orElse(Movement first, Movement second) {
        boolean[] failed = {false};
        return () -> {
            Movement.Step step = failed[0] ? null : first.next();
            failed[0] = step == null || step instanceof Movement.GaveUp;
            return step == null || failed[0] ? second.next() : step;
        };
    }

    @Override
    public Movement lookFor(Entity entity, GoalScope scope) {
        if (scope.groundMap().hasLayout()) {
            return afterTrials(scope, entity::position, steering -> super.lookFor(entity, scope));
        }
        Movement approach = moveTo(() -> NavigationTarget.nextTo(entity, scope.body()), scope);
        return orElse(
                () -> {
                    Movement.Step step = approach.next();
                    return step instanceof Movement.Arrived ? new Movement.GaveUp("it has moved on") : step;
                },
                explore(anywhere -> true, scope));
    }

    @Override
    public Movement explore(Predicate<Vec3> wanted, GoalScope scope) {
        return afterTrials(
                scope, () -> scope.belief().position().plus(4 * scope.body().radius(), 0, 0), steering -> {
                    if (scope.groundMap().hasLayout()) {
                        return super.explore(wanted, scope);
                    }
                    return steering instanceof ControlSteering controls
                                    && !controls.model().plane.upright()
                            ? ground(controls, scope.agent()).explore(wanted, scope)
                            : new SweepWalk(scope, steering);
                });
    }

    @Override
    public Movement face(Supplier<Vec3> point, GoalScope scope) {
        Movement stepping = afterTrials(scope, point, steering -> super.face(point, scope));
        SteeringChooser current = chooser(scope.agent());
        return current.model().plane.upright() ? stepping : orElse(new TurnOnTheSpot(scope, current, point), stepping);
    }

    /** A movement that begins once the way to steer is known, and again in each new scene. */
    private Movement afterTrials(GoalScope scope, Supplier<Vec3> aim, Function<Steering, Movement> begin) {
        return new Movement() {
            private @Nullable SteeringChooser begunWith;
            private @Nullable Movement movement;

            @Override
            public Step next() {
                if (scope.belief().isOutOfPlay() && movement == null && (chooser == null || chooser.chosen() == null)) {
                    chooser = null;
                    return new Stuck("the game is not being played");
                }
                if (fall.isEndless(scope.belief(), aim.get())) {
                    return new GaveUp("the agent is falling without end, and is now at "
                            + scope.show(scope.belief().position()));
                }
                SteeringChooser current = chooser(scope.agent());
                Command trial = current.next(aim.get());
                Steering steering = current.chosen();
                if (trial != null) {
                    return new Next(trial);
                }
                if (steering == null) {
                    // The player may be held still just now, as in a dialogue, so the next movement tries again.
                    chooser = null;
                    return new GaveUp(
                            "no control or click that the agent tried moves it; if the game must be started first, add those steps");
                }
                if (movement == null || !current.equals(begunWith)) {
                    begunWith = current;
                    movement = begin.apply(steering);
                }
                scope.groundMap().tolerate(steering.precision());
                Step step = movement.next();
                return step instanceof GaveUp gaveUp && scope.belief().isOutOfPlay()
                        ? new Stuck(gaveUp.reason())
                        : step;
            }
        };
    }

    @Override
    public Command stepToward(Vec3 point, GoalScope scope) {
        SteeringChooser current = chooser(scope.agent());
        current.widen(point);
        Command trial = current.next(point);
        Steering steering = current.chosen();
        return trial != null ? trial : steering == null ? Command.IDLE : steering.toward(point);
    }

    @Override
    public Optional<Command> unstick(GoalScope scope) {
        return scope.groundMap().hasLayout() ? super.unstick(scope) : Optional.empty();
    }
}
