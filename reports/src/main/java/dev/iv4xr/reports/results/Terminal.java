package dev.iv4xr.reports.results;

import java.util.Objects;
import picocli.CommandLine.Help.Ansi;

/**
 * The abilities of standard output.
 *
 * @param live whether a line can be redrawn
 */
public record Terminal(boolean live, boolean coloured) {

    /** Whether both standard input and standard output are a terminal. */
    @SuppressWarnings(
            "SystemConsoleNull") // Java 22 to 24 need -Djdk.console=java.base for this, which the launcher passes.
    public static boolean isAttended() {
        return System.console() != null;
    }

    public static Terminal detect() {
        boolean live = isAttended()
                && !Objects.requireNonNullElse(System.getenv("TERM"), "dumb").equals("dumb");
        return new Terminal(live, live && Ansi.AUTO.enabled());
    }

    public String paint(TestStatus status, String text) {
        int colour =
                switch (status) {
                    case PASSED -> 32;
                    case FAILED, ERROR -> 31;
                    case FLAKY, EXPECTED_FAILURE, SKIPPED, INTERRUPTED, NOT_RUN -> 33;
                };
        return coloured ? "\u001B[1;" + colour + "m" + text + "\u001B[0m" : text;
    }

    /** Replaces the current line. Wrapping is off meanwhile, or a long line would leave a trail. */
    public String redraw(String text) {
        return "\r\u001B[K" + (text.isEmpty() ? "" : "\u001B[?7l" + text + "\u001B[?7h");
    }
}
