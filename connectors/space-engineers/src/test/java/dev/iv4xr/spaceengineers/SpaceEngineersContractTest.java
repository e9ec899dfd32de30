package dev.iv4xr.spaceengineers;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceGame;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceWorld;
import dev.iv4xr.testkit.ConnectorContract;
import dev.iv4xr.testkit.GameFixture;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.extension.RegisterExtension;

class SpaceEngineersContractTest extends ConnectorContract {
    @RegisterExtension
    final SpaceFixtures fixtures = new SpaceFixtures();

    @Override
    protected GameFixture fixture() {
        return fixtures.of(new FakeSpaceGame(() -> FakeSpaceWorld.of("@....", ".....", "D####")));
    }

    @Override
    protected Optional<Vec3> walkTarget() {
        return Optional.of(new Vec3(10, 0, 0));
    }

    @Override
    protected Optional<String> usableEntity() {
        return Optional.of("Door");
    }

    @Override
    protected Map<String, Map<String, Object>> sampleActions() {
        return Map.of("jetpack", Map.of(), "press", Map.of("entity", "Door"), "set-energy", Map.of("level", 0.5));
    }

    @Override
    protected Map<String, Object> invalidOptions() {
        return Map.of("scenario", "Base", "navigation", "grpah", "radius", 1);
    }
}
