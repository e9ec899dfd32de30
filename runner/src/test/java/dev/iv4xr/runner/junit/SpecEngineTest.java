package dev.iv4xr.runner.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

class SpecEngineTest {
    @TempDir
    Path folder;

    private TestExecutionSummary launch(String tests) throws IOException {
        Files.writeString(folder.resolve("spec.yml"), "sut: {connector: clock}\ntests:\n" + tests);
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectDirectory(folder.toFile()))
                                .filters(EngineFilter.includeEngines("iv4xr"))
                                .build(),
                        listener);
        return listener.getSummary();
    }

    @Test
    void anyLauncherFindsTheEngineAndRunsAFolder() throws IOException {
        TestExecutionSummary summary = launch("""
                - {name: broken, sut: {with: {fault: bug}}, goal: {wait: {until: true}}}
                - {name: good, goal: [{wait: {cycles: 2}}, {assert: "entity('007').children[0].ticks == 2"}]}
                - {name: bad, goal: {assert: "entity('hand').ticks > 0"}}
                """);
        assertThat(summary.getTestsSucceededCount()).isEqualTo(1);
        assertThat(summary.getFailures())
                .extracting(failure -> failure.getTestIdentifier().getDisplayName())
                .containsExactly("broken", "bad");
        assertThat(summary.getFailures().get(1).getException())
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("spec.yml:5:")
                .hasMessageContaining("entity('hand').ticks = 0");
    }

    @Test
    void aStepThatNeedsAMissingCapabilityFailsTheLaunchBeforeAnyTestRuns() throws IOException {
        TestExecutionSummary summary =
                launch("- {name: good, goal: {wait: {until: true}}}\n- {name: walks, goal: explore}");
        assertThat(summary.getTestsStartedCount()).isZero();
        assertThat(summary.getFailures().get(0).getException())
                .hasMessageContaining("explore needs a navigation mesh, graph or cells, which clock does not offer");
    }

    @Test
    void oneTestRunsAgainByItsIdAndAnExpectedFailureIsAborted() throws IOException {
        TestExecutionSummary all = launch("""
                - {name: good, goal: {wait: {until: true}}}
                - {name: bad, goal: {fail: no}}
                - {name: later, skip: not built, goal: {wait: {until: true}}}
                - {name: known, expect-failure: bug 17, goal: {fail: no}}
                """);
        SummaryGeneratingListener again = new SummaryGeneratingListener();

        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectUniqueId(all.getFailures()
                                        .get(0)
                                        .getTestIdentifier()
                                        .getUniqueId()))
                                .filters(EngineFilter.includeEngines("iv4xr"))
                                .build(),
                        again);

        assertThat(List.of(all.getTestsSkippedCount(), all.getTestsAbortedCount(), all.getTestsFailedCount()))
                .containsOnly(1L);
        assertThat(again.getSummary().getTestsFoundCount()).isEqualTo(1);
        assertThat(again.getSummary().getTestsFailedCount()).isEqualTo(1);
    }
}
