package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Widget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks entities or widgets by what they are like. As an operand it stands for the nearest match. Each part may be null.
 *
 * @param name an id, or else a widget's text
 * @param that a condition on {@code it}
 * @param near the greatest distance from the agent
 * @param mayBeWidget false for a step that needs something in the world
 */
public record Selector(
        @Nullable String name,
        @Nullable String type,
        @Nullable String text,
        @Nullable Expression that,
        @Nullable Double near,
        boolean mayBeWidget)
        implements Operand<String> {
    private static final int MAX_LISTED = 20;
    private static final int LONGEST_TEXT = 60;

    public static Selector named(String name) {
        return new Selector(name, null, null, null, null, true);
    }

    public Selector withoutWidgets() {
        return new Selector(name, type, text, that, near, false);
    }

    /** Tells an enclosing {@code must-fail} that its goal needs a match, so that it cannot pass on a typo. */
    public void noteSearch(GoalScope scope, boolean matched) {
        scope.agent().vacuityWarnings().searched(toString(), matched);
        scope.mentions().accept(toString());
    }

    @Override
    public String resolve(GoalScope scope) {
        return nearest(scope)
                .orElseThrow(() -> new TestHaltException(scope.failure(Failure.Kind.GOAL, describeMiss(scope))));
    }

    /** The id of the nearest entity that matches, or else of the first widget. */
    public Optional<String> nearest(GoalScope scope) {
        return entities(scope).stream()
                .map(Entity::id)
                .findFirst()
                .or(() -> widgets(scope, any -> true).stream().map(Widget::id).findFirst());
    }

    /** As {@link #nearest}, but only among what the agent sees now. */
    public Optional<String> nearestInView(GoalScope scope) {
        if (type != null) {
            scope.agent()
                    .vacuityWarnings()
                    .askedForType(type)
                    .filter(unused -> widgets(scope, any -> true).isEmpty())
                    .ifPresent(problem -> {
                        throw new TestHaltException(
                                scope.failure(Failure.Kind.CHECK, problem).asUnanswered());
                    });
        }
        return entities(scope).stream()
                .map(Entity::id)
                .filter(scope.belief()::sees)
                .findFirst()
                .or(() -> widgets(scope, any -> true).stream().map(Widget::id).findFirst());
    }

    /** The known entities that match, the nearest first. One that has walked out of view comes after the others. */
    public List<Entity> entities(GoalScope scope) {
        Belief belief = scope.belief();
        return belief.entities().stream()
                .filter(entity -> matches(entity, scope))
                .sorted(Comparator.<Entity, Boolean>comparing(
                                entity -> entity.is(Role.MOBILE) && !belief.sees(entity.id()))
                        .thenComparingDouble(entity -> entity.position().distanceTo(belief.position())))
                .toList();
    }

    public boolean matches(String id, GoalScope scope) {
        return Stream.concat(
                        entities(scope).stream().map(Entity::id),
                        widgets(scope, any -> true).stream().map(Widget::id))
                .anyMatch(id::equals);
    }

    private boolean matches(Entity entity, GoalScope scope) {
        return mayMatch(entity)
                && (near == null || entity.position().distanceTo(scope.belief().position()) <= near)
                && meetsCondition(entity.id(), scope);
    }

    /** Whether it matches as far as that can be told without a belief. */
    public boolean mayMatch(Entity entity) {
        return (name == null || name.equals(entity.id()))
                && (type == null || type.equals(entity.type()))
                && (text == null
                        || (entity.properties().get("text") instanceof String shown
                                && TextMatch.of(shown, text) != TextMatch.NONE));
    }

    /** Of the wanted widgets that are showing, those that match best. */
    public List<Widget> widgets(GoalScope scope, Predicate<Widget> wanted) {
        List<Widget> showing =
                mayBeWidget && near == null ? scope.belief().now().widgets() : List.of();
        boolean hasId = showing.stream().anyMatch(widget -> widget.id().equals(name));
        Map<TextMatch, List<Widget>> byFit = showing.stream()
                .filter(widget -> !hasId || widget.id().equals(name))
                .filter(widget -> (type == null || type.equals(widget.type())) && wanted.test(widget))
                .filter(widget -> fit(widget) != TextMatch.NONE && meetsCondition(widget.id(), scope))
                .collect(Collectors.groupingBy(this::fit, TreeMap::new, Collectors.toList()));
        return byFit.values().stream().findFirst().orElse(List.of());
    }

    /** How well a widget's id and text fit. */
    public TextMatch fit(Widget widget) {
        TextMatch byName = name == null || name.equals(widget.id()) ? TextMatch.EXACT : fit(widget, name);
        // A game may have put a path before a name that is not unique.
        byName = byName == TextMatch.NONE && widget.id().endsWith("/" + name) ? TextMatch.WORDS : byName;
        TextMatch byText = text == null ? TextMatch.EXACT : fit(widget, text);
        return Collections.max(List.of(byName, byText));
    }

    private static TextMatch fit(Widget widget, String wanted) {
        TextMatch byHint = widget.properties().get("placeholder") instanceof String hint
                ? TextMatch.of(hint, wanted)
                : TextMatch.NONE;
        return Collections.min(List.of(byHint, TextMatch.of(widget.text(), wanted)));
    }

    /** Without a type or an id the condition meets all sorts of things, so one that lacks a property is just no match. */
    private boolean meetsCondition(String id, GoalScope scope) {
        if (that == null) {
            return true;
        }
        GoalScope bound = scope.binding("it", new EntityRef(id));
        return (type != null || name != null || !(that.read(bound) instanceof ExpressionResult.Invalid))
                && that.holdsIfSeen(bound);
    }

    /** Says that nothing matches, and lists what is there. */
    public String describeMiss(GoalScope scope) {
        Belief belief = scope.belief();
        List<String> parts = new ArrayList<>(List.of("nothing matches " + this));
        List<Entity> alike = belief.entities().stream().filter(this::mayMatch).toList();
        if (!alike.isEmpty() && (type != null || name != null)) {
            parts.add("the rest of it holds for none of "
                    + listed(alike.stream().map(Entity::id).toList()));
        } else if (name != null && belief.types().contains(name)) {
            parts.add("that is no id but a type, so write {type: " + name + "}");
        } else if (name != null) {
            parts.add(belief.describeUnknown(name));
        } else if (that != null
                && !alike.isEmpty()
                && alike.stream()
                        .allMatch(entity -> that.read(scope.binding("it", new EntityRef(entity.id())))
                                instanceof ExpressionResult.Invalid)) {
            parts.add("its condition can be worked out for no entity, so check the names in it");
        } else if (text == null && !belief.entities().isEmpty()) {
            Map<String, Long> counts = belief.entities().stream()
                    .collect(Collectors.groupingBy(Entity::type, TreeMap::new, Collectors.counting()));
            Optional.ofNullable(type)
                    .flatMap(typed -> Names.likelyMeant(typed, counts.keySet()))
                    .ifPresent(meant -> parts.add("did you mean '" + meant + "'?"));
            parts.add("the types there are "
                    + listed(counts.entrySet().stream()
                            .map(count -> count.getKey() + " (" + count.getValue() + ")")
                            .toList()));
        }
        if (!mayBeWidget
                && !new Selector(name, type, text, that, near, true)
                        .widgets(scope, any -> true)
                        .isEmpty()) {
            parts.add("a widget does, but this step needs an entity; for a widget, use click or observe");
        } else if (mayBeWidget ? scope.agent().offer().has(Capability.UI) : belief.isOutOfPlay()) {
            parts.add(describeWidgets(belief));
        }
        return String.join("; ", parts).replace("?; ", "? ");
    }

    /** Lists the widgets that are showing, those with a text first. */
    public static String describeWidgets(Belief belief) {
        List<String> widgets = belief.now().widgets().stream()
                .sorted(Comparator.comparing(widget -> widget.text().isBlank()))
                .map(Selector::describe)
                .toList();
        return widgets.isEmpty() ? "no widget is showing" : "the widgets showing are " + listed(widgets);
    }

    /** A widget's text on one line, cut short if it is long. */
    public static String shortText(Widget widget) {
        String text = widget.text().strip().replaceAll("\\s+", " ");
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
    }

    public static String describe(Widget widget) {
        String text = shortText(widget);
        return widget.id()
                + (text.isEmpty() ? "" : " \"" + text + "\"")
                + (widget.enabled() ? "" : " (disabled)")
                + (widget.covered() && widget.kind() != Widget.Kind.LABEL ? " (covered)" : "");
    }

    public static String listed(List<String> items) {
        return items.stream().limit(MAX_LISTED).collect(Collectors.joining(", "))
                + (items.size() > MAX_LISTED ? " and " + (items.size() - MAX_LISTED) + " more" : "");
    }

    @Override
    public String toString() {
        StringJoiner parts = new StringJoiner(", ", "{", "}");
        Optional.ofNullable(type).ifPresent(value -> parts.add("type: " + value));
        Optional.ofNullable(text).ifPresent(value -> parts.add("text: " + value));
        Optional.ofNullable(that).ifPresent(value -> parts.add("that: " + value.text()));
        Optional.ofNullable(near).ifPresent(value -> parts.add("near: " + Numbers.text(value)));
        return name == null ? parts.toString() : "'" + name + "'";
    }
}
