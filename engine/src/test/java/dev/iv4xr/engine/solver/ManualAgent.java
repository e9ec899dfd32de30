package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.GoalFrame;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Mailbox;
import dev.iv4xr.engine.agent.TestTotals;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An agent with no goal, which a test moves cycle by cycle. */
public final class ManualAgent {
    public final GoalScope scope;

    private final DoorGame game;
    private final List<AgentWatcher> watchers = new ArrayList<>();

    public ManualAgent(DoorGame game) {
        this.game = game;
        Agent agent = new Agent(
                null,
                Offer.NONE,
                game.arena(),
                game.observe("me"),
                1,
                new TestTotals(game.events::add),
                new Mailbox("me", null, new ArrayList<>()));
        scope = GoalScope.of(agent, GoalFrame.root("", null));
    }

    /** As in an episode, the watcher is first called for the current state. */
    public ManualAgent watchedBy(AgentWatcher.Factory factory) {
        AgentWatcher watcher = factory.watch(scope);
        watchers.add(watcher);
        watcher.after(Command.IDLE, Outcome.DONE);
        return this;
    }

    public void send(Command command) {
        watchers.forEach(watcher -> watcher.before(command));
        Session.Reply reply = game.step(Map.of("me", command)).get("me");
        if (scope.agent().perceive(command, reply)) {
            scope.agent().markUnseenStale();
        }
        watchers.forEach(watcher -> watcher.after(command, reply.outcome()));
    }

    public void use(String id) {
        send(new Command.Use(id));
    }

    /** Does one of the game's own actions, as an interaction. */
    public void act(String name, Map<String, Object> with) {
        send(new Command.Custom(new ActionType(name, List.of(), true, ""), new Arguments(with)));
    }

    public void idle(double seconds) {
        for (double waited = 0; waited < seconds; waited += DoorGame.CYCLE) {
            send(Command.IDLE);
        }
    }

    /** Lets one cycle pass. */
    public void look() {
        send(Command.IDLE);
    }

    /** Walks straight there, for as many cycles as an unobstructed walk takes. */
    public void walkTo(double x, double z) {
        Vec3 to = new Vec3(x, game.feet.y(), z);
        for (double left = game.feet.distanceTo(to); left > 0; left--) {
            send(new Command.Move(to));
        }
    }

    public void jumpTo(double x, double z) {
        game.feet = new Vec3(x, 0, z);
        look();
    }

    public void end(boolean whole) {
        watchers.forEach(watcher -> watcher.end(whole));
    }
}
