package dev.iv4xr.spaceengineers.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/** The wire of the Space Engineers plugin: one client at a time, CRLF, and the reason for an error in its data. */
public final class FakeSpacePlugin implements AutoCloseable {
    /** Gives a result, or a whole reply if that has a member "jsonrpc". */
    public interface Methods {
        Object answer(String method, JsonNode params);
    }

    private final ServerSocket server = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));

    public FakeSpacePlugin(Methods methods) throws IOException {
        Thread thread = new Thread(() -> {
            while (!server.isClosed()) {
                serve(methods);
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    public String address() {
        return "127.0.0.1:" + server.getLocalPort();
    }

    private void serve(Methods methods) {
        try (Socket client = server.accept()) {
            client.setTcpNoDelay(true);
            BufferedReader lines =
                    new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8));
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                JsonNode request = FakeSpaceWorld.JSON.readTree(line);
                JsonNode reply = reply(methods, request).put("jsonrpc", "2.0").set("id", request.get("id"));
                client.getOutputStream().write((reply + "\r\n").getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            // The client has gone, or the test is over.
        }
    }

    private static ObjectNode reply(Methods methods, JsonNode request) {
        ObjectNode reply = FakeSpaceWorld.JSON.createObjectNode();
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
