package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.json.StrictJson;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The entities that one agent was last shown, which the next view may refer to instead of repeating them. */
final class EntitiesInView {
    /** An entity as it was last sent in full, and where it has moved since. Moves count from the first, so rounding does not add up. */
    private static final class Slot {
        final Entity sent;
        Entity now;

        Slot(Entity sent) {
            this.sent = sent;
            now = sent;
        }
    }

    /** The last that had any. A bare id refers to these, even after a view without any. */
    private List<Entity> listed = List.of();

    private boolean hasHadView;
    private boolean isEmpty = true;
    /** Most bridges send every entity in full, so this is filled only on demand. */
    private @Nullable Map<String, Slot> slots;

    /** Whether a view has only what changed since the last. */
    private static boolean hasChanges(StrictJson view) {
        return view.get("changed").exists()
                || view.get("moved").exists()
                || view.get("left").exists();
    }

    /** @param entity reads one that is given in full, and adds its ids to the set */
    List<Entity> read(StrictJson view, BiFunction<StrictJson, Set<String>, Entity> entity) {
        Set<String> ids = new HashSet<>();
        List<Entity> entities;
        if (!hasChanges(view)) {
            entities =
                    view.get("entities").list(json -> json.isText() ? unchanged(json, ids) : entity.apply(json, ids));
            slots = null;
        } else if (view.get("entities").exists()) {
            throw view.invalid("has entities, so it must have none of changed, moved and left");
        } else if (!hasHadView) {
            throw view.invalid("is the agent's first, so it must list all entities");
        } else {
            entities = apply(view, json -> entity.apply(json, ids));
        }
        hasHadView = true;
        isEmpty = entities.isEmpty();
        if (isEmpty) {
            slots = null;
        } else {
            listed = entities;
        }
        return entities;
    }

    private Map<String, Slot> slots() {
        if (slots == null) {
            slots = new LinkedHashMap<>();
            for (Entity entity : listed) {
                slots.put(entity.id(), new Slot(entity));
            }
        }
        return slots;
    }

    private Entity unchanged(StrictJson id, Set<String> ids) {
        Slot slot = slots().get(id.text());
        if (slot == null) {
            throw id.expected("an object, or the id of an entity that the agent's last view listed");
        }
        ProtocolValues.uniqueId(id, ids, "entity");
        return slot.now;
    }

    private List<Entity> apply(StrictJson view, Function<StrictJson, Entity> entity) {
        if (isEmpty) {
            slots = new LinkedHashMap<>();
        }
        Map<String, Slot> inView = slots();
        view.get("left").optionalList(id -> slot(id).sent.id()).forEach(inView::remove);
        view.get("gone").optionalList(ProtocolValues::id).forEach(inView::remove);
        view.get("changed").optionalList(entity).forEach(changed -> inView.put(changed.id(), new Slot(changed)));
        StrictJson moves = view.get("moved");
        int size = moves.or(0, StrictJson::size);
        if (size % 4 != 0) {
            throw moves.expected("a flat array with an id, x, y and z for each entity");
        }
        for (int i = 0; i < size; i += 4) {
            Slot slot = slot(moves.at(i));
            Vec3 to = ProtocolValues.position(moves, i + 1);
            slot.now = moved(slot.sent, to, to.minus(slot.sent.position()));
        }
        List<Entity> entities = new ArrayList<>(inView.size());
        inView.values().forEach(slot -> entities.add(slot.now));
        return entities;
    }

    private Slot slot(StrictJson id) {
        Slot slot = slots().get(id.text());
        if (slot == null) {
            throw id.expected("the id of an entity that is in the agent's view");
        }
        return slot;
    }

    private static Entity moved(Entity entity, Vec3 to, Vec3 offset) {
        List<Entity> children = entity.children().isEmpty()
                ? entity.children()
                : entity.children().stream()
                        .map(child -> moved(child, child.position().plus(offset), offset))
                        .toList();
        Box bounds = new Box(
                entity.bounds().min().plus(offset), entity.bounds().max().plus(offset));
        return new Entity(
                entity.id(),
                entity.type(),
                to,
                bounds,
                entity.roles(),
                entity.properties(),
                children,
                entity.velocity(),
                entity.facing());
    }
}
