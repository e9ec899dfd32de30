package dev.iv4xr.mcp;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.RootCommand;
import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools of the server. Each is a command of iv4xr, run in this process. */
final class McpTools implements AutoCloseable {
    private static final String RESULTS = "iv4xr-results";
    private static final Map<String, Object> PATHS = Map.of(
            "type",
            "array",
            "items",
            Map.of("type", "string"),
            "minItems",
            1,
            "description",
            "Spec files, or folders of them.");
    private static final Map<String, Object> PARAMS = Map.of(
            "type", "object",
            "additionalProperties", Map.of("type", List.of("string", "number", "boolean")),
            "description", "Values for the params that a spec declares.");
    private static final Map<String, Object> SEED = Map.of("type", "integer", "description", "The seed. Default: 1.");

    private interface Handler {
        CallToolResult call(Map<String, Object> arguments) throws IOException;
    }

    /** What a command has printed. */
    private record Printed(int exit, String out, String err) {}

    private final List<String> pluginFlags;
    private @Nullable InspectedGame game;

    McpTools(List<String> pluginFlags) {
        this.pluginFlags = pluginFlags;
    }

    List<SyncToolSpecification> specifications() {
        return List.of(
                tool(
                        "look",
                        "List what the agent knows: its position, the entities, widgets and controls. With a spec, first start that game afresh and play its setup.",
                        Map.of(
                                "spec", text("A spec file. It needs only a sut."),
                                "name", text("Take the game and the setup of the first test whose id contains this."),
                                "agent", text("The agent to play."),
                                "seed", SEED,
                                "params", PARAMS),
                        List.of(),
                        this::look),
                tool(
                        "step",
                        "Play one step in the game that look started, or evaluate one expression. A failed step does not end the game.",
                        Map.of(
                                "step",
                                text(
                                        "One line: a step such as 'interact: button1' or 'explore', an expression such as \"entity('door1').isOpen\", or 'save FILE' to write the steps that worked as a spec.")),
                        List.of("step"),
                        this::step),
                tool(
                        "screenshot",
                        "Take a picture of the game that look started.",
                        Map.of(),
                        List.of(),
                        any -> screenshot()),
                tool(
                        "validate",
                        "Check specs without starting a game.",
                        Map.of("paths", PATHS, "params", PARAMS),
                        List.of("paths"),
                        this::validate),
                tool(
                        "run",
                        "Run specs, replace the results in 'out', and summarise them. It first closes the game that look started.",
                        Map.of(
                                "paths",
                                PATHS,
                                "name",
                                text("Only the tests whose id contains this."),
                                "tag",
                                text("Only the tests whose tags fit, as in 'smoke & !slow'."),
                                "seed",
                                SEED,
                                "params",
                                PARAMS,
                                "out",
                                text("Where results go. Default: " + RESULTS + ".")),
                        List.of("paths"),
                        this::run),
                tool(
                        "results",
                        "Summarise the results of an earlier run, failures first, or give all that they say of some tests.",
                        Map.of(
                                "folder", text("A folder of results. Default: " + RESULTS + "."),
                                "name", text("Give the whole of the tests whose id contains this.")),
                        List.of(),
                        given -> result(
                                ResultsDigest.of(
                                        Path.of(given.getOrDefault("folder", RESULTS)
                                                .toString()),
                                        given.getOrDefault("name", "").toString()),
                                false)));
    }

    private static Map<String, Object> text(String description) {
        return Map.of("type", "string", "description", description);
    }

    private static SyncToolSpecification tool(
            String name, String description, Map<String, Object> properties, List<String> required, Handler handler) {
        Map<String, Object> schema = Map.of(
                "type",
                "object",
                "properties",
                new TreeMap<>(properties),
                "required",
                required,
                "additionalProperties",
                false);
        return new SyncToolSpecification(
                McpSchema.Tool.builder(name, schema).description(description).build(), (exchange, request) -> {
                    try {
                        return handler.call(Objects.requireNonNullElse(request.arguments(), Map.of()));
                    } catch (IOException | InvalidInputException | InvalidPathException e) {
                        return error(String.valueOf(e.getMessage()));
                    }
                });
    }

