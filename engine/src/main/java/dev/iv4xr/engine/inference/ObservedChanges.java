package dev.iv4xr.engine.inference;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Valuation;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one agent has seen since its last interaction took effect, and what it has left altered before. */
public final class ObservedChanges {
    /** Game seconds after an interaction has settled, for which a change is still taken for its effect. */
    private static final double LATE = 2;

    private final GoalScope scope;
    private final Belief belief;
    private final StateModel model;
    private final Map<String, Map<String, Object>> values = new HashMap<>();
    private final Map<String, Entity> sighted = new HashMap<>();

    /** What the agent has used, as it was before that. */
    private final Map<String, Map<String, Object>> untouched = new HashMap<>();

    private double settledAt;
    private boolean open = true;

    ObservedChanges(GoalScope scope, StateModel model) {
        this.scope = scope;
        this.model = model;
        belief = scope.belief();
        settledAt = belief.now().time();
    }

    /** An action is about to change things, so nothing is taken in until the next passage begins. */
    void suspend(@Nullable String entity) {
        open = false;
        Entity known = entity == null ? null : belief.entity(entity);
        if (known != null && !known.is(Role.MOBILE)) {
            untouched.putIfAbsent(known.id(), model.abstraction().of(known));
        }
    }

    /** The action did nothing. */
    public void resume() {
        open = true;
    }

    /** @param settle game seconds until what is seen counts */
    void begin(double settle) {
        values.clear();
        sighted.clear();
        settledAt = belief.now().time() + settle;
        open = true;
    }

    public boolean isSettled() {
        return open && belief.now().time() >= settledAt - 1e-9;
    }

    public boolean hasSeen(String entity) {
        return sighted.containsKey(entity);
    }

    void absorb() {
        if (isSettled()) {
            belief.now().entities().forEach(this::absorb);
            belief.removed().stream()
                    .filter(id -> sighted.containsKey(id) && belief.everSaw(id) && !belief.isTransient(id))
                    .forEach(id -> note(id, Valuation.GONE));
            note(EntityProperty.GAME, model.abstraction().of(belief.now()));
        }
    }

    private void absorb(Entity entity) {
        if (!entity.is(Role.MOBILE)
                && !belief.isTransient(entity.id())
                && !entity.equals(sighted.put(entity.id(), entity))) {
            note(entity.id(), model.abstraction().of(entity));
        }
        entity.children().forEach(this::absorb);
    }

    private void note(String id, Map<String, Object> now) {
        Map<String, Object> before = values.put(id, now);
        // The agent and the world also change by what the agent walks over, as on its way to look round.
        if (before != null
                && !before.equals(now)
                && (id.equals(EntityProperty.GAME) || belief.now().time() > settledAt + LATE)) {
            Valuation.of(Map.of(id, before))
                    .conflicts(Valuation.of(Map.of(id, now)))
                    .forEach(this::leaveOut);
        }
    }

    private void leaveOut(EntityProperty fact) {
        if (model.noteRestless(fact)) {
            scope.agent()
                    .log()
                    .report(
                            Event.Kind.WARNING,
                            fact.toString(),
                            "it changed with no interaction, so the model leaves it out");
        }
    }

    public Valuation values() {
        Map<String, Map<String, Object>> all = new HashMap<>(values);
        all.remove(EntityProperty.GAME, Map.of());
        belief.gone().stream()
                .filter(id -> !belief.isTransient(id))
                .filter(id -> Optional.ofNullable(model.thing(id))
                        .filter(ModelEntity::mobile)
                        .isEmpty())
                .forEach(id -> all.put(id, Valuation.GONE));
        return Valuation.of(all);
    }

    public Valuation altered() {
        Map<String, Map<String, Object>> altered = new HashMap<>();
        untouched.forEach((id, before) -> {
            Entity entity = belief.entity(id);
            Map<String, Object> now = new HashMap<>(
                    entity == null ? Valuation.GONE : model.abstraction().of(entity));
            now.entrySet().removeAll(before.entrySet());
            if (!now.isEmpty()) {
                altered.put(id, now);
            }
        });
        return Valuation.of(altered);
    }
}
