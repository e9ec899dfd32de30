package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Entity;
import java.util.Comparator;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What one agent did last, to which a bug that follows soon is put down. */
final class LastAction {
    /** Game seconds for which an action is the likeliest cause. */
    private static final double AFTERMATH = 2;

    private final GoalScope scope;
    private String kind = "";
    private String exactly = "";
    private double actedAt = Double.NEGATIVE_INFINITY;
    private double now;

    LastAction(GoalScope scope) {
        this.scope = scope;
    }

    /** To be called before each command. */
    void note(Command command) {
        now = scope.belief().time();
        String id = command.usedEntity();
        if (id != null) {
            Entity used = scope.belief().entity(id);
            note("interact " + (used == null ? id : used.type()), "interact " + id);
        } else if (command instanceof Command.Click click) {
            note("click " + click.widget(), "click " + click.widget());
        } else if (Command.acts(command)) {
            // Numbers and positions would differ with each seed.
            String texts = new TreeMap<>(command.arguments().values())
                    .values().stream()
                            .filter(String.class::isInstance)
                            .map(text -> " " + text)
                            .collect(Collectors.joining());
            note("act " + command.name(), "act " + command.name() + texts);
        }
    }

    private void note(String itsKind, String itself) {
        kind = itsKind;
        exactly = itself;
        actedAt = now;
    }

    boolean isRecent() {
        return now - actedAt <= AFTERMATH;
    }

    /** It is the same for all entities of a type, and empty if the action is not recent. */
    String kind() {
        return isRecent() ? kind : "";
    }

    /** Describes the moment as a case of a bug: by the very action, or else by what is nearest, and by the scene. */
    String asCase() {
        Belief belief = scope.belief();
        String scene = belief.now().scene();
        return (isRecent()
                        ? "after " + exactly
                        : nearest(belief).map(type -> "near a " + type).orElse("with no action"))
                + (scene.isEmpty() || scene.startsWith("unnamed-") ? "" : " in the scene " + scene);
    }

    private static Optional<String> nearest(Belief belief) {
        return belief.entities().stream()
                .filter(entity ->
                        belief.now().hasBody() && !belief.isTransient(entity.id()) && !belief.isCarried(entity.id()))
                .min(Comparator.comparingDouble(entity -> entity.bounds().distanceTo(belief.position())))
                .map(Entity::type);
    }
}
