package dev.iv4xr.runner.xr;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The boxes of {@link ParlourGame}, in metres. The player starts at the origin. A partition at z = -2 has a door to a second
 * room, whose floor ends at an open side.
 */
final class ParlourScene {
    final Map<String, Box> boxes = new LinkedHashMap<>();
    final Map<String, Map<String, Object>> properties = new HashMap<>();
    final Set<String> gone = new HashSet<>();
    final Map<String, Vec3> bullets = new LinkedHashMap<>();

    ParlourScene(double keyHeight, boolean hasTarget, String bug) {
        add("Floor", 0, -0.1, -2, 6, 0.1, 10);
        add("WallWest", -3, 0, -2, 0.2, 2.5, 10);
        add("WallEast", 3, 0, -2, 0.2, 2.5, 10);
        add("WallSouth", 0, 0, 3, 6, 2.5, 0.2);
        add("Partition", -1, 0, -2, 4, 2.5, 0.2);
        add("Jamb", 2.5, 0, -2, 1, 2.5, 0.2);
        add("Door", 1.5, 0, -2, 1, 2.5, 0.1);
        add("Lock", 0.7, 1.1, -1.87, 0.12, 0.12, 0.06);
        add("Table", -2.3, 0, 2, 0.9, 0.8, 0.9);
        add("Key", keyHeight > 1 ? 2.7 : -2.3, keyHeight, 2, 0.08, 0.04, 0.08);
        add("Panel", -1, 1.9, -1.88, 0.5, 0.4, 0.04);
        add("Bell", 2.85, 1.2, 0.5, 0.1, 0.1, 0.1);
        add("Vase", -2.5, 0, -1, 0.3, 1, 0.3);
        add("Blinker", -2.85, 1.3, 0.5, 0.1, 0.1, 0.1);
        add("Exit", -2, 0, -5.5, 0.8, 0.02, 0.8);
        if (hasTarget) {
            add("Target", 0.5, 1.6, 2.8, 0.25, 0.25, 0.1);
        }
        if (bug.equals("billboard")) {
            add("Sign", 0, 0.4, 1.2, 0.4, 0.3, 0.02);
        }
        if (bug.equals("dummy")) {
            add("Panel2", -1, 1.85, -1.89, 0.6, 0.5, 0.02);
            add("Bell2", 2.89, 1.15, 0.5, 0.02, 0.2, 0.2);
        }
    }

    void add(String id, double x, double y, double z, double width, double height, double depth) {
        boxes.put(id, Box.around(new Vec3(x, y + height / 2, z), new Vec3(width, height, depth)));
        properties.putIfAbsent(id, new TreeMap<>());
    }

    void moveTo(String id, Vec3 centre) {
        boxes.put(id, Box.around(centre, boxes.get(id).size()));
    }

    void count(String id, String property) {
        properties.get(id).merge(property, 1, (old, one) -> (Integer) old + 1);
    }

    Optional<Ray.Hit> cast(Ray ray, Set<String> ignored) {
        String first = null;
        double least = 1;
        for (Map.Entry<String, Box> box : boxes.entrySet()) {
            double entry = box.getValue().entry(ray.from(), ray.to());
            if (entry >= 0 && entry <= least && !ignored.contains(box.getKey())) {
                first = box.getKey();
                least = entry;
            }
        }
        if (first == null) {
            return Optional.empty();
        }
        Vec3 along = ray.to().minus(ray.from());
        Vec3 point = ray.from().plus(along.times(least));
        Vec3 outside = point.minus(along.unit().times(1e-5));
        return Optional.of(new Ray.Hit(
                point, outside.minus(boxes.get(first).nearestTo(outside)).unit(), first));
    }

    /** Where something thrown at this velocity first meets a box. */
    Optional<Ray.Hit> throwFrom(Vec3 start, Vec3 velocity, double gravity, Set<String> ignored) {
        Vec3 at = start;
        for (int step = 1; step <= 100; step++) {
            double time = step * 0.02;
            Vec3 next = start.plus(velocity.times(time)).plus(0, -gravity * time * time / 2, 0);
            Optional<Ray.Hit> hit = cast(new Ray(at, next), ignored);
            if (hit.isPresent()) {
                return hit;
            }
            at = next;
        }
        return Optional.empty();
    }

    void remove(String id) {
        boxes.remove(id);
        gone.add(id);
    }

    void fly() {
        List.copyOf(bullets.keySet()).forEach(id -> {
            Vec3 from = boxes.get(id).centre();
            Vec3 to = from.plus(bullets.get(id).times(0.5));
            Optional<Ray.Hit> hit = cast(new Ray(from, to), bullets.keySet());
            moveTo(id, to);
            if (hit.isPresent() || to.length() > 9) {
                hit.map(Ray.Hit::entity).filter("Target"::equals).ifPresent(this::remove);
                bullets.remove(id);
                remove(id);
            }
        });
    }
}
