package dev.iv4xr.specs.plan;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.NamedSteps;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.TestParseState;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.rules.PrologSource;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the goals, tactics, rules and layered keys of a spec and of all files that it includes, each file once. */
final class Includes {
    private static final int MAX_DEPTH = 100;

    final List<PrologSource> rules = new ArrayList<>();

    /** The shared keys of each file, with those of the spec itself last. */
    final List<Fields> layers = new ArrayList<>();

    private final NamedSteps library;
    private final SpecParams params;
    private final ParseContext context;
    private final Set<Path> done = new HashSet<>();
    private final List<Path> open = new ArrayList<>();
    private long nodes;

    Includes(NamedSteps library, SpecParams params, ParseContext context) {
        this.params = params;
        this.library = library;
        this.context = context;
    }

    /**
     * @throws InvalidInputException if any file has an error, since each use of a missing definition would be reported
     *     too
     */
    void add(Path file, Fields fields) {
        open.add(identity(file));
        try {
            context.diagnostics().readAll(fields.get(SpecKeys.INCLUDE, List.of()), this::include);
        } finally {
            open.remove(open.size() - 1);
        }
        rules.addAll(fields.get(SpecKeys.RULES, List.of()));
        layers.add(fields);
        define("goal", fields.find(SpecKeys.GOALS));
        define("tactic", fields.find(SpecKeys.TACTICS));
        if (SpecKeys.OF_LIBRARY.stream().anyMatch(fields::isInvalid)) {
            throw InvalidInputException.recorded();
        }
    }

    private void define(String kind, Optional<YamlNode.Mapping> definitions) {
        context.diagnostics()
                .readAll(
                        definitions
                                .map(YamlNode.Mapping::entries)
                                .orElse(Map.of())
                                .values(),
                        entry -> {
                            library.define(kind, entry, context);
                            return entry;
                        });
    }

    private Path include(YamlNode name) {
        Path file = ValueTypes.PATH.read(name, context);
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(
                    name.source(), "there is no file to include at " + SourceExcerpt.file(file));
        }
        Path same = identity(file);
        if (open.contains(same)) {
            throw new InvalidInputException(
                    name.source(),
                    Stream.concat(open.stream().skip(open.indexOf(same)), Stream.of(same))
                            .map(each -> String.valueOf(each.getFileName()))
                            .collect(Collectors.joining(" includes ", "this goes round in a circle: ", "")));
        }
        if (open.size() > MAX_DEPTH) {
            throw new InvalidInputException(name.source(), "includes are nested deeper than the limit of " + MAX_DEPTH);
        }
        if (done.add(same)) {
            YamlNode root = YamlFile.read(file, context.diagnostics());
            SpecExtensions.refuseModel(root, true, context.diagnostics());
            YamlNode.Mapping top = SpecKeys.top(root, context);
            nodes += top.size();
            if (nodes > TestParseState.MAX_NODES) {
                throw new InvalidInputException(name.source(), TestParseState.TOO_LARGE);
            }
            params.keepSecretsOf(top);
            refuseKeysWithoutTests(top);
            // Its other keys are not included, but a misspelt one may be why a goal is missing.
            Fields.read(
                    "a spec", top, SpecKeys.OF_FILE.stream().map(Key::deferred).toList(), context);
            add(file, Fields.read("a spec", SpecKeys.only(top, SpecKeys.OF_LIBRARY), SpecKeys.OF_LIBRARY, context));
        }
        return file;
    }

    /**
     * In a file with no tests, such keys would have no effect. They were probably meant for the file that includes it.
     */
    private void refuseKeysWithoutTests(YamlNode.Mapping top) {
        if (top.get(SpecKeys.TESTS.name()) == null) {
            SpecKeys.only(top, SpecKeys.FOR_OWN_TESTS)
                    .entries()
                    .values()
                    .forEach(
                            entry -> context.diagnostics()
                                    .error(
                                            entry.key().source(),
                                            entry.key().describe()
                                                    + " is not included, and this file has no tests of its own; move it to the spec that has them"));
        }
    }

    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            // A pipe, for example, has no real path.
            return file;
        }
    }
}
