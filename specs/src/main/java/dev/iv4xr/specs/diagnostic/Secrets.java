package dev.iv4xr.specs.diagnostic;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.iv4xr.engine.connector.Source;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Masks the values that no output may show. Where possible, text is masked before it is shortened or escaped.
 *
 * <p>Output for people gets {@code ***}. A file that is read back gets a placeholder, such as {@code ***{env.TOKEN}},
 * or {@code ***[pin]} in a number, which can be turned back into the value by anyone who has the secret.
 */
public final class Secrets {
    public static final String MASK = "***";

    /** The prefix of the name of a secret that comes from the environment. */
    public static final String ENV = "env.";

    /** Group 1 is the label of a secret: its name, then a colon and a number if it is an alternative spelling. */
    public static final Pattern PLACEHOLDER = Pattern.compile("\\*\\*\\*[{\\[]([\\w.:-]+)[}\\]]");

    /** Ends the label of a secret that is escaped for the quotes of an expression. */
    private static final String QUOTED = ":q";

    private static final String CUT = "...";
    /**
     * A prefix or suffix of a secret that is shorter than this is not masked: it reveals little, and would match too
     * much.
     */
    private static final int SHORTEST_PART = 3;
    /** Shorter digit strings occur in many numbers, and shorter texts in much Base64. */
    private static final int SHORTEST_DISTINCT = 4;

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,40}(\\.\\d{1,40})?([eE][-+]?\\d{1,2})?");

    /** By spelling, longest first, so that a secret which contains another is masked whole. */
    private final NavigableMap<String, String> labels = new ConcurrentSkipListMap<>(
            Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    private final Map<String, String> spellings = new ConcurrentHashMap<>();
    /** The secrets that are numbers, by label. */
    private final Map<String, BigDecimal> numbers = new ConcurrentSkipListMap<>();

    private final Set<String> missing = new ConcurrentSkipListSet<>();

    private volatile @Nullable Pattern pattern;

    /** @param name a param, or env.NAME. Its further values, as of a list or a matrix, are called name-2 and so on. */
    public synchronized void add(String name, String secret) {
        if (secret.equals(MASK)) {
            missing.add(name);
            return;
        }
        String plain = name.replaceAll("[^\\w.-]", "_");
        String label = plain;
        for (int i = 2; spellings.containsKey(label) && !spellings.get(label).equals(secret); i++) {
            label = plain + "-" + i;
        }
        if (secret.isBlank() || spellings.containsKey(label)) {
            return;
        }
        List<String> all = spellingsOf(secret);
        for (int i = 0; i < all.size(); i++) {
            String own = i == 0 ? label : label + ":" + i;
            spellings.put(own, all.get(i));
            labels.putIfAbsent(all.get(i), own);
        }
        spellings.put(label + QUOTED, escaped(secret));
        labels.putIfAbsent(escaped(secret), label + QUOTED);
        if (NUMBER.matcher(secret.strip()).matches()) {
            numbers.put(label, new BigDecimal(secret.strip()));
        }
        pattern = null;
    }

    /**
     * The forms in which a secret may appear: logs split it into lines, and labels collapse its spaces. Placeholders in
     * stored files refer to these by position, so the order must not change.
     */
    private static List<String> spellingsOf(String secret) {
        Stream<String> texts = Stream.concat(Stream.of(secret, secret.replaceAll("\\s+", " ")), secret.lines())
                .map(String::strip)
                .filter(form -> !form.isEmpty())
                .flatMap(form -> Stream.of(
                        form,
                        form.replace("'", "''"),
                        form.replace("\\", "\\\\").replace("\"", "\\\""),
                        form.replace("\\", "\\\\").replace("'", "\\'"),
                        asciiJson(form, HexFormat.of()),
                        asciiJson(form, HexFormat.of().withUpperCase()),
                        URLEncoder.encode(form, StandardCharsets.UTF_8)));
        Stream<String> encoded = secret.strip().length() < SHORTEST_DISTINCT
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(Base64.getEncoder()
                                .withoutPadding()
                                .encodeToString(secret.getBytes(StandardCharsets.UTF_8))),
                        numberSpellings(secret.strip()));
        return Stream.of(Stream.of(secret), texts, encoded)
                .flatMap(Function.identity())
                .toList();
    }

    /** With non-ASCII characters escaped, as many JSON libraries write it. */
    private static String asciiJson(String text, HexFormat hex) {
        return new String(JsonStringEncoder.getInstance().quoteAsString(text))
                .chars()
                .mapToObj(code -> code < 0x80 ? Character.toString(code) : "\\u" + hex.toHexDigits((char) code))
                .collect(Collectors.joining());
    }

    /**
     * Escapes text for the single quotes of an expression. A placeholder in it is relabelled to stand for the escaped
     * secret.
     */
    public static String escaped(String text) {
        String escaped = text.codePoints()
                .mapToObj(code -> code < ' ' || code == '$'
                        ? "\\x" + HexFormat.of().toHexDigits((byte) code)
                        : (code == '\'' || code == '\\' ? "\\" : "") + Character.toString(code))
                .collect(Collectors.joining());
        return escaped.replaceAll("(\\*\\*\\*\\{[\\w.-]+)}", "$1" + QUOTED + "}");
    }

    /** As programs print it once it has been a floating-point number. */
    private static Stream<String> numberSpellings(String secret) {
        if (!NUMBER.matcher(secret).matches()) {
            return Stream.empty();
        }
        double number = Double.parseDouble(secret);
        String java = Double.toString(number);
        return Stream.of(
                        digits(new BigDecimal(secret)),
                        digits(BigDecimal.valueOf(number)),
                        java.contains("E") ? java : secret,
                        java.contains("E") ? java.replaceFirst("E(?=\\d)", "e+") : secret,
                        java.contains("E") ? java.replaceFirst("E(?=\\d$)", "e+0") : secret)
                .filter(form -> form.length() >= SHORTEST_DISTINCT);
    }

    private static String digits(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    public boolean isEmpty() {
        return labels.isEmpty();
    }

    /** Why no test can run, if the value of a secret is only the mask that an earlier run wrote in its place. */
    public Optional<String> missingValue() {
        return missing.stream()
                .findFirst()
                .map(name ->
                        "the secret '" + name + "' is only " + MASK + "; give its value with -p " + name + "=VALUE");
    }

    /** @throws InvalidInputException if a secret has no real value; see {@link #missingValue} */
    public void requireValues() {
        missingValue().ifPresent(problem -> {
            throw new InvalidInputException(null, problem);
        });
    }

    /** The name of the secret that a placeholder's label stands for. */
    public static String nameOf(String label) {
        return label.replaceFirst(":.*", "");
    }

    /** Whether a placeholder with this label can be restored. */
    public boolean knows(String label) {
        return spellings.containsKey(label);
    }

    /** In one pass, so that no replacement is taken for a secret. */
    private String replace(String text, UnaryOperator<String> byLabel) {
        if (labels.keySet().stream().noneMatch(text::contains)) {
            return text;
        }
        Pattern any = pattern;
        if (any == null) {
            any = Pattern.compile(labels.keySet().stream()
                    .map(Pattern::quote)
                    .collect(Collectors.joining("|", PLACEHOLDER.pattern() + "|", "")));
            pattern = any;
        }
        return any.matcher(text).replaceAll(match -> {
            String label = labels.get(match.group());
            return Matcher.quoteReplacement(label == null ? match.group() : byLabel.apply(label));
        });
    }

    public String mask(String text) {
        String masked = replace(text, label -> MASK);
        if (masked.contains(CUT)) {
            for (String secret : labels.keySet()) {
                for (int length = Math.min(secret.length() - 1, masked.length()); length >= SHORTEST_PART; length--) {
                    masked = masked.replace(secret.substring(0, length) + CUT, MASK + CUT);
                }
            }
        }
        return masked;
    }

    public List<String> mask(List<String> texts) {
        return texts.stream().map(this::mask).toList();
    }

    /** Masks the line, and keeps the column pointing at the same place. */
    public @Nullable Source mask(@Nullable Source source) {
        if (source == null || isEmpty()) {
            return source;
        }
        String line = source.lineText();
        String masked = mask(line);
        String before = mask(line.substring(
                0, line.offsetByCodePoints(0, Math.min(source.column() - 1, line.codePointCount(0, line.length())))));
        return new Source(
                source.file(),
                source.line(),
                masked.equals(line) ? source.column() : before.codePointCount(0, before.length()) + 1,
                masked);
    }

    public Diagnostic mask(Diagnostic diagnostic) {
        return new Diagnostic(diagnostic.fatal(), mask(diagnostic.source()), mask(diagnostic.message()));
    }

    /** The value itself, or if it would show a secret, masked text. */
    public Object maskValue(Object value) {
        if (value instanceof String text) {
            return mask(text);
        }
        Object hidden = withPlaceholders(value);
        return hidden.equals(value) ? value : withoutLabels(hidden.toString()).replaceFirst("\\.0$", "");
    }

    /** The value itself, or if it would show a secret, text with placeholders. */
    public Object withPlaceholders(Object value) {
        if (value instanceof Number number) {
            return numberWithPlaceholders(number);
        }
        String text = value.toString();
        String hidden = value instanceof Boolean ? text : replace(text, label -> MASK + "{" + label + "}");
        return hidden.equals(text) ? value : hidden;
    }

    private Object numberWithPlaceholders(Number number) {
        if (numbers.isEmpty() || !Double.isFinite(number.doubleValue())) {
            return number;
        }
        BigDecimal exact = new BigDecimal(number.toString());
        String text = digits(exact);
        String ending = number instanceof Double && !text.contains(".") ? ".0" : "";
        for (Map.Entry<String, BigDecimal> secret : numbers.entrySet()) {
            String placeholder = MASK + "[" + secret.getKey() + "]";
            String part = digits(secret.getValue());
            if (number instanceof Double real ? real == secret.getValue().doubleValue() : text.equals(part)) {
                return placeholder + ending;
            }
            // The digits after a point are as good as random.
            if (part.length() >= SHORTEST_DISTINCT
                    && exact.toBigInteger().toString().contains(part)) {
                return text.replace(part, placeholder) + ending;
            }
        }
        return number;
    }

    /** Undoes {@link #withPlaceholders}, as far as the secrets are known. */
    public Object restore(Object value) {
        return restore(value, UnaryOperator.identity());
    }

    /** @param escape applied to each secret that goes into a text */
    public Object restore(Object value, UnaryOperator<String> escape) {
        if (!(value instanceof String text) || !text.contains(MASK)) {
            return value;
        }
        String restored = PLACEHOLDER.matcher(text).replaceAll(match -> {
            BigDecimal number = match.group().endsWith("]") ? numbers.get(match.group(1)) : null;
            String spelling = spellings.get(match.group(1));
            return Matcher.quoteReplacement(
                    number != null ? digits(number) : spelling == null ? match.group() : escape.apply(spelling));
        });
        if (!text.contains(MASK + "[") || !restored.matches("-?\\d+(\\.\\d+)?")) {
            return restored;
        }
        return restored.contains(".") || new BigInteger(restored).bitLength() >= Long.SIZE
                ? (Object) Double.valueOf(restored)
                : (Object) Long.valueOf(restored);
    }

    /** With a plain mask for each placeholder. */
    public static String withoutLabels(String text) {
        return text.contains(MASK) ? PLACEHOLDER.matcher(text).replaceAll(MASK) : text;
    }
}
