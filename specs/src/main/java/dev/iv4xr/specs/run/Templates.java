package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.exploration.Brief;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.language.Types;
import dev.iv4xr.specs.oracle.OracleReader;
import dev.iv4xr.specs.plan.Mode;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.Sut;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.Placement;
import dev.iv4xr.specs.written.Plain;
import dev.iv4xr.specs.written.Template;
import dev.iv4xr.specs.yaml.Node;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Makes the template for specs that stand by themselves, on the game of the test that they come from. */
public final class Templates {
    private Templates() {}

    /** For steps that begin in a fresh world with the test's seed. */
    static Template bare(Stage stage, Script script, String agent) {
        TestCase test = stage.test();
        Node.Mapping top = test.written().file();
        Map<String, Object> file = new LinkedHashMap<>();
        if (!script.context().params().values().isEmpty()) {
            file.put("params", Plain.literal(script.context().params().values()));
        }
        file.put("sut", pinned(sut(test.sut(), script.options()), stage, script));
        Node include = top.get("include");
        if (include != null) {
            file.put(
                    "include",
                    pinned(
                            Types.listOf(Types.OUTPUT_PATH)
                                    .read(include, script.context().anew()),
                            stage,
                            script));
        }
        copy(top, file, "goals", "tactics", "rules", "emotions");
        List<Object> exemptions = OracleReader.exemptions(script.oracles());
        if (!exemptions.isEmpty()) {
            file.put("oracles", exemptions);
        }
        Map<String, Object> keys = Shapes.of("agent", Plain.text(agent), "seed", stage.seed());
        copy(test.written().test(), keys, "rules", "emotions");
        return new Template(file, keys, Map.of());
    }

    /** For steps that begin where the test's setup ends, in the very same world. */
    public static Template full(Stage stage, Script script, String agent) {
        Template bare = bare(stage, script, agent);
        Map<String, Object> keys = new LinkedHashMap<>(bare.test());
        copy(stage.test().written().test(), keys, "setup");
        Map<String, Object> file = new LinkedHashMap<>(bare.file());
        double settle = script.mode() instanceof Mode.Scriptless scriptless
                ? scriptless.brief().settle()
                : Brief.SETTLE;
        if (settle != Brief.SETTLE) {
            Map<String, Object> params = script.context().params().values();
            file.put("params", Plain.literal(Shapes.plus(params, Template.SETTLE, settle)));
        }
        return new Template(file, keys, script.mode().derive());
    }

    public static Event.Origin origin(Stage stage, Script script) {
        Placement placement = stage.placement(script);
        Object sut = Plain.map(pinned(sut(stage.test().sut(), script.options()), stage, script), leaf -> {
            if (!(leaf instanceof Path path)) {
                return leaf;
            }
            // The report tells a path from other text by its start.
            String text = Plain.path(path, placement.base());
            return Plain.text(text.startsWith(".") || Path.of(text).isAbsolute() ? text : "./" + text);
        });
        return new Event.Origin(stage.seed(), sut, stage.test().id(), placement.spec());
    }

    /** What the spec names by an absolute path outside its own folder does not move with it, so that path stays. */
    private static Object pinned(Object value, Stage stage, Script script) {
        TestCase.Written written = stage.test().written();
        Set<String> absolute = Stream.of(
                        written.file().get("sut"),
                        written.test().get("sut"),
                        written.file().get("include"))
                .flatMap(Stream::ofNullable)
                .flatMap(node -> script.context().params().filledTexts(node))
                .filter(text -> new File(text).isAbsolute())
                .map(FilenameUtils::normalizeNoEndSeparator)
                .collect(Collectors.toSet());
        Path base = stage.placement(script).base();
        return Plain.map(
                value,
                leaf -> leaf instanceof Path path && !path.startsWith(base) && absolute.contains(path.toString())
                        ? Plain.placed(path, null)
                        : leaf);
    }

    private static void copy(Node.Mapping from, Map<String, Object> to, String... keys) {
        Stream.of(keys)
                .forEach(key -> Optional.ofNullable(from.get(key)).ifPresent(node -> to.put(key, Plain.of(node))));
    }

    private static Map<String, Object> sut(Sut sut, Arguments options) {
        Map<String, Object> with = new LinkedHashMap<>();
        options.values().forEach((name, value) -> with.put(name, written(value)));
        with.values().removeIf(""::equals);
        Map<String, Object> keys = Shapes.of("connector", sut.connector().name(), "with", with);
        Launch launch = sut.launch();
        if (sut.connector().isRemote()) {
            keys = Shapes.plus(
                    keys,
                    "address",
                    sut.address().toString().replaceFirst(":0$", ":\\${port}"),
                    "timeout",
                    written(sut.timeout()),
                    "fresh",
                    sut.fresh());
        }
        if (launch != null) {
            keys.put(
                    "launch",
                    Shapes.of(
                            "command", Plain.literal(launch.command()),
                            "env", Plain.literal(new TreeMap<>(launch.environment())),
                            "dir", launch.folder(),
                            "ready-timeout", written(launch.readyTimeout()),
                            "grace", written(launch.grace())));
        }
        return keys;
    }

    private static Object written(Object value) {
        return value instanceof Path ? value : Plain.literal(Arguments.plain(value));
    }
}
