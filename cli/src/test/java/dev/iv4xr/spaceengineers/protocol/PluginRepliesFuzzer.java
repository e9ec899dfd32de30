package dev.iv4xr.spaceengineers.protocol;

import dev.iv4xr.cli.fuzz.FuzzedParser;

/** Reads replies of the plugin. A line is a method, a space and its result. */
public final class PluginRepliesFuzzer {
    private PluginRepliesFuzzer() {}

    public static void parse(byte[] input) {
        FuzzedParser.text(input).replace("NOW", "1").lines().forEach(line -> {
            String result = line.substring(line.indexOf(' ') + 1);
            if (line.startsWith("Observer.ObserveBlocks ")) {
                PluginReplyReader.snapshot(FuzzedParser.json(result));
            } else if (line.startsWith("Observer.Observe ")) {
                PluginReplyReader.state(FuzzedParser.json(result));
            } else if (line.startsWith("error ")) {
                PluginReplyReader.errorText(FuzzedParser.json(result));
            }
        });
    }
}
