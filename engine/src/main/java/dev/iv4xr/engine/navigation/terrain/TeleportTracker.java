package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Remembers the places from which the game has teleported an agent within one scene. */
public final class TeleportTracker {
    /** A game that throws the agent about would otherwise fill the memory. */
    private static final int MAX = 100;

    /** @param entry where to walk, and what to use there, to be teleported again */
    public record Teleport(PossiblePassage entry, Vec3 exit) {}

    private final Terrain terrain;
    private final List<Teleport> known = new ArrayList<>();
    private boolean teleported;

    TeleportTracker(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Call it with the command that the latest observation answers. */
    public void note(Command command) {
        Belief belief = terrain.belief;
        if (belief.hasJustArrived() || !terrain.wasTeleported() || !terrain.isOnGround()) {
            teleported |= belief.hasJustArrived();
            return;
        }
        teleported = true;
        Vec3 from = belief.positionBefore();
        Body body = terrain.body;
        if (known.size() >= MAX
                || terrain.sampler().level(from, body.radius()) == null
                || known.stream().anyMatch(other -> other.entry.from().distanceTo(from) < 3 * body.radius())) {
            return;
        }
        String used = command.usedEntity();
        if (used != null) {
            known.add(new Teleport(
                    new PossiblePassage(PossiblePassage.Kind.TELEPORT, from, from, used), belief.position()));
        } else if (!Command.acts(command)) {
            double stepLength = body.speed() * (belief.time() - belief.before().time());
            Vec3 aim = command.destination();
            Vec3 to = aim == null ? from : from.plus(from.headingTo(aim).times(stepLength + body.radius()));
            known.add(new Teleport(
                    new PossiblePassage(PossiblePassage.Kind.TELEPORT, from, to, null), belief.position()));
            // Other walks avoid the teleporter from now on.
            terrain.obstacles.avoid(
                    padAt(to).orElse(Box.around(to, new Vec3(body.radius(), body.radius(), body.radius()))));
            terrain.relocate();
        }
    }

    private Optional<Box> padAt(Vec3 point) {
        return terrain.belief.before().entities().stream()
                .filter(entity -> !entity.is(Role.SOLID) && !entity.is(Role.MOBILE))
                .map(Entity::bounds)
                .filter(box -> box.distanceTo(point) <= terrain.body.radius()
                        && box.size().length() < 20 * terrain.body.radius())
                .findFirst();
    }

    public List<Teleport> known() {
        return known;
    }

    /** Whether the agent has been teleported since the last call. */
    public boolean takeTeleported() {
        boolean any = teleported;
        teleported = false;
        return any;
    }
}
