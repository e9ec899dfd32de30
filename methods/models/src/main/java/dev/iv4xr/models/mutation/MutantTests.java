package dev.iv4xr.models.mutation;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Mutant;
import dev.iv4xr.specs.plan.TestCase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A mutant, with the tests that play the level or game that it was made from. */
public record MutantTests(Mutant mutant, List<TestCase> tests) {
    /**
     * One for each mutant that the connectors offer. A connector that learns its options from the game is not asked.
     */
    public static List<MutantTests> of(List<TestCase> tests) {
        Map<List<Object>, List<Mutant>> offered = new HashMap<>();
        Map<List<String>, MutantTests> candidates = new LinkedHashMap<>();
        for (TestCase test : tests) {
            Connector connector = test.sut().connector();
            if (!connector.negotiates()) {
                Arguments options = test.script().bind(connector.offer()).options();
                for (Mutant mutant :
                        offered.computeIfAbsent(List.of(connector, options), unused -> connector.mutants(options))) {
                    candidates
                            .computeIfAbsent(
                                    List.of(connector.name(), mutant.subject(), mutant.name()),
                                    unused -> new MutantTests(mutant, new ArrayList<>()))
                            .tests
                            .add(test);
                }
            }
        }
        return List.copyOf(candidates.values());
    }
}
