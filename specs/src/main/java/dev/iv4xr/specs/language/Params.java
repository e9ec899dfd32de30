package dev.iv4xr.specs.language;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.WholeNumbers;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.expression.Expressions;
import dev.iv4xr.specs.expression.Passed;
import dev.iv4xr.specs.yaml.Node;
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

/** A spec's params, and the filling of {@code ${name}} and {@code ${env.NAME}} in its values. */
public final class Params {
    private static final Pattern REFERENCE = Pattern.compile("\\$(\\$?)\\{([^}]*)(}?)");
    /** Only what reads back the same is a number, so that ids such as 007 and 1.10 stay text. */
    private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,19}");

    private static final Pattern DECIMAL = Pattern.compile("-?(0|[1-9]\\d*)\\.(0|\\d*[1-9])");
    /** With no name after it, it may read any param. */
    private static final Pattern IN_EXPRESSION =
            Pattern.compile("\\bparams\\b(?:\\.(\\w+)|\\[(?:'([^']*)'|\"([^\"]*)\")])?");

    private static final int MOST_LENGTH = 1_000_000;

    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final Set<String> spoilt = new HashSet<>();
    private final Map<String, String> environment;
    /** The params of the file, under those that a use has added. */
    private Params ofFile = this;

    /** For each param, those of the file that its value comes from. */
    private final Map<String, Set<String>> origins = new HashMap<>();
    /** Shared with all copies, which tests that run side by side may read again. */
    private Set<String> used = ConcurrentHashMap.newKeySet();

    private final long[] repeatedNodes = {0};
    private @Nullable Source use;
    private boolean open;

    public Params(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Its value may use the params declared before it. */
    public void declare(String name, Node value, Diagnostics diagnostics) {
        // What it refers to counts as used only once it is used itself.
        Set<String> outer = used;
        used = new HashSet<>(use == null ? Set.of(name) : Set.of());
        Optional<Node> filled = diagnostics.attempt(() -> fillAll(value, repeatedNodes));
        origins.put(name, used);
        used = outer;
        filled.ifPresentOrElse(node -> nodes.put(name, node), () -> spoilt.add(name));
        values.put(name, typed(filled.orElse(value)));
    }

    /** A value that is filled in already. */
    void put(String name, Node value) {
        origins.remove(name);
        nodes.put(name, value);
        values.put(name, typed(value));
    }

    /** One that gets its value when a reused goal starts. */
    void pass(String name, Source source) {

        Node.Scalar lookUp = new Node.Scalar(
                Expressions.isFieldName(name) ? "params." + name : "params['" + name + "']", false, source);
        nodes.put(name, Node.Mapping.of("expr", lookUp));
        values.put(name, new Passed(name));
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
        more.nodes.put(name, new Node.Scalar(value, false, source));
        return more;
    }

    /** The file's params, for a use to add its own to. */
    Params forUseAt(Source source) {
        Params params = ofFile.copy();
        params.use = source;
        params.open = open;
        return params;
    }

    /** The same, but with no complaint of a param that is missing, as a use may yet give it. */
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
        Node node = nodes.get(name);
        return node == null ? "" : node.brief();
    }

    /** All the text within the param or environment variable that a node names. */
    public List<String> texts(Node name) {
        if (!(name instanceof Node.Scalar scalar) || scalar.text().contains("${")) {
            throw new Mistake(name.source(), "expected the bare name of a param, or env.NAME");
        }
        Node value = nodes.get(scalar.text());
        if (value == null) {
            return List.of(lookUp(
                    environment.containsKey(scalar.text()) ? "env." + scalar.text() : scalar.text(), name.source()));
        }
        return leaves(value).toList();
    }

    /** Each text within a node, with its references filled in. One that cannot be filled here is left out. */
    public Stream<String> filledTexts(Node node) {
        return node instanceof Node.Scalar
                ? new Diagnostics().attempt(() -> fillAll(node)).stream().flatMap(Params::leaves)
                : node.children().stream().flatMap(this::filledTexts);
    }

    /** How a reference would name what {@link #texts} has read. */
    public String qualified(Node name) {
        String text = ((Node.Scalar) name).text();
        return !nodes.containsKey(text) && environment.containsKey(text) ? "env." + text : text;
    }

    private static Stream<String> leaves(Node node) {
        return node instanceof Node.Scalar scalar
                ? Stream.of(scalar.text())
                : node.children().stream().flatMap(Params::leaves);
    }

    /** As expressions see them. */
    public Map<String, Object> values() {
        return Collections.unmodifiableMap(values);
    }

    Node fillAll(Node node) {
        return fillAll(node, new long[1]);
    }

    /** @param repeated counts the nodes that references bring in, since params can multiply like aliases */
    private Node fillAll(Node node, long[] repeated) {
        if (node instanceof Node.Items list) {
            return new Node.Items(
                    list.items().stream().map(item -> fillAll(item, repeated)).toList(), node.source());
        }
        if (node instanceof Node.Mapping mapping) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>();
            mapping.entries()
                    .forEach((key, entry) ->
                            entries.put(key, new Node.Entry(entry.key(), fillAll(entry.value(), repeated))));
            return new Node.Mapping(entries, node.source());
        }
        Node whole = referredTo((Node.Scalar) node);
        if (whole == null) {
            return fillText((Node.Scalar) node);
        }
        repeated[0] += whole.size();
        if (repeated[0] > Setting.MOST_NODES || whole.depth() >= Setting.MOST_DEPTH) {
            throw new Mistake(
                    node.source(),
                    "with its params filled in, this is past the limit of one million nodes, or of nesting 100 deep");
        }
        return whole;
    }

    /** The param's value, if the text is just one reference. */
    private @Nullable Node referredTo(Node.Scalar scalar) {
        String text = scalar.text();
        if (!text.startsWith("${") || !text.endsWith("}")) {
            return null;
        }
        String name = text.substring(2, text.length() - 1);
        noteUse(name);
        return nodes.get(name);
    }

    static Object typed(Node node) {
        if (node instanceof Node.Items list) {
            return list.items().stream().map(Params::typed).toList();
        }
        if (node instanceof Node.Mapping mapping) {
            Map<String, Object> map = new LinkedHashMap<>();
            mapping.entries().forEach((key, entry) -> map.put(key, typed(entry.value())));
            return map;
        }
        Node.Scalar scalar = (Node.Scalar) node;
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

    /** The node with its references filled. A value that is just one reference may become a whole list. */
    public Node fill(Node node) {
        if (!(node instanceof Node.Scalar scalar) || !scalar.text().contains("${")) {
            return node;
        }
        Node whole = referredTo(scalar);
        return whole != null && (whole instanceof Node.Items || Operands.isComputed(whole)) ? whole : fillText(scalar);
    }

    private Node.Scalar fillText(Node.Scalar scalar) {
        int[] length = {0};
        String filled = REFERENCE.matcher(scalar.text()).replaceAll(match -> {
            if (match.group(1).isEmpty() && match.group(3).isEmpty()) {
                throw new Mistake(scalar.source(), "this ${ is never closed; write $${ for the characters themselves");
            }
            String value = match.group(1).isEmpty()
                    ? lookUp(match.group(2), scalar.source())
                    : match.group().substring(1);
            length[0] += value.length();
            if (length[0] > MOST_LENGTH) {
                throw new Mistake(
                        scalar.source(),
                        "with its params filled in, this value is past the limit of one million characters");
            }
            return Matcher.quoteReplacement(value);
        });
        return new Node.Scalar(filled, scalar.plain() && !filled.isEmpty(), scalar.source());
    }

    private String lookUp(String name, Source source) {
        if (name.startsWith("env.")) {
            String value = environment.get(name.substring("env.".length()));
            if (value == null) {
                throw open
                        ? Mistake.recorded()
                        : new Mistake(
                                source, "the environment variable " + name.substring("env.".length()) + " is not set");
            }
            return value;
        }
        noteUse(name);
        Node value = nodes.get(name);
        if (value == null) {
            String advice =
                    use == null || Names.likelyMeant(name, nodes.keySet()).isPresent()
                            ? Names.suggest(name, nodes.keySet())
                            : "give it under 'with' at " + Excerpt.place(use);
            throw spoilt.contains(name) || open
                    ? Mistake.recorded()
                    : new Mistake(source, "there is no param '" + name + "'; " + advice);
        }
        if (values.get(name) instanceof Passed) {
            throw new Mistake(
                    source,
                    "'" + name
                            + "' is worked out only when the step starts, so it cannot be part of a text; use params."
                            + name + " in an expression");
        }
        if (value instanceof Node.Scalar scalar) {
            return scalar.text();
        }
        throw new Mistake(source, "the param '" + name + "' is " + value.describe() + ", which does not fit here");
    }
}
