package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.world.Observation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** All that one agent carries from cycle to cycle. */
public final class Agent {

    private final Offer offer;
    private final Abilities abilities = new Abilities();
    private final Belief belief;
    private final GroundMap groundMap;
    private final @Nullable SceneTracker scenes;
    private final Arena firstArena;
    private final Random random;
    private final AgentLog log;
    private final Mailbox mailbox;
    private final VacuityWarnings vacuityWarnings;
    private final Map<String, Object> variables = new LinkedHashMap<>();
    private DerivedState derived = DerivedState.NONE;
    private DerivedState derivedBefore = DerivedState.NONE;
    private long changes;
    private int roundsThisCycle;

    /** @param session where it asks for the ground of other scenes */
    public Agent(
            @Nullable Session session,
            Offer offer,
            Arena arena,
            Observation first,
            long seed,
            TestTotals totals,
            Mailbox mailbox) {
        this.offer = offer;
        this.mailbox = mailbox;
        firstArena = arena;
        belief = new Belief(first);
        groundMap = new GroundMap(arena.layout(), arena.body(), belief);
        scenes = session == null ? null : new SceneTracker(session, arena, belief, groundMap, totals.events);
        random = new Random(seed);
        log = new AgentLog(belief, totals);
        vacuityWarnings = new VacuityWarnings(belief);
    }

    /** Starts the next cycle, with the game's reply to the last command. Says whether that may have changed the world. */
    public boolean perceive(Command command, Session.Reply reply) {
        if (scenes == null) {
            belief.merge(reply.observation());
            groundMap.update();
        } else {
            scenes.merge(reply.observation());
        }
        groundMap.noteCommand(command);
        if (belief.hasJustArrived()) {
            markUnseenStale();
        }
        derivedBefore = derived;
        roundsThisCycle = 0;
        if (reply.outcome() instanceof Outcome.Refused || !command.isInteraction()) {
            return false;
        }
        String used = command.usedEntity();
        log.interaction(used == null ? command.name() : used, used == null ? "act" : "use");
        return true;
    }

    /** The world has just been changed, so all that the agent does not see now may be out of date. */
    public void markUnseenStale() {
        belief.noteInteraction();
        groundMap.markUnseenStale();
    }

    public Offer offer() {
        return offer;
    }

    public Abilities abilities() {
        return abilities;
    }

    /** Whether it has any way to move in its present scene. */
    public boolean canMove() {
        return abilities.cheapestLocomotion(this) != null;
    }

    public Mailbox mailbox() {
        return mailbox;
    }

    /** Takes the oldest message of this name, from this sender if one is given. */
    public @Nullable Message receive(String name, @Nullable String from) {
        Message message = mailbox.take(name, from);
        if (message != null) {
            changes++;
            log.report(Event.Kind.MESSAGE, name, "received from " + message.from());
        }
        return message;
    }

    public Body body() {
        return arena().body();
    }

    /** That of the present scene. */
    public Arena arena() {
        return scenes == null ? firstArena : scenes.arena();
    }

    /** What reports call the present scene. */
    public String scene() {
        return scenes == null ? "" : scenes.label();
    }

    /** Asks the game for its ground again, and says whether that has changed. */
    public boolean refreshGround() {
        return scenes != null && scenes.refresh();
    }

    public Belief belief() {
        return belief;
    }

    public GroundMap groundMap() {
        return groundMap;
    }

    public Random random() {
        return random;
    }

    public VacuityWarnings vacuityWarnings() {
        return vacuityWarnings;
    }

    public AgentLog log() {
        return log;
    }

    public DerivedState derived() {
        return derived;
    }

    /** As it was a cycle ago. In the first cycle, as it was first published. */
    public DerivedState derivedBefore() {
        return derivedBefore;
    }

    /** @param value an immutable one, which replaces the last of its class */
    public void publish(Object value) {
        if (derivedBefore.find(value.getClass()).isEmpty()) {
            derivedBefore = derivedBefore.with(value);
        }
        derived = derived.with(value);
    }

    public Map<String, Object> variables() {
        return Collections.unmodifiableMap(variables);
    }

    public void set(String name, Object value) {
        if (!value.equals(variables.put(name, value))) {
            changes++;
        }
    }

    /** A number that grows with every cycle, change of a variable and message received, and with nothing else. */
    public long progressMark() {
        return belief.cycle() + changes;
    }

    /** Counts one round of a loop, and returns how many there have been since the last cycle. */
    public int countRound() {
        return ++roundsThisCycle;
    }
}
