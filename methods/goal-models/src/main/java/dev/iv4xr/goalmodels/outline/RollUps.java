package dev.iv4xr.goalmodels.outline;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Groups the tests of a run by the goal model that they were derived from, and rolls each group up. */
public final class RollUps {
    private record Group(GoalModelOutline outline, List<RollUp.Tested> tests) {}

    private final Map<String, Group> byDigest = new LinkedHashMap<>();

    /**
     * @param outline called only for the first test with this digest
     */
    public void add(String digest, Supplier<GoalModelOutline> outline, RollUp.Tested test) {
        byDigest.computeIfAbsent(digest, unused -> new Group(outline.get(), new ArrayList<>()))
                .tests
                .add(test);
    }

    public List<RollUp> all() {
        return byDigest.values().stream()
                .map(group -> new RollUp(group.outline, group.tests))
                .toList();
    }
}
