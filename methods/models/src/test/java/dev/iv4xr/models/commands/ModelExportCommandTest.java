package dev.iv4xr.models.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.UnsoundModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelExportCommandTest {
    @TempDir
    Path folder;

    @Test
    void everyExportKeepsMarkupAsText() throws Exception {
        Path model = StoredModels.copy("switches", folder);
        Files.writeString(model, Files.readString(model).replace("\"b1\"", "\"<b>\\\"&\\u0001\""));

        assertThat(CommandRun.of("model", "export", model).out())
                .startsWith("digraph")
                .contains("[label=\"interact <b>\\\"&amp;\\\\u0001\"]");
        assertThat(CommandRun.of("model", "export", model, "-o", folder.resolve("m.png"))
                        .err())
                .contains("a graph is written as .dot, .graphml or .svg");
        for (String name : List.of("m.svg", "m.graphml")) {
            assertThat(CommandRun.of("model", "export", model, "-o", folder.resolve(name))
                            .exit())
                    .isZero();
            var document = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(folder.resolve(name).toFile());
            assertThat(document.getDocumentElement().getTextContent()).contains("interact <b>\"&", "A.isOpen = true");
            assertThat(document.getElementsByTagName(name.endsWith("svg") ? "g" : "node")
                            .getLength())
                    .isEqualTo(8);
        }
        assertThat(CommandRun.of("model", "export", model, "-o", model).exit()).isEqualTo(2);
    }

    @Test
    void anUnsoundModelIsRefusedByNameAndKept() throws IOException {
        Path model = StoredModels.copy("switches", folder);
        Map<String, String> problems = UnsoundModels.of(Files.readString(model));
        for (Map.Entry<String, String> problem : problems.entrySet()) {
            Files.writeString(model, problem.getKey());

            CommandRun run = CommandRun.of("model", "export", model);
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("switches.json " + problem.getValue());
            assertThat(Files.readString(model)).isEqualTo(problem.getKey());
        }
    }
}
