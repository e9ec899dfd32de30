package dev.iv4xr.commands;

import dev.iv4xr.reports.results.Terminal;
import dev.iv4xr.runner.inspect.Prompt;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.List;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The prompt of {@code iv4xr inspect}. On a terminal it has editing, history and completion. From a pipe, it echoes
 * each line before its answer.
 */
final class ConsolePrompt implements Prompt, Closeable {
    private static final String SIGN = "> ";

    private final BufferedReader in;
    private final PrintWriter out;
    private final @Nullable LineReader editor;
    private volatile Collection<String> words = List.of();
    private volatile boolean failed;

    private ConsolePrompt(BufferedReader in, PrintWriter out, boolean live) throws IOException {
        this.in = in;
        this.out = out;
        editor = !live
                ? null
                : LineReaderBuilder.builder()
                        .terminal(TerminalBuilder.builder().dumb(true).build())
                        // Quotes, backslashes and ! belong to YAML and CEL here.
                        .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                        .completer(new StringsCompleter(() -> words))
                        .build();
    }

    static ConsolePrompt open(BufferedReader in, PrintWriter out) throws IOException {
        return new ConsolePrompt(in, out, Terminal.detect().live());
    }

    @Override
    public @Nullable String ask(Collection<String> completions) {
        words = completions;
        try {
            if (editor != null) {
                return editor.readLine(SIGN);
            }
            out.flush();
            String line = in.readLine();
            if (line != null) {
                out.println(SIGN + SourceExcerpt.printable(line));
            }
            return line;
        } catch (EndOfFileException | UserInterruptException | IOException over) {
            return null;
        }
    }

    @Override
    public void say(String text) {
        out.println(text);
        out.flush();
    }

    @Override
    public void noteFailure() {
        failed = true;
    }

    /** Whether a line has failed while the input came from a script. */
    boolean failedUnattended() {
        return failed && !Terminal.isAttended();
    }

    @Override
    public void close() throws IOException {
        if (editor != null) {
            editor.getTerminal().close();
        }
    }
}
