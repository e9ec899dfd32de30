package dev.iv4xr.specs.checking;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.checking.Truth;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Fact;
import dev.iv4xr.engine.model.State;
import dev.iv4xr.engine.model.Thing;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.expression.Calculation;
import dev.iv4xr.specs.expression.Values;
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

/** What conditions are in the states of an inferred model. What a state has not shown is unknown, and never false. */
final class ChartReading {
    private static final List<String> KNOWN = List.of("entity", "seen", "reachable", "agent", "world");

    /** Hears of what a condition has learned from a state. */
    interface Listener {
        Listener DEAF = new Listener() {};

        default void read(Fact fact) {}

        default void asked(String function, String id, boolean answer) {}
    }

    /** The properties of an entity. It tells of each that is asked for in vain, which a condition may get past. */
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

    private final Chart chart;
    private final IdentityHashMap<Expression, Calculation> calculations = new IdentityHashMap<>();

    /** For each entity, the properties that any state has. */
    private final Map<String, Set<String>> properties = new HashMap<>();

    /** The values that facts have been seen with in states where the agent had not altered them. */
    private final Map<Fact, Set<Object>> unaltered = new HashMap<>();

    ChartReading(Chart chart, List<State> states) {
        this.chart = chart;
        for (State state : states) {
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

    /** @throws Mistake if the model cannot answer it in any state */
    void admit(Expression condition) {
        Calculation calculation = new Calculation(condition);
        for (String name : calculation.uses()) {
            if (!KNOWN.contains(name)) {
                throw new Mistake(
                        condition.source(), "an inferred model has no '" + name + "'; use " + String.join(", ", KNOWN));
            }
        }
        calculation.ids().forEach(id -> thing(id, condition));
        for (String owner : List.of("agent", "world")) {
            calculation
                    .fieldsOf(owner)
                    .forEach(field -> requireKept(new Fact(Fact.GAME, owner + "." + field), condition));
        }
    }

    /** The game may well have what the model leaves out, so not even {@code has} can be answered. */
    private void requireKept(Fact fact, Expression condition) {
        if (chart.restless().contains(fact)) {
            throw new Mistake(
                    condition.source(), fact + " has changed with no interaction, so the model leaves it out");
        }
        if (properties.values().stream().noneMatch(kept -> kept.contains(fact.property()))) {
            throw new Mistake(
                    condition.source(),
                    "the model does not keep " + fact + "; "
                            + Names.likelyMeant(fact.property(), properties.getOrDefault(fact.entity(), Set.of()))
                                    .map(meant -> "did you mean '" + meant + "'?")
                                    .orElse("infer it with that in its 'abstraction'"));
        }
    }

    private Thing thing(String id, Expression condition) {
        Thing thing = chart.things().get(id);
        if (thing == null || thing.mobile()) {
            throw new Mistake(
                    condition.source(),
                    thing == null
                            ? "the model has no entity '" + id + "'; "
                                    + Names.suggest(
                                            id, Names.nearest(id, chart.things().keySet(), 10))
                            : "'" + id + "' moves by itself, so the model leaves it out");
        }
        return thing;
    }

    Truth truth(Expression condition, State state, Listener listener) {
        Function<Fact, Object> value = fact -> (Supplier<Object>) () -> {
            listener.read(fact);
            return value(fact, state).orElseThrow(Calculation::unknown);
        };
        Function<String, Function<String, Object>> test = function -> id -> {
            thing(id, condition);
            boolean answer = has(function, id, state);
            listener.asked(function, id, answer);
            return answer;
        };
        List<Fact> missed = new ArrayList<>();
        Function<String, Object> entity = id -> {
            Map<String, Object> values =
                    new HashMap<>(Map.of("id", id, "type", thing(id, condition).type()));
            properties.getOrDefault(id, Set.of()).forEach(name -> values.put(name, value.apply(new Fact(id, name))));
            values.remove(Fact.EXISTS);
            return new Watched(values, name -> missed.add(new Fact(id, name)));
        };
        Calculation.Names names = new Calculation.Names(
                Map.of("agent", gameValues("agent", value), "world", gameValues("world", value)),
                Map.of("entity", entity, "seen", test.apply("seen"), "reachable", test.apply("reachable")));
        try {
            Optional<Object> found =
                    calculations.computeIfAbsent(condition, Calculation::new).value(names);
            missed.forEach(fact -> requireKept(fact, condition));
            return found.map(truth -> Values.truth(truth) ? Truth.TRUE : Truth.FALSE)
                    .orElse(Truth.UNKNOWN);
        } catch (Values.Unfit unfit) {
            missed.forEach(fact -> requireKept(fact, condition));
            throw new Mistake(condition.source(), "cannot work out `" + condition.text() + "`: " + unfit.getMessage());
        }
    }

    private Map<String, Object> gameValues(String owner, Function<Fact, Object> value) {
        return properties.getOrDefault(Fact.GAME, Set.of()).stream()
                .filter(name -> name.startsWith(owner + "."))
                .collect(Collectors.toMap(
                        name -> name.substring(owner.length() + 1), name -> value.apply(new Fact(Fact.GAME, name))));
    }

    private static boolean isGone(String id, State state) {
        return Boolean.FALSE.equals(state.get(new Fact(id, Fact.EXISTS)));
    }

    /** Only a state that the agent has looked all round can say no. */
    private static boolean has(String function, String id, State state) {
        if (isGone(id, state)) {
            return false;
        }
        boolean found = state.reachable().contains(id)
                || (function.equals("seen") && state.values().entities().containsKey(id));
        if (!found && !state.complete()) {
            throw Calculation.unknown();
        }
        return found;
    }

    /** As in exploring, what can be used and blocks no way is taken to change only by being used, until shown otherwise. */
    private Optional<Object> value(Fact fact, State state) {
        Thing thing = chart.things().get(fact.entity());
        Set<Object> usual = unaltered.getOrDefault(fact, Set.of());
        return Optional.ofNullable(state.get(fact))
                .or(() -> usual.stream()
                        .filter(only -> usual.size() == 1 && thing != null && thing.usable() && !thing.solid())
                        .filter(only -> !isGone(fact.entity(), state))
                        .findFirst());
    }
}
