package dev.iv4xr.cli.docs;

import static dev.iv4xr.cli.docs.Table.code;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tables of commands and flags, from the {@code --help} that picocli makes of their declarations. */
final class CommandTables {
    private static final String WIDTH = "picocli.usage.width";
    private static final Pattern SUBCOMMAND = Pattern.compile("(?m)^  ([a-z][a-z-]*)  ");
    private static final Pattern FLAG = Pattern.compile("(?m)^ +((?:-\\w, )?--\\S+)\\s+(.*)");
    private static final Pattern ARGUMENT = Pattern.compile("(?m)^ {6}(\\[?[A-Z_]+]?(?:\\.\\.\\.)?)  ");
    private static final List<String> ON_EVERY_COMMAND = List.of("--debug", "-h, --help", "-V, --version");

    /** A flag that several commands describe alike is listed once, if they are at least this many. */
    private static final int SHARED_BY = 2;

    private record Flag(String name, String description) {}

    /** The help of each command that has no subcommands, by its name, such as {@code model diff}. */
    private final Map<String, String> helps = new LinkedHashMap<>();

    CommandTables() {
        // So wide that no description is wrapped.
        System.setProperty(WIDTH, "2000");
        try {
            readHelp("");
        } finally {
            System.clearProperty(WIDTH);
        }
    }

    private void readHelp(String command) {
        String help = Manual.outputOf((command + " --help").strip().split(" "));
        int list = help.indexOf("Commands:");
        if (list < 0) {
            helps.put(command, help);
        } else {
            SUBCOMMAND
                    .matcher(help.substring(list))
                    .results()
                    .forEach(name -> readHelp((command + " " + name.group(1)).strip()));
        }
    }

    String commands() {
        Table table = new Table("Command", "Purpose");
        helps.forEach((command, help) -> table.add(
                code(Stream.concat(
                                Stream.of(command),
                                ARGUMENT.matcher(help).results().map(word -> word.group(1)))
                        .collect(Collectors.joining(" "))),
                escaped(help.lines().skip(1).findFirst().orElseThrow())));
        return table.markdown();
    }

    /** The shared flags, and then a section for each command that has flags of its own. */
    String flags() {
        Map<Flag, List<String>> users = new LinkedHashMap<>();
        helps.forEach((command, help) -> FLAG.matcher(help)
                .results()
                .filter(flag -> !ON_EVERY_COMMAND.contains(flag.group(1)))
                .map(flag -> new Flag(code(flag.group(1).replaceFirst("=", " ")), escaped(flag.group(2))))
                .forEach(flag ->
                        users.computeIfAbsent(flag, unused -> new ArrayList<>()).add(command)));
        Table shared = new Table("Flag", "Commands", "Meaning");
        Map<String, Table> own = new LinkedHashMap<>();
        users.forEach((flag, commands) -> {
            if (commands.size() >= SHARED_BY) {
                shared.add(flag.name(), String.join(", ", commands), flag.description());
            } else {
                own.computeIfAbsent(commands.get(0), unused -> new Table("Flag", "Meaning"))
                        .add(flag.name(), flag.description());
            }
        });
        StringBuilder text = new StringBuilder(shared.markdown());
        own.forEach((command, table) -> text.append("\n### iv4xr " + command + "\n\n" + table.markdown()));
        return text.toString();
    }

    private static String escaped(String text) {
        return text.replace("<", "&lt;");
    }
}
