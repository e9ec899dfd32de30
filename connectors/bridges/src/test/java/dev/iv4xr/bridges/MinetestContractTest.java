package dev.iv4xr.bridges;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.testkit.BridgeContract;
import dev.iv4xr.testkit.GameFixture;
import dev.iv4xr.testkit.Needs;
import java.util.Map;
import java.util.Optional;

@Needs({"/usr/lib/minetest/minetestserver", MinetestContractTest.MESECONS})
class MinetestContractTest extends BridgeContract {
    static final String MESECONS = "/usr/share/games/minetest/mods/mesecons";

    @Override
    protected GameFixture fixture() {
        return GameFixture.bridge(
                Bridges.FOLDER.resolve("minetest"),
                "./serve",
                "--mod",
                "sample",
                "--mod",
                MESECONS,
                "iv4xr.spawn=0,1,1",
                "iv4xr.agents=ann, bob");
    }

    @Override
    protected Optional<Vec3> walkTarget() {
        return Optional.of(new Vec3(3, 1, 1));
    }

    @Override
    protected Optional<String> usableEntity() {
        return Optional.of("store-door");
    }

    @Override
    protected Map<String, Map<String, Object>> sampleActions() {
        return Map.of("wield", Map.of());
    }
}
