package dev.iv4xr.godot;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** What the connector needs to know from a project.godot. */
record GodotProject(boolean isForGodot3, boolean hasMainScene, boolean hasOwnMainLoop, boolean usesCSharp) {
    static final String FILE = "project.godot";

    static GodotProject read(Path folder) throws IOException {
        // All that matters here is ASCII, and this charset accepts any bytes.
        String text = Files.readString(folder.resolve(FILE), StandardCharsets.ISO_8859_1);
        // A .NET editor adds its section to any project that it opens, so only a C# project file tells.
        try (DirectoryStream<Path> cSharp = Files.newDirectoryStream(folder, "*.csproj")) {
            return new GodotProject(
                    hasLine(text, "config_version\\s*=\\s*[1-4]\\b"),
                    hasLine(text, "run/main_scene[\\w.]*\\s*=\\s*\"[^\"]"),
                    hasLine(text, "run/main_loop_type\\s*=\\s*\"(?!(SceneTree)?\")"),
                    cSharp.iterator().hasNext());
        }
    }

    private static boolean hasLine(String text, String start) {
        return Pattern.compile("(?m)^[ \\t]*" + start).matcher(text).find();
    }
}
