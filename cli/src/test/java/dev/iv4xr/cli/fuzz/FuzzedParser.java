package dev.iv4xr.cli.fuzz;

import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** One parser, with the code that first uses what it has read. It starts no process and opens no socket. */
@FunctionalInterface
public interface FuzzedParser {
    void parse(byte[] input) throws IOException;

    static String text(byte[] input) {
        return new String(input, StandardCharsets.UTF_8);
    }

    static StrictJson json(String line) {
        return JsonLines.parse(ByteBuffer.wrap(line.getBytes(StandardCharsets.UTF_8)));
    }
}
