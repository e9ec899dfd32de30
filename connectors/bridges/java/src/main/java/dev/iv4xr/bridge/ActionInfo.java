package dev.iv4xr.bridge;

import java.util.Arrays;

/** One of the game's own actions, which a spec asks for with {@code act}. */
public final class ActionInfo extends ProtocolObject {
    public ActionInfo(String name, ParameterInfo... parameters) {
        put("name", name);
        put("parameters", Arrays.asList(parameters));
    }

    public ActionInfo description(String text) {
        put("description", text);
        return this;
    }

    /** Says that it changes nothing but the agent. */
    public ActionInfo onlyChangesTheAgent() {
        put("interaction", false);
        return this;
    }

    /** The entity types that scriptless tests pass as its parameter {@code entity}. */
    public ActionInfo targets(String... types) {
        put("targets", Arrays.asList(types));
        return this;
    }
}
