package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Set;

/** Lists the entities that may be picked up or triggered by walking onto them. */
record WalkOnCandidates(Belief belief, Body body, SolveTarget target, SolverKnowledge knowledge) {
    /** Omits doors. One may open when the agent walks into it, but the final walk tries that on those in the way. */
    List<Entity> all() {
        return belief.entities().stream()
                .filter(entity -> !belief.isCarried(entity.id()) && isSafe(entity))
                .filter(entity -> entity.id().equals(target.entity())
                        ? target instanceof SolveTarget.Satisfy
                        : !entity.is(Role.USABLE)
                                && !entity.is(Role.SOLID)
                                && !knowledge.obstacles().contains(entity.id()))
                .toList();
    }

    /** Most mobile entities are bullets, characters or moving platforms, which are not to be walked onto here. */
    private boolean isSafe(Entity entity) {
        Vec3 size = entity.bounds().size();
        return !entity.is(Role.HAZARD)
                && !entity.is(Role.EXIT)
                && !(entity.is(Role.MOBILE)
                        && (entity.is(Role.SOLID)
                                || belief.isTransient(entity.id())
                                || Math.min(size.x(), size.z()) > 4 * body.radius()));
    }

    List<Entity> untouched() {
        return all().stream()
                .filter(entity -> !knowledge.changes.wasTouched(entity.id()))
                .toList();
    }

    /** The mobile entities that the agent chased but never caught. */
    List<String> missed() {
        return all().stream()
                .filter(entity -> entity.is(Role.MOBILE))
                .map(Entity::id)
                .filter(id -> knowledge.changes.wasTouched(id) && !knowledge.changes.wasUnderfoot(id))
                .toList();
    }

    /** The entities that stay in place when touched, as a pressure plate does, whatever their shape. */
    List<Entity> plates() {
        return all().stream()
                .filter(entity -> entity.roles().isEmpty()
                        && !knowledge.obstacles().contains(entity.id())
                        && !knowledge.changes.wasTaken(entity.id()))
                .toList();
    }

    /** Whether it lies on the floor like a plate, or is reported without a height. */
    boolean isFlat(Entity entity) {
        return entity.bounds().size().y() <= body.height() / 4;
    }

    /**
     * The entities that might be put on a plate. For a flat plate, that includes those that might be pushed or led
     * there.
     */
    List<String> weightsFor(Entity plate) {
        Set<String> portable = knowledge.changes.portable();
        return belief.entities().stream()
                .filter(entity -> portable.contains(entity.id())
                        || (isFlat(plate)
                                && entity.is(Role.MOBILE)
                                && (entity.is(Role.SOLID) || entity.is(Role.USABLE))))
                .map(Entity::id)
                .toList();
    }
}
