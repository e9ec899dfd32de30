package dev.iv4xr.runner.model;

import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.event.Unmasked;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.runner.written.SpecTemplate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Version 1 of a model file, member by member. */
final class ModelFileFormat {
    static final String NAME = "iv4xr-model";
    static final int VERSION = 1;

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

    /** @param with the arguments of an {@code act} */
    record Action(
            @Unmasked String kind,
            String name,
            String entity,
            Map<String, Object> with,
            double[] position,
            double within) {
        static Action of(ExplorerAction action) {
            String entity = Objects.requireNonNullElse(action.entity(), "");
            if (action instanceof ExplorerAction.Act act) {
                return new Action("act", act.name(), entity, act.with(), new double[0], 0);
            }
            if (action instanceof ExplorerAction.GoTo walk) {
                return new Action("go-to", "", "", Map.of(), numbers(walk.point()), walk.within());
            }
            return action instanceof ExplorerAction.Derived derived
                    ? new Action("derived", derived.rule(), entity, Map.of(), new double[0], 0)
                    : new Action(
                            action instanceof ExplorerAction.Use ? "interact" : "push",
                            "",
                            entity,
                            Map.of(),
                            new double[0],
                            0);
        }

        ExplorerAction action() {
            return switch (kind) {
                case "interact" -> new ExplorerAction.Use(entity);
                case "push" -> new ExplorerAction.Push(entity);
                case "act" -> new ExplorerAction.Act(name, new TreeMap<>(with));
                case "go-to" -> new ExplorerAction.GoTo(point(position), within);
                case "derived" -> new ExplorerAction.Derived(name, entity.isEmpty() ? null : entity);
                default ->
                    throw new ModelJson.DamagedModelException("has an action of the unknown kind '" + kind + "'");
            };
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
