package dev.iv4xr.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A game with two scenes, served on a loopback port. Stairs lead from a hall along x to a cellar along z and back, with a loading screen of half a
 * second. A door shuts the end of the cellar. The action "load" sets the clock back, and "start" leaves the title screen.
 */
public final class TowerGame implements AutoCloseable {
    /** A test that goes down to the cellar and up again. */
    public static final String DOWN_AND_UP = """
            tests:
              - name: down and up
                goal:
                  - interact: down
                  - must-fail: {go-to: [1, 0, 11]}
                  - assert: seen('door') && !seen('down')
                  - must-fail: {approach: barrel}
                  - interact: up
                  - go-to: [9, 0, 1]
            """;

    private static final ObjectMapper JSON = new ObjectMapper();

    /** False for a bridge that knows nothing of scenes and phases. */
    public volatile boolean namesScenes = true;

    public volatile boolean beginsAtTitle;
    public volatile String cellarName = "cellar";
    /** The names of the text options that it takes, and ignores. */
    public volatile List<String> options = List.of();

    private final ServerSocket server;
    private boolean atTitle;
    private boolean inCellar;
    private double x;
    private double z;
    private int clock;
    private int loading;

    public TowerGame() {
        try {
            server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Thread thread = new Thread(this::serve);
        thread.setDaemon(true);
        thread.start();
    }

    public String sut() {
        return "sut: {connector: socket, address: '127.0.0.1:" + server.getLocalPort() + "'}\n";
    }

    private void serve() {
        while (!server.isClosed()) {
            try (Socket link = server.accept()) {
                link.setTcpNoDelay(true);
                BufferedReader lines =
                        new BufferedReader(new InputStreamReader(link.getInputStream(), StandardCharsets.UTF_8));
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    JsonNode request = JSON.readTree(line);
                    Object result = answer(request.get("method").asText(), request.get("params"));
                    link.getOutputStream()
                            .write((JSON.writeValueAsString(
                                                    Map.of("jsonrpc", "2.0", "id", request.get("id"), "result", result))
                                            + "\n")
                                    .getBytes(StandardCharsets.UTF_8));
                }
            } catch (IOException closed) {
                // This connection has ended. The next one gets a fresh world.
            }
        }
    }

    private Object answer(String method, JsonNode params) {
        if (method.equals("hello")) {
            return Map.of(
                    "version",
                    1,
                    "game",
                    "Tower",
                    "options",
                    options.stream()
                            .map(name -> Map.of("name", name, "type", "text", "default", ""))
                            .toList(),
                    "step",
                    0.1,
                    "capabilities",
                    List.of("reset", "lock-step", "mesh"),
                    "roles",
                    Map.of("stairs", List.of("usable"), "door", List.of("solid")),
                    "actions",
                    beginsAtTitle ? List.of(Map.of("name", "load"), Map.of("name", "start")) : List.of());
        }
        if (method.equals("reset")) {
            atTitle = beginsAtTitle;
            enter(false);
            clock = 0;
            loading = 0;
        }
        if (method.equals("describe")) {
            int wide = inCellar ? 2 : 10;
            int deep = inCellar ? 12 : 2;
            return atTitle
                    ? Map.of("agents", List.of("hero"))
                    : Map.of(
                            "agents",
                            List.of("hero"),
                            "body",
                            Map.of("radius", 0.3, "height", 1.8, "sight", 20, "reach", 1.5, "speed", 4),
                            "mesh",
                            Map.of(
                                    "vertices",
                                    new int[][] {{0, 0, 0}, {wide, 0, 0}, {wide, 0, deep}, {0, 0, deep}},
                                    "triangles",
                                    new int[][] {{0, 1, 2}, {0, 2, 3}}));
        }
        Map<String, Object> view = new HashMap<>();
        if (method.equals("step")) {
            view.put("outcome", "done");
            obey(params.at("/commands/hero"));
        }
        return report(view);
    }

    private void enter(boolean cellar) {
        inCellar = cellar;
        x = 1;
        z = 1;
    }

    private void obey(JsonNode command) {
        clock++;
        if (loading > 0) {
            loading--;
        } else if (command.has("to")) {
            double dx = command.at("/to/0").asDouble() - x;
            double dz = command.at("/to/2").asDouble() - z;
            double share = Math.min(1, 0.4 / Math.max(1e-9, Math.hypot(dx, dz)));
            x = Math.max(0.25, Math.min(inCellar ? 1.75 : 9.75, x + dx * share));
            z = Math.max(0.25, Math.min(inCellar ? 8.55 : 1.75, z + dz * share));
        } else if (command.has("entity")) {
            enter(!inCellar);
            loading = 5;
        } else if (command.has("name")) {
            atTitle = false;
            clock = command.get("name").asText().equals("load") ? 0 : clock;
        }
    }

    private Object report(Map<String, Object> view) {
        if (!atTitle) {
            view.put("position", List.of(x, 0, z));
            view.put(
                    "entities",
                    inCellar
                            ? List.of(
                                    thing("up", "stairs", 1, 5),
                                    thing("barrel", "barrel", 1, 11.5),
                                    Map.of(
                                            "id",
                                            "door",
                                            "type",
                                            "door",
                                            "position",
                                            List.of(1, 0, 9),
                                            "size",
                                            List.of(2, 2, 0.4)))
                            : List.of(thing("down", "stairs", 7, 1)));
        }
        Map<String, Object> report = new HashMap<>(Map.of(
                "time", clock / 10.0, "agents", loading > 0 || view.isEmpty() ? Map.of() : Map.of("hero", view)));
        if (namesScenes) {
            report.put("scene", atTitle ? "title" : inCellar ? cellarName : "hall");
            report.put("phase", atTitle ? "menu" : loading > 0 ? "loading" : "playing");
        }
        return report;
    }

    private static Object thing(String id, String type, double atX, double atZ) {
        return Map.of("id", id, "type", type, "position", List.of(atX, 0, atZ));
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
