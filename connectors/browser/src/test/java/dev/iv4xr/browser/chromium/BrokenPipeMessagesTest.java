package dev.iv4xr.browser.chromium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.socket.json.StrictJson;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BrokenPipeMessagesTest {
    private final Pipe pipe = Pipe.open();
    private final OutputStream browser = Channels.newOutputStream(pipe.sink());
    private final DevTools devTools =
            DevTools.connect(Channels.newInputStream(pipe.source()), OutputStream.nullOutputStream(), () -> "it ended");
    private final CompletableFuture<StrictJson> call = devTools.browser().send("Browser.getVersion");

    BrokenPipeMessagesTest() throws IOException {}

    @AfterEach
    void closePipe() throws IOException {
        browser.close();
    }

    private void send(String start, int padding, String end) throws IOException {
        browser.write(start.getBytes(StandardCharsets.UTF_8));
        byte[] kilobyte = "x".repeat(1024).getBytes(StandardCharsets.UTF_8);
        for (int sent = 0; sent < padding; sent += kilobyte.length) {
            browser.write(kilobyte);
        }
        browser.write(end.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aMalformedErrorFailsItsCall() throws IOException {
        send("{\"id\":1,\"error\":7}\0", 0, "");

        assertThatThrownBy(call::get).hasMessageContaining("cannot follow the browser: error must be an object");
    }

    @Test
    void aMessageWithoutEndFailsTheCalls() throws IOException {
        send("{", MessageBuffer.MAX_BYTES, "");

        assertThatThrownBy(call::get).hasMessageContaining("a message runs past the limit of 64 MB");
    }

    @Test
    void aHugeDataUrlIsSkipped() throws Exception {
        send(
                "{\"method\":\"Network.requestWillBeSent\",\"params\":\"",
                MessageBuffer.MAX_BYTES,
                "\"}\0{\"id\":1,\"result\":true}\0");

        assertThat(call.get().bool()).isTrue();
    }
}
