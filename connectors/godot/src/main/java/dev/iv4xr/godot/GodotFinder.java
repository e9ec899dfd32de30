package dev.iv4xr.godot;

import dev.iv4xr.socket.process.GameFaults;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the engine's program. */
record GodotFinder(Map<String, String> environment) {
    private static final List<String> VARIABLES = List.of("GODOT_BIN", "GODOT");
    private static final List<String> NAMES = List.of("godot4", "godot", "godot-4", "godot-mono");
    private static final String IN_APP = "Contents/MacOS/Godot";

    /** The programs to try, in order. If the user has named one, it is the only one. */
    List<Path> candidates(Optional<String> binary) {
        if (binary.isPresent()) {
            return List.of(named(binary.get(), "'binary'"));
        }
        for (String variable : VARIABLES) {
            String value = environment.getOrDefault(variable, "");
            if (!value.isBlank()) {
                return List.of(named(value, variable));
            }
        }
        List<Path> found = Stream.concat(
                        NAMES.stream().flatMap(this::onPath), usualPlaces().filter(GodotFinder::isProgram))
                .distinct()
                .toList();
        if (found.isEmpty()) {
            throw GameFaults.unavailable(
                    "Godot 4 was not found; put it on the PATH as 'godot', or give its path in GODOT_BIN or as 'binary' under 'with'");
        }
        return found;
    }

    private Path named(String name, String source) {
        Path path = Path.of(name);
        return (path.getParent() == null
                        ? onPath(name)
                        : Stream.of(path, path.resolve(IN_APP)).filter(GodotFinder::isProgram))
                .findFirst()
                .orElseThrow(() -> GameFaults.unavailable(source + " is " + name + ", which is "
                        + (path.getParent() == null ? "not on the PATH" : "no program that can be run")))
                .toAbsolutePath();
    }

    private Stream<Path> onPath(String name) {
        return Stream.of(environment
                        .getOrDefault("PATH", environment.getOrDefault("Path", ""))
                        .split(File.pathSeparator, -1))
                .filter(folder -> !folder.isBlank())
                .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
                .filter(File::isFile)
                .map(file -> file.toPath().toAbsolutePath())
                .filter(GodotFinder::isProgram);
    }

    private Stream<Path> usualPlaces() {
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        return Stream.of(
                        "/Applications/Godot.app/" + IN_APP,
                        "/Applications/Godot_mono.app/" + IN_APP,
                        "Applications/Godot.app/" + IN_APP,
                        ".local/bin/godot",
                        "scoop/shims/godot.exe",
                        ".local/share/Steam/steamapps/common/Godot Engine/godot.x11.opt.tools.64")
                .map(home::resolve);
    }

    private static boolean isProgram(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }
}
