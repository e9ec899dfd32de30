package dev.iv4xr.godot;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.commons.io.FileUtils;

/** The add-on, which the build packs into this module's jar. */
final class GodotAddon {
    private static final String FOLDER = "dev/iv4xr/godot/addon/";
    private static final String ENTRY = "inject.gd";

    private GodotAddon() {}

    /** Writes it to a folder, and returns the script that the engine is to run. */
    static Path unpack(Path folder) throws IOException {
        URL entry = Objects.requireNonNull(
                GodotAddon.class.getResource("/" + FOLDER + ENTRY), "the add-on is not in the jar");
        if (entry.openConnection() instanceof JarURLConnection connection) {
            try (JarFile jar = new JarFile(
                    Path.of(URI.create(connection.getJarFileURL().toString())).toFile())) {
                for (JarEntry file : jar.stream()
                        .filter(each -> each.getName().startsWith(FOLDER) && !each.isDirectory())
                        .toList()) {
                    FileUtils.copyInputStreamToFile(
                            jar.getInputStream(file),
                            folder.resolve(file.getName().substring(FOLDER.length()))
                                    .toFile());
                }
            }
        } else {
            FileUtils.copyDirectory(FileUtils.toFile(entry).getParentFile(), folder.toFile());
        }
        return folder.resolve(ENTRY);
    }
}
