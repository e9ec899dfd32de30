package dev.iv4xr.specs.rules;

import dev.iv4xr.engine.connector.Source;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prolog clauses at their place in a spec. */
public record PrologSource(String text, Source source) {

    /** The place in the file of a line and column of the text, both from 1, if the text appears there unescaped. */
    Source at(int line, int column) {
        List<String> lines = text.lines().toList();
        String indent = " ".repeat(source.column() - 1);
        if (line < 1 || line > lines.size() || !source.lineText().equals(indent + lines.get(0))) {
            return source;
        }
        return new Source(
                source.file(),
                source.line() + line - 1,
                indent.length() + Math.max(1, column),
                indent + lines.get(line - 1));
    }

    /** Where a word first stands, outside a comment. */
    Source find(String word) {
        Pattern whole = Pattern.compile("(?<!\\w)" + Pattern.quote(word) + "(?!\\w)");
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher match = whole.matcher(lines.get(i).replaceFirst("%.*", ""));
            if (match.find()) {
                return at(i + 1, match.start() + 1);
            }
        }
        return source;
    }
}
