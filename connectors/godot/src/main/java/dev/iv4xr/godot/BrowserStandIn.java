package dev.iv4xr.godot;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;

/** Keeps a game from opening web pages and folders on the user's desktop, as a test may click any button. */
final class BrowserStandIn {
    private BrowserStandIn() {}

    /**
     * The variables that make {@code OS.shell_open} do nothing. On Linux it runs {@code xdg-open} from the PATH; other
     * systems cannot be kept from it.
     *
     * @param folder where to put the stand-in
     */
    static Map<String, String> variables(Path folder, Map<String, String> environment) throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            return Map.of();
        }
        Path program = Files.writeString(Files.createDirectories(folder).resolve("xdg-open"), "#!/bin/sh\n");
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
        return Map.of("PATH", folder + File.pathSeparator + environment.getOrDefault("PATH", "/usr/bin:/bin"));
    }
}
