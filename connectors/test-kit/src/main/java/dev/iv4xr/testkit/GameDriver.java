package dev.iv4xr.testkit;

import dev.iv4xr.engine.conformance.CheckedViews;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Session.Reply;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays a running game's first agent through the connector API. It finds no routes: every walk is straight. */
public final class GameDriver implements AutoCloseable {
    static final int MAX_CYCLES = 300;

    private final GameFixture fixture;
    private final Game game;
    private Session session;
    private Observation view;

    GameDriver(GameFixture fixture, Game game) {
        this.fixture = fixture;
        this.game = game;
        try {
            session = open(1);
            view = session.observe(agent());
        } catch (RuntimeException e) {
            game.close();
            throw e;
        }
    }

    private Session open(long seed) {
        return game.open(fixture.argumentsFor(offer()), seed);
    }

    /** Opens a new world in the same game, as the runner does for the next test. */
    public void reset(long seed) {
        session.close();
        session = open(seed);
        observe();
    }

    public Game game() {
        return game;
    }

    public Session session() {
        return session;
    }

    public Offer offer() {
        return game.offer().orElseGet(fixture.connector()::offer);
    }

    public String agent() {
        List<String> agents = session.arena().agents();
        if (agents.isEmpty()) {
            throw new IllegalStateException("the test kit needs an arena that lists its agents");
        }
        return agents.get(0);
    }

    /** Returns the latest observation, without asking the game. */
    public Observation view() {
        return view;
    }

    public Observation observe() {
        view = session.observe(agent());
        return view;
    }

    public Vec3 position() {
        return view.self().position();
    }

    /** Returns the entities of the latest observation, with their children at any depth. */
    public List<Entity> entities() {
        return view.entities().stream().flatMap(GameDriver::withChildren).toList();
    }

    private static Stream<Entity> withChildren(Entity entity) {
        return Stream.concat(Stream.of(entity), entity.children().stream().flatMap(GameDriver::withChildren));
    }

    /** @throws AssertionError if the entity is not in view */
    public Entity entity(String id) {
        return entities().stream()
                .filter(entity -> entity.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new AssertionError("'" + id + "' is not in view; the nearest ids are "
                        + Names.nearest(id, entities().stream().map(Entity::id).toList(), 3)));
    }

    public Outcome step(Command command) {
        return take(session.step(Map.of(agent(), command)));
    }

    /** Idles or holds controls for several cycles, in one step. */
    public Outcome step(Command command, int cycles) {
        return take(session.step(Map.of(agent(), command), cycles));
    }

    private Outcome take(Map<String, Reply> replies) {
        Reply reply = replies.get(agent());
        if (reply == null) {
            throw new AssertionError("a step must give a reply for '" + agent() + "'");
        }
        view = reply.observation();
        return reply.outcome();
    }

    public void idle(int cycles) {
        for (int i = 0; i < cycles; i++) {
            step(Command.IDLE);
        }
    }

    /** Idles until the agent is in a scene that has finished loading, or a menu shows. */
    public void awaitScene() {
        if (!CheckedViews.isReady(view)) {
            repeatUntil(Command.IDLE, () -> CheckedViews.isReady(view), "the agent did not enter a scene");
            session.describe();
        }
    }

    /** Whether the agent can be told to walk here and now. */
    boolean obeysMove() {
        return offer().navigates()
                && offer().obeysMove()
                && view.hasBody()
                && view.phase() != Phase.MENU
                && !session.arena().layout().equals(Layout.NONE);
    }

    /** Holds these controls fully for one cycle. */
    public void press(String... controls) {
        step(new Command.Input(Stream.of(controls).collect(Collectors.toMap(name -> name, name -> 1.0))));
    }

    public Outcome click(String widget) {
        return step(new Command.Click(widget));
    }

    /** @throws AssertionError if the agent does not get that near in 300 cycles */
    public void walkTo(Vec3 target, double within) {
        repeatUntil(
                new Command.Move(target),
                () -> position().flatDistanceTo(target) <= within,
                "the agent did not get to " + target);
    }

    private void repeatUntil(Command command, BooleanSupplier done, String failure) {
        for (int cycle = 0; !done.getAsBoolean(); cycle++) {
            if (cycle == MAX_CYCLES) {
                throw new AssertionError(failure + " in " + MAX_CYCLES + " cycles; it is at " + position());
            }
            step(command);
        }
    }

    /** Walks into reach of an entity that is in view, if the game obeys a move, and stops there. */
    public void approach(String id) {
        if (obeysMove()) {
            walkTo(entity(id).position(), 0.9 * session.arena().body().reach());
            idle(1);
        }
    }

    public Outcome use(String id) {
        return step(new Command.Use(id));
    }

    /** Performs one of the game's actions, with defaults for the arguments that are not given. */
    public Outcome act(String name, Map<String, Object> arguments) {
        ActionType type = offer().actions().stream()
                .filter(action -> action.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the game declares no action '" + name + "'"));
        return step(new Command.Custom(type, GameFixture.withDefaults(type.parameters(), arguments)));
    }

    @Override
    public void close() {
        try (game) {
            session.close();
        }
    }
}
