package dev.iv4xr.specs.language;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.WholeNumbers;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.expression.ExpressionCompiler;
import dev.iv4xr.specs.expression.PassedParam;
import dev.iv4xr.specs.yaml.YamlNode;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A spec's params, and the substitution of {@code ${name}} and {@code ${env.NAME}} in its values. */
public final class Params {
    private static final Pattern REFERENCE = Pattern.compile("\\$(\\$?)\\{([^}]*)(}?)");
    /** Text is a number only if it prints back the same, so that ids such as 007 and 1.10 stay text. */
    private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,19}");

    private static final Pattern DECIMAL = Pattern.compile("-?(0|[1-9]\\d*)\\.(0|\\d*[1-9])");
    /** Matches params in an expression. With no name after it, the expression may read any param. */
    private static final Pattern IN_EXPRESSION =
            Pattern.compile("\\bparams\\b(?:\\.(\\w+)|\\[(?:'([^']*)'|\"([^\"]*)\")])?");

    private static final int MAX_LENGTH = 1_000_000;

    private final Map<String, YamlNode> nodes = new LinkedHashMap<>();
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final Set<String> spoilt = new HashSet<>();
    private final Map<String, String> environment;
    /** The params of the file, which those of a {@code use} step hide. */
    private Params ofFile = this;

    /** For each param, those of the file that its value comes from. */
    private final Map<String, Set<String>> origins = new HashMap<>();
    /** Shared with all copies, and tests that run side by side may add to it. */
    private Set<String> used = ConcurrentHashMap.newKeySet();

    private final long[] repeatedNodes = {0};
    private @Nullable Source use;
    private boolean open;

    public Params(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Its value may use the params declared before it. */
    public void declare(String name, YamlNode value, Diagnostics diagnostics) {
        // The params that it refers to count as used only once it is used itself.
        Set<String> outer = used;
        used = new HashSet<>(use == null ? Set.of(name) : Set.of());
        Optional<YamlNode> filled =
                diagnostics.attempt(() -> value.replacingScalars(scalar -> fillScalar(scalar, repeatedNodes)));
        origins.put(name, used);
        used = outer;
        filled.ifPresentOrElse(node -> nodes.put(name, node), () -> spoilt.add(name));
        values.put(name, typed(filled.orElse(value)));
    }

    /** Adds a param whose references have been substituted already. */
    public void put(String name, YamlNode value) {
        origins.remove(name);
        nodes.put(name, value);
        values.put(name, typed(value));
    }

    /** Adds a param that gets its value when a reused goal starts. */
    void pass(String name, Source source) {

        YamlNode.Scalar lookUp = new YamlNode.Scalar(
                ExpressionCompiler.isFieldName(name) ? "params." + name : "params['" + name + "']", false, source);
        nodes.put(name, YamlNode.Mapping.of("expr", lookUp));
        values.put(name, new PassedParam(name));
        origins.remove(name);
    }

    private Params copy() {
        Params copy = new Params(environment);
        copy.nodes.putAll(nodes);
        copy.values.putAll(values);
        copy.spoilt.addAll(spoilt);
        copy.origins.putAll(origins);
        copy.used = used;
        copy.ofFile = ofFile;
        copy.open = open;
        return copy;
    }

    /** These params and one more, which hides any other of its name. */
    public Params plus(String name, String value, Source source) {
        Params more = copy();
        more.origins.remove(name);
        more.nodes.put(name, new YamlNode.Scalar(value, false, source));
        return more;
    }

    /** A copy of the file's params, to which a {@code use} step adds its own. */
    Params forUseAt(Source source) {
        Params params = ofFile.copy();
        params.use = source;
        params.open = open;
        return params;
    }

    /** A copy that accepts missing params, since a {@code use} step may give them later. */
    Params open() {
        Params params = copy();
        params.open = true;
        return params;
    }

    boolean isOpen() {
        return open;
    }

    /** The names of the file's params that have gone into something read so far. */
    public Set<String> used() {
        return Set.copyOf(used);
    }

    private void noteUse(String name) {
        used.addAll(origins.getOrDefault(name, Set.of()));
    }

    void noteUsesIn(String expression) {
        IN_EXPRESSION
                .matcher(expression)
                .results()
                .forEach(match -> Stream.of(match.group(1), match.group(2), match.group(3))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresentOrElse(this::noteUse, () -> origins.keySet().forEach(this::noteUse)));
    }

    /** A param's value on one line. */
    public String text(String name) {
        YamlNode node = nodes.get(name);
        return node == null ? "" : node.brief();
    }

    /** All the text within the param or environment variable that a node names. */
    public List<String> texts(YamlNode name) {
        if (!(name instanceof YamlNode.Scalar scalar) || scalar.text().contains("${")) {
            throw new InvalidInputException(name.source(), "expected the bare name of a param, or env.NAME");
        }
        YamlNode value = nodes.get(scalar.text());
        if (value == null) {
            return List.of(lookUp(
                    environment.containsKey(scalar.text()) ? "env." + scalar.text() : scalar.text(), name.source()));
        }
        return leaves(value).toList();
    }

    /** Each text within a node, with its references substituted. One that cannot be substituted here is left out. */
    public Stream<String> filledTexts(YamlNode node) {
        return node instanceof YamlNode.Scalar
                ? new Diagnostics().attempt(() -> fillAll(node)).stream().flatMap(Params::leaves)
                : node.children().stream().flatMap(this::filledTexts);
    }

    /** The name by which a reference would read the same value as {@link #texts}. */
    public String qualified(YamlNode name) {
        String text = ((YamlNode.Scalar) name).text();
        return !nodes.containsKey(text) && environment.containsKey(text) ? "env." + text : text;
    }

    private static Stream<String> leaves(YamlNode node) {
        return node instanceof YamlNode.Scalar scalar
                ? Stream.of(scalar.text())
                : node.children().stream().flatMap(Params::leaves);
    }

    /** The values as expressions see them. */
    public Map<String, Object> values() {
        return Collections.unmodifiableMap(values);
    }

    public YamlNode fillAll(YamlNode node) {
        long[] repeated = new long[1];
        return node.replacingScalars(scalar -> fillScalar(scalar, repeated));
    }

    /** @param repeated counts the nodes that references bring in, since params can multiply like aliases */
    private YamlNode fillScalar(YamlNode.Scalar node, long[] repeated) {
        YamlNode whole = referredTo(node);
        if (whole == null) {
            return fillText(node);
        }
        repeated[0] += whole.size();
        if (repeated[0] > TestParseState.MAX_NODES || whole.depth() >= TestParseState.MAX_DEPTH) {
            throw new InvalidInputException(
                    node.source(),
                    "with its params filled in, this is past the limit of one million nodes, or of nesting 100 deep");
        }
        return whole;
    }

    /** The param's value, if the text is just one reference. */
    private @Nullable YamlNode referredTo(YamlNode.Scalar scalar) {
        String text = scalar.text();
        if (!text.startsWith("${") || !text.endsWith("}")) {
            return null;
        }
        String name = text.substring(2, text.length() - 1);
        noteUse(name);
        return nodes.get(name);
    }

    public static Object typed(YamlNode node) {
        return node.toValue(Params::typedScalar);
    }

    private static Object typedScalar(YamlNode.Scalar scalar) {
        String text = scalar.text();
        if (scalar.plain() && (text.equals("true") || text.equals("false"))) {
            return Boolean.valueOf(text);
        }
        if (scalar.plain() && WHOLE.matcher(text).matches()) {
            BigInteger whole = new BigInteger(text);
            if (whole.bitLength() < Long.SIZE) {
                return whole.longValue();
            }
            return WholeNumbers.canonical(whole) instanceof BigInteger ? whole : text;
        }
        return scalar.plain() && DECIMAL.matcher(text).matches() ? Double.valueOf(text) : text;
    }

    /** Substitutes the references in a node. A value that is just one reference may become a whole list. */
    public YamlNode fill(YamlNode node) {
        if (!(node instanceof YamlNode.Scalar scalar) || !scalar.text().contains("${")) {
            return node;
        }
        YamlNode whole = referredTo(scalar);
        return whole != null
                        && (whole instanceof YamlNode.Items
                                || OperandTypes.isComputed(whole)
                                || (whole instanceof YamlNode.Mapping mapping && SelectorTypes.isSelector(mapping)))
                ? whole
                : fillText(scalar);
    }

    private YamlNode.Scalar fillText(YamlNode.Scalar scalar) {
        int[] length = {0};
        String filled = REFERENCE.matcher(scalar.text()).replaceAll(match -> {
            if (match.group(1).isEmpty() && match.group(3).isEmpty()) {
                throw new InvalidInputException(
                        scalar.source(), "this ${ is never closed; write $${ for the characters themselves");
            }
            String value = match.group(1).isEmpty()
                    ? lookUp(match.group(2), scalar.source())
                    : match.group().substring(1);
            length[0] += value.length();
            if (length[0] > MAX_LENGTH) {
                throw new InvalidInputException(
                        scalar.source(),
                        "with its params filled in, this value is past the limit of one million characters");
            }
            return Matcher.quoteReplacement(value);
        });
        return new YamlNode.Scalar(filled, scalar.plain() && !filled.isEmpty(), scalar.source());
    }

    private String lookUp(String name, Source source) {
        if (name.startsWith("env.")) {
            String value = environment.get(name.substring("env.".length()));
            if (value == null) {
                throw open
                        ? InvalidInputException.recorded()
                        : new InvalidInputException(
                                source, "the environment variable " + name.substring("env.".length()) + " is not set");
            }
            return value;
        }
        noteUse(name);
        YamlNode value = nodes.get(name);
        if (value == null) {
            String advice =
                    use == null || Names.likelyMeant(name, nodes.keySet()).isPresent()
                            ? Names.suggest(name, nodes.keySet())
                            : "give it under 'with' at " + SourceExcerpt.place(use);
            throw spoilt.contains(name) || open
                    ? InvalidInputException.recorded()
                    : new InvalidInputException(source, "there is no param '" + name + "'; " + advice);
        }
        if (values.get(name) instanceof PassedParam) {
            throw new InvalidInputException(
                    source,
                    "'" + name
                            + "' is worked out only when the step starts, so it cannot be part of a text; use params."
                            + name + " in an expression");
        }
        if (value instanceof YamlNode.Scalar scalar) {
            return scalar.text();
        }
        throw new InvalidInputException(
                source, "the param '" + name + "' is " + value.describe() + ", which does not fit here");
    }
}
