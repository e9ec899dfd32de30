package dev.iv4xr.runner.model;

import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.event.Unmasked;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.runner.written.SpecTemplate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** A model file, member by member. Version 2 added screens, a player's input and flat positions. */
final class ModelFileFormat {
    static final String NAME = "iv4xr-model";
    static final int VERSION = 2;

    private ModelFileFormat() {}

    /**
     * @param squares each as [x, y, z]
     * @param grounds each a list of the first and last numbers of runs of squares
     * @param abstractStates derived from the rest, as {@code links} is, and written only for other programs
     */
    record ModelFile(
            @Unmasked String format,
            int version,
            @Unmasked SpecTemplate origin,
            List<String> abstraction,
            List<EntityProperty> restless,
            int start,
            Map<String, Entity> entities,
            List<Navigable> states,
            List<List<Integer>> abstractStates,
            List<Action> actions,
            List<Edge> transitions,
            List<CausalLink> links,
            List<Concrete> concreteStates,
            List<int[]> squares,
            List<int[]> grounds) {}

    record Entity(String type, double[] position, boolean usable, boolean solid, boolean mobile) {}

    /** @param offers the numbers of actions */
    record Navigable(
            Map<String, Map<String, Object>> values,
            Map<String, Map<String, Object>> altered,
            List<String> reachable,
            int ground,
            boolean complete,
            List<Integer> offers) {}

    record Edge(int from, int action, int to, boolean refused, long count) {}

    record Concrete(int state, double[] position, Map<String, Object> agent, long count) {}

    /**
     * @param with the arguments of an {@code act} or an input, and the space of a flat position
     * @param position in the editor's coordinates
     */
    record Action(
            @Unmasked String kind,
            String name,
            String entity,
            Map<String, Object> with,
            double[] position,
            double within) {
        private static final Set<String> OF_VERSION_1 = Set.of("interact", "push", "act", "go-to", "derived");

        static Action of(ExplorerAction action) {
            String entity = Objects.requireNonNullElse(action.entity(), "");
            if (action instanceof ExplorerAction.Act act) {
                return new Action("act", act.name(), entity, act.with(), new double[0], 0);
            }
            if (action instanceof ExplorerAction.GoTo walk) {
                return at("go-to", walk.point(), walk.space(), walk.within());
            }
            if (action instanceof ExplorerAction.PushAt push) {
                return at("push-at", push.point(), push.space(), 0);
            }
            if (action instanceof ExplorerAction.ClickAt click) {
                return at(click.secondary() ? "right-click-at" : "click-at", click.point(), click.space(), 0);
            }
            if (action instanceof ExplorerAction.Derived derived) {
                return new Action("derived", derived.rule(), entity, Map.of(), new double[0], 0);
            }
            String kind = action instanceof ExplorerAction.Hold ? "hold" : AvailableActions.nameOf(action);
            return new Action(kind, "", entity, new TreeMap<>(argumentsOf(action)), new double[0], 0);
        }

        private static Map<String, Object> argumentsOf(ExplorerAction action) {
            if (action instanceof ExplorerAction.Hold hold) {
                return Map.of("controls", hold.controls(), "seconds", hold.seconds());
            }
            if (action instanceof ExplorerAction.Type typing) {
                return Map.of("text", typing.text(), "widget", Objects.requireNonNullElse(typing.widget(), ""));
            }
            if (action instanceof ExplorerAction.Wait wait) {
                return Map.of("cycles", wait.cycles());
            }
            return action instanceof ExplorerAction.Click click ? Map.of("widget", click.widget()) : Map.of();
        }

        private static Action at(String kind, Vec3 point, Space space, double within) {
            return new Action(
                    kind,
                    "",
                    "",
                    space.isFlat()
                            ? new TreeMap<>(Map.of("space", space.kind().label(), "yDown", space.yDown()))
                            : Map.of(),
                    space.toEditor(point).stream()
                            .mapToDouble(Double::doubleValue)
                            .toArray(),
                    within);
        }

        boolean fitsVersion1() {
            return OF_VERSION_1.contains(kind) && position.length != 2;
        }

        ExplorerAction action() {
            return switch (kind) {
                case "interact" -> new ExplorerAction.Use(entity);
                case "push" -> new ExplorerAction.Push(entity);
                case "approach" -> new ExplorerAction.Approach(entity);
                case "act" -> new ExplorerAction.Act(name, new TreeMap<>(with));
                case "go-to" -> new ExplorerAction.GoTo(place(), within, space());
                case "push-at" -> new ExplorerAction.PushAt(place(), space());
                case "click-at", "right-click-at" ->
                    new ExplorerAction.ClickAt(place(), !kind.equals("click-at"), space());
                case "derived" -> new ExplorerAction.Derived(name, entity.isEmpty() ? null : entity);
                case "click" -> new ExplorerAction.Click(argument("widget", String.class));
                case "type" ->
                    new ExplorerAction.Type(
                            argument("text", String.class),
                            "".equals(with.get("widget")) ? null : argument("widget", String.class));
                case "wait" ->
                    new ExplorerAction.Wait(argument("cycles", Number.class).longValue());
                case "hold" -> hold();
                default ->
                    throw new ModelJson.DamagedModelException("has an action of the unknown kind '" + kind + "'");
            };
        }

        private ExplorerAction hold() {
            NavigableMap<String, Double> controls = new TreeMap<>();
            Map<?, ?> given = argument("controls", Map.class);
            given.forEach((control, value) -> {
                ModelJson.require(value instanceof Number, "a control's value is no number");
                controls.put(control.toString(), ((Number) value).doubleValue());
            });
            return new ExplorerAction.Hold(
                    controls, argument("seconds", Number.class).doubleValue());
        }

        private <T> T argument(String member, Class<T> type) {
            ModelJson.require(
                    type.isInstance(with.get(member)),
                    "an action of the kind '" + kind + "' lacks its '" + member + "'");
            return type.cast(Objects.requireNonNull(with.get(member)));
        }

        private Space space() {
            return Space.named(String.valueOf(with.get("space")), Objects.equals(with.get("yDown"), true))
                    .orElse(Space.THREE_D);
        }

        private Vec3 place() {
            return space().isFlat() && position.length == 2
                    ? space().fromEditor(position[0], position[1])
                    : point(position);
        }
    }

    static double[] numbers(Vec3 point) {
        return new double[] {point.x(), point.y(), point.z()};
    }

    static Vec3 point(double[] numbers) {
        ModelJson.require(numbers.length == 3, "a position is not three numbers");
        return new Vec3(numbers[0], numbers[1], numbers[2]);
    }
}
