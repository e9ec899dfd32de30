package dev.iv4xr.engine.navigation.obstacle;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.geometry.SpatialHash;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A spatial index that finds the obstacle zones which a straight walk runs through. */
public final class ZoneIndex implements ZoneRegistry {
    private final double side;
    private final Map<Long, List<ObstacleZone>> buckets = new HashMap<>();
    private final Set<ObstacleZone> all = new LinkedHashSet<>();

    public ZoneIndex(Body body) {
        side = 16 * body.radius();
    }

    @Override
    public void add(ObstacleZone zone) {
        all.add(zone);
        keys(zone.space().min(), zone.space().max())
                .forEach(key -> buckets.computeIfAbsent(key, unused -> new ArrayList<>())
                        .add(zone));
    }

    @Override
    public void remove(ObstacleZone zone) {
        all.remove(zone);
        keys(zone.space().min(), zone.space().max())
                .forEach(key -> Objects.requireNonNull(buckets.get(key)).remove(zone));
    }

    private List<Long> keys(Vec3 a, Vec3 b) {
        List<Long> keys = new ArrayList<>(2);
        for (int x = index(Math.min(a.x(), b.x())); x <= index(Math.max(a.x(), b.x())); x++) {
            for (int z = index(Math.min(a.z(), b.z())); z <= index(Math.max(a.z(), b.z())); z++) {
                keys.add(SpatialHash.key(x, z));
            }
        }
        return keys;
    }

    private int index(double coordinate) {
        return (int) Math.floor(coordinate / side);
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** Ignores a zone that the walk starts in and heads out of, or the agent could never leave it. */
    public List<ObstacleZone> along(Vec3 from, Vec3 to) {
        if (all.isEmpty()) {
            return List.of();
        }
        List<Collection<ObstacleZone>> candidates = new ArrayList<>();
        if (from.flatDistanceTo(to) > 2 * side) {
            candidates.add(all);
        } else {
            keys(from, to).forEach(key -> candidates.add(buckets.getOrDefault(key, List.of())));
        }
        List<ObstacleZone> met = new ArrayList<>(0);
        for (Collection<ObstacleZone> zones : candidates) {
            for (ObstacleZone zone : zones) {
                if (zone.space().meets(from, to) && !isLeaving(zone.space(), from, to) && !met.contains(zone)) {
                    met.add(zone);
                }
            }
        }
        return met;
    }

    public List<ObstacleZone> at(Vec3 point) {
        List<ObstacleZone> met = new ArrayList<>(0);
        keys(point, point).forEach(key -> met.addAll(buckets.getOrDefault(key, List.of())));
        met.removeIf(zone -> !zone.space().contains(point));
        return met;
    }

    private static boolean isLeaving(Box space, Vec3 from, Vec3 to) {
        return space.contains(from) && Polygon.project(from, to, space.centre()) <= 0;
    }
}
