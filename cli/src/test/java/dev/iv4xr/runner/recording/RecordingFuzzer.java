package dev.iv4xr.runner.recording;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.cli.fuzz.FuzzedParser;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.specs.diagnostic.Secrets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads a recording as a replay does, with the command of each cycle. */
public final class RecordingFuzzer {
    /** A game that takes each kind of command. */
    public static final Offer OFFER = new Offer(
            List.of(),
            List.of(new ActionType(
                    "cast",
                    Stream.of(
                                    Parameter.Type.TEXT,
                                    Parameter.Type.NUMBER,
                                    Parameter.Type.DURATION,
                                    Parameter.Type.PATH,
                                    Parameter.Type.POSITION)
                            .map(type -> new Parameter(type.name().toLowerCase(Locale.ROOT), type, null, ""))
                            .toList(),
                    true,
                    "",
                    List.of())),
            EnumSet.allOf(Capability.class),
            List.of(new Control("jump", Control.Kind.BUTTON, List.of())),
            6);

    private RecordingFuzzer() {}

    public static FuzzedParser in(Path folder) {
        return input -> {
            try (RecordingReader reader =
                    new RecordingReader(Files.write(folder.resolve("recording.jsonl"), input), new Secrets())) {
                reader.secretsOfGame();
                reader.spec();
                for (List<JsonNode> cycle = reader.next(); !cycle.isEmpty(); cycle = reader.next()) {
                    cycle.stream()
                            .filter(line -> !line.has("act")
                                    || line.path("act").asText().equals("cast"))
                            .forEach(line -> reader.command(line, OFFER));
                }
            }
        };
    }
}
