package dev.iv4xr.cli.docs;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Holds the examples of the manual to what the command prints. docs/internals/manual.md says how to write one. */
@DisabledOnOs(OS.WINDOWS)
class GuidesTest {
    private static final Path GODOT_GUIDE = Path.of("docs/guides/godot-game.md");

    /** Each command starts a JVM, so two pages are played at a time. */
    @TestFactory
    List<DynamicTest> theCommandsPrintWhatThePageShows(@TempDir Path temporary) throws IOException {
        ExecutorService players = Executors.newFixedThreadPool(2);
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : Manual.pagesContaining("\n```console\n")) {
            if (page.endsWith(GODOT_GUIDE)) {
                continue;
            }
            GuidePlayer player = new GuidePlayer(Files.createTempDirectory(temporary, "page"));
            Future<String> played = players.submit(() -> player.play(Manual.read(page)));
            tests.add(dynamicTest(page.toString(), () -> Manual.requireText(page, played.get())));
        }
        players.shutdown();
        return tests;
    }

    @Test
    @Needs("godot")
    @Timeout(300)
    void soDoThoseOfTheGodotGuide(@TempDir Path temporary) throws Exception {
        Manual.requireText(GODOT_GUIDE, new GuidePlayer(temporary).play(Manual.read(GODOT_GUIDE)));
    }
}
