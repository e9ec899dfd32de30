package dev.iv4xr.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A game in this process, with one lever that logs an error. It puts the given word and number into every part of its replies. */
public final class LeverGame implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
    private final String word;
    private final long number;
    private volatile Runnable afterUse = () -> {};
    public volatile boolean lethal;
    private int cycle;
    private int uses;

    public LeverGame(String word, long number) throws IOException {
        this.word = word;
        this.number = number;
        Thread thread = new Thread(this::serve);
        thread.setDaemon(true);
        thread.start();
    }

    public String sut() {
        return "sut: {connector: socket, address: '127.0.0.1:" + server.getLocalPort() + "'}\n";
    }

    /** Sets code to run before each reply, once the lever has been used and five cycles have passed. */
    public void afterUse(Runnable work) {
        afterUse = work;
    }

    private void serve() {
        while (!server.isClosed()) {
            try (Socket runner = server.accept()) {
                runner.setTcpNoDelay(true);
                BufferedReader in =
                        new BufferedReader(new InputStreamReader(runner.getInputStream(), StandardCharsets.UTF_8));
                for (String line = in.readLine(); line != null; line = in.readLine()) {
                    runner.getOutputStream().write(answer(JSON.readTree(line)).getBytes(StandardCharsets.UTF_8));
                }
            } catch (IOException gone) {
                // One connection has ended. Keep listening for the next.
            }
        }
    }

    private String answer(JsonNode request) throws IOException {
        String method = request.path("method").asText();
        boolean used = request.at("/params/commands").findValuesAsText("entity").contains(word + "Lever");
        cycle = method.equals("reset") ? 0 : method.equals("step") ? cycle + 1 : cycle;
        uses = method.equals("reset") ? 0 : used ? uses + 1 : uses;
        if (uses > 0 && cycle > 5 && !used) {
            afterUse.run();
        }
        Object result =
                switch (method) {
                    case "hello" ->
                        Map.of(
                                "version",
                                1,
                                "game",
                                "Lever",
                                "step",
                                0.1,
                                "capabilities",
                                List.of("reset", "lock-step"),
                                "roles",
                                Map.of("lever", List.of("usable")));
                    case "describe" -> Map.of("agents", List.of(word + "Hero"));
                    case "reset" -> Map.of();
                    default -> view(used);
                };
        Map<String, Object> log = Map.of(
                "jsonrpc",
                "2.0",
                "method",
                "log",
                "params",
                Map.of("message", "ERROR: no login for " + word + "/" + number));
        return (used ? JSON.writeValueAsString(log) + "\n" : "")
                + JSON.writeValueAsString(Map.of("jsonrpc", "2.0", "id", request.get("id"), "result", result)) + "\n";
    }

    private Map<String, Object> view(boolean used) {
        List<Object> ledger = new ArrayList<>(Collections.nCopies(30, 0));
        ledger.add(Map.of(word, number));
        Map<String, Object> lever = Map.of(
                "id",
                word + "Lever",
                "type",
                "lever",
                "position",
                List.of(0.5, 0, 0),
                "properties",
                Map.of("on_" + word, uses % 2 == 1, "owner", word));
        Map<String, Object> agent = new HashMap<>(Map.of(
                "alive",
                !lethal || uses == 0,
                "position",
                List.of(0, 0, 0),
                "entities",
                List.of(lever),
                "properties",
                Map.of("account", number, "ledger", ledger)));
        if (used) {
            agent.put("outcome", "done");
        }
        return Map.of("time", cycle / 10.0, "world", Map.of(word, true), "agents", Map.of(word + "Hero", agent));
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
