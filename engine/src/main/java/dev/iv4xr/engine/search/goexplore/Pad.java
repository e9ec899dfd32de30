package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.steering.ControlValue;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a game's controls do, as far as trials have shown.
 *
 * @param boosts those that make the agent faster while they are held
 * @param others those with no effect on how the agent moves at the start, or one that is not understood
 * @param leftOut the names of those that quit or pause the game, or that look as if they would
 * @param cycle in game seconds
 * @param speed in units a second
 * @param turns whether a control turns the agent, so that the movers lead where it faces
 */
public record Pad(
        List<Mover> movers,
        List<ControlValue> jumps,
        List<ControlValue> boosts,
        List<ControlValue> others,
        List<String> leftOut,
        double cycle,
        double speed,
        boolean hasGravity,
        boolean turns) {

    /** @param direction of length 1, and relative to the camera */
    record Mover(ControlValue press, Vec3 direction) {}

    /** The number of cycles that is nearest to some game seconds, and at least one. */
    int cycles(double seconds) {
        return cycles(seconds, cycle);
    }

    static int cycles(double seconds, double cycle) {
        return (int) Math.max(1, Math.round(seconds / cycle));
    }

    /** A direction in the world, relative to the camera or else to where the agent faces. */
    static Vec3 relative(Vec3 direction, Observation view, boolean turns) {
        Vec3 axis = view.screenRight() != null
                ? view.screenRight()
                : turns ? view.self().facing() : null;
        double length = axis == null ? 0 : Math.hypot(axis.x(), axis.z());
        if (axis == null || length == 0) {
            return direction;
        }
        double cos = axis.x() / length;
        double sin = axis.z() / length;
        return new Vec3(
                cos * direction.x() + sin * direction.z(), direction.y(), cos * direction.z() - sin * direction.x());
    }

    /** Holds the controls that lead most nearly in a direction of the world. */
    void steer(Vec3 direction, Observation view, Map<String, Double> held) {
        Vec3 wanted = relative(hasGravity ? new Vec3(direction.x(), 0, direction.z()) : direction, view, turns);
        double length = wanted.length();
        for (Mover mover : length == 0 ? List.<Mover>of() : movers) {
            double cos = mover.direction.dot(wanted) / length;
            if (mover.press.isAnalog() && cos > 0.1) {
                held.put(mover.press.control().name(), mover.press.value() * Math.min(1, Math.round(cos * 12) / 10.0));
            } else if (cos > 0.38) {
                mover.press.addTo(held);
            }
        }
    }

    /** False while a wall may have kept the trials from showing what some control does. */
    boolean leadsEveryWay(Space.Kind kind) {
        List<Vec3> ways = new ArrayList<>(List.of(new Vec3(1, 0, 0)));
        if (kind != Space.Kind.SIDE || !hasGravity) {
            ways.add(kind == Space.Kind.SIDE ? new Vec3(0, 1, 0) : new Vec3(0, 0, 1));
        }
        return turns
                || ways.stream()
                        .flatMap(way -> Stream.of(way, way.times(-1)))
                        .allMatch(way -> movers.stream().anyMatch(mover -> mover.direction.dot(way) > 0.5));
    }

    List<ControlValue> all() {
        return Stream.of(movers.stream().map(Mover::press), jumps.stream(), boosts.stream(), others.stream())
                .flatMap(Function.identity())
                .toList();
    }
}
