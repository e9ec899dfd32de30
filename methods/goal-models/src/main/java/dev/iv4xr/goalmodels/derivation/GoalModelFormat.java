package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.plan.ModelFormat;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.Optional;

/** Recognises a goal model by its {@code goal-model} key, so that it is not run as a spec. */
public final class GoalModelFormat implements ModelFormat {

    static final String KEY = "goal-model";

    @Override
    public void refuseAsSpec(YamlNode.Mapping top, boolean named, Diagnostics diagnostics) {
        if (top.get(KEY) != null) {
            throw new InvalidInputException(
                    top.source(), "this is a goal model, not a spec; run the suites that 'iv4xr derive' makes of it");
        }
    }

    @Override
    public Optional<Key<? extends Origin>> originKey() {
        return Optional.of(DerivedFrom.KEY);
    }
}
