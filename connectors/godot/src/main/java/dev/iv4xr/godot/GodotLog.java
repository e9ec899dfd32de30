package dev.iv4xr.godot;

import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.godot.cache.WorkingCopy;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Passes the engine's output on with the user's own paths, and watches it for a script that does not compile. */
final class GodotLog implements Site.Listener {
    private static final Pattern COMPILE_ERROR = Pattern.compile("SCRIPT ERROR: (?:Parse|Compile) Error: (.*)");
    private static final Pattern PLACE = Pattern.compile("\\s*at: GDScript::reload \\(res://(.+):(\\d+)\\)");
    private static final Pattern NO_DISPLAY =
            Pattern.compile("Unable to create DisplayServer|Unable to initialize .*video driver");

    private final Site.Listener test;
    private final WorkingCopy copy;
    private final Path project;
    private String previous = "";
    private volatile @Nullable String compileError;
    private volatile boolean lacksDisplay;

    GodotLog(Site.Listener test, WorkingCopy copy, Path project) {
        this.test = test;
        this.copy = copy;
        this.project = project;
    }

    @Override
    public synchronized void log(String line) {
        Matcher place = PLACE.matcher(line);
        if (compileError == null && place.matches()) {
            Matcher error = COMPILE_ERROR.matcher(previous);
            if (error.find()) {
                compileError = project + File.separator + place.group(1) + ":" + place.group(2) + " does not compile: "
                        + error.group(1);
            }
        }
        previous = line;
        if (NO_DISPLAY.matcher(line).find()) {
            lacksDisplay = true;
        }
        test.log(line.replace(copy.project().toString(), project.toString()).replace(copy.home() + File.separator, ""));
    }

    /** The first one, since the scripts that depend on it fail too. */
    Optional<String> compileError() {
        return Optional.ofNullable(compileError);
    }

    boolean lacksDisplay() {
        return lacksDisplay;
    }

    @Override
    public void screenshot(byte[] png) {
        test.screenshot(png);
    }

    /** Godot stays up after a script has failed to compile, so that must end the wait for an answer. */
    @Override
    public boolean isCancelled() {
        return compileError != null || test.isCancelled();
    }
}
