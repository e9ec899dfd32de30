package dev.iv4xr.specs.plan;

import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;

/** The key that tells a written state model from a spec, and gives its version. */
public final class ModelMark {
    public static final String KEY = "state-model";

    private ModelMark() {}

    /** @throws InvalidInputException if the file is a model. That is only a warning if it was found in a folder. */
    static void refuse(SpecFile spec, YamlNode root, Diagnostics diagnostics) {
        if (root instanceof YamlNode.Mapping top && top.get(KEY) != null) {
            boolean named = spec.root().equals(spec.file());
            diagnostics.add(new Diagnostic(
                    named,
                    root.source(),
                    "this is a state model and no spec" + (named ? "" : ", so it is left out")
                            + "; 'iv4xr model generate' writes tests from it, and 'iv4xr model check' checks it"));
            throw InvalidInputException.recorded();
        }
    }

    /** @throws InvalidInputException if the file is no model of a known version */
    static YamlNode.Mapping top(YamlNode root, ParseContext context) {
        YamlNode version = ValueTypes.MAPPING.read(root, context).get(KEY);
        if (version == null) {
            throw new InvalidInputException(root.source(), "this is no state model; one begins with '" + KEY + ": 1'");
        }
        if (!version.brief().equals("1")) {
            throw new InvalidInputException(
                    version.source(),
                    "this model is of version " + version.describe() + ", and this iv4xr reads version 1");
        }
        return SpecKeys.top(root, context);
    }
}
