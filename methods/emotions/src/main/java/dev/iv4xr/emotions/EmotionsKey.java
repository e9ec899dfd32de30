package dev.iv4xr.emotions;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.plan.LayeredKey;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.Collection;
import java.util.List;

/** Adds the key {@code emotions} to the language. */
public final class EmotionsKey implements LayeredKey {

    @Override
    public Key<YamlNode> key() {
        return EmotionKeys.EMOTIONS;
    }

    @Override
    public void read(List<YamlNode> layers, Collection<Connector> connectors, ParseContext context) {
        EmotionReader.install(layers, connectors, context);
    }
}
