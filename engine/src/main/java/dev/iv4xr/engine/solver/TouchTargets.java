package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Set;

/** The things that may be picked up or set off by walking onto them. */
record TouchTargets(Belief belief, Body body, SolveTarget target, SolverKnowledge knowledge) {
    /** A door may open for an agent that walks into it. The walk at the end does that to those that are in the way. */
    List<Entity> all() {
        return belief.entities().stream()
                .filter(entity -> !belief.isCarried(entity.id()) && isSafe(entity))
                .filter(entity -> entity.id().equals(target.entity())
                        ? target instanceof SolveTarget.Satisfy
                        : !entity.is(Role.USABLE)
                                && !entity.is(Role.SOLID)
                                && !knowledge.fixtures().contains(entity.id()))
                .toList();
    }

    /** Of what moves, bullets are left alone, and ferries to the walk at the end. */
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

    /** What moves, and was gone after but never caught. */
    List<String> missed() {
        return all().stream()
                .filter(entity -> entity.is(Role.MOBILE))
                .map(Entity::id)
                .filter(id -> knowledge.changes.wasTouched(id) && !knowledge.changes.wasUnderfoot(id))
                .toList();
    }

    /** What stays put when it is touched, as a pressure plate does, whatever its shape. */
    List<Entity> plates() {
        return all().stream()
                .filter(entity -> entity.roles().isEmpty()
                        && !knowledge.fixtures().contains(entity.id())
                        && !knowledge.changes.wasTaken(entity.id()))
                .toList();
    }

    /** Whether it lies on the floor like a plate, or is reported without a height. */
    boolean isFlat(Entity entity) {
        return entity.bounds().size().y() <= body.height() / 4;
    }

    /** What might be put on a plate. Only for a flat one, that includes what might be pushed or led there. */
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
