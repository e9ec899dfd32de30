package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.Collection;
import java.util.List;

/**
 * A key that may stand in included files, at the top of a spec and in a test. It is read before the rest of each test,
 * whose expressions may depend on it. An implementation is listed in META-INF/services.
 */
public interface LayeredKey {

    Key<YamlNode> key();

    /** @param layers the values that apply to one test, with its own last; never none */
    void read(List<YamlNode> layers, Collection<Connector> connectors, ParseContext context);
}
