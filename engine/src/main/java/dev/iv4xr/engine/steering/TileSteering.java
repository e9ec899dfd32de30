package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Steers in a game where each press moves the agent by one tile: it presses, and waits until the move is over. */
final class TileSteering implements ControlSteering {
    private final ControlModel model;
    private final Agent agent;
    private final Belief belief;
    private @Nullable Observation pressed;
    private boolean blocked;

    TileSteering(ControlModel model, Agent agent) {
        this.model = model;
        this.agent = agent;
        belief = agent.belief();
    }

    @Override
    public ControlModel model() {
        return model;
    }

    @Override
    public double precision() {
        return 0.75 * model.stride();
    }

    @Override
    public boolean isBusy() {
        if (pressed == null) {
            return false;
        }
        boolean moved =
                model.plane.length(belief.position().minus(pressed.self().position())) > model.stride() / 10;
        double since = belief.time() - pressed.time();
        // A bump may have an animation of its own.
        if (moved
                ? ControlTrial.isMoving(agent) && since < 1
                : since < 1.5 * belief.cycleSeconds() + 2 * model.best().coast()) {
            return true;
        }
        // In some games the first press only turns the character.
        blocked = !moved
                && Objects.equals(pressed.self().facing(), belief.now().self().facing());
        pressed = null;
        return false;
    }

    @Override
    public boolean hasBumped(Vec3 aim) {
        boolean was = blocked;
        blocked = false;
        return was;
    }

    @Override
    public Command toward(Vec3 aim) {
        model.followCamera(belief.now());
        Vec3 offset = model.offsetAlongControls(aim.minus(belief.position()));
        if (isBusy() || model.plane.length(offset) < model.stride() / 2) {
            return Command.IDLE;
        }
        pressed = belief.now();
        int ticks = model.best().heldFor() < 0.99 * belief.cycleSeconds()
                ? agent.offer().ticks() / 2
                : 0;
        return new Command.Input(
                ControlChoice.single(model, model.plane.angle(offset)).hold(), ticks, aim);
    }
}
