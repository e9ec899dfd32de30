package dev.iv4xr.godot;

import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.godot.cache.WorkingCopy;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    private static final int MAX_HELD_LINES = 1000;

    private final Site.Listener test;
    private final WorkingCopy copy;
    private final Path project;
    private String previous = "";

    /** The lines of the start are held back, so that an attempt that found no display can be dropped. */
    private @Nullable List<String> held = new ArrayList<>();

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
        if (held != null && NO_DISPLAY.matcher(line).find()) {
            lacksDisplay = true;
        }
        String shown =
                line.replace(copy.project().toString(), project.toString()).replace(copy.home() + File.separator, "");
        if (held != null && held.size() < MAX_HELD_LINES) {
            held.add(shown);
        } else {
            release();
            test.log(shown);
        }
    }

    /** Passes on the lines so far, and all later ones at once. */
    synchronized void release() {
        if (held != null) {
            held.forEach(test::log);
            held = null;
        }
    }

    /** What keeps the game from being tested. Of compile errors it is the first, since dependent scripts fail too. */
    Optional<String> problem() {
        return lacksDisplay
                ? Optional.of("Godot cannot draw on the display; use xvfb-run, or say 'headless: true'")
                : Optional.ofNullable(compileError);
    }

    boolean lacksDisplay() {
        return lacksDisplay;
    }

    @Override
    public void screenshot(byte[] png) {
        test.screenshot(png);
    }

    /** Godot may stay up after a problem, so that must end the wait for an answer. */
    @Override
    public boolean isCancelled() {
        return problem().isPresent() || test.isCancelled();
    }
}
