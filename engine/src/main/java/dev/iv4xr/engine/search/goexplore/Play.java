package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.search.PathStep;
import dev.iv4xr.engine.search.Transition;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One play of a search, from a state onward. As a {@link Transition} it stands for its latest step. */
final class Play implements Transition {
    private final SearchSpace space;
    private final Simulator simulator;
    private final boolean hasGravity;
    private final Map<FactTable.Variable, Double> changedAt = new HashMap<>();
    private State state;
    private Memory memory;
    private Observation before;
    private Observation now;
    private @Nullable GoalScope scope;
    private boolean isScopeCurrent;

    Play(SearchSpace space, Simulator simulator, State from, boolean hasGravity) {
        this.space = space;
        this.simulator = simulator;
        this.hasGravity = hasGravity;
        state = from;
        memory = from.memory;
        now = simulator.returnTo(from);
        before = now;
    }

    State state() {
        return state;
    }

    /** @throws BrokenPlayException if the game exits, crashes or hangs */
    State advance(Command command, int cycles) {
        Observation next;
        try {
            next = simulator.step(command, cycles);
        } catch (GameException fault) {
            List<PathStep> path = new ArrayList<>(state.path());
            path.add(new PathStep(command, cycles, state.position()));
            throw new BrokenPlayException(fault, path);
        }
        if (scope != null && !isScopeCurrent) {
            scope = null;
        }
        isScopeCurrent = false;
        before = now;
        now = next;
        memory = space.facts().after(memory, this, command.equals(Command.IDLE), changedAt);
        Vec3 feet =
                now.isInScene() && now.self().position().isFinite() ? now.self().position() : state.position();
        boolean grounded = isGrounded();
        double falling = grounded || feet.y() >= state.position().y() ? 0 : state.falling + now.time() - before.time();
        state = new State(
                state,
                new PathStep(command, cycles, feet),
                now.scene(),
                grounded,
                falling,
                memory,
                state.progress.after(this));
        simulator.arrivedAt(state);
        return state;
    }

    private boolean isGrounded() {
        if (!hasGravity || !now.isInScene() || now.grounded() != null) {
            return now.isInScene() && (!hasGravity || Objects.equals(now.grounded(), true));
        }
        double tolerance = space.body().radius() / 50;
        double rise = now.self().position().y() - before.self().position().y();
        Vec3 velocity = now.self().velocity();
        if (velocity != null && velocity.y() == 0) {
            return true;
        }
        // At the top of a jump the height may be the same twice, but not the speed.
        boolean isLevel = Math.abs(rise) < tolerance
                && (velocity == null
                        || velocity.y()
                                == Objects.requireNonNullElse(before.self().velocity(), velocity)
                                        .y());
        return isLevel || isCarried();
    }

    /** Whether the agent stands on an entity that moves. */
    boolean isCarried() {
        Entity platform = space.facts().nearestPlatform(now, space.body().radius());
        return platform != null
                && Math.abs(platform.bounds().max().y() - now.self().position().y())
                        < space.body().radius() / 2;
    }

    /** Whether the agent has died or the game is over. */
    boolean hasEnded() {
        return isFatal()
                || now.phase() == Phase.WON
                || Objects.equals(now.world().get("gameOver"), true)
                || !now.self().position().isFinite();
    }

    boolean isFatal() {
        return !now.alive() || now.phase() == Phase.LOST;
    }

    boolean isPaused() {
        return Belief.isPaused(now);
    }

    @Override
    public Observation before() {
        return before;
    }

    @Override
    public Observation now() {
        return now;
    }

    @Override
    public Set<String> gone() {
        return memory.gone();
    }

    @Override
    public boolean isAbsent(Entity entity) {
        return space.offer().has(Capability.CENSUS)
                && simulator.census(entity.type()).stream()
                        .noneMatch(other -> other.id().equals(entity.id()));
    }

    @Override
    public GoalScope scope() {
        if (scope == null) {
            scope = space.start().imagine(now, memory.changed().values(), memory.gone());
        } else if (!isScopeCurrent) {
            scope.agent()
                    .perceive(
                            Command.IDLE,
                            new Session.Reply(
                                    Outcome.DONE, now.seeing(now.self(), now.entities(), memory.gone(), Cells.NONE)));
        }
        isScopeCurrent = true;
        return scope;
    }
}
