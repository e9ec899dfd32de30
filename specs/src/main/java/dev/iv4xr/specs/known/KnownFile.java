package dev.iv4xr.specs.known;

import dev.iv4xr.engine.event.Fingerprint;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The YAML file that a spec's {@code known} names. People edit it, so entries are only ever added at its end. */
public record KnownFile(Path path, List<KnownFinding> findings) {
    private static final String VERSION = "1";

    /** As it is typed, since a game's message may hold what looks like a reference to a param. */
    private static final ValueType<String> TEXT = (node, context) -> {
        if (node instanceof YamlNode.Scalar scalar) {
            return scalar.text().strip();
        }
        throw new InvalidInputException(node.source(), "expected text, but found " + node.describe() + "; quote it");
    };

    private static final Key<String> FINGERPRINT = Key.required(
            "fingerprint",
            TEXT.where(Fingerprint.FORM.asMatchPredicate(), "a fingerprint from results.json, such as 5d41402abc4b"),
            "The one that results.json gives it.");
    private static final Key<String> FOUND = Key.optional("found", TEXT, "Its message.");
    private static final Key<List<String>> TESTS = Key.optional("tests", ValueTypes.listOf(TEXT), "Those that met it.");
    private static final ValueType<List<Double>> POSITION =
            ValueTypes.listOf(ValueTypes.NUMBER).where(at -> at.size() == 2 || at.size() == 3, "a position");
    private static final Key<List<Double>> AT = Key.optional("at", POSITION, "Where it is.");
    private static final Key<Double> WITHIN = Key.optional("within", ValueTypes.POSITIVE, "How far it may move.");
    private static final Key<List<Double>> THROUGH = Key.optional("through", POSITION, "Where a fall began.");
    private static final Key<List<String>> CASES =
            Key.optional("cases", ValueTypes.listOf(TEXT), "The only ways in which it may show.");
    private static final Key<String> REASON = Key.optional("reason", TEXT, "Why it is accepted.");
    private static final Key<String> TICKET = Key.optional("ticket", TEXT, "Where it is tracked.");
    private static final Key<Optional<LocalDate>> EXPIRES =
            Key.optional("expires", KnownFile::date, "The last day on which it is accepted.");
    private static final ValueType<KnownFinding> ENTRY = ValueTypes.fields(
                    "a known finding",
                    List.of(FINGERPRINT, FOUND, TESTS, AT, WITHIN, THROUGH, CASES, REASON, TICKET, EXPIRES))
            .where(entry -> entry.has(AT) == entry.has(WITHIN), "both 'at' and 'within', or neither")
            .map(KnownFile::entry);

    private static final Key<String> FILE_VERSION = Key.required("version", TEXT, "The version of the format, 1.");
    private static final Key<List<KnownFinding>> FINDINGS = Key.required(
            "findings",
            (node, context) -> node.children().isEmpty() && (!(node instanceof YamlNode.Scalar text) || text.isEmpty())
                    ? List.of()
                    : ValueTypes.listOf(ENTRY).read(node, context),
            "The list that `iv4xr accept` writes.");

    /** Whether a file that lies among the specs is one of these. */
    public static boolean isOne(YamlNode root) {
        return root instanceof YamlNode.Mapping top && top.get(FINDINGS.name()) != null && top.get("tests") == null;
    }

    /**
     * A file that is not there yet excuses nothing.
     *
     * @throws InvalidInputException if it is unsound, perhaps after recording the errors
     */
    public static KnownFile read(Path file, Diagnostics diagnostics) {
        return Files.notExists(file)
                ? new KnownFile(file, List.of())
                : of(file, YamlFile.read(file, diagnostics), diagnostics);
    }

