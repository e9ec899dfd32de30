package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabGame;
import dev.iv4xr.labrecruits.LabObservation;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One running level. Time passes only in {@link #advance}, in physics steps of 20 ms. */
public final class LabSimulation implements LabGame {
    private final BakedLevel baked;
    private final SimScene scene;
    private final SimVisibility visibility;
    private final double agentSpeed;
    private final Map<String, SimPlayer> players = new HashMap<>();
    private final List<String> agents;
    private long steps;
    private boolean over;

    public LabSimulation(BakedLevel baked, double viewDistance, double agentSpeed, long seed) {
        this.baked = baked;
        this.agentSpeed = agentSpeed;
        agents = baked.level().agents();
        scene = new SimScene(baked, seed, () -> steps);
        visibility = new SimVisibility(scene, viewDistance);
        scene.players.stream().filter(SimPlayer::isRegistered).forEach(player -> players.put(player.id(), player));
        scene.players.forEach(player -> players.putIfAbsent(player.id(), player));
    }

    public List<String> agents() {
        return agents;
    }

    private SimPlayer player(String id) {
        SimPlayer player = players.get(id);
        if (player == null) {
            throw new IllegalArgumentException("the level has no agent '" + id + "'");
        }
        return player;
    }

    @Override
    public LabObservation observe(String agent) {
        SimPlayer player = player(agent);
        return player.observation(over, visibility.visibleObjects(player));
    }

    /** Returns the indices of the mesh vertices that an agent sees, in ascending order. */
    public int[] visibleVertices(String agent) {
        return visibility.visibleVertices(player(agent), baked.mesh());
    }

    @Override
    public void moveToward(String agent, Vec3 target) {
        player(agent).walkToward(target);
    }

    @Override
    public LabObservation interact(String agent, String target) {
        SimButton button = scene.buttons.get(target);
        if (button != null) {
            button.press(player(agent));
        }
        return observe(agent);
    }

    @Override
    public void advance(Duration cycle) {
        for (long left = cycle.toNanos() / LabConstants.PHYSICS_STEP.toNanos(); left > 0; left--) {
            step();
        }
    }

    private void step() {
        steps++;
        scene.doors.forEach(SimDoor::step);
        scene.patrols.forEach(NpcPatrol::step);
        if (!over) {
            scene.enemies.forEach(enemy -> enemy.step(scene.players));
        }
        boolean anyRegistered = false;
        boolean anyAlive = false;
        for (SimPlayer player : scene.players) {
            player.step(agentSpeed, scene.triggers::get);
            anyRegistered |= player.isRegistered();
            anyAlive |= player.isRegistered() && player.isAlive();
            over |= player.isRegistered() && player.hasFinished();
        }
        over |= anyRegistered && !anyAlive;
    }

    @Override
    public double time() {
        return steps / (1 / LabConstants.STEP_SECONDS);
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        List<SimObject> simObjects = Stream.concat(scene.staticObjects.stream(), scene.movingObjects.stream())
                .toList();
        return Optional.of(TopDownRenderer.png(
                baked.level().grid(), simObjects, player(agent).feet().y()));
    }
}
