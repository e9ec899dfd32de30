package dev.iv4xr.godot.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectCacheTest {
    @TempDir
    Path home;

    @TempDir
    Path project;

    private final AtomicInteger imports = new AtomicInteger();

    /** As the editor does, it adds files and rewrites the notes on an asset. */
    private void imitateImport(Path folder, Path settings) {
        imports.incrementAndGet();
        write(folder.resolve(".godot/imported/hero.ctex"), "pixels");
        write(folder.resolve("hero.gd.uid"), "uid");
        write(folder.resolve("hero.png.import"), "rewritten");
    }

    private static void write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ProjectCache cache() throws IOException {
        return ProjectCache.of(Map.of("HOME", home.toString()));
    }

    private WorkingCopy checkOut() throws IOException {
        return checkOut(project);
    }

    private WorkingCopy checkOut(Path folder) throws IOException {
        return cache().checkOut(folder, "4.6", this::imitateImport, () -> false);
    }

    @BeforeEach
    void writeProject() {
        write(project.resolve("hero.gd"), "one");
        write(project.resolve("hero.png.import"), "original");
    }

    @Test
    void theImportIsInTheCopyAndNotInTheProject() throws IOException {
        Files.createDirectories(project.resolve("saves"));
        write(project.resolve(".git/HEAD"), "main");
        write(project.resolve("results/.iv4xr-files"), "");
        try (WorkingCopy copy = checkOut()) {
            assertThat(copy.project().toFile().list())
                    .containsOnly(".godot", "hero.gd", "hero.gd.uid", "hero.png.import", "saves");
            assertThat(copy.project().resolve("hero.png.import")).hasContent("rewritten");
        }
        assertThat(project.toFile().list()).containsOnly(".git", "results", "hero.gd", "hero.png.import", "saves");
        assertThat(project.resolve("hero.png.import")).hasContent("original");
    }

    @Test
    void onlyAChangeThatConcernsTheEditorIsImported() throws IOException {
        checkOut().close();
        write(project.resolve("specs/first.yaml"), "tests: []");
        try (WorkingCopy copy = checkOut()) {
            assertThat(copy.project().resolve("specs/first.yaml")).exists();
        }
        assertThat(imports).hasValue(1);
        write(project.resolve("enemy.gd"), "new");
        checkOut().close();
        assertThat(imports).hasValue(2);
    }

    @Test
    void anEditThatKeepsTheSizeAndTimeIsSeen() throws IOException {
        checkOut().close();
        FileTime time = Files.getLastModifiedTime(project.resolve("hero.gd"));
        Files.setLastModifiedTime(Files.writeString(project.resolve("hero.gd"), "two"), time);
        try (WorkingCopy copy = checkOut()) {
            assertThat(copy.project().resolve("hero.gd")).hasContent("two");
        }
    }

    @Test
    void aFileMayGoOrBecomeAFolder() throws IOException {
        write(project.resolve("levels/a.txt"), "a");
        write(project.resolve("notes"), "n");
        checkOut().close();
        FileTree.delete(project.resolve("levels"));
        Files.delete(project.resolve("notes"));
        Files.delete(project.resolve("hero.gd"));
        write(project.resolve("levels"), "now a file");
        write(project.resolve("notes/b.txt"), "b");
        try (WorkingCopy copy = cache().checkOut(project, "4.6", (folder, settings) -> {}, () -> false)) {
            assertThat(copy.project().toFile().list()).containsOnly(".godot", "hero.png.import", "levels", "notes");
            assertThat(copy.project().resolve("levels")).hasContent("now a file");
            assertThat(copy.project().resolve("notes/b.txt")).hasContent("b");
        }
    }

    @Test
    void whatAGameWritesReachesNeitherAnotherGameNorTheNext() throws IOException {
        try (WorkingCopy one = checkOut();
                WorkingCopy other = checkOut()) {
            write(one.project().resolve("hero.gd"), "own");
            write(one.project().resolve("scores/best.cfg"), "9");
            write(one.home().resolve("save.dat"), "9");
            assertThat(other.project().resolve("hero.gd")).hasContent("one");
        }
        try (WorkingCopy next = checkOut()) {
            assertThat(next.project().resolve("hero.gd")).hasContent("one");
            assertThat(next.project().resolve("scores")).doesNotExist();
            assertThat(next.home()).isEmptyDirectory();
        }
    }

    @Test
    void linksAreCopiedSoThatNothingIsWrittenThroughThem(@TempDir Path shared) throws IOException {
        write(shared.resolve("tool.gd"), "shared");
        Files.createSymbolicLink(project.resolve("addons"), shared);
        Files.createSymbolicLink(project.resolve("loop"), project);
        Files.createSymbolicLink(project.resolve("dangling"), shared.resolve("missing"));
        try (WorkingCopy copy = checkOut()) {
            assertThat(copy.project().resolve("addons/tool.gd")).hasContent("shared");
            write(copy.project().resolve("addons/tool.gd"), "changed");
        }
        assertThat(shared.resolve("tool.gd")).hasContent("shared");
    }

    @Test
    void anImportThatFailedIsMadeAgain() throws IOException {
        assertThatThrownBy(() -> cache().checkOut(
                                project,
                                "4.6",
                                (folder, settings) -> {
                                    throw new IllegalStateException("cut short");
                                },
                                () -> false))
                .hasMessage("cut short");
        checkOut().close();
        assertThat(imports).hasValue(1);
    }

    @Test
    void theWaitForAnotherImportCanBeCancelled() throws IOException {
        ProjectCache cache = cache();
        AtomicInteger polls = new AtomicInteger();
        cache.checkOut(
                        project,
                        "4.6",
                        (folder, settings) -> assertThatThrownBy(() -> cache.checkOut(
                                        project, "4.6", this::imitateImport, () -> polls.incrementAndGet() > 2))
                                .hasMessageContaining("waiting for another import"),
                        () -> false)
                .close();
        assertThat(imports).hasValue(0);
    }

    @Test
    void oldProjectsAreRemovedUnlessTheyAreInUse(@TempDir Path others) throws IOException {
        try (WorkingCopy running = checkOut()) {
            List<Path> copies = new ArrayList<>();
            for (int i = 0; i < 10; i++) {
                try (WorkingCopy copy = checkOut(Files.createDirectory(others.resolve("game" + i)))) {
                    copies.add(copy.project());
                }
            }
            assertThat(copies).filteredOn(Files::exists).hasSize(8);
            assertThat(running.project().resolve("hero.gd")).exists();
        }
    }

    @Test
    void aHomeThatCannotBeWrittenIsDoneWithout() throws IOException {
        Path file = Files.writeString(home.resolve("file"), "");
        try (WorkingCopy copy = ProjectCache.of(Map.of("HOME", file.toString()))
                .checkOut(project, "4.6", this::imitateImport, () -> false)) {
            assertThat(copy.project().resolve("hero.gd")).hasContent("one");
        }
    }
}
