package dev.iv4xr.labsim.game;

import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.LabObject.ScreenState;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labsim.physics.Collider;
import java.util.Set;

/** Shows the sum of the colours of its buttons that are on. */
record SimColourScreen(ObjectIdentity identity, LevelObject placement, Collider collider, Set<SimButton> buttons)
        implements SimObject {

    @Override
    public LabObject snapshot() {
        RgbColour sum = RgbColour.BLACK;
        for (SimButton button : buttons) {
            sum = sum.plus(button.emittedColour());
        }
        return identity.snapshot(placement, collider, new ScreenState(sum));
    }
}
