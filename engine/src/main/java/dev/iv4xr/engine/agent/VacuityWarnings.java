package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Names;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Collects signs that a test may have passed without testing anything, such as a misspelt id or an empty loop. They are
 * only warnings, as the spec may be intended that way.
 */
public final class VacuityWarnings {
    /** Expressions can compute names, so there may be no end to them. */
    private static final int MAX_NAMES = 100;

    private final Belief belief;
    private final Set<Expression> judged = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> ids = new LinkedHashSet<>();
    private final Set<String> types = new LinkedHashSet<>();
    private final Set<String> properties = new LinkedHashSet<>();
    /** For each list that an {@code all} ranged over, whether it ever had an item. */
    private final Map<String, Boolean> ranges = new LinkedHashMap<>();

    /** For each {@code repeat}, whether it ever ran its body. */
    private final Map<String, Boolean> loops = new LinkedHashMap<>();

    /** For each selector that a step has searched by, whether it ever matched. */
    private final Map<String, Boolean> selectors = new HashMap<>();

    VacuityWarnings(Belief belief) {
        this.belief = belief;
    }

    public void judged(Expression check) {
        judged.add(check);
    }

    public boolean wasJudged(Expression check) {
        return judged.contains(check);
    }

    void searched(String selector, boolean matched) {
        selectors.merge(selector, matched, Boolean::logicalOr);
    }

    /** Empty if no step has searched by such a selector. */
    public Optional<Boolean> everMatched(String selector) {
        return Optional.ofNullable(selectors.get(selector));
    }

    public void askedForId(String id) {
        if (ids.size() < MAX_NAMES && !belief.everSaw(id)) {
            ids.add(id);
        }
    }

    /**
     * Returns an error message if the type differs only in case from one already seen. Other types may appear later.
     */
    public Optional<String> askedForType(String type) {
        if (belief.types().contains(type)) {
            return Optional.empty();
        }
        if (types.size() < MAX_NAMES) {
            types.add(type);
        }
        return belief.types().stream()
                .filter(type::equalsIgnoreCase)
                .findFirst()
                .map(meant -> "nothing seen has the type '" + type + "'; did you mean '" + meant + "'?");
    }

    /** Records that an expression tested whether the agent, the world or an entity has this property. */
    public void askedForProperty(String name) {
        if (properties.size() < MAX_NAMES) {
            properties.add(name);
        }
    }

    public void repeated(String loop, boolean hadRounds) {
        if (loops.size() < MAX_NAMES || loops.containsKey(loop)) {
            loops.merge(loop, hadRounds, Boolean::logicalOr);
        }
    }

    public void ranged(String list, boolean hadItems) {
        ranges.merge(list, hadItems, Boolean::logicalOr);
    }

    public boolean hadItems(String list) {
        return ranges.getOrDefault(list, false);
    }

    public void warn(AgentLog log) {
        List<String> seen = Stream.concat(belief.entities().stream().map(Entity::id), belief.gone().stream())
                .toList();
        ids.removeIf(belief::everSaw);
        for (String id : ids) {
            if (belief.types().contains(id)) {
                log.warn("id '" + id + "'", "it was asked for and never seen; that is a type, and no id");
            } else {
                warnOfTypo("id", id, seen, log);
            }
        }
        types.forEach(type -> warnOfTypo("type", type, belief.types(), log));
        Set<String> known = new TreeSet<>(belief.propertyNames());
        known.addAll(belief.now().world().keySet());
        properties.forEach(name -> warnOfTypo("property", name, known, log));
        loops.forEach((loop, hadRounds) -> {
            if (!hadRounds) {
                log.warn(loop, "it had no rounds, so nothing in it was tested");
            }
        });
        ranges.forEach((list, hadItems) -> {
            if (!hadItems) {
                log.warn(list, "it was empty each time, so its `all` tested nothing");
            }
        });
    }

    private static void warnOfTypo(String kind, String name, Collection<String> seen, AgentLog log) {
        Names.slipFor(name, seen)
                .ifPresent(meant -> log.warn(
                        kind + " '" + name + "'", "it was asked for and never seen; did you mean '" + meant + "'?"));
    }
}
