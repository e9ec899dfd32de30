package dev.iv4xr.reports.shard;

import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TrackingSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tests that must stay in one shard, since each needs the world or the stored file that those before it left. Most are alone. */
public record TestGroup(List<TestCase> tests) {

    public static List<TestGroup> of(List<TestCase> tests) {
        List<TestGroup> parties = new ArrayList<>();
        List<TestGroup> sharing = new ArrayList<>();
        for (TestCase test : tests) {
            if (test.sut().fresh() && test.tracking().stored() == null) {
                parties.add(new TestGroup(List.of(test)));
                continue;
            }
            sharing.stream()
                    .filter(group -> follows(test, group.tests.get(0)))
                    .findFirst()
                    .ifPresentOrElse(
                            group -> group.tests.add(test),
                            () -> sharing.add(new TestGroup(new ArrayList<>(List.of(test)))));
        }
        parties.addAll(sharing);
        return parties;
    }

    private static boolean follows(TestCase test, TestCase first) {
        TrackingSettings.StoredFile stored = test.tracking().stored();
        return test.sut().sharesWith(first.sut())
                || (stored != null && stored.equals(first.tracking().stored()));
    }

    public Stream<String> ids() {
        return tests.stream().map(TestCase::id);
    }
}
