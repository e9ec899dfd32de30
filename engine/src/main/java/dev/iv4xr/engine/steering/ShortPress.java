package dev.iv4xr.engine.steering;

/** A press that lasts for only a part of a cycle. */
public final class ShortPress {
    private ShortPress() {}

    /** The ticks of an input that lasts about this share of a cycle: at least one, or 0 if it comes to the whole cycle. */
    public static int ticks(double share, int ticksInCycle) {
        return share < 1 ? (int) Math.max(1, Math.round(share * ticksInCycle)) % ticksInCycle : 0;
    }
}
