package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.FormulaGrammar;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.StepTypes;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.oracle.DeclaredOracle;
import dev.iv4xr.specs.oracle.OracleReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads the parts of a test whose meaning depends on its game.
 *
 * @param file what the file gives to its tests
 * @param suts the file's sut and then the test's, as far as they are there
 */
record ScriptReader(Fields file, Fields test, List<Fields> suts, Secrets secrets, ParseContext context) {
    TestScript read(Arguments options) {
        Optional<Goal> setup = test.find(SpecKeys.SETUP)
                .flatMap(given -> context.diagnostics()
                        .attempt(() -> new NamedGoal(
                                Failure.SETUP, given.source(), null, StepTypes.GOAL.read(given, context))));
        Optional<List<DeclaredOracle>> oracles = context.diagnostics().attempt(this::oracles);
        Optional<Mode> mode = context.diagnostics()
                .attempt(() -> test.find(SpecKeys.SCRIPTLESS)
                        .map(fields -> ScriptlessReader.mode(fields, context))
                        .or(() -> test.find(SpecKeys.LEARN).map(fields -> LearnReader.mode(fields, context, secrets)))
                        .orElse(new Mode.Goals()));
        return new TestScript(
                options,
                setup.orElse(null),
                assignments(),
                context,
                oracles.orElseThrow(InvalidInputException::recorded),
                mode.orElseThrow(InvalidInputException::recorded));
    }

    /** The test's replace the file's of the same name, and those the usual ones. */
    private List<DeclaredOracle> oracles() {
        boolean scriptless = test.has(SpecKeys.SCRIPTLESS);
        Map<String, DeclaredOracle> byName = new LinkedHashMap<>();
        List<DeclaredOracle> properties = new ArrayList<>();
        if (scriptless || test.has(SpecKeys.LEARN)) {
            OracleReader.usual(test.source(scriptless ? SpecKeys.SCRIPTLESS : SpecKeys.LEARN), context)
                    .forEach(usual -> byName.put(usual.name(), usual));
        } else {
            OracleReader.usualWithGoals(test.source(), context).forEach(usual -> byName.put(usual.name(), usual));
        }
        for (Fields layer : List.of(file, test)) {
            Set<String> names = new HashSet<>();
            for (DeclaredOracle oracle : layer.find(SpecKeys.ORACLES)
                    .map(node -> ValueTypes.listOf(OracleReader.ORACLE).read(node, context))
                    .orElse(List.of())) {
                if (!names.add(oracle.name())) {
                    throw new InvalidInputException(
                            layer.source(SpecKeys.ORACLES), "two of these oracles are called '" + oracle.name() + "'");
                }
                byName.put(oracle.name(), oracle);
                if (layer.equals(test) && OracleReader.judgesTheStart(oracle)) {
                    context.parseState().noteOwnOracle();
                }
            }
            if (scriptless && layer.find(SpecKeys.PROPERTIES).isPresent()) {
                properties.addAll(ValueTypes.listOf(
                                (node, reading) -> OracleReader.of(FormulaGrammar.PROPERTY.read(node, reading), node))
                        .read(Objects.requireNonNull(layer.mapping().get(SpecKeys.PROPERTIES.name())), context));
            }
        }
        return Stream.concat(byName.values().stream(), properties.stream()).toList();
    }

    private List<AgentAssignment> assignments() {
        if (test.has(SpecKeys.LEARN)) {
            LearnReader.refuseOthers(test, suts, context.diagnostics());
            return alone(Goal.SUCCEED);
        }
        if (test.has(SpecKeys.SCRIPTLESS)) {
            Stream.of(SpecKeys.GOAL, SpecKeys.AGENTS, SpecKeys.MODEL)
                    .filter(test::has)
                    .forEach(other -> context.diagnostics()
                            .mistake(
                                    test.source(other),
                                    "a test with 'scriptless' takes no '" + other.name() + "'; "
                                            + (other.equals(SpecKeys.MODEL)
                                                    ? "put it under scriptless"
                                                    : "steps to take first go under 'setup'")));
            return alone(Goal.SUCCEED);
        }
        if (!test.has(SpecKeys.AGENTS)) {
            if (!test.has(SpecKeys.GOAL) && SpecKeys.WAYS.stream().noneMatch(test::mayMean)) {
                throw new InvalidInputException(
                        test.source(),
                        "a test needs 'goal': what the agent is to do; or 'agents', each with a goal; or 'scriptless'; or 'learn'");
            }
            return alone(StepTypes.GOAL.read(test.get(SpecKeys.GOAL), context));
        }
        return team();
    }

    private List<AgentAssignment> alone(Goal goal) {
        return List.of(new AgentAssignment(test.get(SpecKeys.AGENT, TestScript.ONLY_AGENT), null, false, goal));
    }

    private List<AgentAssignment> team() {
        for (Key<?> single : List.of(SpecKeys.GOAL, SpecKeys.AGENT)) {
            if (test.has(single)) {
                context.diagnostics()
                        .mistake(
                                test.source(single),
                                "a test with 'agents' takes no '" + single.name()
                                        + "'; each agent has its own entry there");
            }
        }
        List<AgentAssignment> assignments = context.diagnostics()
                .readAll(test.get(SpecKeys.AGENTS).entrySet(), entry -> {
                    Fields agent = entry.getValue();
                    // Those read so far are the setup's.
                    context.parseState().takeChecks();
                    return new AgentAssignment(
                            entry.getKey(),
                            agent.find(SpecKeys.ROLE).orElse(null),
                            agent.get(SpecKeys.MOCK, false),
                            StepTypes.GOAL.read(agent.get(SpecKeys.AGENT_GOAL), context),
                            context.parseState().takeChecks());
                });
        context.parseState().warnOfMisspeltMessages(context.diagnostics());
        if (assignments.stream().allMatch(AgentAssignment::mock)) {
            throw new InvalidInputException(
                    test.source(SpecKeys.AGENTS),
                    "at least one agent must be no mock, or the test would end before it began");
        }
        return assignments;
    }
}
