package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.agent.AgentExtension;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.oracle.TemporalOracle;
import dev.iv4xr.engine.temporal.TemporalProperty;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.oracle.DeclaredOracle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a test plays: its game options, setup, goals and oracles, which can be read only once the game's offer is known.
 *
 * @param context in which more steps can be read for it
 * @param kind null for a test with goals
 */
public record TestScript(
        Arguments options,
        @Nullable Goal setup,
        List<AgentAssignment> assignments,
        ParseContext context,
        List<DeclaredOracle> oracles,
        @Nullable KindSettings<?> kind) {
    /** Stands for the id of a game's only agent. */
    static final String ONLY_AGENT = "";

    /** Gives a test's script for a running game. */
    @FunctionalInterface
    public interface Binder {
        /** @throws InvalidInputException if the test asks for something that the game does not offer */
        TestScript bind(Offer offer);
    }

    /** The id of the first agent that is not a mock. */
    public static String leadAgent(List<AgentAssignment> assignments) {
        return assignments.stream()
                .filter(assignment -> !assignment.mock())
                .findFirst()
                .orElseThrow()
                .agent();
    }

    public List<AgentExtension.Factory> extensions() {
        return context.parseState().extensions();
    }

    /** @param agents the game's, or none if they are unknown */
    static Optional<String> agentProblem(String agent, List<String> agents) {
        if (agent.equals(ONLY_AGENT)) {
            return agents.size() > 1
                    ? Optional.of("the game has several agents, so this test needs 'agent'; choose from: "
                            + String.join(", ", agents))
                    : Optional.empty();
        }
        return agents.isEmpty() || agents.contains(agent)
                ? Optional.empty()
                : Optional.of("the game has no agent '" + agent + "'; " + Names.suggest(agent, agents));
    }

    /**
     * Gives each assignment the id of an agent of the running game.
     *
     * @throws InvalidInputException if the game's agents do not fit, or a property is about another
     */
    public List<AgentAssignment> assignAgents(List<String> agents, TestCase test) {
        List<AgentAssignment> cast = new ArrayList<>();
        for (AgentAssignment assignment : assignments) {
            agentProblem(assignment.agent(), agents)
                    .filter(problem -> !assignment.mock())
                    .ifPresent(problem -> {
                        throw new InvalidInputException(test.source(), problem);
                    });
            if (assignment.agent().equals(ONLY_AGENT) && agents.isEmpty()) {
                throw new InvalidInputException(
                        test.source(), "the game does not list its agents; name one with 'agent'");
            }
            cast.add(
                    assignment.agent().equals(ONLY_AGENT)
                            ? new AgentAssignment(agents.get(0), assignment.goal())
                            : assignment);
        }
        List<String> ids = cast.stream().map(AgentAssignment::agent).toList();
        List<TemporalProperty> properties = new ArrayList<>(test.properties());
        // A file's oracle may be about an agent that is not in this test, but not about one that the game lacks.
        for (DeclaredOracle declared : oracles) {
            if (declared.oracle() != null
                    && declared.oracle().rule() instanceof TemporalOracle temporal
                    && agents.stream()
                            .noneMatch(id -> id.equals(temporal.property().agent()))) {
                properties.add(temporal.property());
            }
        }
        for (TemporalProperty property : properties) {
            String agent = property.agent();
            if (agent != null && !ids.contains(agent)) {
                throw new InvalidInputException(
                        property.source(), "the test has no agent '" + agent + "'; " + Names.suggest(agent, ids));
            }
        }
        return cast;
    }

    TestScript withOptions(Arguments changes) {
        Map<String, Object> values = new LinkedHashMap<>(options.values());
        values.putAll(changes.values());

        return new TestScript(new Arguments(values), setup, assignments, context, oracles, kind);
    }
}
