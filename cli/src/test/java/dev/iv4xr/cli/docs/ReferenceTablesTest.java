package dev.iv4xr.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the generated tables of the manual to the declarations. docs/internals/manual.md says how to add one. */
class ReferenceTablesTest {
    private static final Pattern REGION = Pattern.compile("(?ms)^<!-- generated: ([^\n]*) -->\n(.*?)^<!-- end -->$");
    private static final Pattern LINKED_NAME = Pattern.compile("\\[(`[^`]+`)]\\([^)]+\\)");

    /** Keys that a page explains in prose, since a table of them would say nothing. */
    private static final List<String> IN_PROSE =
            List.of("expr", "outline", "hope", "fear", "joy", "distress", "satisfaction", "disappointment");

    private static SchemaTables schema;
    private static CommandTables commands;

    @BeforeAll
    static void readTheDeclarations() throws IOException {
        schema = new SchemaTables();
        commands = new CommandTables();
    }

    static List<Path> pages() throws IOException {
        return Manual.pagesContaining("\n<!-- generated: ");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theTablesAreAsDeclared(Path page) throws IOException {
        Manual.requireText(
                page,
                REGION.matcher(Manual.read(page)).replaceAll(region -> Matcher.quoteReplacement(regenerated(region))));
    }

    @Test
    void everyKeyStepOptionAndActionIsInATable() throws IOException {
        StringBuilder tables = new StringBuilder();
        for (Path page : pages()) {
            REGION.matcher(Manual.read(page)).results().forEach(region -> tables.append(regenerated(region)));
        }
        assertThat(schema.describedNames().stream()
                        .filter(name -> !tables.toString().contains(Table.code(name))))
                .as("keys and steps that no generated table has")
                .isSubsetOf(IN_PROSE);
        assertThat(ConnectorTables.declaredNames().stream()
                        .filter(name -> !tables.toString().contains(Table.code(name))))
                .as("options and actions that no generated table has")
                .isEmpty();
    }

    /** A name that the page has made a link stays one. */
    private static String regenerated(MatchResult region) {
        String table = table(region.group(1).split(" ", 3));
        for (MatchResult link : LINKED_NAME.matcher(region.group(2)).results().toList()) {
            table = table.replace("\n| " + link.group(1) + " |", "\n| " + link.group() + " |");
        }
        return "<!-- generated: " + region.group(1) + " -->\n" + table + "<!-- end -->";
    }

    private static String table(String[] request) {
        return switch (request[0]) {
            case "keys" -> schema.keys(request[1]);
            case "steps" -> schema.steps(request[1], request[2]);
            case "connectors" -> ConnectorTables.connectors();
            case "options" -> ConnectorTables.options(request[1]);
            case "actions" -> ConnectorTables.actions(request[1]);
            case "commands" -> commands.commands();
            case "flags" -> commands.flags();
            default -> throw new AssertionError("there is no kind of table called " + request[0]);
        };
    }
}
