package dev.iv4xr.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** The wire of the Space Engineers plugin: one client at a time, CRLF, and the reason for an error in its data. */
final class SpacePlugin implements AutoCloseable {
    /** Gives a result, or a whole reply if that has a member "jsonrpc". */
    interface Methods {
        Object answer(String method, JsonNode params);
    }

    private final ServerSocket server = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));

    SpacePlugin(Methods methods) throws IOException {
        Thread thread = new Thread(() -> {
            while (!server.isClosed()) {
                serve(methods);
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** Runs the tests of a spec, with more options for the connector. */
    static CommandRun run(Path folder, Methods methods, String options, String tests) throws IOException {
        try (SpacePlugin plugin = new SpacePlugin(methods)) {
            return CommandRun.spec(
                    folder,
                    "sut: {connector: space-engineers, address: '%s', with: {scenario: 'C:\\Saves\\Base', time-scale: %d, %s}}\ntests:\n%s"
                            .formatted(plugin.address(), SpaceGame.SPEED, options, tests));
        }
    }

    String address() {
        return "127.0.0.1:" + server.getLocalPort();
    }

    private void serve(Methods methods) {
        try (Socket client = server.accept()) {
            client.setTcpNoDelay(true);
            BufferedReader lines =
                    new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8));
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                JsonNode request = SpaceWorld.JSON.readTree(line);
                JsonNode reply = reply(methods, request).put("jsonrpc", "2.0").set("id", request.get("id"));
                client.getOutputStream().write((reply + "\r\n").getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            // The client has gone, or the test is over.
        }
    }

    private static ObjectNode reply(Methods methods, JsonNode request) {
        ObjectNode reply = SpaceWorld.JSON.createObjectNode();
        try {
            Object result = methods.answer(request.get("method").asText(), request.required("params"));
            return result instanceof ObjectNode whole && whole.has("jsonrpc") ? whole : reply.putPOJO("result", result);
        } catch (RuntimeException e) {
            reply.putObject("error")
                    .put("code", -32603)
                    .put("message", "Internal Error")
                    .putObject("data")
                    .put("Message", e.getMessage());
            return reply;
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
