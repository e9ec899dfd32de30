package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class PrologRulesTest {
    private static final String RULES = """
            rules: |
              shut(D) :- entity(D, 'Door'), property(D, isOpen, false).
              full(100.0).
              link(hall, store).
              link(store, vault).
              leads(A, B) :- link(A, B).
              leads(A, C) :- link(A, B), leads(B, C).
              first(X) :- leads(hall, X), !.
              forever(N) :- M is N + 1, forever(M).
              grows(X) :- grows(f(X, X)).
              doubles(A) :- atom_concat(A, A, B), doubles(B).
            """;

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/queries.txt", delimiterString = "=>", quoteCharacter = '¦')
    void aQueryEndsAsExpected(String condition, String verdict) throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                Examples.on("closet") + RULES + "tests:\n- name: t\n  goal:\n  - set: {n: 3}\n  - assert: |\n      "
                        + condition);

        assertThat(run.diagnostics()).isEmpty();
        assertThat(run.verdict(0)).startsWith(verdict);
    }

    @Test
    void factsFollowTheBeliefAndAStaleOneProvesNothing() throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("east-wing") + RULES + """
                trace: {shut: size(query('shut(D)'))}
                tests:
                  - name: fresh
                    properties: [eventually: "!holds('shut(door1)')"]
                    goal:
                      - observe: door1
                      - for-each: {in: query('shut(D)'), do: {check: {entity: {expr: it.D}, that: "!it.isOpen"}}}
                      - interact: button1
                      - observe: door1
                      - assert: "!holds('shut(door1)')"
                  - name: stale
                    sut: {with: {view-distance: 4}}
                    goal: [observe: door1, interact: button1, assert: holds('shut(door1)')]
                """, 1, 2);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.verdict(1)).contains("'door1' has not been seen since the last interaction");
    }
}
