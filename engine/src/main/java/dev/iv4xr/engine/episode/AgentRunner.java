package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.BlockingWait;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one agent's goal during an episode. */
final class AgentRunner {
    final AgentAssignment assignment;
    final Agent agent;
    final GoalScope root;
    /** False for a mock that is not in the game. */
    final boolean hasBody;

    final TraceSampler sampler;
    private final Goal goal;
    private @Nullable GoalAttempt attempt;
    private GoalStatus.@Nullable Acting acting;
    private boolean done;
    private @Nullable String announced;
    private String scene = "";
    private Phase phase = Phase.PLAYING;

    AgentRunner(AgentAssignment assignment, GoalScope root, boolean hasBody, Goal goal, Map<String, Expression> trace) {
        this.assignment = assignment;
        this.root = root;
        this.hasBody = hasBody;
        this.goal = goal;
        agent = root.agent();
        sampler = new TraceSampler(trace, root);
    }

    /** What a mock without a body perceives: only the time and the world's properties. */
    static Observation viewWithoutBody(String id, Observation other) {
        Entity self = new Entity(id, "Mock", Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(), Map.of(), List.of());
        return new Observation(
                other.time(),
                self,
                true,
                other.world(),
                List.of(),
                Set.of(),
                Cells.NONE,
                other.scene(),
                other.phase(),
                true);
    }

    /**
     * Runs its goal up to the next action.
     *
     * @throws TestHaltException if the goal fails
     */
    void think() {
        agent.mailbox().hasNewMessages();
        if (done) {
            return;
        }
        attempt = attempt == null ? goal.start(root) : attempt;
        GoalStatus status = attempt.tick();
        if (status instanceof GoalStatus.Failed failed) {
            throw new TestHaltException(failed.failure());
        }
        acting = status instanceof GoalStatus.Acting next ? next : null;
        done = acting == null;
        if (acting == null) {
            agent.mailbox().close();
        } else if (!hasBody && !acting.command().equals(Command.IDLE)) {
            throw new TestHaltException(acting.scope()
                    .failure(
                            Failure.Kind.GOAL,
                            "the mock '" + assignment.agent() + "' is no agent of the game, so it cannot act in it"));
        } else {
            FailOnDeath.requireAlive(acting.scope());
        }
    }

    /** Emits events if the agent's scene or the game's phase has changed. */
    void announceScene(Consumer<Event> events) {
        Observation now = agent.belief().now();
        if (now.isInScene() && !agent.scene().equals(announced)) {
            announced = agent.scene();
            events.accept(new Event.SceneEntered(
                    agent.log().moment(),
                    announced,
                    agent.arena().layout(),
                    agent.arena().space(),
                    agent.body()));
        }
        String name = now.scene().isEmpty() ? agent.scene() : now.scene();
        Phase current = agent.belief().isLoading() ? Phase.LOADING : now.phase();
        if (!name.equals(scene) || current != phase) {
            scene = name;
            phase = current;
            agent.log().report(Event.Kind.SCENE, name, current.label());
        }
    }

    boolean isDone() {
        return done;
    }

    /** The action for this cycle. Once its goal has succeeded, the agent stands still. */
    GoalStatus.Acting acting() {
        return acting == null ? GoalStatus.Acting.idle(root) : acting;
    }

    /** Whether the agent is waiting for a message, and one has arrived since it last checked. */
    boolean hasNews() {
        return acting != null && acting.awaits() != null && agent.mailbox().hasNewMessages();
    }

    /** What the agent is waiting for, if only another agent can end the wait. */
    Optional<String> blockedOn() {
        return Optional.ofNullable(acting)
                .map(GoalStatus.Acting::awaits)
                .filter(wait -> wait.exit() != BlockingWait.Exit.OPEN)
                .map(BlockingWait::what);
    }
}
