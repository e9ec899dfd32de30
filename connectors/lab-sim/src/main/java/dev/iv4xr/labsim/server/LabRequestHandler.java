package dev.iv4xr.labsim.server;

import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObservation;
import dev.iv4xr.labrecruits.LabOptions;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelCache;
import dev.iv4xr.labrecruits.level.LevelGrid;
import dev.iv4xr.labrecruits.level.LruCache;
import dev.iv4xr.labsim.game.BakedLevel;
import dev.iv4xr.labsim.game.LabSimulation;
import dev.iv4xr.socket.json.BadMessageException;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers the requests of the game's protocol. As in the game, all connections share one world. */
final class LabRequestHandler {
    private static final Mesh NO_MESH = new Mesh(List.of(), new int[0], 0);
    private static final double MAX_COORDINATE = 1e7;

    private final double timeScale;
    private final Consumer<String> log;
    private final LevelCache levels = new LevelCache();
    private final LruCache<LevelGrid, BakedLevel> bakedLevels = new LruCache<>();
    private @Nullable RealTimeSimulation live;
    private long tick;

    LabRequestHandler(double timeScale, Consumer<String> log) {
        this.timeScale = timeScale;
        this.log = log;
    }

    synchronized void catchUp() {
        if (live != null) {
            live.now();
        }
    }

    /** @throws BadMessageException for a request that the game would not answer */
    synchronized Object answer(StrictJson request) {
        StrictJson command = request.get("cmd");
        return switch (command.text()) {
            case "INIT" -> LabReplyWriter.mesh(load(request.get("arg")));
            case "AGENTCOMMAND" -> agentCommand(request.get("arg"));
            case "START", "PAUSE", "DISCONNECT" -> true;
            case "MAKE_SCREENSHOT" -> screenshot(request.get("arg").text());
            default -> throw command.expected("a request that the game handles");
        };
    }

    private Mesh load(StrictJson config) {
        String path = config.get("level_path").or("", StrictJson::text);
        double sight = config.get("view_distance").or(LabOptions.VIEW_DISTANCE, StrictJson::number);
        double speed = config.get("agent_speed")
                .or(LabOptions.AGENT_SPEED, given -> given.number(0, LabOptions.MAX_AGENT_SPEED));
        int seed = config.get("seed").or(1, given -> given.integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
        live = null;
        if (path.isEmpty()) {
            return NO_MESH;
        }
        LabLevel level = levels.level(Path.of(path));
        for (Preview.Problem problem : level.problems()) {
            Source place = problem.source();
            log.accept((place == null ? path : path + ":" + place.line() + ":" + place.column()) + ": "
                    + problem.message());
        }
        if (!level.isPlayable()) {
            return NO_MESH;
        }
        BakedLevel baked = bakedLevels.get(level.grid(), () -> BakedLevel.of(level));
        log.accept("loaded " + path);
        live = new RealTimeSimulation(new LabSimulation(baked, sight, speed, seed), timeScale);
        return baked.mesh();
    }

    private Object agentCommand(StrictJson order) {
        if (live == null) {
            throw new BadMessageException("no level is loaded");
        }
        LabSimulation simulation = live.now();
        String agent = order.get("agentId").text();
        if (!simulation.agents().contains(agent)) {
            throw order.get("agentId").expected("one of " + simulation.agents());
        }
        StrictJson command = order.get("cmd");
        LabObservation observation =
                switch (command.text()) {
                    case "DONOTHING" -> simulation.observe(agent);
                    case "INTERACT" ->
                        simulation.interact(agent, order.get("targetId").or("", StrictJson::text));
                    case "MOVETOWARD" -> {
                        simulation.moveToward(agent, point(order.get("arg").get("object1")));
                        yield simulation.observe(agent);
                    }
                    default -> throw command.expected("DONOTHING, INTERACT or MOVETOWARD");
                };
        // The original client treats an entity as visible only if it has the latest tick.
        return LabReplyWriter.observation(
                observation, simulation.visibleVertices(agent), ++tick, command.is("DONOTHING"));
    }

    private static Vec3 point(StrictJson json) {
        return new Vec3(coordinate(json.get("x")), coordinate(json.get("y")), coordinate(json.get("z")));
    }

    private static double coordinate(StrictJson json) {
        return json.or(0.0, given -> given.number(-MAX_COORDINATE, MAX_COORDINATE));
    }

    /** The game answers true even if it cannot save the picture. */
    private boolean screenshot(String path) {
        if (live == null) {
            log.accept("no screenshot: no level is loaded");
        } else if (!path.toLowerCase(Locale.ROOT).endsWith(".png")) {
            // Without this check, any client could overwrite any file.
            log.accept("no screenshot: " + JsonLines.quoted(path) + " does not end in .png");
        } else {
            LabSimulation simulation = live.now();
            try {
                Files.write(
                        Path.of(path),
                        simulation.screenshot(simulation.agents().get(0)).orElseThrow());
            } catch (IOException | InvalidPathException e) {
                log.accept("no screenshot: " + e);
            }
        }
        return true;
    }
}
