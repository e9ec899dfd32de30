package dev.iv4xr.specs.expression;

import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionResolver;
import dev.cel.runtime.CelLateFunctionBindings;
import dev.cel.runtime.CelResolvedOverload;
import dev.cel.runtime.CelVariableResolver;
import dev.iv4xr.engine.agent.Coordinates;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Message;
import dev.iv4xr.engine.agent.PreviousState;
import dev.iv4xr.engine.agent.TextMatch;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.Widget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Resolves the names and functions of an expression for one agent at one moment. */
final class ExpressionEvaluation implements CelVariableResolver, TrackedMap.Watcher {

    /** Thrown for a value that is not known. CEL treats it like any error, so {@code false && ...} ignores it. */
    private static final class NoValue extends RuntimeException {
        final ExpressionResult reading;

        NoValue(ExpressionResult reading) {
            super("no value", null, false, false);
            this.reading = reading;
        }
    }

    private final GoalScope scope;
    private final Belief belief;
    private final ExpressionScope vocabulary;
    private final Set<String> entitiesRead = new LinkedHashSet<>(0);
    private final Set<String> unknown = new LinkedHashSet<>(0);
    private final Map<String, TrackedMap> misses = new HashMap<>(0);

    ExpressionEvaluation(GoalScope scope, ExpressionScope vocabulary) {
        this.scope = scope;
        this.vocabulary = vocabulary;
        belief = scope.belief();
    }

    MisspeltNames spelling() {
        return new MisspeltNames(scope, misses);
    }

    Set<String> entitiesRead() {
        return entitiesRead;
    }

    @Override
    public void missed(TrackedMap view, String key) {
        misses.put(key, view);
    }

    @Override
    public void read(String entity, String key) {
        if (!key.equals("id") && !key.equals("type")) {
            entitiesRead.add(entity);
        }
    }

