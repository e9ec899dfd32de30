package dev.iv4xr.cli.report;

import dev.iv4xr.specs.outline.Outline;
import dev.iv4xr.specs.outline.RollUp;
import dev.iv4xr.specs.plan.DerivedFrom;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.yaml.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers derived tests by the goal model that each came from. */
public final class RollUps {
    private record Model(Outline outline, List<RollUp.Tested> tests) {}

    private final Map<String, Model> byDigest = new LinkedHashMap<>();

    static List<RollUp> of(List<TestRecord> records) {
        RollUps all = new RollUps();
        for (TestRecord record : records) {
            TestCase test = record.test();
            DerivedFrom origin = test.written().derivedFrom();
            // As written, since the name that reports show may be masked.
            if (origin != null && test.written().test().get("name") instanceof Node.Scalar name) {
                all.add(origin.outline(), name.text(), test.id(), record.status());
            }
        }
        return all.list();
    }

    public void add(Outline outline, String caseName, String testId, Status status) {
        byDigest.computeIfAbsent(outline.digest(), unused -> new Model(outline, new ArrayList<>()))
                .tests
                .add(new RollUp.Tested(testId, caseName, status.label()));
    }

    /** In the order of their first tests. */
    public List<RollUp> list() {
        return byDigest.values().stream()
                .map(model -> new RollUp(model.outline, model.tests))
                .toList();
    }
}
