package dev.iv4xr.socket.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Examiner;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.testkit.BridgeConformance;
import dev.iv4xr.testkit.BridgeContract;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The protocol's client, the conformance checks and the whole contract work over a transport that is not TCP. */
class InMemoryTransportTest extends BridgeContract {
    @TempDir
    Path folder;

    @Override
    protected GameFixture fixture() {
        return new GameFixture(new InMemoryConnector());
    }

    @Override
    protected Optional<String> usableEntity() {
        return Optional.of("lamp");
    }

    /** The line is written here, so that the toy is not among the connectors of every other test. */
    @Test
    @Override
    public void isListedAsAService() {
        assertThatCode(this::loadAsPlugin).doesNotThrowAnyException();
    }

    private void loadAsPlugin() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Connector.class.getName()), InMemoryConnector.class.getName());

        try (URLClassLoader plugin =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat(ServiceLoader.load(Connector.class, plugin))
                    .extracting(Connector::name)
                    .contains("socket", "in-memory");
        }
    }

    @Test
    void aGameIsPlayedAndItsLogArrives() {
        GameFixture fixture = fixture();
        try (GameDriver driver = fixture.start()) {
            assertThat(driver.use("lamp")).isEqualTo(Outcome.DONE);
            assertThat(driver.entity("lamp").properties()).containsEntry("lit", true);
        }
        assertThat(fixture.log()).containsExactly("hello ✓", "reset ✓", "describe ✓", "observe ✓", "step ✓");
    }

    @Test
    void aTransportOfWholeMessagesIsSentNoPieces() throws IOException {
        assertThat(BridgeConformance.check(fixture()))
                .extracting(Examiner.Finding::check)
                .contains("an unknown method gets an error", "a second connection follows the first")
                .doesNotContain("a request may come in pieces");
    }
}
