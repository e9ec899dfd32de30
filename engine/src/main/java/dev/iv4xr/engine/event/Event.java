package dev.iv4xr.engine.event;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One item of a test's event stream. If the game starts at all, the samples and happenings come between a {@link EpisodeStarted}
 * and an {@link SceneEnded}. The rest may come at any time. A method may add events of its own, as records, so that
 * secrets can be masked in them.
 */
public interface Event {

    /** One that belongs to a cycle. */
    interface Timed extends Event {
        Moment moment();

        Timed at(Moment other);
    }

    /**
     * @param columns the names of the values in each {@link Sample}
     * @param mapped the numbers of those that get a heatmap of their own
     */
    record EpisodeStarted(Arena arena, List<String> columns, List<Integer> mapped) implements Event {}

    /**
     * The state at the start of a cycle, and what the agent then did. The last sample has no action.
     *
     * @param values one for each trace column; null where it is about an entity not yet seen
     */
    record Sample(Moment moment, Vec3 position, String goal, String action, List<@Nullable Object> values)
            implements Timed {
        /** The columns that every trace has, whose names no other may take. */
        public static final List<String> FIXED_COLUMNS =
                List.of("cycle", "time", "agent", "x", "y", "z", "goal", "action");

        @Override
        public Sample at(Moment other) {
            return new Sample(other, position, goal, action, values);
        }
    }

    /**
     * @param depth of a goal, how many others it lies within
     * @param source of a goal, its place in the spec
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
     * An agent is in a scene, from its next {@link Exchange} and {@link Sample} on.
     *
     * @param scene what reports call it; empty for the first of a game that names none
     */
    record SceneEntered(Moment moment, String scene, Layout layout) implements Timed {
        @Override
        public SceneEntered at(Moment other) {
            return new SceneEntered(other, scene, layout);
        }

        /** What stands for the scene if the test is interrupted, and so never tells what it knew. */
        public SceneEnded unexplored() {
            return new SceneEnded(scene, List.of(), layout instanceof Mesh mesh ? mesh : Mesh.ofQuads(List.of(), 0));
        }
    }

    /** All that was known of a scene's entities and ground, when an agent left it or the test ended. */
    record SceneEnded(String scene, List<Entity> entities, Mesh ground) implements Event {
        /** How many of a test's scenes get a map. A game may generate them without end. */
        public static final int MOST_SCENES = 50;

        /** With what a later visit adds. */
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
     * An agent has solved a quest.
     *
     * @param interactions how many of its latest interactions that took
     * @param candidates the moves that may do, from the boldest guess to all that it did
     * @param likeliest the draft to trust if none can be tried out
     * @param condition null if it was to reach the entity
     */
    record Solved(
            String agent,
            int interactions,
            List<List<SolutionStep>> candidates,
            List<SolutionStep> likeliest,
            String entity,
            @Nullable String condition)
            implements Event {}

    /** @param within how near to go to the entity; null to use it */
    record SolutionStep(String entity, @Nullable Double within) {}

    /**
     * A whole file of text, such as a spec that the test has written.
     *
     * @param key what results.json calls it
     */
    record Document(@Unmasked String key, @Unmasked String file, String text) implements Event {}

    /** A line that the game wrote. */
    record Log(String line) implements Event {}

    /** @param key what results.json calls it; empty if it is not listed there */
    record Picture(@Unmasked String key, @Unmasked String file, byte[] png) implements Event {}

    /**
     * What an agent sent, and what it then learned. The first of a world comes before any command.
     *
     * @param moment that of the reply
     * @param changed the entities that are new or not as they were believed to be
     */
    record Exchange(
            Moment moment, @Nullable Command command, Session.Reply reply, List<Entity> changed, List<String> removed)
            implements Timed {
        @Override
        public Exchange at(Moment other) {
            return new Exchange(other, command, reply, changed, removed);
        }

        /** Without the entities and cells in view, which no reporter reads, and which would fill the memory if kept. */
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

    /** The game broke over these commands, each by its agent's id. */
    record GameFault(Map<String, Command> commands, Failure.Kind kind) implements Event {}

    /** What the test has and has not covered of a scene's ground. */
    record GroundCovered(String scene, Grid squares, Set<Grid.Cell> all, Set<Grid.Cell> seen, Set<Grid.Cell> walked)
            implements Event {}

    /** The test goes on in a fresh world, and its cycles and time count on. */
    record WorldReset(Moment moment, String label) implements Event {}

    /**
     * @param sut how to start the test's game again, as plain maps and lists in the terms of a spec
     * @param test its id
     * @param spec the file that the paths of the sut are relative to
     */
    record TestOrigin(long seed, Object sut, String test, Path spec) implements Event {}

    /**
     * A bug has been met, for the first time or again. The test's result has the last word, if it gets one.
     *
     * @param number the same each time for one bug, counted from 1
     */
    record BugFound(int number, Finding finding) implements Event {}

    /** A check has failed the test, which goes on. */
    record SoftFailure(Failure failure) implements Event {}

    /** @param time game seconds */
    record Moment(long cycle, double time, String agent) {}

    /** What an {@link AgentEvent} is about. A method may add kinds of its own. */
    final class Kind {
        public static final Kind GOAL = new Kind("goal");
        public static final Kind VERDICT = new Kind("verdict");
        /** Why a must-fail has passed. */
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
