package dev.iv4xr.goalmodels.outline;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Sorts the tests of a run by the goal model that each was derived from. */
public final class RollUps {
    private record Group(GoalModelOutline outline, List<RollUp.Tested> tests) {}

    private final Map<String, Group> byDigest = new LinkedHashMap<>();

    /** @param outline asked for only with the first test of its digest */
    public void add(String digest, Supplier<GoalModelOutline> outline, RollUp.Tested test) {
        byDigest.computeIfAbsent(digest, unused -> new Group(outline.get(), new ArrayList<>()))
                .tests
                .add(test);
    }

    /** In the order of their first tests. */
    public List<RollUp> all() {
        return byDigest.values().stream()
                .map(group -> new RollUp(group.outline, group.tests))
                .toList();
    }
}
