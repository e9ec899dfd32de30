package dev.iv4xr.specs.plan;

import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.util.Optional;

/** A kind of YAML file that is no spec, but from which specs are written. An implementation is listed in META-INF/services. */
public interface ModelFormat {

    /** The model that a spec was written from. The paths in the spec are relative to it. */
    interface Origin {
        Path model();
    }

    /**
     * @param named whether the user named this very file, and not a folder above it
     * @throws InvalidInputException if the file is of this format, with advice on what to do with it
     */
    void refuseAsSpec(YamlNode.Mapping top, boolean named, Diagnostics diagnostics);

    /** The key by which a spec names the model that it was written from, if specs do. */
    default Optional<Key<? extends Origin>> originKey() {
        return Optional.empty();
    }
}
