package dev.iv4xr.reports.console;

import java.io.IOException;
import java.io.Writer;

/**
 * Keeps text from being read as a GitHub Actions command, which is a line that starts with "::" or contains "##[". It
 * escapes the last character of either.
 */
final class GitHubSafeWriter extends Writer {
    private final Writer out;
    private int hashes;
    private int visible;
    private boolean afterFirstColon;

    GitHubSafeWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        StringBuilder safe = new StringBuilder();
        for (int i = offset; i < offset + length; i++) {
            char next = text[i];
            boolean command = next == '[' ? hashes >= 2 : next == ':' && afterFirstColon;
            safe.append(!command ? String.valueOf(next) : next == '[' ? "\\u005B" : "\\u003A");
            note(next);
        }
        out.write(safe.toString());
    }

    private void note(char written) {
        // GitHub's runner compares with a collator, which ignores zero-width characters.
        if (Character.getType(written) == Character.FORMAT) {
            return;
        }
        hashes = written == '#' ? hashes + 1 : 0;
        afterFirstColon = written == ':' && visible == 0;
        visible = written == '\n' || written == '\r'
                ? 0
                : visible + (Character.isSpaceChar(written) || written == '\t' ? 0 : 1);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
