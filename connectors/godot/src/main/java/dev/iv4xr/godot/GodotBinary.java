package dev.iv4xr.godot;

import dev.iv4xr.socket.process.GameFaults;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An installed engine.
 *
 * @param version as it prints it, such as {@code 4.5.1.stable.mono.official.f62fdbde1}
 */
record GodotBinary(Path program, String version) {
    private static final Pattern VERSION = Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.\\S*[a-z]\\S*");
    static final Duration VERSION_TIMEOUT = Duration.ofSeconds(30);

    /** Asks the program for its version. */
    static GodotBinary ask(Path program, BooleanSupplier cancelled) {
        GodotCommand.Result result = new GodotCommand(
                        List.of(program.toString(), "--version"), Map.of(), program.resolveSibling(""))
                .run("asking " + program + " for its version", VERSION_TIMEOUT, cancelled);
        return result.tail().stream()
                .map(String::strip)
                .filter(VERSION.asMatchPredicate())
                .findFirst()
                .map(version -> new GodotBinary(program, version))
                .orElseThrow(() -> GameFaults.unavailable(
                        program + " does not answer --version as Godot does: " + result.describe()));
    }

    /** Why it cannot run the project, if it cannot. */
    Optional<String> problem(GodotProject project) {
        Matcher parts = VERSION.matcher(version);
        if (!parts.matches() || !parts.group(1).equals("4") || Integer.parseInt(parts.group(2)) < 5) {
            return Optional.of(
                    program + " is Godot " + version
                            + ", and the godot connector needs Godot 4, from 4.5 on; name one in GODOT_BIN or as 'binary' under 'with'");
        }
        return project.usesCSharp() && !version.contains(".mono.")
                ? Optional.of("the project uses C#, and " + program + " is Godot " + version
                        + " without .NET; name a .NET build in GODOT_BIN or as 'binary' under 'with'")
                : Optional.empty();
    }
}