    @Override
    public Optional<Object> find(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "agent" -> self();
                    case "world" -> world("world", belief.now(), belief.cycle());
                    case "prev" -> previous();
                    case "params" -> lazy("params", vocabulary.params());
                    case "message" -> message();
                    case "vars" -> lazy("vars", scope.agent().variables());
                    case "entities" ->
                        belief.entities().stream()
                                .filter(entity -> belief.seenSince(entity.id(), 0))
                                .map(this::view)
                                .toList();
                    default ->
                        scope.bindings().containsKey(name)
                                ? live(name, scope.bindings().get(name))
                                : null;
                });
    }

    /** A stored value, with each entity in it as it is believed to be now. */
    private Object live(String name, Object stored) {
        if (stored instanceof PassedParam passed) {
            return live(name, Objects.requireNonNull(scope.bindings().get(passed.binding())));
        }
        if (stored instanceof EntityRef ref) {
            return view(known(ref.id()));
        }
        if (stored instanceof List<?> list) {
            return list.stream().map(item -> live(name, item)).toList();
        }
        return stored instanceof Map<?, ?> map ? lazy(name, map) : ExpressionValues.forCel(stored);
    }

    private TrackedMap lazy(String name, Map<?, ?> stored) {
        Map<String, Supplier<Object>> values = new HashMap<>();
        stored.forEach((key, value) -> values.put(String.valueOf(key), () -> live(name + "." + key, value)));
        return new TrackedMap(name, values, this, null);
    }

    private TrackedMap self() {
        if (!belief.hadBody()) {
            throw new NoValue(
                    new ExpressionResult.Unseen(belief.now().self().id(), "the agent has not had a body yet"));
        }
        return view("agent", belief.now());
    }

    private TrackedMap message() {
        Message message = scope.agent().mailbox().latest();
        Map<String, Object> values = new HashMap<>();
        if (message != null) {
            values.put("name", message.name());
            values.put("from", message.from());
            values.put("with", message.values());
            values.putAll(message.values());
        }
        return lazy("message", values);
    }

    private Entity known(String id) {
        Entity entity = belief.entity(id);
        Widget widget = entity == null ? belief.widget(id) : null;
        if (widget != null) {
            return widget.asEntity();
        }
        if (entity == null) {
            scope.agent().vacuityWarnings().askedForId(id);
            throw new NoValue(new ExpressionResult.Unseen(id, null));
        }
        return entity;
    }

    private TrackedMap view(Entity entity) {
        return view("'" + entity.id() + "'", entity, true);
    }

    private TrackedMap view(String name, Observation ofAgent) {
        return view(name, ofAgent.self(), false, Map.of("alive", ofAgent.alive()));
    }

    private TrackedMap view(String name, Entity entity, boolean believed) {
        return view(name, entity, believed, Map.of());
    }

    private Supplier<Object> coordinates(Vec3 point) {
        return () -> {
            List<Double> axes = scope.space().toEditor(point);
            return axes.size() == 2
                    ? Map.of("x", axes.get(0), "y", axes.get(1))
                    : Map.of("x", axes.get(0), "y", axes.get(1), "z", axes.get(2));
        };
    }

    /** @param defaults values that the game's own properties of the same names replace */
    private TrackedMap view(String name, Entity entity, boolean believed, Map<String, Object> defaults) {
        Map<String, Object> values = new HashMap<>(defaults);
        values.putAll(entity.properties());
        values.put("id", entity.id());
        values.put("type", entity.type());
        values.put("position", coordinates(entity.position()));
        if (entity.velocity() != null) {
            values.putIfAbsent("velocity", coordinates(entity.velocity()));
        }
        if (entity.facing() != null) {
            values.putIfAbsent("facing", coordinates(entity.facing()));
        }
        values.put("children", (Supplier<Object>) () -> entity.children().stream()
                .map(child -> view("'" + child.id() + "'", child, believed))
                .toList());
        return new TrackedMap(name, values, this, believed ? entity.id() : null);
    }

    private TrackedMap world(String name, Observation observation, long cycle) {
        Map<String, Object> values = new HashMap<>(observation.world());
        values.put("cycle", cycle);
        values.put("time", observation.time());
        // A game's own properties of these names come first.
        values.putIfAbsent("scene", observation.scene());
        values.putIfAbsent("phase", observation.phase().label());
        if (scope.agent().offer().has(Capability.UI)) {
            values.putIfAbsent("widgets", (Supplier<Object>) () -> observation.widgets().stream()
                    .map(widget -> view(widget.asEntity()))
                    .toList());
        }
        return new TrackedMap(name, values, this, null);
    }

    private TrackedMap previous() {
        Map<String, Supplier<Object>> values = new HashMap<>();
        if (scope.bindings().get(PreviousState.NAME) instanceof PreviousState previous) {
            values.put("agent", () -> view("prev.agent", previous.observation()));
            values.put("world", () -> world("prev.world", previous.observation(), previous.cycle()));
            values.put("it", () -> view("prev.it", previous.it() == null ? known("") : previous.it(), false));
            return new TrackedMap("prev", values, this, null);
        }
        values.put("agent", () -> view("prev.agent", belief.before()));
        values.put("world", () -> world("prev.world", belief.before(), Math.max(0, belief.cycle() - 1)));
        scope.bindings().forEach((name, value) -> {
            if (value instanceof EntityRef ref) {
                values.put(name, () -> view("prev." + name, before(ref.id()), false));
            }
        });
        return new TrackedMap("prev", values, this, null);
    }

    private Entity before(String id) {
        Entity now = known(id);
        Entity earlier = belief.entityBefore(id);
        if (earlier == null) {
            throw new NoValue(new ExpressionResult.Unseen(id, "'" + now.id() + "' had not been seen a cycle ago"));
        }
        return earlier;
    }

    /** Bound on first use, since most expressions call none. */
    CelFunctionResolver functions() {
        return new CelFunctionResolver() {
            private @Nullable CelFunctionResolver bound;

            private CelFunctionResolver bound() {
                bound = bound == null ? bind() : bound;
                return bound;
            }

            @Override
            public Optional<CelResolvedOverload> findOverloadMatchingArgs(
                    String function, Collection<String> overloads, Object[] args) throws CelEvaluationException {
                return CelDialect.FUNCTIONS.contains(function)
                        ? bound().findOverloadMatchingArgs(function, overloads, args)
                        : Optional.empty();
            }

            @Override
            public Optional<CelResolvedOverload> findOverloadMatchingArgs(String function, Object[] args)
                    throws CelEvaluationException {
                return findOverloadMatchingArgs(function, List.of(function), args);
            }
        };
    }

    @SuppressWarnings("Immutable") // These bindings last for one evaluation, in which the belief stands still.
    private CelFunctionResolver bind() {
        List<CelFunctionBinding> bindings = new ArrayList<>(List.of(
                CelFunctionBinding.from("entity", Object.class, id -> view(known(idOf(id)))),
                CelFunctionBinding.from("seen", Object.class, id -> belief.seenSince(asked(id), 0)),
                CelFunctionBinding.from("shows", Object.class, this::shows),
                CelFunctionBinding.from("visible", Object.class, id -> belief.sees(asked(id))),
                CelFunctionBinding.from(
                        "holds",
                        String.class,
                        query -> !solutions(query, Map.of(), false).isEmpty()),
                CelFunctionBinding.from(
                        "holds_with",
                        String.class,
                        Object.class,
                        (query, given) -> !solutions(query, given, false).isEmpty()),
                CelFunctionBinding.from("query", String.class, query -> solutions(query, Map.of(), true)),
                CelFunctionBinding.from(
                        "query_with", String.class, Object.class, (query, given) -> solutions(query, given, true)),
                CelFunctionBinding.from("reachable", Object.class, this::reachable),
                CelFunctionBinding.from(
                        "distance",
                        Object.class,
                        Object.class,
                        (a, b) -> positionOf(a).distanceTo(positionOf(b)))));
        AddedFunctions.ALL.forEach(functions -> bindings.addAll(functions.bindings(scope)));
        return CelLateFunctionBindings.from(bindings);
    }

    private List<?> solutions(String query, Object given, boolean all) {
        if (!(ExpressionValues.plain(given) instanceof Map<?, ?> map)) {
            throw new ExpressionValues.BadValueException("the values for a query must be a map, such as {'D': it.id}");
        }
        Map<String, Object> values = new TreeMap<>();
        map.forEach((name, value) -> values.put(name.toString(), value));
        ExpressionResult reading = vocabulary.rules().ask(query, values, all, scope);
        if (!(reading instanceof ExpressionResult.Value value)) {
            throw new NoValue(reading);
        }
        entitiesRead.addAll(value.entities());
        return (List<?>) live("a solution", value.value());
    }

    /** Notes an id that may be a typo, though asking about it is no error. */
    private String asked(Object value) {
        String id = idOf(value);
        scope.mentions().accept(id);
        if (!belief.knows(id) && belief.widget(id) == null) {
            unknown.add(id);
            scope.agent().vacuityWarnings().askedForId(id);
        }
        return id;
    }

    /** A line for each id that was asked about and is not in the belief. */
    List<String> unknownIds() {
        return unknown.stream().map(belief::describeUnknown).toList();
    }

    private boolean shows(Object text) {
        if (!scope.agent().offer().has(Capability.UI)) {
            throw new ExpressionValues.BadValueException(
                    "shows needs the capability ui, which this game does not offer");
        }
        if (!(text instanceof String wanted)) {
            throw new ExpressionValues.BadValueException("shows takes a text");
        }
        return belief.now().widgets().stream()
                .anyMatch(widget -> TextMatch.of(widget.text(), wanted) != TextMatch.NONE);
    }

    private boolean reachable(Object id) {
        GroundMap.Reachability reach = scope.agent()
                .groundMap()
                .reachability(
                        NavigationTarget.nextTo(known(idOf(id)), scope.agent().body()));
        if (reach instanceof GroundMap.Reachability.Known known) {
            entitiesRead.addAll(known.staleEntities());
            return known.possible();
        }
        throw new NoValue(ExpressionResult.Unseen.route(idOf(id), (GroundMap.Reachability.Unknown) reach));
    }

    private static String idOf(Object value) {
        return ExpressionValues.id(ExpressionValues.plain(value));
    }

    private Vec3 positionOf(Object value) {
        return ExpressionValues.position(ExpressionValues.plain(value), id -> {
                    entitiesRead.add(id);
                    return new Coordinates(scope.space().toEditor(known(id).position()));
                })
                .point(scope);
    }

    /** Finds the cause behind CEL's own wording. */
    ExpressionResult diagnose(Exception error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof NoValue none) {
                return none.reading;
            }
            if (cause instanceof ExpressionValues.BadValueException) {
                return new ExpressionResult.Invalid(String.valueOf(cause.getMessage()));
            }
        }
        return new ExpressionResult.Invalid(reason(error, misses));
    }

    /** @param misses the fields that were looked up and not found, each with the map that lacked it */
    static String reason(Exception error, Map<String, TrackedMap> misses) {
        String message = String.valueOf(error.getMessage()).replaceFirst("^evaluation error( at <input>:\\d+)?: ", "");
        for (Map.Entry<String, TrackedMap> miss : misses.entrySet()) {
            if (message.contains("'" + miss.getKey() + "'")) {
                return miss.getValue().lacks(miss.getKey());
            }
        }
        return message.replaceFirst(
                "No matching overload for function '_?([^_']*)_?'.*", "$1 cannot be used on values of these types");
    }
}
