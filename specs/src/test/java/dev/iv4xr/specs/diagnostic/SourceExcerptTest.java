package dev.iv4xr.specs.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SourceExcerptTest {
    @Test
    void textCannotMoveTheCursorOrTurnItsLineRound() {
        assertThat(SourceExcerpt.printable(
                        "a\u001b[2J\r" + Character.toString(0x202E) + "b" + Character.toString(0x2067)))
                .isEqualTo("a\\u001B[2J\\r\\u202Eb\\u2067");
        assertThat(SourceExcerpt.printable("דלת 門")).isEqualTo("דלת 門");
    }
}
