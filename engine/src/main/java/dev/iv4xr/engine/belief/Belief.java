package dev.iv4xr.engine.belief;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.Widget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one agent has seen in its current scene, with each entity in its last known state. Children are found
 * by id like any other entity. What it saw in other scenes is kept in case it returns.
 */
public final class Belief {
    private final Map<Integer, Map<String, EntityMemory>> otherScenes = new HashMap<>();
    private Map<String, EntityMemory> memories = new LinkedHashMap<>();
    private int scene;
    private long enteredAt = -1;
    private boolean hadBody;
    private final List<Entity> changed = new ArrayList<>();
    private final List<Entity> altered = new ArrayList<>();
    private final List<String> removed = new ArrayList<>();
    private final Set<String> departed = new HashSet<>();
    private final Set<String> types = new HashSet<>();
    private final Set<String> propertyNames = new HashSet<>();
    private final CarriedItems carried = new CarriedItems();
    private final TransientEntities transients = new TransientEntities();
    private Observation latest;
    private Observation earlier;
    private long cycle;
    private long interactedAt;

    public Belief(Observation first) {
        latest = withinScene(first, first);
        earlier = latest;
        absorb(latest);
    }

    /** Starts the next cycle. The cost depends on how much is in view, not on how much is remembered. */
    public void merge(Observation observation) {
        earlier = latest;
        latest = withinScene(observation, earlier);
        cycle++;
        changed.clear();
        altered.clear();
        removed.clear();
        absorb(latest);
    }

    /** Outside a scene the agent sees nothing, and is assumed to be where it last was. */
    private static Observation withinScene(Observation view, Observation last) {
        return view.isInScene() ? view : view.seeing(last.self(), List.of(), view.gone(), Cells.NONE);
    }

    /** Switches to another scene, starting with the next merge. The first scene has the number 0. */
    public void enterScene(int number) {
        otherScenes.put(scene, memories);
        memories = Objects.requireNonNullElseGet(otherScenes.remove(number), LinkedHashMap::new);
        memories.values().forEach(EntityMemory::markStale);
        scene = number;
        enteredAt = cycle + 1;
    }

    public void forgetScene(int number) {
        otherScenes.remove(number);
    }

    /** The number of the present scene. */
    public int scene() {
        return scene;
    }

    /** Whether this is the first cycle in another scene, or back in one after a time without a body. */
    public boolean hasJustArrived() {
        return enteredAt == cycle || (latest.isInScene() && !earlier.isInScene());
    }

    /** Whether the game is between scenes, so that there is nothing to do or judge. */
    public boolean isLoading() {
        return latest.phase() == Phase.LOADING || (latest.phase() == Phase.PLAYING && !latest.hasBody());
    }

    /** Judged by the phase or, in a game that reports none, by the world's {@code gameOver}. */
    public boolean isGameOver() {
        return latest.phase() == Phase.WON
                || latest.phase() == Phase.LOST
                || Objects.equals(latest.world().get("gameOver"), true);
    }

    /** Whether the game is over or shows a menu, so that the agent is not expected to move. */
    public boolean isOutOfPlay() {
        return isGameOver() || latest.phase() == Phase.MENU;
    }

    /** Whether a menu shows in a view, or the game says that it is paused. */
    public static boolean isPaused(Observation view) {
        return view.phase() == Phase.MENU || Objects.equals(view.world().get("paused"), true);
    }

    /** False until the agent has been in a scene. */
    public boolean hadBody() {
        return hadBody;
    }

    public boolean knowsInOtherScene(String id) {
        return otherScenes.values().stream().anyMatch(other -> other.containsKey(id));
    }

    /** Whether the entity moves with the agent, as a thing that it has picked up does. */
    public boolean isCarried(String id) {
        return carried.contains(id);
    }

    /** Updates which entities the agent carries, and returns those picked up or put down. Call it after each merge. */
    public List<String> updateCarried(Body body) {
        return carried.update(this, body);
    }

    /** Records that the world has just been changed, so that anything out of view may be out of date. */
    public void noteInteraction() {
        interactedAt = cycle;
    }

    /** Adds what a census says of an entity. That does not count as seeing it. */
    public void learnOf(Entity entity) {
        if (!sees(entity.id())) {
            memories.computeIfAbsent(entity.id(), unused -> new EntityMemory(entity, -1))
                    .learn(entity);
            types.add(entity.type());
            propertyNames.addAll(entity.properties().keySet());
        }
    }

    /** The widget with this id, if it is showing. */
    public @Nullable Widget widget(String id) {
        for (Widget widget : latest.widgets()) {
            if (widget.id().equals(id)) {
                return widget;
            }
        }
        return null;
    }

    private void absorb(Observation observation) {
        List<Entity> formerChildren = new ArrayList<>();
        for (Entity entity : observation.entities()) {
            absorb(entity, formerChildren);
        }
        // A child may have moved to another parent, so former children are forgotten only after all entities are
        // merged.
        formerChildren.forEach(child -> forget(child.id()));
        observation.gone().forEach(this::forget);
        transients.update(this).forEach(this::forgetCompletely);
        hadBody |= observation.isInScene();
        propertyNames.addAll(observation.self().properties().keySet());
        for (Entity entity : altered) {
            types.add(entity.type());
            propertyNames.addAll(entity.properties().keySet());
        }
    }

