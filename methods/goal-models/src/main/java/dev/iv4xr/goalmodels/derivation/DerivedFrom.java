package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.OutlineJson;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.plan.ModelFormat;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * The {@code derived-from} key of a spec, which names the goal model that the spec was derived from.
 *
 * @param model the file that the spec's other paths are relative to, since they were written there
 */
public record DerivedFrom(Path model, GoalModelOutline outline) implements ModelFormat.Origin {

    private static final Key<Path> MODEL = Key.required("model", ValueTypes.PATH, "The goal model.");
    private static final Key<Path> OUTLINE =
            Key.required("outline", ValueTypes.PATH, "The outline that `derive` wrote.");
    private static final ValueType<Fields> FIELDS = ValueTypes.fields("derived-from", List.of(MODEL, OUTLINE));

    static final Key<DerivedFrom> KEY = Key.optional(
            "derived-from",
            ValueType.of(FIELDS.schema(), DerivedFrom::read),
            "The goal model that `derive` wrote this spec from.");

    private static DerivedFrom read(YamlNode node, ParseContext context) {
        Fields fields = FIELDS.read(node, context);
        Path model = fields.get(MODEL);
        GoalModelOutline outline = OutlineJson.read(fields.get(OUTLINE), fields.source(OUTLINE));
        Diagnostics ignored = new Diagnostics();
        if (Files.exists(model)
                && !ignored.attempt(() -> digest(YamlFile.read(model, ignored)))
                        .equals(Optional.of(outline.digest()))) {
            context.diagnostics()
                    .add(new Diagnostic(
                            false,
                            null,
                            SourceExcerpt.file(model)
                                    + " has changed since its suites were derived; derive them again"));
        }
        return new DerivedFrom(model, outline);
    }

    /** The goal model that a spec names, if that file still exists. */
    static Optional<Path> modelOf(Path spec) {
        Diagnostics ignored = new Diagnostics();
        ParseContext blank = ParseContext.blank(ignored);
        return ignored.attempt(() -> ValueTypes.MAPPING.read(YamlFile.read(spec, ignored), blank))
                .map(top -> top.get(KEY.name()))
                .flatMap(node -> ignored.attempt(() -> FIELDS.read(node, blank).get(MODEL)))
                .filter(Files::exists);
    }

    /** A digest of the model that ignores comments, layout and line endings. */
    static String digest(YamlNode model) {
        return UUID.nameUUIDFromBytes(PlainYaml.yaml(PlainYaml.of(model)).getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
