package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.Frame;
import dev.iv4xr.engine.agent.Halt;
import dev.iv4xr.engine.agent.Ledger;
import dev.iv4xr.engine.agent.Mailbox;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.goal.Wait;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Observation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** The agents of an episode. They think in the order of their parts, and act together. */
final class Team {
    /** How often in one cycle the agents may answer each other. Beyond that, talk costs game time, and so budget. */
    private static final int MOST_EXCHANGES = 16;

    final List<Player> players = new ArrayList<>();

    private boolean prepared;

    /** @throws GameException if the game breaks before its first observations */
    Team(Mission mission, Session session, long seed, Ledger ledger) {

        Arena arena = session.arena();
        Part leader = mission.parts().stream()
                .filter(part -> !part.mock())
                .findFirst()
                .orElseThrow();
        Observation first = Positions.first(session.observe(leader.agent()), mission.source());
        List<Mailbox> mailboxes = new ArrayList<>();
        for (Part part : mission.parts()) {
            boolean leads = part.equals(leader);
            boolean hasBody = !part.mock() || arena.agents().contains(part.agent());
            Agent agent = new Agent(
                    hasBody ? session : null,
                    hasBody ? arena : new Arena(arena.agents(), arena.body(), Layout.NONE),
                    leads
                            ? first
                            : hasBody
                                    ? Positions.first(session.observe(part.agent()), mission.source())
                                    : Player.disembodied(part.agent(), first),
                    leads ? seed : new SplittableRandom(seed + part.agent().hashCode()).nextLong(),
                    ledger,
                    new Mailbox(part.agent(), part.role(), mailboxes));
            Frame root =
                    Frame.root(mission.parts().size() == 1 ? "" : "agent '" + part.agent() + "'", mission.source());
            Goal goal = mission.setup() == null
                    ? part.goal()
                    : new Sequence(List.of(leads ? setup(mission.setup()) : this::awaitSetup, part.goal()));
            players.add(new Player(
                    part,
                    Scope.of(agent, root),
                    hasBody,
                    part.mock() ? goal : new Budget(mission.budget(), goal),
                    mission.trace()));
        }
    }

    private Goal setup(Goal setup) {
        return new Sequence(List.of(setup, scope -> () -> {
            prepared = true;
            return Status.SUCCEEDED;
        }));
    }

    private Attempt awaitSetup(Scope scope) {
        return () ->
                prepared ? Status.SUCCEEDED : Status.Acting.idle(scope).waiting(new Wait("the setup", Wait.Exit.NONE));
    }

    /** An agent that is left waiting gets another turn when a message comes, so it judges the world that the sender saw. */
    void think() {
        boolean wasPrepared = prepared;
        players.forEach(Player::think);
        if (prepared && !wasPrepared) {
            players.stream().filter(player -> player.blockedOn().isPresent()).forEach(Player::think);
        }
        for (int i = 0; i < MOST_EXCHANGES; i++) {
            if (!exchange()) {
                requireNoDeadlock();
                return;
            }
        }
    }

    private boolean exchange() {
        boolean any = false;
        for (Player player : players) {
            if (player.hasNews()) {
                player.think();
                any = true;
            }
        }
        return any;
    }

    private void requireNoDeadlock() {
        if (isDone()
                || !players.stream()
                        .allMatch(
                                player -> player.isDone() || player.blockedOn().isPresent())) {
            return;
        }
        String states = players.stream().map(Team::state).collect(Collectors.joining("; "));
        throw new Halt(busiest().acting().scope().failure(Failure.Kind.DEADLOCK, "no agent can go on: " + states));
    }

    private static String state(Player player) {
        List<String> unread = player.agent.mailbox().unreadNames();
        return "'" + player.part.agent() + "' "
                + Optional.ofNullable(player.acting().awaits())
                        .map(wait -> "waits for " + wait.what())
                        .orElse(player.isDone() ? "has finished" : "is still at work")
                + (unread.isEmpty()
                        ? ""
                        : unread.stream().collect(Collectors.joining("', '", ", and has not received '", "'")));
    }

    /** The test does not wait for a mock, so it may pass before the mock has had its say. */
    void warnOfUnrunChecks() {
        for (Player player : players) {
            String unrun = player.part.checks().stream()
                    .filter(check -> !player.isDone() && !player.agent.doubts().wasJudged(check))
                    .map(check -> "`" + check.text() + "`")
                    .distinct()
                    .limit(5)
                    .collect(Collectors.joining(", "));
            if (!unrun.isEmpty()) {
                player.agent
                        .journal()
                        .warn(
                                "mock '" + player.part.agent() + "'",
                                "the test ended before it checked " + unrun + "; " + state(player));
            }
        }
    }

    boolean isDone() {
        return players.stream().allMatch(player -> player.isDone() || player.part.mock());
    }

    /** The first agent that the test is still waiting for. */
    Player busiest() {
        return players.stream()
                .filter(player -> !player.isDone() && !player.part.mock())
                .findFirst()
                .orElseThrow();
    }

    Map<String, Command> commands() {
        Map<String, Command> commands = new LinkedHashMap<>();
        players.stream()
                .filter(player -> player.hasBody)
                .forEach(player ->
                        commands.put(player.part.agent(), player.acting().command()));
        return commands;
    }

    /** Starts the next cycle. */
    void perceive(Map<String, Session.Reply> replies) {
        replies.values()
                .forEach(reply -> Positions.require(
                        reply.observation(), busiest().acting().scope()));
        boolean interacted = false;
        for (Player player : players) {
            String id = player.part.agent();
            Session.Reply reply = player.hasBody
                    ? Objects.requireNonNull(replies.get(id))
                    : new Session.Reply(
                            Outcome.DONE,
                            Player.disembodied(
                                    id, replies.values().iterator().next().observation()));
            Status.Acting acting = player.acting();
            interacted |= player.agent.perceive(acting.command(), reply);
            acting.receipt().accept(reply.outcome());
        }
        if (interacted) {
            // Whoever did it, no agent may vouch for what it has not seen since.
            players.forEach(player -> player.agent.doubtUnseen());
        }
    }
}
