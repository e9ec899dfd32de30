package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Step;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Formulas;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.Language;
import dev.iv4xr.specs.language.Types;
import dev.iv4xr.specs.oracle.Declared;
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
record ScriptReader(Fields file, Fields test, List<Fields> suts, Secrets secrets, Context context) {
    Script read(Arguments options) {
        Optional<Goal> setup = test.find(SpecKeys.SETUP)
                .flatMap(given -> context.diagnostics()
                        .attempt(() ->
                                new Step(Failure.SETUP, given.source(), null, Language.GOAL.read(given, context))));
        Optional<List<Declared>> oracles = context.diagnostics().attempt(this::oracles);
        Optional<Mode> mode = context.diagnostics()
                .attempt(() -> test.find(SpecKeys.SCRIPTLESS)
                        .map(fields -> ScriptlessReader.mode(fields, context))
                        .or(() -> test.find(SpecKeys.LEARN).map(fields -> LearnReader.mode(fields, context, secrets)))
                        .orElse(new Mode.Goals()));
        return new Script(
                options,
                setup.orElse(null),
                parts(),
                context,
                oracles.orElseThrow(Mistake::recorded),
                mode.orElseThrow(Mistake::recorded));
    }

    /** The test's replace the file's of the same name, and those the usual ones. */
    private List<Declared> oracles() {
        boolean scriptless = test.has(SpecKeys.SCRIPTLESS);
        Map<String, Declared> byName = new LinkedHashMap<>();
        List<Declared> properties = new ArrayList<>();
        if (scriptless || test.has(SpecKeys.LEARN)) {
            OracleReader.usual(test.source(scriptless ? SpecKeys.SCRIPTLESS : SpecKeys.LEARN), context)
                    .forEach(usual -> byName.put(usual.name(), usual));
        } else {
            OracleReader.usualWithGoals(test.source(), context).forEach(usual -> byName.put(usual.name(), usual));
        }
        for (Fields layer : List.of(file, test)) {
            Set<String> names = new HashSet<>();
            for (Declared oracle : layer.find(SpecKeys.ORACLES)
                    .map(node -> Types.listOf(OracleReader.ORACLE).read(node, context))
                    .orElse(List.of())) {
                if (!names.add(oracle.name())) {
                    throw new Mistake(
                            layer.source(SpecKeys.ORACLES), "two of these oracles are called '" + oracle.name() + "'");
                }
                byName.put(oracle.name(), oracle);
                if (layer.equals(test) && OracleReader.judgesTheStart(oracle)) {
                    context.setting().noteOwnOracle();
                }
            }
            if (scriptless && layer.find(SpecKeys.PROPERTIES).isPresent()) {
                properties.addAll(Types.listOf(
                                (node, reading) -> OracleReader.of(Formulas.PROPERTY.read(node, reading), node))
                        .read(Objects.requireNonNull(layer.mapping().get(SpecKeys.PROPERTIES.name())), context));
            }
        }
        return Stream.concat(byName.values().stream(), properties.stream()).toList();
    }

    private List<Part> parts() {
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
                throw new Mistake(
                        test.source(),
                        "a test needs 'goal': what the agent is to do; or 'agents', each with a goal; or 'scriptless'; or 'learn'");
            }
            return alone(Language.GOAL.read(test.get(SpecKeys.GOAL), context));
        }
        return team();
    }

    private List<Part> alone(Goal goal) {
        return List.of(new Part(test.get(SpecKeys.AGENT, Script.ONLY_AGENT), null, false, goal));
    }

    private List<Part> team() {
        for (Key<?> single : List.of(SpecKeys.GOAL, SpecKeys.AGENT)) {
            if (test.has(single)) {
                context.diagnostics()
                        .mistake(
                                test.source(single),
                                "a test with 'agents' takes no '" + single.name()
                                        + "'; each agent has its own entry there");
            }
        }
        List<Part> parts = context.diagnostics()
                .readAll(test.get(SpecKeys.AGENTS).entrySet(), entry -> {
                    Fields agent = entry.getValue();
                    // Those read so far are the setup's.
                    context.setting().takeChecks();
                    return new Part(
                            entry.getKey(),
                            agent.find(SpecKeys.ROLE).orElse(null),
                            agent.get(SpecKeys.MOCK, false),
                            Language.GOAL.read(agent.get(SpecKeys.AGENT_GOAL), context),
                            context.setting().takeChecks());
                });
        context.setting().warnOfMisspeltMessages(context.diagnostics());
        if (parts.stream().allMatch(Part::mock)) {
            throw new Mistake(
                    test.source(SpecKeys.AGENTS),
                    "at least one agent must be no mock, or the test would end before it began");
        }
        return parts;
    }
}
