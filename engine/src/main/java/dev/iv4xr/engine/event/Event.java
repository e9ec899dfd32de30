package dev.iv4xr.engine.event;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One item of a test's event stream. If the game starts at all, samples and agent events come between an {@link
 * EpisodeStarted} and a {@link SceneEnded}. The rest may come at any time. A testing method may add events of its own;
 * they must be records, so that secrets can be masked in them.
 */
public interface Event {

    /** An event that belongs to a cycle. */
    interface Timed extends Event {
        Moment moment();

        Timed at(Moment other);
    }

    /**
     * @param columns the names of the values in each {@link Sample}
     * @param mapped the indices of the columns that get a heatmap of their own
     */
    record EpisodeStarted(Arena arena, List<String> columns, List<Integer> mapped) implements Event {}

    /**
     * The state at the start of a cycle, and what the agent then did. The last sample has no action.
     *
     * @param values one for each trace column; null where the column refers to an entity not yet seen
     */
    record Sample(Moment moment, Vec3 position, String goal, String action, List<@Nullable Object> values)
            implements Timed {
        /** The columns that every trace has. A spec may not reuse their names. */
        public static final List<String> FIXED_COLUMNS =
                List.of("cycle", "time", "agent", "x", "y", "z", "goal", "action");

        @Override
        public Sample at(Moment other) {
            return new Sample(other, position, goal, action, values);
        }
    }

    /**
     * @param depth for a goal, the number of enclosing goals
     * @param source for a goal, its place in the spec
     */
    record AgentEvent(
            Moment moment,
            Kind kind,
            String name,
            String detail,
            int depth,
            @Nullable Source source) implements Timed {
        public AgentEvent(Moment moment, Kind kind, String name, String detail) {
            this(moment, kind, name, detail, 0, null);
        }

        @Override
        public AgentEvent at(Moment other) {
            return new AgentEvent(other, kind, name, detail, depth, source);
        }
    }

    /**
     * An agent has entered a scene. Its following {@link Exchange}s and {@link Sample}s belong to that scene.
     *
     * @param scene the name in reports; empty for the first scene of a game that names none
     */
    record SceneEntered(Moment moment, String scene, Layout layout, Space space, Body body) implements Timed {
        @Override
        public SceneEntered at(Moment other) {
            return new SceneEntered(other, scene, layout, space, body);
        }

        /** A stand-in for the end of the scene, in case the test is interrupted before it reports one. */
        public SceneEnded unexplored() {
            return new SceneEnded(scene, List.of(), layout instanceof Mesh mesh ? mesh : Mesh.ofQuads(List.of(), 0));
        }
    }

    /** All that was known of a scene's entities and ground, when an agent left it or the test ended. */
    record SceneEnded(String scene, List<Entity> entities, Mesh ground) implements Event {
        /** How many of a test's scenes get a map. A game may generate them without end. */
        public static final int MAX_SCENES = 50;

        /** Merges in what a later visit to the scene found. */
        public SceneEnded then(SceneEnded later) {
            Map<String, Entity> all = new LinkedHashMap<>();
            Stream.concat(entities.stream(), later.entities.stream()).forEach(entity -> all.put(entity.id(), entity));
            return new SceneEnded(
                    scene,
                    List.copyOf(all.values()),
                    later.ground.triangles() > ground.triangles() ? later.ground : ground);
        }
    }

    /**
     * A {@code solve} step has succeeded.
     *
     * @param interactions how many interactions it made, which are the agent's latest
     * @param candidates sequences of steps that may solve it, from the shortest guess to everything that the agent did
     * @param likeliest the candidate to use if none can be validated in the game
     * @param entity null if the condition is not about one entity
     * @param condition null if the goal was to reach the entity
     */
    record Solved(
            int interactions,
            List<List<SolutionStep>> candidates,
            List<SolutionStep> likeliest,
            @Nullable String entity,
            @Nullable String condition)
            implements Event {}

