package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.Atlas;
import dev.iv4xr.engine.navigation.Form;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Keeps plans out of doorways. A doorway is one area with a way out on each side, so a plan could otherwise shut a door
 * from its threshold and then walk on through it.
 */
final class Doorways {
    private Doorways() {}

    /** @param present whether a fixture has that form now */
    static Atlas leftOut(Atlas atlas, Vec3 feet, Predicate<String> isUsable, Predicate<Form> present) {
        Map<String, List<Atlas.Place>> places = new LinkedHashMap<>(atlas.places());
        Set<Form> forms =
                atlas.areas().stream().flatMap(area -> area.covers().stream()).collect(Collectors.toSet());
        places.replaceAll((id, all) -> all.size() > 1 && isUsable.test(id) ? clearest(all, atlas, forms) : all);
        Atlas.Place start = atlas.start();
        if (under(start, atlas, forms).stream().anyMatch(present)) {
            start = atlas.areas().get(start.area()).exits().stream()
                    .filter(exit -> under(exit, atlas, forms).stream().noneMatch(present))
                    .min(Comparator.comparingDouble(exit -> exit.point().distanceTo(feet)))
                    .orElse(start);
        }
        return new Atlas(atlas.areas(), start, places, atlas.frontier());
    }

    private static List<Atlas.Place> clearest(List<Atlas.Place> places, Atlas atlas, Set<Form> forms) {
        Map<Atlas.Place, Set<Form>> under = new HashMap<>();
        places.forEach(place -> under.put(place, under(place, atlas, forms)));
        return places.stream()
                .filter(place -> {
                    Set<Form> own = under.getOrDefault(place, Set.of());
                    return under.values().stream()
                            .noneMatch(other -> other.size() < own.size() && own.containsAll(other));
                })
                .toList();
    }

    /** On a graph or a grid, forms cover only the edges that lead to a node. */
    private static Set<Form> under(Atlas.Place place, Atlas atlas, Set<Form> forms) {
        return forms.stream()
                .filter(form -> covers(place, atlas).contains(form) || isWithin(place.point(), form.bounds()))
                .collect(Collectors.toSet());
    }

    private static boolean isWithin(Vec3 feet, Box bounds) {
        return bounds.contains(feet.plus(0, bounds.size().y() / 2, 0));
    }

    private static List<Form> covers(Atlas.Place place, Atlas atlas) {
        return atlas.areas().get(place.area()).covers();
    }
}
