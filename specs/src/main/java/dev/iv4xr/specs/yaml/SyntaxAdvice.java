package dev.iv4xr.specs.yaml;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.util.Objects;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Rewrites the YAML parser's errors as advice on the usual typing mistakes. */
final class SyntaxAdvice {
    static final String BANG = "YAML takes a value that starts with ! for a tag; quote it, as in \"!it.isOpen\"";
    static final String COMMA = "inside {...} a comma ends the value; quote the whole value, or give this key a value";

    private static final String NO_BREAK =
            "this line holds a no-break space, as text copied from a web page may; type plain spaces";

    private SyntaxAdvice() {}

    static InvalidInputException explain(MarkedYAMLException e, SourceLines lines) {
        Source source = lines.at(e.getProblemMark());
        String problem = String.valueOf(e.getProblem());
        String context = Objects.requireNonNullElse(e.getContext(), "");
        Source start = e.getContextMark() == null ? source : lines.at(e.getContextMark());
        String line = source.lineText();
        if (problem.contains("(TAB)") || line.matches(" *\t.*")) {
            return new InvalidInputException(
                    problem.contains("(TAB)") ? source : lines.at(source.line() - 1, line.indexOf('\t')),
                    "YAML does not allow a tab here; indent with spaces");
        }
        if (line.indexOf('\u00A0') < 0
                && source.line() > 1
                && lines.at(source.line() - 2, 0).lineText().contains(":\u00A0")) {
            return new InvalidInputException(lines.at(source.line() - 2, 0), NO_BREAK);
        }
        if (context.contains(" tag") || line.matches(".*(: |- )!.*")) {
            return new InvalidInputException(context.contains(" tag") ? start : source, BANG);
        }
        if (context.contains("quoted scalar") && problem.contains("unexpected")) {
            return new InvalidInputException(start, "this quote is never closed");
        }
        if (context.contains("flow")) {
            return new InvalidInputException(source, insideBrackets(line, start));
        }
        return new InvalidInputException(source, elsewhere(problem, line));
    }

    private static String insideBrackets(String line, Source start) {
        if (line.contains("${")) {
            return "inside {...} or [...] a value with ${ needs quotes; quote it, as in \"${name}\"";
        }
        return "the bracket opened on line " + start.line()
                + " is not closed where YAML expects; close it, or quote a value that holds any of , [ ] { } ? :";
    }

    private static String elsewhere(String problem, String line) {
        if (line.indexOf('\u00A0') >= 0) {
            return NO_BREAK;
        }
        if (line.matches(".*[\u2018\u201C\u201E].*: .*")) {
            return "this line has curly quotes, which do not quote in YAML; use straight ones (' or \")";
        }
        if (problem.contains("escape")) {
            return "in double quotes a backslash starts an escape; use single quotes, or / in a path";
        }
        if (problem.contains("mapping values are not allowed")) {
            return "YAML does not expect a key here; check the indentation, or quote a value that holds ': '";
        }
        if (problem.contains("<block end>")) {
            return line.matches(".*: +['\"].*")
                    ? "a value that starts with a quote must end with it; quote the whole value"
                    : "this line does not line up with the ones above; check its indentation";
        }
        return "this is not valid YAML: " + problem;
    }
}