    private static CallToolResult error(String message) {
        return CallToolResult.builder().addTextContent(message).isError(true).build();
    }

    private static CallToolResult result(ObjectNode json, boolean isError) {
        return CallToolResult.builder()
                .addTextContent(json.toString())
                .structuredContent(json)
                .isError(isError)
                .build();
    }

    private static CallToolResult result(ObjectNode answer) {
        return result(answer, !answer.path("ok").asBoolean());
    }

    /** Each value is joined to its flag, and the paths come after "--", so that none can pass for a flag. */
    List<String> commandLine(List<String> start, Map<String, Object> given) {
        List<String> words = new ArrayList<>(start);
        words.addAll(pluginFlags);
        Stream.of("name", "tag", "agent", "seed", "out")
                .filter(given::containsKey)
                .forEach(flag -> words.add("--" + flag + "=" + word(given.get(flag))));
        if (given.get("params") instanceof Map<?, ?> params) {
            params.forEach((name, value) -> words.add("--param=" + name + "=" + value));
        }
        words.add("--");
        (given.get("paths") instanceof List<?> paths ? paths : List.of(given.getOrDefault("spec", "")))
                .forEach(path -> words.add(path.toString()));
        return words;
    }

    /** JSON Schema counts 1.0 as an integer. */
    private static String word(@Nullable Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(number).toBigInteger().toString()
                : String.valueOf(value);
    }

    private Printed execute(List<String> start, Map<String, Object> given) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = RootCommand.run(
                Reader.nullReader(),
                new PrintWriter(out),
                new PrintWriter(err),
                commandLine(start, given).toArray(String[]::new));
        return new Printed(exit, out.toString(), err.toString());
    }

    private InspectedGame game() throws IOException {
        if (game == null) {
            throw new IOException("no game is running; call look with a spec");
        }
        return game;
    }

    private CallToolResult look(Map<String, Object> given) throws IOException {
        if (!given.containsKey("spec")) {
            return given.isEmpty() ? result(game().ask("look")) : error("these arguments need 'spec'");
        }
        close();
        game = new InspectedGame(commandLine(List.of("inspect", "--json"), given));
        return result(game().answer());
    }

    private CallToolResult step(Map<String, Object> given) throws IOException {
        List<String> lines = String.valueOf(given.get("step")).strip().lines().toList();
        return lines.size() == 1
                ? result(game().ask(lines.get(0)))
                : error("give one line; several steps go in a list, as in 'seq: [explore, {interact: button1}]'");
    }

    private CallToolResult screenshot() throws IOException {
        Path folder = Files.createTempDirectory("iv4xr-mcp");
        Path file = folder.resolve("view.png");
        try {
            ObjectNode answer = game().ask("screenshot " + file);
            return Files.notExists(file)
                    ? result(answer)
                    : CallToolResult.builder()
                            .addContent(McpSchema.ImageContent.builder(
                                            Base64.getEncoder().encodeToString(Files.readAllBytes(file)), "image/png")
                                    .build())
                            .build();
        } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
        }
    }

    private CallToolResult validate(Map<String, Object> given) throws IOException {
        Printed printed = execute(List.of("validate", "--json"), given);
        return printed.out.isEmpty() ? error(printed.err) : result(Json.parse(printed.out));
    }

    private CallToolResult run(Map<String, Object> given) throws IOException {
        // Both might want the same port.
        close();
        Map<String, Object> withOut = new HashMap<>(given);
        withOut.putIfAbsent("out", RESULTS);
        Printed printed = execute(List.of("run"), withOut);
        if (printed.exit != ExitCodes.OK && printed.exit != ExitCodes.TEST_FAILED) {
            // Any results there may be those of an earlier run.
            return error("exit code " + printed.exit + "\n" + printed.err + printed.out);
        }
        return result(
                Json.object("ok", printed.exit == ExitCodes.OK, "exitCode", printed.exit)
                        .setAll(ResultsDigest.of(Path.of(String.valueOf(withOut.get("out"))), "")),
                false);
    }

    @Override
    public void close() throws IOException {
        InspectedGame last = game;
        game = null;
        if (last != null) {
            last.close();
        }
    }
}
