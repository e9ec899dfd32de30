package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.emotion.Temperament;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.oracle.Temporal;
import dev.iv4xr.engine.temporal.Property;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.oracle.Declared;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a test whose meaning depends on what the game offers.
 *
 * @param context in which more steps can be read for it
 */
public record Script(
        Arguments options, @Nullable Goal setup, List<Part> parts, Context context, List<Declared> oracles, Mode mode) {
    /** Stands for the id of a game's only agent. */
    static final String ONLY_AGENT = "";

    /** Gives a test's script for a running game. */
    @FunctionalInterface
    public interface Binder {
        /** @throws Mistake if the test asks for something that the game does not offer */
        Script bind(Offer offer);
    }

    /** The id of the first that is no mock. */
    public static String lead(List<Part> parts) {
        return parts.stream()
                .filter(part -> !part.mock())
                .findFirst()
                .orElseThrow()
                .agent();
    }

    public Temperament temperament() {
        return context.setting().temperament();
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
     * Its parts, each with the id of its agent.
     *
     * @throws Mistake if the game's agents do not fit, or a property is about another
     */
    public List<Part> cast(List<String> agents, TestCase test) {
        List<Part> cast = new ArrayList<>();
        for (Part part : parts) {
            agentProblem(part.agent(), agents).filter(problem -> !part.mock()).ifPresent(problem -> {
                throw new Mistake(test.source(), problem);
            });
            if (part.agent().equals(ONLY_AGENT) && agents.isEmpty()) {
                throw new Mistake(test.source(), "the game does not list its agents; name one with 'agent'");
            }
            cast.add(part.agent().equals(ONLY_AGENT) ? new Part(agents.get(0), null, false, part.goal()) : part);
        }
        List<String> ids = cast.stream().map(Part::agent).toList();
        List<Property> properties = new ArrayList<>(test.properties());
        // An oracle of the file may be about an agent that sits this test out, but not about one that the game lacks.
        for (Declared declared : oracles) {
            if (declared.oracle() != null
                    && declared.oracle().rule() instanceof Temporal temporal
                    && agents.stream()
                            .noneMatch(id -> id.equals(temporal.property().agent()))) {
                properties.add(temporal.property());
            }
        }
        for (Property property : properties) {
            String agent = property.agent();
            if (agent != null && !ids.contains(agent)) {
                throw new Mistake(
                        property.source(), "the test has no agent '" + agent + "'; " + Names.suggest(agent, ids));
            }
        }
        return cast;
    }

    Script varied(Arguments changes) {
        Map<String, Object> values = new LinkedHashMap<>(options.values());
        values.putAll(changes.values());
        // Training would write what it learns of the variant into the original's policy file.
        Mode own = mode instanceof Mode.Learning learn && learn.regimen().episodes() > 0
                ? new Mode.Learning(learn.task(), learn.regimen(), null, learn.then(), learn.expect(), learn.derive())
                : mode;
        return new Script(new Arguments(values), setup, parts, context, oracles, own);
    }
}
