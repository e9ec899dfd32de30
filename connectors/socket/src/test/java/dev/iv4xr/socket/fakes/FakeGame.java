package dev.iv4xr.socket.fakes;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A game that speaks either protocol, and breaks it in one way the first time that it is launched. */
public final class FakeGame {
    /** A level that has the agent which this game reports. */
    public static final Path LEVEL = level();

    private static final Pattern ID = Pattern.compile("\"id\":(\\d+)");
    private static final String HELLO = """
            {"version":1,"game":"Fake","capabilities":["reset","lock-step"],"step":0.1}""";
    private static final String MESH = """
            {"vertices":[{"x":0,"y":0,"z":0},{"x":0,"y":0,"z":9},{"x":9,"y":0,"z":0}],"indices":[0,1,2]}""";
    private static final String REPORT = """
            {"meta":{"gameover":false},"agent":{"id":"agent1","position":{"x":1.5,"y":0,"z":1},"health":100,"score":0},"objects":[]}""";

    private final String fault;
    private int sights;
    private int lagMillis;
    private double time;

    private FakeGame(String fault) {
        this.fault = fault;
    }

    private static Path level() {
        Path level = Path.of("specs/examples/levels/closet.csv");
        return Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(level))
                .filter(Files::exists)
                .findFirst()
                .orElse(level);
    }

    public static List<String> command(String fault) {
        URI classes = URI.create(FakeGame.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
        String java = Path.of(System.getProperty("java.home"), "bin/java").toString();
        return List.of(java, "-Xmx32m", "-cp", Path.of(classes).toString(), FakeGame.class.getName(), fault);
    }

    /** The lines of a spec that launch it. */
    public static String sut(String connector, String fault, String more) {
        return """
                sut:
                  connector: %s
                  launch: {command: ['%s'], %s}
                  timeout: 2s
                %s""".formatted(
                connector,
                String.join("', '", command(fault)),
                more,
                connector.equals("socket") ? "" : "  address: 127.0.0.1:${port}\n  with: {level: '" + LEVEL + "'}\n");
    }

    public static void main(String[] args) throws Exception {
        int port = Integer.parseInt(System.getenv("IV4XR_PORT"));
        Path launches = Path.of("launches");
        String fault =
                Files.exists(launches) && !args[0].startsWith("always ") ? "none" : args[0].replace("always ", "");
        Files.writeString(
                launches,
                ProcessHandle.current().pid() + " " + port + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        System.out.println("booting");
        switch (fault) {
            case "refused" -> Thread.sleep(Long.MAX_VALUE);
            case "late" -> Thread.sleep(2500);
            case "exits early" -> System.exit(9);
            default -> {}
        }
        FakeGame game = new FakeGame(fault);
        try (ServerSocket server = new ServerSocket(port, 5, InetAddress.getLoopbackAddress())) {
            while (true) {
                try (Socket runner = server.accept()) {
                    game.talk(runner);
                } catch (IOException gone) {
                    // It stays up, so that only the runner can end it.
                }
            }
        }
    }

    private void talk(Socket runner) throws IOException, InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(runner.getInputStream(), StandardCharsets.UTF_8));
        for (String request = in.readLine(); request != null; request = in.readLine()) {
            String reply = reply(request) + "\n";
            if (reply.contains("position") && ++sights == 3 && !fault.equals("none")) {
                System.out.println("about to misbehave");
                misbehave(reply, runner);
            } else {
                Thread.sleep(lagMillis);
                write(reply, runner);
            }
        }
    }

    private String reply(String request) {
        Matcher id = ID.matcher(request);
        if (!id.find()) {
            return request.contains("INIT") ? MESH : request.contains("AGENTCOMMAND") ? REPORT : "true";
        }
        time = request.contains("\"reset\"") ? 0 : request.contains("\"step\"") ? time + 0.1 : time;
        String result = request.contains("\"hello\"")
                ? HELLO
                : request.contains("\"describe\"")
                        ? "{\"agents\":[\"agent1\"]}"
                        : request.contains("\"reset\"")
                                ? "null"
                                : "{\"time\":" + time
                                        + ",\"agents\":{\"agent1\":{\"position\":[1.5,0,1],\"entities\":[]}}}";
        return "{\"jsonrpc\":\"2.0\",\"id\":" + id.group(1) + ",\"result\":" + result + "}";
    }

    private void misbehave(String reply, Socket runner) throws IOException, InterruptedException {
        switch (fault) {
            case "silent" -> {}
            case "slow" -> {
                Thread.sleep(600);
                write(reply, runner);
            }
            case "trickle" -> repeat(" ", 100, runner);
            case "chatter" ->
                repeat(
                        "{\"jsonrpc\":\"2.0\",\"method\":\"log\",\"params\":{\"message\":\"about to misbehave\"}}\n",
                        1,
                        runner);
            case "half" -> write(reply.substring(0, 20), runner);
            case "garbage" -> write("\u001B[2J<html>\0\n", runner);
            case "endless" -> repeat("x".repeat(1 << 16), 0, runner);
            case "wrong type" -> write(reply.replace("1.5", "\"left\""), runner);
            case "nan" -> write(reply.replace("1.5", "NaN"), runner);
            case "frozen" -> {
                time -= 0.1;
                write(reply.replace("0.2", "0.1"), runner);
            }
            case "dies after" -> {
                write(reply, runner);
                System.exit(5);
            }
            case "twice" -> write(reply + reply, runner);
            case "twice, late" -> {
                write(reply, runner);
                lagMillis = 20;
                Thread.sleep(lagMillis);
                write(reply, runner);
            }
            case "garbage after" -> write(reply + "<html>\n", runner);
            case "close" -> runner.close();
            case "exit" -> System.exit(7);
            case "exit well" -> System.exit(0);
            default -> write(reply, runner);
        }
    }

    private static void repeat(String text, int millis, Socket runner) throws IOException, InterruptedException {
        while (true) {
            write(text, runner);
            Thread.sleep(millis);
        }
    }

    private static void write(String text, Socket runner) throws IOException {
        runner.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }
}
