package dev.iv4xr.labrecruits.protocol;

import dev.iv4xr.cli.fuzz.FuzzedParser;
import java.util.List;

/** Reads replies of Lab Recruits: a mesh in the first line, and then observations. */
public final class LabRepliesFuzzer {
    private LabRepliesFuzzer() {}

    public static void parse(byte[] input) {
        List<String> lines =
                FuzzedParser.text(input).replace("NOW", "1").lines().toList();
        lines.stream().limit(1).map(FuzzedParser::json).forEach(LabReplyReader::mesh);
        lines.stream().skip(1).map(FuzzedParser::json).forEach(reply -> LabReplyReader.observation(reply, "me"));
    }
}
