package dev.iv4xr.labsim;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.testkit.ConnectorContract;
import dev.iv4xr.testkit.GameFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

class LabSimContractTest extends ConnectorContract {
    private static final String LEVEL = """
            button0,door0
            |w,w,w,w,w,w,w,w,w
            w,f:a^agent0,f,f:b^button0,f,f,f:d>w^door0,f,w
            w,f,f,f,f,f,w,w,w
            w,f,f,f,f:t,f:a^other,w,,
            w,w,w,w,w,w,w,,
            """;

    private Path level;

    @BeforeEach
    void writeLevel(@TempDir Path folder) throws IOException {
        level = Files.writeString(folder.resolve("level.csv"), LEVEL);
    }

    Path level() {
        return level;
    }

    @Override
    protected GameFixture fixture() {
        return new GameFixture(new LabSimConnector()).option("level", level);
    }

    @Override
    protected Optional<Vec3> walkTarget() {
        return Optional.of(new Vec3(5, 0, 2));
    }

    @Override
    protected Optional<String> usableEntity() {
        return Optional.of("button0");
    }

    @Override
    protected Map<String, Map<String, Object>> sampleActions() {
        return Map.of("move-toward", Map.of("position", new Vec3(2, 0, 2)), "interact", Map.of("entity", "button0"));
    }

    @Override
    protected Map<String, Object> invalidOptions() {
        return Map.of("agent-speed", 2, "step", Duration.ofMillis(30), "level", level.resolveSibling("missing.csv"));
    }
}
