package dev.iv4xr.cli.shard;

import dev.iv4xr.specs.plan.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tests that cannot be parted, as each plays in the world, or with the policy, that those before it left. Most tests are a party of one. */
public record TestGroup(List<TestCase> tests) {

    public static List<TestGroup> of(List<TestCase> tests) {
        List<TestGroup> parties = new ArrayList<>();
        List<TestGroup> sharing = new ArrayList<>();
        for (TestCase test : tests) {
            if (test.sut().fresh() && test.tracking().policy() == null) {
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
        Path policy = test.tracking().policy();
        return test.sut().sharesWith(first.sut())
                || (policy != null && policy.equals(first.tracking().policy()));
    }

    public Stream<String> ids() {
        return tests.stream().map(TestCase::id);
    }
}
