package dev.iv4xr.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The Markdown files of the repository, and what the tests of them share. */
final class Manual {
    static final Path ROOT = CommandRun.ROOT;

    /** The system property that makes the tests rewrite the pages, where they would otherwise fail. */
    private static final String UPDATE = "docs.update";

    private static final Set<String> BUILD_OUTPUT = Set.of("target", "node_modules", "iv4xr-results");

    private Manual() {}

    /** Every Markdown file, relative to the root. */
    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>();
        Files.walkFileTree(ROOT, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes unused) {
                String name = ROOT.relativize(folder).getFileName().toString();
                return name.startsWith(".") || BUILD_OUTPUT.contains(name)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes unused) {
                if (file.toString().endsWith(".md")) {
                    pages.add(ROOT.relativize(file));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return pages.stream().sorted().toList();
    }

    static List<Path> pagesContaining(String text) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path page : pages()) {
            if (read(page).contains(text)) {
                found.add(page);
            }
        }
        return found;
    }

    static String read(Path page) throws IOException {
        return Files.readString(ROOT.resolve(page)).replace("\r\n", "\n");
    }

    /** Fails unless the page has this text; or with {@code -Ddocs.update}, gives it this text. */
    static void requireText(Path page, String expected) throws IOException {
        if (Boolean.getBoolean(UPDATE)) {
            Files.writeString(ROOT.resolve(page), expected);
        }
        assertThat(read(page).lines())
                .as("%s is out of date; run this test with -D%s to rewrite it", page, UPDATE)
                .containsExactlyElementsOf(expected.lines().toList());
    }

    /** What a command prints. It runs in this process, and must succeed. */
    static String outputOf(String... args) {
        CommandRun run = CommandRun.of((Object[]) args);
        assertThat(run.exit()).as("%s", run.err()).isZero();
        return run.out();
    }
}
