package dev.iv4xr.labsim.server;

import dev.iv4xr.cli.fuzz.FuzzedParser;
import dev.iv4xr.socket.json.BadMessageException;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Has the simulator's server answer each line. */
public final class LabRequestsFuzzer {
    private LabRequestsFuzzer() {}

    public static FuzzedParser in(Path folder) {
        LabRequestHandler handler = new LabRequestHandler(1, line -> {});
        String level = folder.resolve("level.csv").toString();
        return input -> {
            handler.answer(FuzzedParser.json("{\"cmd\":\"INIT\",\"arg\":{}}"));
            for (String line :
                    FuzzedParser.text(input).replace("LEVEL", level).lines().toList()) {
                StrictJson request = FuzzedParser.json(line);
                // A screenshot would be written wherever the input says.
                if (!request.get("cmd").is("MAKE_SCREENSHOT")) {
                    answer(handler, request);
                }
            }
        };
    }

    private static void answer(LabRequestHandler handler, StrictJson request) {
        try {
            JsonLines.line(handler.answer(request));
        } catch (InvalidPathException e) {
            // The server treats the two alike.
            throw new BadMessageException(e.getMessage());
        }
    }
}
