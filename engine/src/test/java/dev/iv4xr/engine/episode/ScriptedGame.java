package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.GoalFrame;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Mailbox;
import dev.iv4xr.engine.agent.TestTotals;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A game with no ground, in which the agents A, B and C see what a test shows them. A cycle takes half a second. */
public final class ScriptedGame implements Session {
    private static final List<String> AGENTS = List.of("A", "B", "C");

    public final List<Event> events = new ArrayList<>();
    public final List<Map<String, Command>> commands = new ArrayList<>();
    final Map<String, Object> world = new HashMap<>();
    public final Set<String> gone = new HashSet<>();
    public final Set<String> dead = new HashSet<>();
    public Function<Command, Outcome> answer = command -> Outcome.DONE;
    public Vec3 feet = Vec3.ZERO;
    int cycle;

    private final Map<String, List<Entity>> views = new HashMap<>();
    private final Map<Integer, Runnable> cues = new HashMap<>();

    public static Entity thing(String id, Map<String, Object> properties, Role... roles) {
        return new Entity(id, "Thing", Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(roles), properties, List.of());
    }

    public static Entity door(boolean open) {
        return thing("door", Map.of("open", open));
    }

    public static Command.Custom custom(String name, boolean interaction) {
        return new Command.Custom(new ActionType(name, List.of(), interaction, ""), Arguments.NONE);
    }

    /** From now on, this is all that the agent sees. */
    public ScriptedGame show(String agent, Entity... entities) {
        views.put(agent, List.of(entities));
        return this;
    }

    /** Does something just before that cycle is observed. */
    public ScriptedGame at(int when, Runnable change) {
        cues.put(when, change);
        return this;
    }

    public TestResult play(Goal goal) {
        return play(EpisodeBuilder.of(goal));
    }

    public TestResult play(EpisodeBuilder episode) {
        return episode.play(this, events::add);
    }

    /** The root scope of agent A, for a test that needs no episode. */
    public GoalScope scope(TestTotals totals) {
        Agent agent = new Agent(
                null, Offer.NONE, arena(), observe("A"), 1, totals, new Mailbox("A", null, new ArrayList<>()));
        return GoalScope.of(agent, GoalFrame.root("", null));
    }

    public GoalScope scope() {
        return scope(new TestTotals(events::add));
    }

    /** Plays one cycle for such a scope, and returns whether it may have changed the world. */
    public boolean advance(GoalScope scope, Command command) {
        return scope.agent().perceive(command, step(Map.of("A", command)).get("A"));
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Formats each event as its cycle, agent, name and detail. */
    public List<String> agentEvents(Event.Kind kind) {
        return events(Event.AgentEvent.class).stream()
                .filter(event -> event.kind() == kind)
                .map(event -> "%d %s %s %s"
                        .formatted(event.moment().cycle(), event.moment().agent(), event.name(), event.detail()))
                .toList();
    }

    /** What the trace says that the agent did in each cycle. */
    public List<String> actions(String agent) {
        return events(Event.Sample.class).stream()
                .filter(sample -> sample.moment().agent().equals(agent)
                        && !sample.action().isEmpty())
                .map(Event.Sample::action)
                .toList();
    }

    @Override
    public Arena arena() {
        return new Arena(AGENTS, new Body(0.25, 1.8, 1.5, 10, 1, 3, 0.02), Layout.NONE);
    }

    /** The world is already ten seconds old when the test begins. */
    @Override
    public Observation observe(String agent) {
        return new Observation(
                10 + cycle / 2.0,
                new Entity(agent, "agent", feet, new Box(feet, feet), Set.of(), Map.of(), List.of()),
                !dead.contains(agent),
                Map.copyOf(world),
                views.getOrDefault(agent, List.of()),
                Set.copyOf(gone));
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> given) {
        if (cycle > 2000) {
            throw new AssertionError("the test does not end");
        }
        commands.add(given);
        cues.getOrDefault(++cycle, () -> {}).run();
        Map<String, Reply> replies = new LinkedHashMap<>();
        given.forEach((agent, command) -> replies.put(agent, new Reply(answer.apply(command), observe(agent))));
        return replies;
    }
}
