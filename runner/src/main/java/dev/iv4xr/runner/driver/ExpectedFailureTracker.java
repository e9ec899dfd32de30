package dev.iv4xr.runner.driver;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.plan.ExpectedFailure;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the goals of a test with {@code expect-failure}: which entities they name, and whether they get to their end. */
final class ExpectedFailureTracker {
    private record Mention(Belief belief, String id) {}

    private final @Nullable ExpectedFailure expected;
    private final Set<Mention> mentions = new LinkedHashSet<>();
    private int unfinished;

    /** @param expected null for any other test, whose goals are left as they are */
    ExpectedFailureTracker(@Nullable ExpectedFailure expected) {
        this.expected = expected;
    }

    List<AgentAssignment> following(List<AgentAssignment> assignments) {
        return assignments.stream()
                .map(assignment -> assignment.mock()
                        ? assignment
                        : new AgentAssignment(
                                assignment.agent(),
                                assignment.role(),
                                false,
                                following(assignment.goal()),
                                assignment.checks()))
                .toList();
    }

    Goal following(Goal goal) {
        if (expected == null) {
            return goal;
        }
        unfinished++;
        return scope -> {
            GoalAttempt attempt = goal.start(scope.mentioning(id -> mentions.add(new Mention(scope.belief(), id))));
            return new GoalAttempt() {
                @Override
                public GoalStatus tick() {
                    return noted(attempt.tick());
                }

                @Override
                public GoalStatus expire(Failure outOfBudget) {
                    return noted(attempt.expire(outOfBudget));
                }
            };
        };
    }

    private GoalStatus noted(GoalStatus status) {
        unfinished -= status instanceof GoalStatus.Succeeded ? 1 : 0;
        return status;
    }

    boolean wasCutShort() {
        return unfinished > 0;
    }

    /** Many known bugs hide an entity, so only an id that is one letter away from a seen one counts as a typo. */
    private static boolean isTypo(Mention mention) {
        return !mention.belief.everSaw(mention.id)
                && Names.slipFor(
                                mention.id,
                                mention.belief.entities().stream()
                                        .map(Entity::id)
                                        .toList())
                        .isPresent();
    }

    /** Fails a test whose failure is due to a mistyped id, since it would go on failing once the bug is fixed. */
    TestResult judge(TestResult result) {
        if (expected == null || expected.mayBeUnseen()) {
            return result;
        }
        for (Mention mention : mentions) {
            for (Failure failure : !isTypo(mention) ? List.<Failure>of() : result.failures()) {
                if (names(failure, mention.id) && !failure.kind().isBreakdown()) {
                    return result.failing(Failure.outsideGame(
                            Failure.Kind.VACUOUS,
                            "the test failed, but that shows nothing: " + mention.belief.describeUnknown(mention.id)
                                    + "; add may-be-unseen: true to expect-failure if the id is right",
                            failure.source()));
                }
            }
        }
        return result;
    }

    private static boolean names(Failure failure, String id) {
        Pattern word = Pattern.compile("(?<!\\w)" + Pattern.quote(id) + "(?!\\w)");
        return Stream.concat(Stream.of(failure.message()), failure.goals().stream())
                .anyMatch(word.asPredicate());
    }
}
