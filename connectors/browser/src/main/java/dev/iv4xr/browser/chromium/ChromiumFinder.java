package dev.iv4xr.browser.chromium;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.socket.process.GameFaults;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the browser's program. */
public final class ChromiumFinder {
    private static final List<String> USUAL = List.of(
            "chromium",
            "chromium-browser",
            "google-chrome",
            "google-chrome-stable",
            "chromium-headless-shell",
            "/Applications/Chromium.app/Contents/MacOS/Chromium",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");

    private ChromiumFinder() {}

    /** @throws GameException if there is none */
    public static Path find(Optional<String> option, Map<String, String> environment) {
        Optional<String> named = option.or(
                () -> Optional.ofNullable(environment.get("CHROME_BIN")).filter(name -> !name.isBlank()));
        List<String> folders = List.of(environment.getOrDefault("PATH", "").split(File.pathSeparator, -1));
        return named.map(List::of).orElse(USUAL).stream()
                .flatMap(name -> name.contains(File.separator)
                        ? Stream.of(Path.of(name))
                        : folders.stream().filter(folder -> !folder.isEmpty()).map(folder -> Path.of(folder, name)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(Path::toAbsolutePath)
                .findFirst()
                .orElseThrow(
                        () -> GameFaults.unavailable(
                                named.map(name -> "there is no program " + name + " to run as the browser")
                                        .orElse(
                                                "there is no chromium or google-chrome on the PATH; install one, or name it as 'binary' under 'with'")));
    }
}
