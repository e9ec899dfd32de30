package dev.iv4xr.runner.xr;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Site;
import java.util.List;
import java.util.Set;

/** Plays a goal in {@link ParlourGame}. */
public final class Parlour implements Connector {
    private static final List<Parameter> OPTIONS = List.of(
            new Parameter(
                    "move", Parameter.Type.TEXT, "arc", "arc, trigger, stick, room-stick, blackout-stick or none"),
            new Parameter("input", Parameter.Type.TEXT, "any", "controllers, hands or any"),
            new Parameter("grab", Parameter.Type.TEXT, "squeeze", "squeeze, trigger, toggle, ray, reel or slider"),
            new Parameter(
                    "bug",
                    Parameter.Type.TEXT,
                    "none",
                    "wall, void, drop, fall, jolt, rattle, dummy, stiff, menu or re-entry"),
            new Parameter(
                    "scale",
                    Parameter.Type.NUMBER,
                    1.0,
                    "The world's units in a metre; below 0 for a left-handed world."),
            new Parameter("key", Parameter.Type.NUMBER, 0.8, "The key's height."),
            new Parameter("gun", Parameter.Type.BOOLEAN, false, "Whether the right trigger shoots."));

    /** @param with its options, as the inside of a YAML mapping */
    public static String spec(String with, String test) {
        return "sut: {connector: parlour, with: {" + with + "}}\ntests:\n  - name: test\n" + test.indent(4);
    }

    @Override
    public String name() {
        return "parlour";
    }

    @Override
    public String description() {
        return "Two rooms that are played in XR.";
    }

    @Override
    public Offer offer() {
        return new Offer(OPTIONS, List.of(), Set.of(Capability.LOCK_STEP, Capability.RESET, Capability.XR));
    }

    @Override
    public Game start(Site site) {
        return (options, seed) -> new ParlourGame(options, site.listener());
    }
}
