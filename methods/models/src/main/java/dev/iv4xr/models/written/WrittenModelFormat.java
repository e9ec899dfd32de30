package dev.iv4xr.models.written;

import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.plan.ModelFormat;
import dev.iv4xr.specs.yaml.YamlNode;

/** Recognises a written state model by its {@code state-model} key, so that it is not run as a spec. */
public final class WrittenModelFormat implements ModelFormat {

    static final String KEY = "state-model";

    /** A model that was merely found in a folder gives only a warning. */
    @Override
    public void refuseAsSpec(YamlNode.Mapping top, boolean named, Diagnostics diagnostics) {
        if (top.get(KEY) != null) {
            diagnostics.add(new Diagnostic(
                    named,
                    top.source(),
                    "this is a state model and no spec" + (named ? "" : ", so it is left out")
                            + "; 'iv4xr model generate' writes tests from it, and 'iv4xr model check' checks it"));
            throw InvalidInputException.recorded();
        }
    }

    /** @throws InvalidInputException if the file is not a model of a known version */
    static void require(YamlNode.Mapping top) {
        YamlNode version = top.get(KEY);
        if (version == null) {
            throw new InvalidInputException(top.source(), "this is no state model; one begins with '" + KEY + ": 1'");
        }
        if (!version.brief().equals("1")) {
            throw new InvalidInputException(
                    version.source(),
                    "this model is of version " + version.describe() + ", and this iv4xr reads version 1");
        }
    }
}
