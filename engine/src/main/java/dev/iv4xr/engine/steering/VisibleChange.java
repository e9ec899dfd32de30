package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Widget;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Watches for a change that using an entity may have caused, apart from those that go on by themselves. */
final class VisibleChange {
    private record Subject(String entity, String property) {}

    private final String entity;
    private final Belief belief;
    private final Observation start;
    private final Set<Subject> restless;

    VisibleChange(String entity, Belief belief) {
        this(entity, belief, new HashSet<>());
    }

    private VisibleChange(String entity, Belief belief, Set<Subject> restless) {
        this.entity = entity;
        this.belief = belief;
        this.restless = restless;
        start = belief.now();
    }

    /** Starts again, and still ignores what it has learnt to. */
    VisibleChange fromNow() {
        return new VisibleChange(entity, belief, restless);
    }

    /** What has changed in the last cycle, while the agent did nothing, is no sign of anything. */
    void ignoreLastChanges() {
        if (belief.before().time() > start.time()) {
            restless.addAll(changesSince(belief.before()));
        }
    }

    /** Whether the entity has gone, the scene has changed, or a button has appeared, as in a dialogue. */
    boolean isPlain() {
        Observation now = belief.now();
        return now.alive()
                && now.phase() != Phase.LOST
                && (!belief.knows(entity)
                        || !now.scene().equals(start.scene())
                        || now.phase() != start.phase()
                        || newWidgets().anyMatch(widget -> widget.kind() != Widget.Kind.LABEL));
    }

    boolean hasHappened() {
        return newWidgets().anyMatch(widget -> !widget.text().isBlank()) || !restless.containsAll(changesSince(start));
    }

    private Stream<Widget> newWidgets() {
        return belief.now().widgets().stream()
                .filter(widget ->
                        start.widgets().stream().noneMatch(old -> old.id().equals(widget.id())));
    }

    /** Of other entities only the switches count, since their numbers change all the time. */
    private Set<Subject> changesSince(Observation then) {
        Set<Subject> changes = new HashSet<>();
        for (Entity before : then.entities()) {
            Entity after = belief.entity(before.id());
            boolean isUsed = before.id().equals(entity);
            if (after == null || (!isUsed && before.is(Role.MOBILE))) {
                continue;
            }
            if (!after.roles().equals(before.roles())) {
                changes.add(new Subject(before.id(), ""));
            }
            after.properties().forEach((name, value) -> {
                if (!value.equals(before.properties().get(name)) && (isUsed || value instanceof Boolean)) {
                    changes.add(new Subject(before.id(), name));
                }
            });
        }
        return changes;
    }
}
