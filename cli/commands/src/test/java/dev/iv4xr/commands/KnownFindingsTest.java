package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.runner.TextLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnownFindingsTest {
    private static final String SPEC = """
            params: {level: a.csv}
            known: known.yaml
            sut: {connector: lab-sim, with: {level: "${level}"}}
            oracles: [{name: no score, after: it.type == 'Switch', that: agent.score == 0}]
            tests: [{name: t, goal: %s}]
            """;

    @TempDir
    Path folder;

    Path known;

    @BeforeEach
    void writeLevels() throws IOException {
        known = folder.resolve("known.yaml");
        for (String name : List.of("a.csv", "b.csv")) {
            Files.writeString(folder.resolve(name), TextLevel.level("", "@.1.2"));
        }
    }

    private CommandRun run(String goal, Object... flags) throws IOException {
        return CommandRun.spec(folder, SPEC.formatted(goal), flags);
    }

    private CommandRun accept(Object... flags) {
        return CommandRun.of(Stream.concat(Stream.of("accept", folder.resolve("out"), "-o", known), Stream.of(flags))
                .toArray());
    }

    @Test
    void aKnownFindingHidesNeitherAnotherEntityNorAnotherLevel() throws IOException {
        assertThat(run("{interact: b1}").exit()).isEqualTo(1);
        accept("--reason", "it costs ${nothing}: # yet");

        CommandRun same = run("{interact: b1}", "--seed", 9);
        assertThat(same.exit()).isZero();
        assertThat(same.out()).contains("known: no score", "(it costs ${nothing}: # yet)");
        assertThat(run("[interact: b1, interact: b2]").verdict(0)).contains("after interact b2");
        assertThat(run("{interact: b1}", "-p", "level=b.csv").exit()).isEqualTo(1);
    }

    @Test
    void whatElseIsWrongWithATestStillFailsIt() throws IOException {
        run("[interact: b1, fail: broken]");
        assertThat(accept().out()).contains("1 finding added", "has a failure that is no finding");

        assertThat(run("[interact: b1, fail: broken]").verdict(0)).contains("broken");
        assertThat(run("{interact: b1}, min-coverage: {entitiesUsed: 2}").verdict(0))
                .contains("entitiesUsed");
        assertThat(run("{interact: b1}, oracles: [{name: idle, after: 'false', that: 'true'}]")
                        .verdict(0))
                .startsWith("vacuous");
    }

    @Test
    void anEntryExpiresAfterItsDay() throws IOException {
        run("{interact: b1}");
        accept("--expires", "2020-01-31");

        CommandRun late = run("{interact: b1}");

        assertThat(late.exit()).isEqualTo(1);
        assertThat(late.out()).contains("this was a known finding until 2020-01-31");
        assertThat(accept().out()).contains("expired ", "0 findings added");
        Files.writeString(known, Files.readString(known).replace("2020", "2999"));
        assertThat(run("{interact: b1}").exit()).isZero();
    }

    @Test
    void anEntryIsListedAsNotMetOnlyIfItsTestRanToItsEnd() throws IOException {
        run("{interact: b1}");
        accept();

        assertThat(run("[fail: early, interact: b1]").json().get("knownNotMet")).isEmpty();
        assertThat(run("{wait: {cycles: 1}}, oracles: [{name: no score, always: 'true'}]")
                        .json()
                        .get("knownNotMet"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version: 1\nfindings: []\n",
                "\uFEFF# Ours\r\nversion: 1\r\nfindings:\r\n- fingerprint: 123456789012 # Ours too\r\n  reason:",
                "version: 1\nfindings:\n    -   {fingerprint: 123456e89012}\n\n# Ours\n"
            })
    void acceptAddsToAFileAsPeopleKeepIt(String text) throws IOException {
        Files.writeString(known, text);
        run("[interact: b1, interact: b2]");

        assertThat(accept().out()).contains("2 findings added");
        assertThat(accept().out()).contains("0 findings added");

        assertThat(known).content().startsWith(text.replace("\uFEFF", "").replace(" []", ""));
        assertThat(CommandRun.of("run", folder, "--out", folder.resolve("again"))
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "version: 2~findings: | of version '2'",
                "version: 1~findings: [{fingerprint: nonsense}] | expected a fingerprint",
                "version: 1~findings: [{fingerprint: 123456789012, expires: 31.1.2030}] | year-month-day",
                "version: 1~findings: [{fingerprint: 123456789012, expiry: 2030-01-31}] | expires",
                "version: 1~findings: [{fingerprint: 123456789012}, {fingerprint: 123456789012}] | listed twice"
            })
    void anUnsoundFileStopsARunAndIsNotOverwritten(String text, String problem) throws IOException {
        run("{interact: b1}");
        Files.writeString(known, text.replace('~', '\n'));

        for (CommandRun refused : List.of(accept(), run("{interact: b1}"))) {
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(refused.err()).contains(problem, "known.yaml");
        }
        assertThat(known).hasContent(text.replace('~', '\n'));
    }

    @Test
    void aKnownViolationOfAPropertyExcusesNoneAfterAnotherAction() throws IOException {
        String oracle = ", oracles: [{name: no score, always: '!entities.exists(e, e.type == \"Switch\" && e.isOn)'}]";
        run("{interact: b1}" + oracle);
        accept();
        assertThat(run("{interact: b1}" + oracle, "--seed", 9).exit()).isZero();

        String both = "[interact: b1, interact: b1, interact: b2]" + oracle;
        assertThat(run(both).verdict(0)).contains("no known finding lists in full = after interact b2");
        assertThat(accept().out()).contains("1 finding added");
        assertThat(accept().out()).contains("0 findings added");
        assertThat(run(both).exit()).isZero();

        // Without its cases, an entry excuses all.
        Files.writeString(known, Files.readString(known).replaceFirst("(?s) +cases:.*", ""));
        assertThat(run(both).exit()).isZero();
    }
}
