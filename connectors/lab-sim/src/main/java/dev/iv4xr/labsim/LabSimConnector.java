package dev.iv4xr.labsim;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Mutant;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.connector.Servable;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.labrecruits.LabEmotionProfile;
import dev.iv4xr.labrecruits.LabOptions;
import dev.iv4xr.labrecruits.LabSession;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelCache;
import dev.iv4xr.labrecruits.level.LevelGrid;
import dev.iv4xr.labrecruits.level.LevelMutants;
import dev.iv4xr.labrecruits.level.LruCache;
import dev.iv4xr.labsim.game.BakedLevel;
import dev.iv4xr.labsim.game.LabSimulation;
import dev.iv4xr.labsim.server.LabServer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Plays Lab Recruits levels on the simulator, in lock-step and in the runner's own process. */
public final class LabSimConnector implements Connector, Servable {
    private final LevelCache levels = new LevelCache();
    private final LruCache<LevelGrid, BakedLevel> bakedLevels = new LruCache<>();

    @Override
    public String name() {
        return "lab-sim";
    }

    @Override
    public String description() {
        return "A simulator of Lab Recruits that runs inside the runner.";
    }

    @Override
    public Offer offer() {
        return new Offer(
                LabOptions.PARAMETERS,
                LabSession.ACTIONS,
                Set.of(Capability.RESET, Capability.LOCK_STEP, Capability.NAVIGATION_MESH, Capability.SCREENSHOT));
    }

    @Override
    public Map<String, String> profiles() {
        return LabEmotionProfile.BY_NAME;
    }

    @Override
    public Preview preview(Arguments options) {
        return levels.preview(LabOptions.from(options));
    }

    @Override
    public List<Mutant> mutants(Arguments options) {
        return LevelMutants.of(LabOptions.from(options).level());
    }

    @Override
    public Game start(Site site) {
        return (arguments, seed) -> open(arguments, seed, site.listener());
    }

    private Session open(Arguments arguments, long seed, Site.Listener test) {
        LabOptions options = LabOptions.from(arguments);
        LabLevel level = levels.playable(options.level());
        BakedLevel baked = bakedLevels.get(level.grid(), () -> BakedLevel.of(level, test::isCancelled));
        return new LabSession(
                new LabSimulation(baked, options.viewDistance(), options.agentSpeed(), seed),
                options,
                baked.level().agents(),
                baked.mesh());
    }

    @Override
    public Server listen(Address address, double timeScale, Consumer<String> log) {
        return LabServer.listen(address, timeScale, log);
    }
}
