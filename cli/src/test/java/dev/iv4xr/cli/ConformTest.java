package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf(value = "dev.iv4xr.cli.Vault#canRun", disabledReason = "there is no Python 3.9 or later")
class ConformTest {
    @ParameterizedTest
    @ValueSource(strings = {"--navigation=mesh", "--navigation=graph", "--navigation=cells", "--real-time"})
    void theSampleConforms(String flag) throws IOException {
        try (Vault game = Vault.start("", flag)) {
            CommandRun run = CommandRun.of("conform", game.address(), "--with", "map=@....\n....&");

            assertThat(run.out()).contains("The bridge conforms").doesNotContain("WARN", "FAIL");
            assertThat(run.exit()).isZero();
        }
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
    void aFlawFailsWithWhatToFix(String flaw, String advice) throws IOException {
        try (Vault game = Vault.start(flaw)) {
            CommandRun run = CommandRun.of("conform", game.address(), "--timeout", "1s");

            assertThat(run.out().lines()).anyMatch(line -> line.startsWith("FAIL") && line.contains(advice));
            assertThat(run.exit()).isEqualTo(1);
        }
    }

    @Test
    void aMisspeltMemberIsAWarning() throws IOException {
        try (Vault game =
                Vault.start("view = VaultGame.view; VaultGame.view = lambda *a: dict(view(*a), alvie=True)")) {
            CommandRun run = CommandRun.of("conform", game.address());

            assertThat(run.out()).contains("WARN", "hero.alvie is not in the protocol; did you mean 'alive'?");
            assertThat(run.exit()).isZero();
        }
    }

    @Test
    void badUsageAndAMissingGameHaveTheirOwnExitCodes() throws IOException {
        String address;
        try (Vault game = Vault.start("")) {
            address = game.address();
            assertThat(CommandRun.of("conform", address, "--with", "mapp=@").err())
                    .contains("did you mean 'map'?");
        }
        assertThat(CommandRun.of("conform", "8054").exit()).isEqualTo(2);
        assertThat(CommandRun.of("conform", address, "--timeout", "5").exit()).isEqualTo(2);
        assertThat(CommandRun.of("conform", address, "--timeout", "100ms").exit())
                .isEqualTo(3);
    }

    @Test
    void aResetThatForgetsWhatWasUsedFails() throws IOException {
        String flaw =
                "vault.MAP = '@.*.'; VaultGame.reset = lambda game, *_: setattr(game.vault, 'heroes', {'hero': vault.Hero(0, 0)})";
        try (Vault game = Vault.start(flaw + "; vault.Vault.__init__.__defaults__ = (vault.MAP, 0)")) {
            assertThat(CommandRun.of("conform", game.address()).out())
                    .contains("after a use and a reset, 'gem1' is not as it was");
        }
    }
}
