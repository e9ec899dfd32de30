package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.runner.Vault;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(value = "dev.iv4xr.runner.Vault#canRun", disabledReason = "there is no Python 3.9 or later")
class ConformCommandTest {
    @Test
    void theSampleConforms() throws IOException {
        try (Vault game = Vault.start("")) {
            CommandRun run = CommandRun.of("conform", game.address(), "--with", "map=@....\n....&");

            assertThat(run.out()).contains("The bridge conforms").doesNotContain("WARN", "FAIL");
            assertThat(run.exit()).isZero();
        }
    }

    @Test
    void aFlawFailsWithWhatToFix() throws IOException {
        try (Vault game = Vault.start("VaultGame.use = lambda *_: DONE")) {
            CommandRun run = CommandRun.of("conform", game.address());

            assertThat(run.out().lines())
                    .anyMatch(line -> line.startsWith("FAIL") && line.contains("must have the outcome 'refused'"));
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
}
