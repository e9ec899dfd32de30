package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Helpers to write a {@code solve} goal, and to read its result. */
final class SolverTestSupport {
    private SolverTestSupport() {}

    /** The condition that a property of {@code it} has this value. */
    static Expression has(String property, Object value) {
        return Goals.expression(scope -> {
            EntityRef it = (EntityRef) scope.bindings().get("it");
            return value.equals(scope.belief().entity(it.id()).properties().get(property));
        });
    }

    static Goal reach(String id) {
        return new Solve(Operand.of(id), null, null, true, List.of());
    }

    static Goal open(String door, boolean confirming) {
        return new Solve(Operand.of(door), has("isOpen", true), null, confirming, List.of());
    }

    /** The toggles after each of the uses with these numbers has been made once. */
    static BitSet after(int... uses) {
        BitSet toggles = bits(uses);
        toggles.set(0);
        return toggles;
    }

    static BitSet bits(int... numbers) {
        BitSet bits = new BitSet();
        IntStream.of(numbers).forEach(bits::set);
        return bits;
    }

    /** Formats each link as "a>A", with a question mark if it is uncertain. */
    static List<String> named(List<CausalLink> links) {
        return links.stream()
                .map(link -> link.use() + ">" + link.changes() + (link.certain() ? "" : "?"))
                .toList();
    }

    static Event.Solved solved(DoorGame game) {
        return game.events(Event.Solved.class).get(0);
    }

    /** The candidate solutions, from the shortest to the full one, each as its ids in a row. */
    static List<String> candidates(DoorGame game) {
        return solved(game).candidates().stream()
                .map(candidate ->
                        candidate.stream().map(Event.SolutionStep::entity).collect(Collectors.joining()))
                .toList();
    }

    /** The subgoals that were begun. */
    static List<String> subgoals(DoorGame game) {
        return game.agentEvents(Event.Kind.GOAL).stream()
                .filter(goal -> goal.endsWith(": started"))
                .map(goal -> goal.replace(": started", ""))
                .toList();
    }

    /** The failure's kind and message. */
    static String failure(TestResult result) {
        return result.failures().stream()
                .map(failure -> failure.kind().label() + ": " + failure.message())
                .collect(Collectors.joining("\n"));
    }
}
