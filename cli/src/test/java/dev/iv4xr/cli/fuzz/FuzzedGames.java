package dev.iv4xr.cli.fuzz;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Servable;
import dev.iv4xr.labsim.LabSimConnector;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fake games and clients that send a fuzzer's input over a socket. */
final class FuzzedGames {
    private static final Pattern ID = Pattern.compile("\"id\":(\\d+)");
    private static final Pattern METHOD = Pattern.compile("\"method\":\"([^\"]*)\"");

    /** Gives the result for the request with this sequence number. */
    private interface Results {
        String of(String request, int number);
    }

    private FuzzedGames() {}

    private static List<String> lines(byte[] input) {
        return List.of(new String(input, StandardCharsets.ISO_8859_1).split("\n", -1));
    }

    /** Each line answers one request. The last line also answers all later ones. */
    static CommandRun play(byte[] input, Path folder, String connector, String with) throws IOException {
        List<String> lines = lines(input);
        return play(
                folder,
                connector,
                with,
                (request, number) -> lines.get(Math.min(number, Math.max(0, lines.size() - 2))));
    }

    /** Each line is a method, a space and its result. */
    static CommandRun playSpace(byte[] input, Path folder) throws IOException {
        List<String> lines = lines(input);
        return play(folder, "space-engineers", "{time-scale: 100}", (request, number) -> {
            Matcher method = METHOD.matcher(request);
            String start = method.find() ? method.group(1) + " " : "";
            return lines.stream()
                    .filter(line -> line.startsWith(start))
                    .map(line -> line.substring(start.length()))
                    .findFirst()
                    .orElse("null");
        });
    }

    private static CommandRun play(Path folder, String connector, String with, Results results) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            new Thread(() -> answer(server, results)).start();
            return CommandRun.spec(folder, """
                    sut: {connector: %s, address: '127.0.0.1:%d', timeout: 1s, fresh: false, with: %s}
                    tests: [{name: t, budget: 12, timeout: 20s, scriptless: {settle: 1ms, may-be-vacuous: true}}]
                    """.formatted(connector, server.getLocalPort(), with));
        }
    }

    private static void answer(ServerSocket server, Results results) {
        try (Socket runner = server.accept()) {
            runner.setTcpNoDelay(true);
            BufferedReader in =
                    new BufferedReader(new InputStreamReader(runner.getInputStream(), StandardCharsets.UTF_8));
            int count = 0;
            for (String request = in.readLine(); request != null; request = in.readLine()) {
                String result = results.of(request, count).replace("NOW", String.valueOf(count++));
                Matcher id = ID.matcher(request);
                String reply = id.find()
                        ? "{\"jsonrpc\":\"2.0\",\"id\":" + id.group(1) + ",\"result\":" + result + "}"
                        : result;
                runner.getOutputStream().write((reply + "\n").getBytes(StandardCharsets.ISO_8859_1));
            }
        } catch (IOException over) {
            // The runner has hung up.
        }
    }

    /** The lines are requests to the simulator's server. It exits 0 if each got a reply. */
    static CommandRun askServer(byte[] input, Path folder) throws IOException {
        // A screenshot would be written wherever the input says.
        String requests = new String(input, StandardCharsets.ISO_8859_1)
                .replaceAll("SCREENSHOT|\\\\u", "")
                .replace("LEVEL", folder.resolve("level.csv").toString());
        StringBuffer log = new StringBuffer();
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, bug) -> log.append("iv4xr: internal error: " + bug + "\n"));
        try (Servable.Server server = new LabSimConnector()
                        .listen(new Address("127.0.0.1", 0), 1000, line -> log.append("  " + line + "\n"));
                Socket client = new Socket("127.0.0.1", server.address().port())) {
            new Thread(server::serve).start();
            client.getOutputStream().write(requests.getBytes(StandardCharsets.ISO_8859_1));
            client.shutdownOutput();
            String replies = new String(client.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            awaitClients();
            return new CommandRun(
                    replies.lines().count() == requests.lines().count() ? 0 : 1, "", log.toString(), null);
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usual);
        }
    }

    /** A thread that throws closes its socket before it reports the error, so this waits for the report. */
    private static void awaitClients() throws IOException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            try {
                if (thread.getName().equals("client")) {
                    thread.join();
                }
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            }
        }
    }
}
