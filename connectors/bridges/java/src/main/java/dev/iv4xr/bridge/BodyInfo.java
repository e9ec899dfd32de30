package dev.iv4xr.bridge;

/** The size, senses and speed that all agents share, in the game's units. */
public final class BodyInfo extends ProtocolObject {
    /**
     * @param reach how near it must stand to use something
     * @param speed how far it walks in a second
     */
    public BodyInfo(double radius, double height, double sight, double reach, double speed) {
        put("radius", radius);
        put("height", height);
        put("sight", sight);
        put("reach", reach);
        put("speed", speed);
    }

    public BodyInfo eyeHeight(double height) {
        put("eyeHeight", height);
        return this;
    }

    /** How far from its aim a walk may stop. */
    public BodyInfo precision(double distance) {
        put("precision", distance);
        return this;
    }
}
