package dev.iv4xr.specs.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelIssue;
import dev.cel.common.CelValidationException;
import dev.cel.common.CelValidationResult;
import dev.cel.common.types.CelKind;
import dev.cel.compiler.CelCompiler;
import dev.cel.runtime.CelEvaluationException;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles expressions, catching what it can before a game starts. */
public final class ExpressionCompiler {
    private static final Pattern UNDECLARED = Pattern.compile("undeclared reference to '([^']*)'");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern QUOTED = Pattern.compile("'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Pattern IT = Pattern.compile("(?<![\\w.])(prev\\.)?it\\b");
    private static final Pattern MIXED = Pattern.compile("'_[=!]=_' applied to '\\((double, int|int, double)\\)'");
    private static final Set<String> KEYWORDS =
            Set.of(("true false null in as break const continue else for function if import let loop package namespace "
                            + "return var void while int uint double bool string bytes list map type dyn")
                    .split(" ", -1));

    /** The type of value that an expression must give. */
    public enum Expected {
        ANYTHING,
        CONDITION,
        LIST,
        NUMBER;

        /** Describes the expected type, or is empty if a value of this kind fits. */
        Optional<String> unlike(CelKind kind) {
            return Optional.ofNullable(
                            switch (this) {
                                case ANYTHING -> null;
                                case CONDITION -> kind == CelKind.BOOL ? null : "true or false";
                                case LIST -> kind == CelKind.LIST ? null : "a list";
                                case NUMBER -> kind == CelKind.INT || kind == CelKind.DOUBLE ? null : "a number";
                            })
                    .filter(any -> kind != CelKind.DYN);
        }
    }

    private record Key(String text, Set<String> bound) {}

    /** Compiling is the slowest part of reading a spec, and specs repeat their expressions. */
    private static final Map<Key, CelExpression.Compiled> COMPILED = new HashMap<>();

    private static final Map<Set<String>, CelCompiler> COMPILERS = new HashMap<>();
    private static final int MAX_CACHED = 5000;

    private ExpressionCompiler() {}

    /** Loads CEL on another core while the arguments are read, since that takes a third of a short run. */
    public static void warmUp() {
        // Every use of CEL begins at this class, so whoever needs it sooner just waits for its initialisation.
        Thread thread = new Thread(() -> Objects.requireNonNull(CelDialect.RUNTIME), "warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether it can be written after a dot, as in {@code vars.name}. */
    public static boolean isFieldName(String name) {
        return NAME.matcher(name).matches()
                && !Set.of("true", "false", "null", "in").contains(name);
    }

    /** Whether it has {@code it} or {@code prev.it} outside of its quoted texts. */
    public static boolean mentionsIt(String expression) {
        return IT.matcher(QUOTED.matcher(expression).replaceAll("''")).find();
    }

    /** Whether a goal may give this name to a value. */
    public static boolean isFreeName(String name) {
        return isFieldName(name) && !KEYWORDS.contains(name) && !CelDialect.VARIABLES.contains(name);
    }

    /** @throws InvalidInputException if it cannot be right */
    public static Expression compile(String text, Source source, ExpressionScope vocabulary, Expected expected) {
        CelExpression.Compiled program = cached(new Key(text, Set.copyOf(vocabulary.bound())), source);
        CelKind kind = program.ast().getResultType().kind();
        Optional<String> wanted = expected.unlike(kind);
        if (wanted.isPresent()) {
            String hint = kind == CelKind.STRING ? "; it is quoted twice" : "";
            throw new InvalidInputException(
                    source,
                    "this must give " + wanted.get() + ", but it gives "
                            + kind.name().toLowerCase(Locale.ROOT) + hint);
        }
        if (Stream.concat(Stream.of("params", "holds", "query"), AddedFunctions.NAMES.stream())
                .anyMatch(text::contains)) {
            ReferenceChecker.check(program.ast(), vocabulary, source);
        }
        return new CelExpression(text.strip(), source, program, vocabulary);
    }

    private static synchronized CelExpression.Compiled cached(Key key, Source source) {
        if (COMPILED.size() + COMPILERS.size() > MAX_CACHED) {
            COMPILED.clear();
            COMPILERS.clear();
        }
        return COMPILED.computeIfAbsent(key, unused -> compile(key, source));
    }

    private static CelExpression.Compiled compile(Key key, Source source) {
        if (key.text.contains("${")) {
            throw new InvalidInputException(source, "a param enters an expression as params.name, not as ${name}");
        }
        try {
            CelValidationResult result = COMPILERS
                    .computeIfAbsent(key.bound, bound -> CelDialect.compiler(bound, false))
                    .compile(key.text);
            boolean mixesNumbers = result.hasError()
                    && result.getErrors().stream()
                            .allMatch(issue -> MIXED.matcher(issue.getMessage()).find());
            CelAbstractSyntaxTree ast =
                    (mixesNumbers ? CelDialect.compiler(key.bound, true).compile(key.text) : result).getAst();
            return new CelExpression.Compiled(ast, CelDialect.RUNTIME.createProgram(ast), ExpressionOutline.of(ast));
        } catch (CelValidationException e) {
            CelIssue issue = e.getErrors().get(0);
            throw new InvalidInputException(
                    within(source, key.text, issue.getSourceLocation().getColumn()),
                    advice(issue.getMessage(), key, source));
        } catch (CelEvaluationException e) {
            throw new InvalidInputException(source, String.valueOf(e.getMessage()));
        }
    }

    /** The place in the file of a column of the expression, if the expression appears in its line unescaped. */
    private static Source within(Source source, String text, int column) {
        String line = source.lineText();
        int from = line.offsetByCodePoints(0, Math.min(source.column() - 1, line.codePointCount(0, line.length())));
        int index = line.indexOf(text, from);
        return index < 0 || column < 0
                ? source
                : new Source(source.file(), source.line(), line.codePointCount(0, index) + column + 1, line);
    }

    private static String advice(String message, Key key, Source source) {
        Matcher undeclared = UNDECLARED.matcher(message);
        if (undeclared.find()) {
            return unknownName(undeclared.group(1), key.bound);
        }
        if (key.text.matches("(?s).*[\u2018\u2019\u201C\u201D].*")) {
            return "this expression has curly quotes; use straight ones (' or \")";
        }
        if (message.contains("limit")) {
            return "this expression is past a limit: " + message;
        }
        if (!message.startsWith("Syntax error")) {
            return "the types in this expression do not fit: " + message.replaceFirst(" \\(candidates:.*", "");
        }
        if (source.lineText().contains(key.text + ",") && key.text.contains("(")) {
            return "inside [...] or {...} a comma ends the value; quote the whole expression";
        }
        if (key.text.matches("(?s).*[^=!<>]=[^=].*")) {
            return "this is not a valid expression; to compare, write ==";
        }
        return key.text.matches("(?s).*\\b(and|or|not)\\s.*")
                ? "this is not a valid expression; write && for and, || for or, and ! for not"
                : "this is not a valid expression: " + message.substring("Syntax error: ".length());
    }

    private static String unknownName(String name, Set<String> bound) {
        if (name.equals("it")) {
            return "'it' means something only in a check or a for-each; here, write entity('id')";
        }
        List<String> known = Stream.of(CelDialect.VARIABLES, CelDialect.FUNCTIONS, bound)
                .flatMap(Collection::stream)
                .toList();
        if (known.contains(name)) {
            return CelDialect.FUNCTIONS.contains(name)
                    ? "'" + name + "' is a function, so brackets must follow it"
                    : "'" + name + "' is no function, so no brackets may follow it";
        }
        return "unknown name '" + name + "'; "
                + Names.likelyMeant(name, known)
                        .map(meant -> "did you mean '" + meant + "'?")
                        .orElse("write '" + name + "' in quotes for text, entity('" + name
                                + "') for an entity, or vars." + name + " for a variable");
    }
}
