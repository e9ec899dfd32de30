package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Failure;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class TemporalPropertiesTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/properties.txt", delimiterString = "=>", quoteCharacter = '¦')
    void aPropertyEndsAsExpected(String property, String verdict) throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("closet") + """
                tests:
                  - name: t
                    goal: [wait: {cycles: 3}, interact: button1, observe: door1, set: {done: true}]
                    properties:
                      - %s
                """.formatted(property));

        assertThat(run.diagnostics()).isEmpty();
        assertThat(run.verdict(0))
                .startsWith(verdict.replace("¤", String.valueOf(run.result(0).cycles())));
    }

    @Test
    void theEffectOfTheLastActionIsJudgedAndAFilesPropertiesHoldForEachTest() throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("closet") + """
                properties: [{name: untouched, never: entity('button1').isOn}]
                tests:
                  - {name: presses, goal: {interact: button1}}
                  - {name: looks, goal: {observe: button1}}
                  - {name: fails, properties: [eventually: "false"], goal: {fail: gave up}}
                """);

        assertThat(run.verdict(0)).startsWith("property: 'untouched' is violated");
        assertThat(run.result(1).checksPassed()).isEqualTo(1);
        assertThat(run.result(2).failures()).map(Failure::kind).containsExactly(Failure.Kind.GOAL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '¦', textBlock = """
        next: F                                                     | vacuous
        not: {next: F}                                              | vacuous
        until: [F, world.cycle == 2]                                | vacuous
        always: {implies: [world.cycle == 1, F]}                    | vacuous
        between: {from: world.cycle == 0, to: "true", that: F}      | vacuous
        {next: F, may-be-vacuous: true}                             | passed
        eventually: {or: [F, world.cycle == 1]}                     | passed
        never: F                                                    | passed
        """)
    void aConditionThatWasOnlySeenAfterItWasAskedTestedNothing(String property, String verdict) throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                Examples.on("closet") + """
        tests:
          - name: t
            goal: [wait: {cycles: 3}, interact: button1, approach: Finish]
            properties:
              - %s
        """.formatted(property.replace("F", "entity('Finish').position.x < 0")));
        assertThat(run.verdict(0)).startsWith(verdict);
    }
}
