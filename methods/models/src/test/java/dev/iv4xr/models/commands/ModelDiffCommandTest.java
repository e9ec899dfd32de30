package dev.iv4xr.models.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelDiffCommandTest {
    @TempDir
    Path folder;

    @Test
    void diffSaysWhatChanged() throws IOException {
        Path older = StoredModels.copy("switches", folder);

        CommandRun same = CommandRun.of("model", "diff", older, Files.copy(older, folder.resolve("same.json")));
        CommandRun changed = CommandRun.of("model", "diff", older, StoredModels.copy("switches-link-moved", folder));

        assertThat(same.exit()).isZero();
        assertThat(same.out()).isEqualTo("No change; 26 of the 26 earlier transitions could be compared.\n");
        assertThat(changed.exit()).isEqualTo(1);
        assertThat(changed.out()).startsWith("b2 no longer opens B\nb3 now opens B\n2 changes;");
    }

    @Test
    void diffNamesWhatMayMisleadIt() throws IOException {
        Path older = StoredModels.copy("switches", folder);
        Path newer = StoredModels.copy("switches-link-cut", folder);
        Files.writeString(folder.resolve("other.json"), Files.readString(newer).replace("\"seed\":1", "\"seed\":5"));

        assertThat(CommandRun.of("model", "diff", older, newer).err()).isEmpty();
        CommandRun acrossSeeds = CommandRun.of("model", "diff", older, folder.resolve("other.json"));
        assertThat(acrossSeeds.err()).contains("b2 no longer opens B", "different seeds");
        assertThat(acrossSeeds.exit()).isEqualTo(2);
        assertThat(CommandRun.of("model", "diff", older, "keep.yaml").err()).contains("keep.yaml is a written one");
    }

    @Test
    void aNameInADiffIsNoCommandToGitHub() throws IOException {
        Path older = StoredModels.copy("switches", folder);
        Path newer = StoredModels.copy("switches-link-cut", folder);
        for (Path model : List.of(older, newer)) {
            Files.writeString(model, Files.readString(model).replace("b2", "##[error]"));
        }

        assertThat(CommandRun.within(Map.of("GITHUB_ACTIONS", "true"), "", "model", "diff", older, newer)
                        .out())
                .startsWith("##\\u005Berror] no longer opens B");
    }
}
