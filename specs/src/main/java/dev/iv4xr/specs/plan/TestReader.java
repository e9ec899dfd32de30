package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.language.ConnectorParameters;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.yaml.YamlNode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one test, with one combination of its matrix. */
final class TestReader {

    private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);

    private final PlanningContext planning;
    private final ParseContext context;
    private final Diagnostics diagnostics;
    private final Fields file;
    private final Fields test;
    private final List<Fields> layers;

    /** Null for a test with goals. */
    private final @Nullable TestSyntax<?> kind;

    /** @param inherited reads what the file gives to its tests */
    TestReader(
            YamlNode.Mapping node,
            Function<ParseContext, Fields> inherited,
            PlanningContext planning,
            ParseContext context) {
        this.planning = planning;
        this.context = context;
        diagnostics = context.diagnostics();
        // Steps and properties name agents, so those are read first.
        List<Key<?>> first = List.of(SpecKeys.AGENTS);
        Fields.readLeniently("a test", SpecKeys.only(node, first), first, context)
                .find(SpecKeys.AGENTS)
                .ifPresent(agents -> {
                    Map<String, String> roles = new LinkedHashMap<>();
                    agents.forEach((id, agent) -> roles.put(id, agent.get(SpecKeys.ROLE, "")));
                    context.parseState().setAgents(roles);
                });
        file = inherited.apply(context);
        test = Fields.readLeniently("a test", node, SpecKeys.ofTest(planning.kinds()), context);
        kind = planning.kinds().stream()
                .filter(each -> test.has(each.key()))
                .reduce((earlier, later) -> later)
                .orElse(null);
        layers = Stream.concat(file.find(SpecKeys.SUT).stream(), test.find(SpecKeys.SUT).stream())
                .toList();
    }

    /** @param head the keys at the top of the file */
    TestCase read(SpecFile spec, Fields head, String suffix) {
        Optional<Connector> connector = file.isInvalid(SpecKeys.SUT) || test.isInvalid(SpecKeys.SUT)
                ? Optional.empty()
                : diagnostics.attempt(() -> planning.suts().connector(layers, test.source()));
        Optional<Sut> sut = connector.flatMap(
                found -> diagnostics.attempt(() -> SutReader.sut(found, layers, spec.file(), context)));
        ParseContext inGame = connector
                .filter(found -> !found.negotiates())
                .map(found -> context.on(found.name(), found.offer()))
                .orElse(context);
        Optional<Arguments> start = sut.map(Sut::options)
                .or(() -> connector
                        .filter(found -> found.startOptions().isEmpty())
                        .map(found -> Arguments.NONE));
        Optional<Arguments> options =
                start.flatMap(given -> diagnostics.attempt(() -> options(connector.orElseThrow(), given, inGame)));
        TestScript script = script(options.orElse(Arguments.NONE), inGame);
        if (sut.isEmpty() || options.isEmpty()) {
            throw InvalidInputException.recorded();
        }
        Secrets secrets = planning.secrets();
        Map<String, Expression> trace = new LinkedHashMap<>(file.get(SpecKeys.TRACE, Map.of()));
        trace.putAll(test.get(SpecKeys.TRACE, Map.of()));
        return new TestCase(
                spec,
                secrets.mask(head.get(SpecKeys.TITLE, spec.key())),
                secrets.mask(test.get(SpecKeys.NAME) + suffix),
                secrets.mask(test.get(SpecKeys.TAGS, List.of())),
                test.source(SpecKeys.NAME),
                sut.get(),
                inGame.game() != null ? offer -> script : offer -> reread(offer, sut.get()),
                test.get(SpecKeys.BUDGET, TestCase.DEFAULT_BUDGET),
                timeout(),
                trace,
                kind != null && kind.propertiesAreOracles()
                        ? List.of()
                        : Stream.of(file, test)
                                .flatMap(layer -> layer.get(SpecKeys.PROPERTIES, List.of()).stream())
                                .toList(),
                new TestCase.CoveragePoints(
                        secrets.mask(context.parseState().points()),
                        secrets.mask(head.get(SpecKeys.COVERAGE, List.of()))),
                test.find(SpecKeys.SKIP).map(secrets::mask).orElse(null),
                test.find(SpecKeys.EXPECT_FAILURE)
                        .map(known -> known.masked(secrets))
                        .orElse(null),
                test.find(SpecKeys.SEED).orElse(null),
                Sector.WHOLE,
                TrackingReader.read(file, test, kind, sut.get(), planning),
                new TestCase.SpecNodes(
                        head.mapping(),
                        test.mapping(),
                        SpecExtensions.origin(head).orElse(null)));
    }

    /** After a test has explored, it needs time for its reproductions. */
    private Duration timeout() {
        Optional<Duration> exploring =
                Optional.ofNullable(kind).flatMap(own -> test.find(own.key()).flatMap(own::duration));
        Duration timeout = test.get(SpecKeys.TIMEOUT, DEFAULT_TIMEOUT.plus(exploring.orElse(Duration.ZERO)));
        if (exploring.filter(time -> time.compareTo(timeout) >= 0).isPresent()) {
            throw new InvalidInputException(
                    test.source(SpecKeys.TIMEOUT), "the timeout must be longer than the 'duration' of the exploration");
        }
        return timeout;
    }

    private Arguments options(Connector connector, Arguments start, ParseContext inGame) {
        YamlNode.Mapping given = SutReader.with(layers);
        Arguments options = ConnectorParameters.options(given, start, inGame);
        if (inGame.game() != null || !start.values().isEmpty()) {
            List<String> known = planning.suts().preview(connector, options, given, diagnostics);
            test.find(SpecKeys.AGENTS)
                    .ifPresent(agents -> agents.forEach((id, agent) -> TestScript.agentProblem(id, known)
                            .filter(problem -> !agent.get(SpecKeys.MOCK, false))
                            .ifPresent(problem -> diagnostics.error(agent.source(), problem))));
            if (!test.has(SpecKeys.AGENTS) && !test.isInvalid(SpecKeys.AGENT)) {
                TestScript.agentProblem(test.get(SpecKeys.AGENT, TestScript.ONLY_AGENT), known)
                        .ifPresent(problem -> diagnostics.error(test.source(SpecKeys.AGENT), problem));
            }
        }
        return options;
    }

    private TestScript script(Arguments options, ParseContext inGame) {
        return new ScriptReader(file, test, layers, kind, planning, inGame).read(options);
    }

    /** Reads the test again, now that its game has said what it offers. */
    private TestScript reread(Offer offer, Sut sut) {
        ParseContext inGame = context.withFreshDiagnostics().on("the game", offer);
        return inGame.diagnostics()
                .orFirstError(() ->
                        script(ConnectorParameters.options(SutReader.with(layers), sut.options(), inGame), inGame));
    }
}
