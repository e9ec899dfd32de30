package dev.iv4xr.engine.connector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource({
        "localhost:8053, localhost, 8053",
        "127.0.0.1:65535, 127.0.0.1, 65535",
        "[::1]:0, ::1, 0",
        "my-game_2:1, my-game_2, 1"
    })
    void itIsShownAsItWasTyped(String text, String host, int port) {
        Address address = Address.parse(text);

        assertThat(address).isEqualTo(new Address(host, port)).hasToString(text);
        assertThat(address.isFixed()).isEqualTo(port > 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "localhost",
                ":80",
                "localhost:",
                "localhost:65536",
                "localhost:-1",
                "localhost:99999999999",
                "::1:80",
                "tcp://localhost:80"
            })
    void anythingElseIsNoAddress(String text) {
        assertThat(Address.parse(text)).isNull();
    }

    @ParameterizedTest
    @CsvSource({"LocalHost, 127.0.0.1", "::1, 127.0.0.1", "0.0.0.0, 127.0.0.1", "Game, game"})
    void theNamesOfOneMachineAreOneAddress(String host, String usual) {
        assertThat(new Address(host, 80).normalised()).isEqualTo(new Address(usual, 80));
    }
}
