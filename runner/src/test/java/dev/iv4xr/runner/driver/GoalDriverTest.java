package dev.iv4xr.runner.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.Fingerprint;
import dev.iv4xr.engine.event.TestResult;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoalDriverTest {
    private static Finding finding(String function, String... cases) {
        Failure failure = Failure.outsideGame(Failure.Kind.ORACLE, "one message", null);
        return new Finding(
                "oracle",
                true,
                failure,
                1,
                null,
                Fingerprint.of(List.of(function)).inCases(List.of(cases)),
                null);
    }

    @Test
    void aDiscardedPlayKeepsEachFindingThatTheLastPlayLacks() {
        Finding met = finding("load", "after interact b1");
        Finding elsewhere = finding("save", "after interact b1");
        Finding otherwise = finding("load", "after interact b2");
        TestResult last = TestResult.unfinished(1, 1).concluded(List.of(met));

        assertThat(GoalDriver.withFindingsOf(List.of(met, elsewhere, otherwise, elsewhere), last)
                        .findings())
                .containsExactly(met, elsewhere, otherwise);
    }
}
