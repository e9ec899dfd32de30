package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Grid;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives blocks and grids readable ids, which are the same at each load of a scenario and survive renaming. */
final class EntityIdAssigner {
    /** A block or grid that needs an id. {@code name} is empty if it has none. */
    record IdRequest(String key, String name, String type, Grid.Cell place) {}

    private final Map<String, String> byKey = new HashMap<>();
    private final Set<String> taken = new HashSet<>(Set.of(SpacePerception.AGENT));

    /** If two share a name, neither gets it as its id, or a spec might check the wrong one. */
    void assign(List<IdRequest> requests) {
        List<IdRequest> fresh = requests.stream()
                .filter(request -> !byKey.containsKey(request.key))
                .toList();
        Map<String, Long> rivals =
                fresh.stream().collect(Collectors.groupingBy(IdRequest::name, Collectors.counting()));
        for (IdRequest request : fresh) {
            boolean plain = !request.name.isEmpty()
                    && rivals.getOrDefault(request.name, 0L) == 1
                    && !taken.contains(request.name);
            String wanted = plain
                    ? request.name
                    : (request.name.isEmpty() ? request.type : request.name) + "@" + request.place.x() + "/"
                            + request.place.y() + "/" + request.place.z();
            String id = wanted;
            for (int number = 2; !taken.add(id); number++) {
                id = wanted + "~" + number;
            }
            byKey.put(request.key, id);
        }
    }

    /** Returns an empty string for a key that was never seen. */
    String of(String key) {
        return byKey.getOrDefault(key, "");
    }
}
