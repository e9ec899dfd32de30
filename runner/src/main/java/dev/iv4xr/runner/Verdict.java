package dev.iv4xr.runner;

import dev.iv4xr.engine.episode.PositionValidator;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.temporal.TemporalProperty;
import dev.iv4xr.specs.plan.ExpectedFailure;
import dev.iv4xr.specs.plan.TestCase;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A test's result, judged against its {@code expect-failure}.
 *
 * @param excused whether it failed as it was expected to
 */
public record Verdict(TestResult result, boolean excused) {

    /**
     * These are separate bugs, or show nothing about the known one, so they are expected only if the test names them.
     */
    private static final Set<Failure.Kind> ONLY_BY_NAME = Set.of(
            Failure.Kind.ORACLE, Failure.Kind.DIED, Failure.Kind.CRASH, Failure.Kind.HANG, Failure.Kind.INCONCLUSIVE);

    static Verdict of(TestCase test, TestResult result) {
        ExpectedFailure expected = test.expectedFailure();
        if (expected == null) {
            return new Verdict(result, false);
        }
        if (result.passed()) {
            String message = "the test passed, but it is expected to fail (" + expected.reason()
                    + "); if that is mended, remove expect-failure";
            return new Verdict(result.failing(Failure.outsideGame(Failure.Kind.GOAL, message, test.source())), false);
        }
        return result.failures().stream()
                .flatMap(failure -> objection(expected, failure, result, test).stream())
                .findFirst()
                .map(why -> new Verdict(result.warning("expect-failure: it does not excuse " + why), false))
                .orElse(new Verdict(result, true));
    }

    /** Why a failure cannot be the expected one; empty if it can. */
    private static Optional<String> objection(
            ExpectedFailure expected, Failure failure, TestResult result, TestCase test) {
        Failure.Kind kind = failure.kind();
        if (failure.unanswered() || kind == Failure.Kind.VACUOUS) {
            return Optional.of("a test that tested nothing, or could not work out an expression");
        }
        if (kind == Failure.Kind.TIMEOUT || kind == Failure.Kind.ENVIRONMENT) {
            return Optional.of("a failure of the kind " + kind.label() + ", which says nothing of the game");
        }
        return mismatch(expected, failure, result, test);
    }

    /** How a failure that could be expected differs from the one that is. */
    private static Optional<String> mismatch(
            ExpectedFailure expected, Failure failure, TestResult result, TestCase test) {
        Failure.Kind kind = failure.kind();
        Optional<String> oracle = oracleOf(failure, result);
        Optional<String> judge = oracle.or(() -> propertyOf(failure, test));
        boolean judgeNamed = judge.filter(expected.places()::contains).isPresent();
        boolean stepNamed = failure.goals().stream().anyMatch(expected.places()::contains);
        if (!kindFits(expected, kind, oracle.isPresent(), judgeNamed)) {
            return Optional.of(oracle.map(name -> "a finding of the oracle " + name + " unless its 'at' names that")
                    .orElse("a failure of the kind " + kind.label() + " unless its 'kind' names that"));
        }
        if (failure.isInSetup() && !stepNamed) {
            return Optional.of("a failure in the setup unless its 'at' names that");
        }
        if (!expected.places().isEmpty() && !judgeNamed && !stepNamed) {
            List<String> places =
                    Stream.concat(failure.goals().stream(), judge.stream()).toList();
            return Optional.of("a failure elsewhere than at " + String.join(" or ", expected.places())
                    + (places.isEmpty() ? "" : "; this one is at " + String.join(" > ", places)));
        }
        return Optional.empty();
    }

    /** A finding has the kind `oracle`, whatever kind its oracle gave it, unless the game broke. */
    private static boolean kindFits(ExpectedFailure expected, Failure.Kind kind, boolean finding, boolean judgeNamed) {
        if (expected.kinds().isEmpty()) {
            return judgeNamed || (!finding && !ONLY_BY_NAME.contains(kind));
        }
        return expected.kinds().contains(finding && !kind.isBreakdown() ? Failure.Kind.ORACLE : kind)
                || (judgeNamed && expected.kinds().contains(kind));
    }

    private static Optional<String> propertyOf(Failure failure, TestCase test) {
        return test.properties().stream()
                .filter(property ->
                        failure.kind() == Failure.Kind.PROPERTY && Objects.equals(property.source(), failure.source()))
                .map(TemporalProperty::name)
                .findFirst();
    }

    private static Optional<String> oracleOf(Failure failure, TestResult result) {
        return result.findings().stream()
                .filter(finding -> finding.failure().equals(failure))
                .map(Finding::oracle)
                .findFirst()
                .or(() -> Optional.of(PositionValidator.ORACLE)
                        .filter(name -> failure.kind() == Failure.Kind.ORACLE
                                && failure.message().startsWith(name)));
    }
}
