package dev.iv4xr.bridges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.connector.Examiner.Finding;
import dev.iv4xr.engine.connector.Examiner.Grade;
import dev.iv4xr.testkit.BridgeConformance;
import dev.iv4xr.testkit.BridgeContract;
import dev.iv4xr.testkit.GameFixture;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The conformance checks, on the Python sample with one flaw patched in. */
@Needs("python3")
class FlawedBridgesTest {
    private static List<String> advice(GameFixture fixture, Grade grade) throws IOException {
        return BridgeConformance.check(fixture).stream()
                .filter(finding -> finding.grade() == grade)
                .map(Finding::advice)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            VaultGame.use = lambda *_: DONE                              | must have the outcome 'refused'
            VaultGame.time = lambda game: game.vault.time * 1000         | report game time in seconds
            VaultGame.reset = lambda *_: None                            | build the world anew
            VaultGame.walk = lambda *_: None                             | walk toward 'to'
            VaultGame.world = lambda _: {'now': time.time()}             | pause the game between steps
            VaultGame.screenshot = lambda *_: b'GIF89a'                  | must be a PNG file
            VaultGame.view = lambda *_: {'position': [0, 0, 0]}          | result.agents.hero.entities must be an array, but is missing
            VaultGame.describe = lambda _: {'agents': ['hero']}          | result.body must be an object
            Bridge._refuse = lambda *_: None                             | answer it with the error code -32601
            import iv4xr_bridge; iv4xr_bridge.VERSION = 2                | result.version must be 1
            """)
    void aFlawFailsWithWhatToFix(String flaw, String fix) throws IOException {
        assertThat(advice(Bridges.vault(flaw).timeout(Duration.ofSeconds(1)), Grade.FAILED))
                .anyMatch(it -> it.contains(fix));
    }

    @Test
    void aResetThatForgetsWhatWasUsedFails() throws IOException {
        String flaw = """
                vault.MAP = '@.*.'
                VaultGame.reset = lambda game, *_: setattr(game.vault, 'heroes', {'hero': vault.Hero(0, 0)})
                vault.Vault.__init__.__defaults__ = (vault.MAP, 0)""";

        assertThat(advice(Bridges.vault(flaw), Grade.FAILED))
                .anyMatch(it -> it.contains("after a use and a reset, 'gem1' is not as it was"));
    }

    @Test
    void theContractFailsEvenOnAWarning() throws IOException {
        BridgeContract contract = new BridgeContract() {
            @Override
            protected GameFixture fixture() {
                return Bridges.vault("view = VaultGame.view; VaultGame.view = lambda *a: dict(view(*a), alvie=True)");
            }
        };
        DynamicTest members = contract.conforms()
                .filter(test -> test.getDisplayName().equals("known members"))
                .findFirst()
                .orElseThrow();

        assertThatThrownBy(members.getExecutable()::execute).hasMessageContaining("did you mean 'alive'?");
    }

    @Test
    void aBridgeThatDoesNotStartIsShownWithItsOutput() {
        GameFixture fixture = Bridges.vault("raise SystemExit('no licence')").timeout(Duration.ofSeconds(1));

        assertThatThrownBy(() -> BridgeConformance.check(fixture))
                .hasMessageContainingAll("nothing listened", "no licence");
    }
}
