package dev.iv4xr.goalmodels.outline;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Groups the tests of a run by the goal model that they were derived from, and rolls each group up. */
public final class RollUpCollector {
    private record Group(GoalModelOutline outline, List<GoalModelRollUp.CaseResult> tests) {}

    private final Map<String, Group> byDigest = new LinkedHashMap<>();

    /** @param outline called only for the first test with this digest */
    public void add(String digest, Supplier<GoalModelOutline> outline, GoalModelRollUp.CaseResult test) {
        byDigest.computeIfAbsent(digest, unused -> new Group(outline.get(), new ArrayList<>()))
                .tests
                .add(test);
    }

    public List<GoalModelRollUp> all() {
        return byDigest.values().stream()
                .map(group -> new GoalModelRollUp(group.outline, group.tests))
                .toList();
    }
}
