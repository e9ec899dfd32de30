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

/** Evaluates conditions in the states of an inferred model. A value that a state has not shown is unknown, never false. */
final class InferredStateConditions {
    private static final List<String> KNOWN = List.of("entity", "seen", "reachable", "agent", "world");

    /** Is told what a condition reads from a state. */
    interface Listener {
        Listener DEAF = new Listener() {};

        default void read(EntityProperty fact) {}

        default void asked(String function, String id, boolean answer) {}
    }

    /** An entity's properties. It reports each lookup of a missing key, which a condition might otherwise hide. */
    private static final class Watched extends AbstractMap<String, Object> {
        private final Map<String, Object> values;
        private final Consumer<String> missed;

        Watched(Map<String, Object> values, Consumer<String> missed) {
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

    private final ModelSnapshot chart;
    private final IdentityHashMap<Expression, ModelExpression> calculations = new IdentityHashMap<>();

    /** For each entity, the properties that any state has. */
    private final Map<String, Set<String>> properties = new HashMap<>();

    /** The values that each property has had in states where the agent had not altered it. */
    private final Map<EntityProperty, Set<Object>> unaltered = new HashMap<>();

    InferredStateConditions(ModelSnapshot chart, List<NavigableState> states) {
        this.chart = chart;
        for (NavigableState state : states) {
            Stream.concat(state.values().facts(), state.altered().facts()).forEach(fact -> {
                properties
                        .computeIfAbsent(fact.entity(), unused -> new TreeSet<>())
                        .add(fact.property());
                if (state.altered().get(fact) == null) {
                    unaltered.computeIfAbsent(fact, unused -> new HashSet<>()).add(state.get(fact));
                }
            });
        }
    }

    /**
     * @throws InvalidInputException if the model cannot evaluate the condition in any state
     */
    void admit(Expression condition) {
        ModelExpression calculation = new ModelExpression(condition);
        for (String name : calculation.uses()) {
            if (!KNOWN.contains(name)) {
                throw new InvalidInputException(
                        condition.source(), "an inferred model has no '" + name + "'; use " + String.join(", ", KNOWN));
            }
        }
        calculation.ids().forEach(id -> thing(id, condition));
        for (String owner : List.of("agent", "world")) {
            calculation
                    .fieldsOf(owner)
                    .forEach(field ->
                            requireKept(new EntityProperty(EntityProperty.GAME, owner + "." + field), condition));
        }
    }

    /** The game may have a property that the model leaves out, so not even {@code has} can be answered. */
    private void requireKept(EntityProperty fact, Expression condition) {
        if (chart.restless().contains(fact)) {
            throw new InvalidInputException(
                    condition.source(), fact + " has changed with no interaction, so the model leaves it out");
        }
        if (properties.values().stream().noneMatch(kept -> kept.contains(fact.property()))) {
            throw new InvalidInputException(
                    condition.source(),
                    "the model does not keep " + fact + "; "
                            + Names.likelyMeant(fact.property(), properties.getOrDefault(fact.entity(), Set.of()))
                                    .map(meant -> "did you mean '" + meant + "'?")
                                    .orElse("infer it with that in its 'abstraction'"));
        }
    }

    private ModelEntity thing(String id, Expression condition) {
        ModelEntity thing = chart.things().get(id);
        if (thing == null || thing.mobile()) {
            throw new InvalidInputException(
                    condition.source(),
                    thing == null
                            ? "the model has no entity '" + id + "'; "
                                    + Names.suggest(
                                            id, Names.nearest(id, chart.things().keySet(), 10))
                            : "'" + id + "' moves by itself, so the model leaves it out");
        }
        return thing;
    }

    TruthValue truth(Expression condition, NavigableState state, Listener listener) {
        Function<EntityProperty, Object> value = fact -> (Supplier<Object>) () -> {
            listener.read(fact);
            return value(fact, state).orElseThrow(ModelExpression::unknown);
        };
        Function<String, Function<String, Object>> test = function -> id -> {
            thing(id, condition);
            boolean answer = has(function, id, state);
            listener.asked(function, id, answer);
            return answer;
        };
        List<EntityProperty> missed = new ArrayList<>();
        Function<String, Object> entity = id -> {
            Map<String, Object> values =
                    new HashMap<>(Map.of("id", id, "type", thing(id, condition).type()));
            properties
                    .getOrDefault(id, Set.of())
                    .forEach(name -> values.put(name, value.apply(new EntityProperty(id, name))));
            values.remove(EntityProperty.EXISTS);
            return new Watched(values, name -> missed.add(new EntityProperty(id, name)));
        };
        ModelExpression.Names names = new ModelExpression.Names(
                Map.of("agent", gameValues("agent", value), "world", gameValues("world", value)),
                Map.of("entity", entity, "seen", test.apply("seen"), "reachable", test.apply("reachable")));
        try {
            Optional<Object> found = calculations
                    .computeIfAbsent(condition, ModelExpression::new)
                    .value(names);
            missed.forEach(fact -> requireKept(fact, condition));
            return found.map(truth -> ExpressionValues.truth(truth) ? TruthValue.TRUE : TruthValue.FALSE)
                    .orElse(TruthValue.UNKNOWN);
        } catch (ExpressionValues.BadValueException unfit) {
            missed.forEach(fact -> requireKept(fact, condition));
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

    private static boolean isGone(String id, NavigableState state) {
        return Boolean.FALSE.equals(state.get(new EntityProperty(id, EntityProperty.EXISTS)));
    }

    /** Only a state that the agent has fully inspected can give false. */
    private static boolean has(String function, String id, NavigableState state) {
        if (isGone(id, state)) {
            return false;
        }
        boolean found = state.reachable().contains(id)
                || (function.equals("seen") && state.values().entities().containsKey(id));
        if (!found && !state.complete()) {
            throw ModelExpression.unknown();
        }
        return found;
    }

    /** As when exploring, a usable entity that is not solid is assumed to change only by being used, until shown otherwise. */
    private Optional<Object> value(EntityProperty fact, NavigableState state) {
        ModelEntity thing = chart.things().get(fact.entity());
        Set<Object> usual = unaltered.getOrDefault(fact, Set.of());
        return Optional.ofNullable(state.get(fact))
                .or(() -> usual.stream()
                        .filter(only -> usual.size() == 1 && thing != null && thing.usable() && !thing.solid())
                        .filter(only -> !isGone(fact.entity(), state))
                        .findFirst());
    }
}