    /** @param within how near to go to the entity; null to use it */
    record SolutionStep(String entity, @Nullable Double within) {}

    /**
     * A text file for the test's results, such as a generated spec.
     *
     * @param key its name in results.json
     */
    record Document(@Unmasked String key, @Unmasked String file, String text) implements Event {}

    /** A line that the game wrote. */
    record Log(String line) implements Event {}

    /** @param key its name in results.json; empty if it is not listed there */
    record Picture(@Unmasked String key, @Unmasked String file, byte[] png) implements Event {}

    /**
     * A command that an agent sent, and the game's reply. The first exchange in a world has no command.
     *
     * @param moment when the reply came
     * @param changed the entities that are new or have changed
     */
    record Exchange(
            Moment moment, @Nullable Command command, Session.Reply reply, List<Entity> changed, List<String> removed)
            implements Timed {
        @Override
        public Exchange at(Moment other) {
            return new Exchange(other, command, reply, changed, removed);
        }

        /** A copy without the entities and cells in view, which no reporter reads and which would fill the memory. */
        public Exchange withoutView() {
            Observation view = reply.observation();
            return new Exchange(
                    moment,
                    command,
                    new Session.Reply(reply.outcome(), view.seeing(view.self(), List.of(), Set.of(), Cells.NONE)),
                    changed,
                    removed);
        }
    }

    /**
     * The game exited, crashed or hung while it ran these commands, which are keyed by agent id.
     *
     * @param exitCode empty unless it is known to have ended by itself
     */
    record GameFault(Map<String, Command> commands, Failure.Kind kind, OptionalInt exitCode) implements Event {}

    /** What the test has and has not covered of a scene's ground. */
    record GroundCovered(String scene, Grid squares, Set<Grid.Cell> all, Set<Grid.Cell> seen, Set<Grid.Cell> walked)
            implements Event {}

    /**
     * The ground that the plays of a search have stood on.
     *
     * @param scene the name in reports
     * @param size how far apart the points are
     */
    record GroundReached(String scene, double size, List<Vec3> points) implements Event {}

    /** What a search is doing, for the console. */
    record SearchProgress(String text) implements Event {}

    /** The play so far is given up, and the test starts again in a fresh world. Only the last play counts. */
    record PlayDiscarded() implements Event {}

    /** The test continues in a fresh world. Its cycles and time keep counting. */
    record WorldReset() implements Event {}

    /**
     * @param sut how to start the test's game again, as plain maps and lists in the terms of a spec
     * @param test its id
     * @param spec the file that the paths of the sut are relative to
     */
    record TestOrigin(long seed, Object sut, String test, Path spec) implements Event {}

    /**
     * A bug has occurred, for the first time or again. The findings in the test's result supersede these events.
     *
     * @param number the same each time for one bug, counted from 1
     */
    record BugFound(int number, Finding finding) implements Event {}

    /** A soft check has failed. The test continues, and will fail at its end. */
    record SoftFailure(Failure failure) implements Event {}

    /** @param time game seconds */
    record Moment(long cycle, double time, String agent) {}

    /** What an {@link AgentEvent} is about. A method may add kinds of its own. */
    final class Kind {
        public static final Kind GOAL = new Kind("goal");
        public static final Kind VERDICT = new Kind("verdict");
        /** The reason why a {@code must-fail} step has passed. */
        public static final Kind EVIDENCE = new Kind("evidence");
        /** Another scene or phase has begun. */
        public static final Kind SCENE = new Kind("scene");

        public static final Kind INTERACTION = new Kind("interaction");
        public static final Kind MESSAGE = new Kind("message");
        public static final Kind COVERAGE = new Kind("coverage");
        public static final Kind WARNING = new Kind("warning");

        private final String label;

        public Kind(String label) {
            this.label = label;
        }

        /** Its name in events.csv. */
        @Override
        public String toString() {
            return label;
        }
    }
}
