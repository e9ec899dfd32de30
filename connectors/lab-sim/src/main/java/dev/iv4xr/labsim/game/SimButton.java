package dev.iv4xr.labsim.game;

import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.ButtonState;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labsim.physics.Collider;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;

/** A plain or coloured button, which notifies the objects that are linked to it. */
final class SimButton implements SimObject {
    private static final double REACH = 1.5;
    private static final int COOL_DOWN_STEPS = 25;

    private final ObjectIdentity identity;
    private final LevelObject placement;
    private final Collider collider;
    private final LongSupplier clock;
    private final List<Runnable> listeners = new ArrayList<>();
    private boolean on;
    private long pressedAt = -1;

    /** @param clock gives the number of physics steps so far */
    SimButton(ObjectIdentity identity, LevelObject placement, Collider collider, LongSupplier clock) {
        this.identity = identity;
        this.placement = placement;
        this.collider = collider;
        this.clock = clock;
    }

    String name() {
        return identity.name();
    }

    void onPress(Runnable onPress) {
        listeners.add(onPress);
    }

    void press(SimPlayer player) {
        boolean cool = pressedAt < 0 || clock.getAsLong() - pressedAt > COOL_DOWN_STEPS;
        if (cool && player.feet().distanceTo(placement.position()) <= REACH) {
            pressedAt = clock.getAsLong();
            on = !on;
            listeners.forEach(Runnable::run);
            if (on) {
                player.turnedOn(name());
            }
        }
    }

    RgbColour emittedColour() {
        return on ? Objects.requireNonNullElse(placement.colour(), RgbColour.BLACK) : RgbColour.BLACK;
    }

    @Override
    public Collider collider() {
        return collider;
    }

    @Override
    public LabObject snapshot() {
        double sinceUse = pressedAt < 0 ? Float.MAX_VALUE : (clock.getAsLong() - pressedAt) * LabConstants.STEP_SECONDS;
        return identity.snapshot(placement, collider, new ButtonState(on, sinceUse, placement.colour()));
    }
}