    public static KnownFile of(Path file, YamlNode root, Diagnostics diagnostics) {
        ParseContext context = ParseContext.blank(diagnostics);
        YamlNode.Mapping top = ValueTypes.MAPPING.read(root, context);
        if (top.get(FILE_VERSION.name()) instanceof YamlNode.Scalar version
                && !version.text().equals(VERSION)) {
            throw new InvalidInputException(
                    version.source(),
                    "this file is of version " + version.describe() + ", and this iv4xr reads version " + VERSION);
        }
        List<KnownFinding> findings = Fields.read(
                        "a file of known findings", top, List.of(FILE_VERSION, FINDINGS), context)
                .get(FINDINGS);
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < findings.size(); i++) {
            String fingerprint = findings.get(i).fingerprint().text();
            if (!seen.add(fingerprint)) {
                throw new InvalidInputException(
                        Objects.requireNonNull(top.get(FINDINGS.name()))
                                .children()
                                .get(i)
                                .source(),
                        "the fingerprint " + fingerprint + " is listed twice; remove one entry");
            }
        }
        return new KnownFile(file, findings);
    }

    private static Optional<LocalDate> date(YamlNode node, ParseContext context) {
        try {
            return Optional.of(TEXT.read(node, context))
                    .filter(text -> !text.isEmpty())
                    .map(LocalDate::parse);
        } catch (DateTimeParseException e) {
            throw new InvalidInputException(
                    node.source(),
                    "expected a date as year-month-day, such as 2030-01-31, but found " + node.describe());
        }
    }

    private static KnownFinding entry(Fields entry) {
        return new KnownFinding(
                new Fingerprint(
                        entry.get(FINGERPRINT),
                        entry.find(AT)
                                .map(at -> new Fingerprint.Place(at, entry.get(WITHIN), entry.get(THROUGH, List.of())))
                                .orElse(null),
                        entry.get(CASES, List.of()),
                        List.of()),
                entry.get(FOUND, ""),
                entry.get(TESTS, List.of()),
                entry.get(REASON, ""),
                entry.get(TICKET, ""),
                entry.get(EXPIRES, Optional.empty()).orElse(null));
    }

    /**
     * The file's text with more entries, and with its comments and layout as they are.
     *
     * @throws InvalidInputException if it is laid out so that nothing can be added at its end
     */
    public String textWith(List<KnownFinding> more) {
        String text = Files.exists(path)
                ? YamlFile.text(path)
                : "# These findings are shown, and fail no test. Delete an entry when its bug is fixed.\nversion: "
                        + VERSION + "\nfindings:\n";
        String indent = Pattern.compile("(?m)^( *)-\\s")
                .matcher(text)
                .results()
                .findFirst()
                .map(item -> item.group(1))
                .orElse("  ");
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        String extended = text.replaceFirst("(?m)^findings: *\\[ *]", "findings:")
                + (text.endsWith("\n") ? "" : newline)
                + more.stream()
                        .flatMap(KnownFile::lines)
                        .map(line -> indent + line + newline)
                        .collect(Collectors.joining());
        Diagnostics check = new Diagnostics();
        if (check.attempt(() -> of(path, YamlFile.parse(path, extended, check), check))
                .filter(file -> file.findings.size() == findings.size() + more.size())
                .isEmpty()) {
            throw new InvalidInputException(
                    null,
                    "cannot add to " + SourceExcerpt.file(path)
                            + "; it must end with 'findings', as a list with a '-' before each entry");
        }
        return extended;
    }

    private static Stream<String> lines(KnownFinding finding) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put(FINGERPRINT.name(), finding.fingerprint().text());
        keys.put(FOUND.name(), SourceExcerpt.printable(finding.found()));
        keys.put(TESTS.name(), finding.tests());
        Fingerprint.Place place = finding.fingerprint().place();
        if (place != null) {
            keys.put(AT.name(), place.at());
            keys.put(WITHIN.name(), place.within());
            if (!place.through().isEmpty()) {
                keys.put(THROUGH.name(), place.through());
            }
        }
        if (!finding.fingerprint().cases().isEmpty()) {
            keys.put(CASES.name(), finding.fingerprint().cases());
        }
        keys.put(REASON.name(), finding.reason());
        keys.put(TICKET.name(), finding.ticket());
        keys.put(EXPIRES.name(), Objects.toString(finding.expires(), ""));
        List<String> lines = PlainYaml.yaml(keys).lines().toList();
        return Stream.concat(
                Stream.of("- " + lines.get(0)), lines.stream().skip(1).map(line -> "  " + line));
    }
}
