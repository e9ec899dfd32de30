package dev.iv4xr.browser.chromium;

import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;

/** A browser in memory, which answers each call before the call returns. */
public final class ScriptedBrowser extends OutputStream {
    public final DevTools devTools = new DevTools(this);
    private final UnaryOperator<String> answers;

    /** @param answers for a method, the members of its answer that follow the id */
    public ScriptedBrowser(UnaryOperator<String> answers) {
        this.answers = answers;
    }

    public void send(String message) {
        devTools.receive(message.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void write(byte[] bytes) {
        StrictJson call = JsonLines.parse(ByteBuffer.wrap(bytes, 0, bytes.length - 1));
        send("{\"id\":" + (int) call.get("id").number() + ","
                + answers.apply(call.get("method").text()) + "}");
    }

    @Override
    public void write(int oneByte) {
        throw new UnsupportedOperationException("a call is written whole");
    }
}
