package dev.iv4xr.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LinksTest {
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^ *(`{3,}).*?^ *\\1$");
    private static final Pattern CODE_SPAN = Pattern.compile("`[^`\n]*`");
    private static final Pattern LINK = Pattern.compile("(?m)(?:]\\(|^\\[[^]]+]: +)([^)\\s]+)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
    private static final Path INDEX = Path.of("docs/README.md");

    @Test
    void everyRelativeLinkAndAnchorResolves() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : Manual.pages()) {
            for (String link : relativeLinks(page)) {
                Path file = fileOf(page, link);
                int hash = link.indexOf('#');
                if (!Files.exists(Manual.ROOT.resolve(file))
                        || (hash >= 0 && !anchors(file).contains(link.substring(hash + 1)))) {
                    broken.add(page + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theIndexLinksToEveryPageOfTheManual() throws IOException {
        List<Path> linked =
                relativeLinks(INDEX).stream().map(link -> fileOf(INDEX, link)).toList();
        assertThat(Manual.pages().stream().filter(page -> page.startsWith("docs") && !linked.contains(page)))
                .containsExactly(INDEX);
    }

    private static List<String> relativeLinks(Path page) throws IOException {
        return LINK.matcher(CODE_SPAN.matcher(prose(page)).replaceAll("code"))
                .results()
                .map(link -> link.group(1))
                .filter(link -> !link.matches("[a-z]+:.*"))
                .toList();
    }

    private static Path fileOf(Path page, String link) {
        return link.startsWith("#")
                ? page
                : page.resolveSibling(link.replaceFirst("#.*", "")).normalize();
    }

    /** As GitHub names them: a repeated heading gets a number. */
    private static Set<String> anchors(Path page) throws IOException {
        Set<String> anchors = new HashSet<>();
        HEADING.matcher(prose(page)).results().forEach(heading -> {
            String name = heading.group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
            String anchor = name;
            for (int repeat = 1; !anchors.add(anchor); repeat++) {
                anchor = name + "-" + repeat;
            }
        });
        return anchors;
    }

    private static String prose(Path page) throws IOException {
        return CODE_BLOCK.matcher(Manual.read(page)).replaceAll("");
    }
}