    private void absorb(Entity entity, List<Entity> formerChildren) {
        EntityMemory memory = memories.get(entity.id());
        if (memory == null) {
            memories.put(entity.id(), new EntityMemory(entity, cycle));
            changed.add(entity);
            altered.add(entity);
        } else {
            Entity before = memory.entity();
            boolean wasStale = memory.isStale();
            if (memory.update(entity, cycle)) {
                changed.add(entity);
                if (wasStale || !entity.is(Role.MOBILE) || !differsOnlyInPlace(before, entity)) {
                    altered.add(entity);
                }
                if (!before.children().isEmpty()) {
                    formerChildren.addAll(before.children());
                }
            }
        }
        for (int i = 0; i < entity.children().size(); i++) {
            absorb(entity.children().get(i), formerChildren);
        }
    }

    /** Whether two states of an entity have the same type, roles and properties. */
    public static boolean differsOnlyInPlace(Entity before, Entity now) {
        return before.type().equals(now.type())
                && before.roles().equals(now.roles())
                && before.properties().equals(now.properties());
    }

    /** Forgets an entity as if it had never been seen. */
    private void forgetCompletely(String id) {
        if (memories.remove(id) != null) {
            removed.add(id);
        }
        otherScenes.values().forEach(other -> other.remove(id));
        departed.remove(id);
    }

    /** Whether it is of a type that the game spawns without end, such as bullets. Only the latest are remembered. */
    public boolean isTransient(String id) {
        return transients.isTransient(id);
    }

    private void forget(String id) {
        EntityMemory memory = memories.get(id);
        if (memory != null && memory.seenAt() < cycle) {
            memories.remove(id);
            removed.add(id);
            departed.add(id);
            memory.entity().children().forEach(child -> forget(child.id()));
        } else if (memory == null && knowsInOtherScene(id)) {
            otherScenes.values().forEach(other -> other.remove(id));
            removed.add(id);
            departed.add(id);
        }
    }

    /** The cycle that followed the latest interaction. */
    public long interactedAt() {
        return interactedAt;
    }

    public long cycle() {
        return cycle;
    }

    /** This cycle's observation. */
    public Observation now() {
        return latest;
    }

    /** The last cycle's observation; in the first cycle, the same as {@link #now}. */
    public Observation before() {
        return earlier;
    }

    public Vec3 position() {
        return latest.self().position();
    }

    /** The agent's position one cycle ago. */
    public Vec3 positionBefore() {
        return earlier.self().position();
    }

    /** The game time in seconds. */
    public double time() {
        return latest.time();
    }

    /** The game seconds that the last cycle took; a tiny time before the first. */
    public double cycleSeconds() {
        return Math.max(1e-6, latest.time() - earlier.time());
    }

    public @Nullable EntityMemory memory(String id) {
        return memories.get(id);
    }

    public @Nullable Entity entity(String id) {
        EntityMemory memory = memories.get(id);
        return memory == null ? null : memory.entity();
    }

    /** The entity as it was believed to be one cycle ago. */
    public @Nullable Entity entityBefore(String id) {
        EntityMemory memory = memories.get(id);
        if (memory == null) {
            return null;
        }
        return memory.changedAt() == cycle && cycle > 0 ? memory.previous() : memory.entity();
    }

    public boolean knows(String id) {
        return memories.containsKey(id);
    }

    /** True also for an entity that has gone since. */
    public boolean everSaw(String id) {
        return knows(id) || departed.contains(id) || knowsInOtherScene(id) || widget(id) != null;
    }

    public boolean sees(String id) {
        return seenSince(id, cycle);
    }

    public boolean seenSinceInteraction(String id) {
        return seenSince(id, interactedAt);
    }

    /**
     * A widget that is showing counts too.
     *
     * @param since a cycle number
     */
    public boolean seenSince(String id, long since) {
        EntityMemory memory = memories.get(id);
        return memory == null ? widget(id) != null : memory.seenAt() >= since;
    }

    /** The ids of the entities that were seen, and are known to exist no longer. */
    public Set<String> gone() {
        return departed.stream().filter(id -> !knows(id)).collect(Collectors.toSet());
    }

    /** The types of all entities ever seen. */
    public Set<String> types() {
        return Collections.unmodifiableSet(types);
    }

    /** The names of all properties ever seen on the agent or on an entity. */
    public Set<String> propertyNames() {
        return Collections.unmodifiableSet(propertyNames);
    }

    /** The known entities, in the order in which they were first seen. */
    public List<Entity> entities() {
        return memories.values().stream().map(EntityMemory::entity).toList();
    }

    /** The entities that this cycle's observation added or changed. */
    public List<Entity> changed() {
        return Collections.unmodifiableList(changed);
    }

    /** As {@link #changed}, without the characters that have only moved. In a crowd, that is far fewer. */
    public List<Entity> altered() {
        return Collections.unmodifiableList(altered);
    }

    /** The ids that this cycle's observation removed. */
    public List<String> removed() {
        return Collections.unmodifiableList(removed);
    }

    /** Explains why an id is not in the belief, and suggests the most similar known ids. */
    public String describeUnknown(String id) {
        if (knowsInOtherScene(id)) {
            return "'" + id + "' was seen in another scene";
        }
        if (departed.contains(id)) {
            return "'" + id + "' is gone";
        }
        List<String> ids = Stream.concat(
                        memories.keySet().stream(), latest.widgets().stream().map(Widget::id))
                .toList();
        List<String> nearest = Stream.concat(
                        ids.stream().filter(known -> known.endsWith("/" + id)), Names.nearest(id, ids, 3).stream())
                .distinct()
                .limit(3)
                .toList();
        return "'" + id + "' was never seen ("
                + (nearest.isEmpty() ? "nor was anything else" : "nearest ids seen: " + String.join(", ", nearest))
                + ")";
    }
}
