package dev.iv4xr.reports.results;

import dev.iv4xr.specs.plan.TestCase;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Names the folder of each test: safe on any file system, and never the same for two tests. */
public final class TestFolderNames {
    private static final int LONGEST = 60;

    private TestFolderNames() {}

    /** The folder names by test id. It takes every test of the plan, so that a filter changes no name. */
    public static Map<String, String> of(List<TestCase> tests) {
        Map<String, Long> uses =
                tests.stream().collect(Collectors.groupingBy(test -> plain(test.name()), Collectors.counting()));
        Set<String> taken = new HashSet<>(uses.keySet());
        Map<String, String> slugs = new HashMap<>();
        for (TestCase test : tests) {
            String slug = plain(test.name());
            if (uses.getOrDefault(slug, 0L) > 1) {
                slug += "-" + HexFormat.of().toHexDigits(test.id().hashCode());
                while (!taken.add(slug)) {
                    slug += "x";
                }
            }
            slugs.put(test.id(), slug);
        }
        return slugs;
    }

    /** A name that is safe on any file system, but that two tests may share. */
    public static String plain(String name) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        String slug = words.substring(0, Math.min(LONGEST, words.length())).replaceAll("^-|-$", "");
        // Windows keeps these names for devices.
        return slug.matches("|con|prn|aux|nul|com\\d|lpt\\d") ? ("test-" + slug).replaceAll("-$", "") : slug;
    }
}
