package dev.iv4xr.cli.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What {@code cli/fuzz} has Jazzer call. */
public final class Fuzzer {
    private interface Check {
        void of(byte[] input) throws IOException;
    }

    private static Check check;
    private static SeedEdits edits;
    private static Path findings;

    private Fuzzer() {}

    /** The seeds of a target, and each input that once broke something. */
    static List<Path> keptInputs(Enum<?> target) throws IOException {
        String name = target.name().toLowerCase(Locale.ROOT).replace('_', '-');
        try (Stream<Path> kept = Files.list(Path.of("src/test/resources/fuzz", name))) {
            return kept.sorted().toList();
        }
    }

    /** @param args "parser" or "command", the target, a folder to work in, and one for what is found */
    public static void fuzzerInitialize(String[] args) throws IOException {
        String name = args[1].toUpperCase(Locale.ROOT).replace('-', '_');
        Path scratch = Path.of(args[2]);
        findings = Path.of(args[3]);
        if (args[0].equals("command")) {
            CommandFuzz target = CommandFuzz.valueOf(name);
            check = input -> target.check(input, scratch);
            edits = new SeedEdits(keptInputs(target));
        } else {
            ParserFuzz target = ParserFuzz.valueOf(name);
            check = target.start(scratch)::apply;
            edits = new SeedEdits(keptInputs(target));
        }
    }

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        byte[] input = edits.expand(data);
        try {
            check.of(input);
        } catch (RuntimeException | Error finding) {
            // Jazzer keeps the data, which may be only edits. One input for each place is enough.
            int place = Arrays.hashCode(Arrays.copyOf(finding.getStackTrace(), 6));
            Files.write(
                    findings.resolve(
                            "finding-" + finding.getClass().getSimpleName() + "-" + Integer.toHexString(place)),
                    input);
            throw finding;
        }
    }
}
