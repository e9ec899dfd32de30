package dev.iv4xr.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.cli.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Follows one page as a reader would: saves its files in a starter project, and types its commands into a shell. */
final class GuidePlayer {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(?:console|\\w+ file=(\\S+))\n(.*?)^```$");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)");
    private static final Pattern SECONDS = Pattern.compile("\\d+(\\.\\d+)? m?s\\b");
    private static final String OMITTED = "...";
    private static final String DEFINE_COMMAND =
            "iv4xr() { \"$JAVA\" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 " + Main.class.getName() + " \"$@\"; }";

    private final Path temporary;
    private Path folder;
    private int lastExit;

    GuidePlayer(Path temporary) {
        this.temporary = temporary;
        folder = temporary.resolve("project");
        Manual.outputOf("init", folder.toString());
    }

    /** The text of the page, with the real output in place of any that does not fit. */
    String play(String text) throws Exception {
        StringBuilder current = new StringBuilder();
        int copied = 0;
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            if (block.group(1) == null) {
                current.append(text, copied, block.start(2)).append(transcript(block.group(2)));
                copied = block.end(2);
            } else {
                Files.writeString(folder.resolve(block.group(1)), block.group(2));
            }
        }
        return current + text.substring(copied);
    }

    /** The block as it should be: with the output that is shown where that fits, and otherwise with the real one. */
    private String transcript(String block) throws Exception {
        StringBuilder transcript = new StringBuilder();
        for (Matcher command = COMMAND.matcher(block); command.find(); ) {
            String printed = run(command.group(1));
            String shown = command.group(2);
            transcript.append("$ " + command.group(1) + "\n" + (fits(shown, printed) ? shown : printed));
        }
        return transcript.toString();
    }

    private String run(String command) throws Exception {
        if (command.startsWith("cd ")) {
            folder = folder.resolve(command.substring("cd ".length()));
            return "";
        }
        Path output = temporary.resolve("output");
        // Each command has a shell of its own, so the last exit code is restored for `echo $?`.
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", DEFINE_COMMAND + "; (exit " + lastExit + "); " + command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        shell.environment().keySet().retainAll(List.of("PATH", "LANG"));
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shell.environment().put("IV4XR_HOME", Manual.ROOT.toString());
        shell.environment().put("XDG_CACHE_HOME", temporary.resolve("cache").toString());
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = shell.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        lastExit = process.exitValue();
        return Files.readString(output)
                .lines()
                .map(line -> line.stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    /** Times may differ. Three dots stand for any lines, or at the end of a line, for the rest of it. */
    private static boolean fits(String shown, String printed) {
        String pattern = timeless(shown).lines().map(GuidePlayer::linePattern).collect(Collectors.joining());
        return timeless(printed).matches(pattern);
    }

    private static String linePattern(String line) {
        if (line.equals(OMITTED)) {
            return "(?s:.*?)(?<![^\n])";
        }
        return line.endsWith(OMITTED)
                ? Pattern.quote(line.substring(0, line.length() - OMITTED.length())) + ".*\n"
                : Pattern.quote(line) + "\n";
    }

    private static String timeless(String text) {
        return SECONDS.matcher(text).replaceAll("TIME");
    }
}
