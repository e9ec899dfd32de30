package dev.iv4xr.models.checkable;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.models.checking.TruthValue;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.expression.ExpressionValues;
import dev.iv4xr.specs.expression.ModelExpression;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates conditions in the states of an inferred model. A value that a state has not shown is unknown, never false.
 */
final class InferredStateConditions {
    private static final List<String> KNOWN = List.of("entity", "seen", "reachable", "agent", "world");

    /** Is told what a condition reads from a state. */
    interface Listener {
        Listener NONE = new Listener() {};

        default void read(EntityProperty property) {}

        default void asked(String function, String id, boolean answer) {}
    }

    /** An entity's properties. It reports each lookup of a missing key, which a condition might otherwise hide. */
    private static final class MissReportingMap extends AbstractMap<String, Object> {
        private final Map<String, Object> values;
        private final Consumer<String> missed;

        MissReportingMap(Map<String, Object> values, Consumer<String> missed) {
            this.values = values;
            this.missed = missed;
        }

        @Override
        public @Nullable Object get(@Nullable Object key) {
            if (!values.containsKey(key)) {
                missed.accept(String.valueOf(key));
            }
            return values.get(key);
        }

        @Override
        public Set<Entry<String, Object>> entrySet() {
            return values.entrySet();
        }
    }

    private final ModelSnapshot snapshot;
    private final IdentityHashMap<Expression, ModelExpression> compiledConditions = new IdentityHashMap<>();

    /** For each entity, the properties that any state has. */
    private final Map<String, Set<String>> properties = new HashMap<>();

    /** The values that each property has had in states where the agent had not altered it. */
    private final Map<EntityProperty, Set<Object>> unaltered = new HashMap<>();

    InferredStateConditions(ModelSnapshot snapshot, List<NavigableState> states) {
        this.snapshot = snapshot;
        for (NavigableState state : states) {
            Stream.concat(state.values().properties(), state.altered().properties())
                    .forEach(property -> {
                        properties
                                .computeIfAbsent(property.entity(), unused -> new TreeSet<>())
                                .add(property.property());
                        if (state.altered().get(property) == null) {
                            unaltered
                                    .computeIfAbsent(property, unused -> new HashSet<>())
                                    .add(state.get(property));
                        }
                    });
        }
    }

    /** @throws InvalidInputException if the model cannot evaluate the condition in any state */
    void validate(Expression condition) {
        ModelExpression compiled = new ModelExpression(condition);
        for (String name : compiled.uses()) {
            if (!KNOWN.contains(name)) {
                throw new InvalidInputException(
                        condition.source(), "an inferred model has no '" + name + "'; use " + String.join(", ", KNOWN));
            }
        }
        compiled.ids().forEach(id -> requireEntity(id, condition));
        for (String owner : List.of("agent", "world")) {
            compiled.fieldsOf(owner)
                    .forEach(field ->
                            requireKept(new EntityProperty(EntityProperty.GAME, owner + "." + field), condition));
        }
    }

    /** The game may have a property that the model leaves out, so not even {@code has} can be answered. */
    private void requireKept(EntityProperty property, Expression condition) {
        if (snapshot.selfChanging().contains(property)) {
            throw new InvalidInputException(
                    condition.source(), property + " has changed with no interaction, so the model leaves it out");
        }
        if (properties.values().stream().noneMatch(kept -> kept.contains(property.property()))) {
            throw new InvalidInputException(
                    condition.source(),
                    "the model does not keep " + property + "; "
                            + Names.likelyMeant(
                                            property.property(), properties.getOrDefault(property.entity(), Set.of()))
                                    .map(meant -> "did you mean '" + meant + "'?")
                                    .orElse("infer it with that in its 'abstraction'"));
        }
    }

    private ModelEntity requireEntity(String id, Expression condition) {
        ModelEntity modelEntity = snapshot.entities().get(id);
        if (modelEntity == null || modelEntity.mobile()) {
            throw new InvalidInputException(
                    condition.source(),
                    modelEntity == null
                            ? "the model has no entity '" + id + "'; "
                                    + Names.suggest(
                                            id,
                                            Names.nearest(
                                                    id, snapshot.entities().keySet(), 10))
                            : "'" + id + "' moves by itself, so the model leaves it out");
        }
        return modelEntity;
    }

    TruthValue truth(Expression condition, NavigableState state, Listener listener) {
        Function<EntityProperty, Object> value = property -> (Supplier<Object>) () -> {
            listener.read(property);
            return value(property, state).orElseThrow(ModelExpression::unknown);
        };
        Function<String, Function<String, Object>> test = function -> id -> {
            requireEntity(id, condition);
            boolean answer = has(function, id, state);
            listener.asked(function, id, answer);
            return answer;
        };
        List<EntityProperty> missed = new ArrayList<>();
        Function<String, Object> entity = id -> {
            Map<String, Object> values = new HashMap<>(
                    Map.of("id", id, "type", requireEntity(id, condition).type()));
            properties
                    .getOrDefault(id, Set.of())
                    .forEach(name -> values.put(name, value.apply(new EntityProperty(id, name))));
            values.remove(EntityProperty.EXISTS);
            return new MissReportingMap(values, name -> missed.add(new EntityProperty(id, name)));
        };
        ModelExpression.Names names = new ModelExpression.Names(
                Map.of("agent", gameValues("agent", value), "world", gameValues("world", value)),
                Map.of("entity", entity, "seen", test.apply("seen"), "reachable", test.apply("reachable")));
        try {
            Optional<Object> found = compiledConditions
                    .computeIfAbsent(condition, ModelExpression::new)
                    .value(names);
            missed.forEach(property -> requireKept(property, condition));
            return found.map(truth -> ExpressionValues.truth(truth) ? TruthValue.TRUE : TruthValue.FALSE)
                    .orElse(TruthValue.UNKNOWN);
        } catch (ExpressionValues.BadValueException unfit) {
            missed.forEach(property -> requireKept(property, condition));
            throw new InvalidInputException(
                    condition.source(), "cannot work out `" + condition.text() + "`: " + unfit.getMessage());
        }
    }

    private Map<String, Object> gameValues(String owner, Function<EntityProperty, Object> value) {
        return properties.getOrDefault(EntityProperty.GAME, Set.of()).stream()
                .filter(name -> name.startsWith(owner + "."))
                .collect(Collectors.toMap(
                        name -> name.substring(owner.length() + 1),
                        name -> value.apply(new EntityProperty(EntityProperty.GAME, name))));
    }

    /** Only a state that the agent has fully inspected can give false. */
    private static boolean has(String function, String id, NavigableState state) {
        if (state.isGone(id)) {
            return false;
        }
        boolean found = state.reachable().contains(id)
                || (function.equals("seen") && state.values().entities().containsKey(id));
        if (!found && !state.complete()) {
            throw ModelExpression.unknown();
        }
        return found;
    }

    /** As when exploring, a switch is assumed to change only by being used, until shown otherwise. */
    private Optional<Object> value(EntityProperty property, NavigableState state) {
        ModelEntity modelEntity = snapshot.entities().get(property.entity());
        Set<Object> usual = unaltered.getOrDefault(property, Set.of());
        return Optional.ofNullable(state.get(property))
                .or(() -> usual.stream()
                        .filter(only -> usual.size() == 1 && modelEntity != null && modelEntity.isSwitch())
                        .filter(only -> !state.isGone(property.entity()))
                        .findFirst());
    }
}
