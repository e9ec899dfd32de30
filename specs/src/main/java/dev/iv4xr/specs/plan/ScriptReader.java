package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a test's {@link TestScript}: its options, steps and oracles.
 *
 * @param file the keys that the test inherits from its file
 * @param suts the file's sut and then the test's, where present
 * @param kind null for a test with goals
 */
record ScriptReader(
        Fields file,
        Fields test,
        List<Fields> suts,
        @Nullable TestSyntax<?> kind,
        PlanningContext planning,
        ParseContext context) {
    TestScript read(Arguments options) {
        Optional<Goal> setup = test.find(SpecKeys.SETUP)
                .flatMap(given -> context.diagnostics()
                        .attempt(() -> new NamedGoal(
                                Failure.SETUP, given.source(), null, StepTypes.GOAL.read(given, context))));
        Optional<List<DeclaredOracle>> oracles = context.diagnostics().attempt(this::oracles);
        Optional<Optional<KindSettings<?>>> settings = context.diagnostics().attempt(this::settings);
        return new TestScript(
                options,
                setup.orElse(null),
                assignments(),
                context,
                oracles.orElseThrow(InvalidInputException::recorded),
                settings.orElseThrow(InvalidInputException::recorded).orElse(null));
    }

    private Optional<KindSettings<?>> settings() {
        return Optional.ofNullable(kind)
                .flatMap(own -> test.find(own.key())
                        .map(fields -> KindSettings.read(
                                own,
                                new TestSyntax.Input(
                                        fields,
                                        test.source(own.key()),
                                        SutReader.isFresh(suts),
                                        planning.secrets(),
                                        context))));
    }

    /** The test's oracles replace the file's of the same name, which replace the defaults. */
    private List<DeclaredOracle> oracles() {

        Map<String, DeclaredOracle> byName = new LinkedHashMap<>();
        List<DeclaredOracle> properties = new ArrayList<>();
        if (kind != null) {
            OracleReader.defaultsWithoutGoals(test.source(kind.key()), context)
                    .forEach(usual -> byName.put(usual.name(), usual));
        } else {
            OracleReader.defaultsWithGoals(test.source(), context).forEach(usual -> byName.put(usual.name(), usual));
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
            if (kind != null
                    && kind.propertiesAreOracles()
                    && layer.find(SpecKeys.PROPERTIES).isPresent()) {
                properties.addAll(ValueTypes.listOf(
                                (node, reading) -> OracleReader.of(FormulaGrammar.PROPERTY.read(node, reading), node))
                        .read(Objects.requireNonNull(layer.mapping().get(SpecKeys.PROPERTIES.name())), context));
            }
        }
        return Stream.concat(byName.values().stream(), properties.stream()).toList();
    }

    private List<AgentAssignment> assignments() {
        if (kind != null) {
            refuseConflicts(kind);
            return alone(Goal.SUCCEED);
        }
        if (!test.has(SpecKeys.AGENTS)) {
            if (!test.has(SpecKeys.GOAL)
                    && SpecKeys.ways(planning.kinds()).stream().noneMatch(test::mayMean)) {
                throw new InvalidInputException(
                        test.source(),
                        "a test needs 'goal': what the agent is to do; or 'agents', each with a goal"
                                + planning.kinds().stream()
                                        .map(each -> "; or '" + each.key().name() + "'")
                                        .collect(Collectors.joining()));
            }
            return alone(StepTypes.GOAL.read(test.get(SpecKeys.GOAL), context));
        }
        return team();
    }

    private void refuseConflicts(TestSyntax<?> own) {
        List<Key<?>> ways = SpecKeys.ways(planning.kinds());
        for (Key<?> other : SpecKeys.ofTest(planning.kinds())) {
            boolean conflicts = own.conflicts().containsKey(other.name())
                    || (ways.contains(other) && !other.name().equals(own.key().name()));
            if (conflicts && test.has(other)) {
                String advice = own.conflicts().getOrDefault(other.name(), "");
                context.diagnostics()
                        .error(
                                test.source(other),
                                "a test with '" + own.key().name() + "' takes no '" + other.name() + "'"
                                        + (advice.isEmpty() ? "" : "; " + advice));
            }
        }
    }

    private List<AgentAssignment> alone(Goal goal) {
        return List.of(new AgentAssignment(test.get(SpecKeys.AGENT, TestScript.ONLY_AGENT), goal));
    }

    private List<AgentAssignment> team() {
        for (Key<?> single : List.of(SpecKeys.GOAL, SpecKeys.AGENT)) {
            if (test.has(single)) {
                context.diagnostics()
                        .error(
                                test.source(single),
                                "a test with 'agents' takes no '" + single.name()
                                        + "'; each agent has its own entry there");
            }
        }
        List<AgentAssignment> assignments = context.diagnostics()
                .readAll(test.get(SpecKeys.AGENTS).entrySet(), entry -> {
                    Fields agent = entry.getValue();
                    // The checks read so far belong to the setup.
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
