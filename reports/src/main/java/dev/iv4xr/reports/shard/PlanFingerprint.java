package dev.iv4xr.reports.shard;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Stream;

/** The digests that all shards of one run have in common. They are separate, so that a merge can say which differs. */
public enum PlanFingerprint {
    BUILD("its --build differs"),
    TESTS("other tests were chosen; give each shard the same paths, --tag, --name and --repeat"),
    FILES("a spec, or a file that it names, differs"),
    PARAMS("its -p differ"),
    SPLIT("the tests were dealt otherwise; give each shard the same --balance");

    private static final String BOM_AS_LATIN_1 = "\u00EF\u00BB\u00BF";

    private final String difference;

    PlanFingerprint(String difference) {
        this.difference = difference;
    }

    /** The message for a shard whose digest differs. */
    public String difference() {
        return difference;
    }

    /** Its name in results.json. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The digest of some texts, whatever their order. */
    public static String of(Stream<String> texts) {
        MessageDigest digest = sha256();
        texts.sorted().forEach(text -> add(digest, text));
        return HexFormat.of().formatHex(digest.digest());
    }

    /** The digest of the name of a build, which is empty if none was given. */
    public static String ofBuild(String build) {
        return of(Stream.of(build));
    }

    /** The digest of a file's content, which is the same in a checkout with other line endings. */
    static String of(Path file) {
        MessageDigest digest = sha256();
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            lines.forEachOrdered(line -> add(digest, line.replace(BOM_AS_LATIN_1, "")));
        } catch (IOException | UncheckedIOException e) {
            throw new InvalidInputException(null, "cannot read " + SourceExcerpt.file(file) + ": " + e.getMessage());
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static void add(MessageDigest digest, String text) {
        digest.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
