package dev.iv4xr.runner.recording;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.specs.expression.ExpressionValues;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares what one agent believed in a recording with what it believes in the replay. */
final class BeliefComparison {
    /** Positions are recorded to the thousandth. */
    private static final double ROUNDING = 0.002;

    /** The game seconds by which a real-time game may be ahead of the recording, or behind it. */
    private static final double SLACK = 2;

    private record Difference(String text, long cycle, double time) {}

    private final Belief belief;
    private final boolean exact;
    private final double reach;
    private final Map<String, JsonNode> entities = new HashMap<>();

    /** The differences that are not resolved yet, by what they are about. */
    private final Map<String, Difference> open = new LinkedHashMap<>();

    private Map<String, Object> properties = Map.of();
    private Map<String, Object> world = Map.of();
    private String scene = "";
    private String phase = Phase.PLAYING.label();
    private Space space = Space.THREE_D;
    private final @Nullable WidgetComparison widgets;
    private long cycle;

    /**
     * @param exact whether the game is in lock-step. If not, numbers and characters are not compared.
     * @param hasWidgets whether the recording lists those that were showing
     */
    BeliefComparison(Observation first, boolean exact, double reach, boolean hasWidgets) {
        widgets = hasWidgets ? new WidgetComparison() : null;
        belief = new Belief(first);
        this.exact = exact;
        this.reach = reach;
    }

    void merge(Observation observation) {
        belief.merge(observation);
    }

    /** The first difference that has lasted long enough to count. */
    Optional<String> compare(JsonNode line) {
        cycle = line.path("cycle").asLong();
        Observation now = belief.now();
        String agent = "'" + now.self().id() + "'";
        properties = line.has("properties") ? RecordingReader.values(line.path("properties")) : properties;
        world = line.has("world") ? RecordingReader.values(line.path("world")) : world;
        scene = line.path("scene").asText(scene);
        phase = line.path("phase").asText(phase);
        space = Space.named(line.path("space").asText(), line.path("yDown").asBoolean())
                .orElse(space);
        // A recording that names no scene may come from a bridge that reported none.
        note(
                "the game",
                scene.isEmpty()
                        ? Optional.empty()
                        : values(
                                Map.of("scene", scene, "phase", phase),
                                Map.of(
                                        "scene",
                                        now.scene(),
                                        "phase",
                                        now.phase().label())));
        Set<String> touched = new TreeSet<>(belief.removed());
        // A recording of version 1 keeps transient entities that the belief now forgets.
        touched.removeIf(id -> !belief.everSaw(id));
        belief.changed().forEach(entity -> touched.add(entity.id()));
        Set<String> listed = new HashSet<>();
        for (JsonNode entity : line.path("saw")) {
            listed.add(entity.path("id").asText());
            entities.put(entity.path("id").asText(), entity);
        }
        touched.addAll(listed);
        line.path("gone").forEach(id -> entities.remove(id.asText()));
        line.path("gone").forEach(id -> touched.add(id.asText()));
        boolean lags = line.has(RecordingWriter.LAG);
        touched.forEach(
                id -> note("'" + id + "'", entity(entities.get(id), belief.entity(id), !lags || listed.contains(id))));
        note(
                agent,
                place(line, now.self())
                        .or(() -> life(!line.has("dead"), now.alive()))
                        .or(() -> values(properties, now.self().properties())));
        note("the world", values(world, now.world()));
        note("the widget", widgets == null ? Optional.empty() : widgets.compare(line, now.widgets()));
        return first(exact ? 0 : SLACK);
    }

    /** The first unresolved difference. */
    Optional<String> first(double lasted) {
        return open.values().stream()
                .filter(difference -> belief.now().time() - difference.time >= lasted)
                .findFirst()
                .map(difference -> "at cycle " + difference.cycle + ", " + difference.text);
    }

    private void note(String subject, Optional<String> problem) {
        problem.ifPresentOrElse(
                text -> open.putIfAbsent(
                        subject,
                        new Difference(subject + " " + text, cycle, belief.now().time())),
                () -> open.remove(subject));
    }

    /** @param isCurrent whether the recorded position is that of this cycle */
    private Optional<String> entity(@Nullable JsonNode recorded, @Nullable Entity now, boolean isCurrent) {
        if (recorded == null || now == null) {
            boolean differs = exact && (recorded != null || now != null);
            return differs
                    ? Optional.of(now == null ? "is not there, and was" : "is there, and was not")
                    : Optional.empty();
        }
        return !exact && now.is(Role.MOBILE)
                ? Optional.empty()
                : values(RecordingReader.values(recorded.path("properties")), now.properties())
                        .or(() -> isCurrent ? place(recorded, now) : Optional.empty());
    }

    private static Optional<String> life(boolean wasAlive, boolean isAlive) {
        return wasAlive == isAlive
                ? Optional.empty()
                : Optional.of(isAlive ? "is alive, and was dead" : "is dead, and was alive");
    }

    private Optional<String> place(JsonNode recorded, Entity now) {
        Vec3 before = RecordingReader.point(recorded.path("at"));
        Vec3 present = now.position();
        if (space.isFlat()) {
            before = space.fromEditor(before.x(), before.y());
            List<Double> shown = space.toEditor(present);
            present = space.fromEditor(shown.get(0), shown.get(1));
        }
        return before.distanceTo(present) <= (exact ? ROUNDING : 2 * reach)
                ? Optional.empty()
                : Optional.of("is at " + space.show(present) + ", and was at " + space.show(before));
    }

    private Optional<String> values(Map<String, Object> recorded, Map<String, Object> now) {
        return Stream.concat(recorded.keySet().stream(), now.keySet().stream())
                .filter(name ->
                        !isSame(recorded.get(name), now.get(name)) && (exact || !(now.get(name) instanceof Number)))
                .min(Comparator.naturalOrder())
                .map(name -> "has " + name + " = " + shown(now.get(name)) + ", and had " + shown(recorded.get(name)));
    }

    /** Recordings from before large whole numbers were kept exact have them rounded. */
    private static boolean isSame(@Nullable Object recorded, @Nullable Object now) {
        return (recorded instanceof Double rounded && now instanceof Number number)
                ? rounded.equals(number.doubleValue())
                : Objects.equals(recorded, now);
    }

    private static String shown(@Nullable Object value) {
        return value == null ? "nothing" : ExpressionValues.show(value);
    }
}
