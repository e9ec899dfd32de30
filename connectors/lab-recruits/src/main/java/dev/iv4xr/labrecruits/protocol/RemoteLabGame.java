package dev.iv4xr.labrecruits.protocol;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabGame;
import dev.iv4xr.labrecruits.LabObservation;
import dev.iv4xr.labrecruits.LabOptions;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import dev.iv4xr.socket.process.GameFaults;
import dev.iv4xr.socket.transport.RequestChannel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A level that runs in another process, on the wall clock. */
final class RemoteLabGame implements LabGame {
    private static final String SILENCE = "; Lab Recruits answers errors with silence, so look at its log";
    private static final long PICTURE_POLL_NANOS = 50_000_000;
    private static final int PICTURE_POLLS = 20;
    /** The length, type and checksum of the chunk that ends every PNG. */
    private static final byte[] PNG_END = HexFormat.of().parseHex("0000000049454e44ae426082");

    private final RequestChannel channel;
    private final double timeScale;
    private final Mesh mesh;
    private final long loadedAt;

    /** @param path the level file's path on the game's machine */
    RemoteLabGame(RequestChannel channel, LabOptions options, String path, double timeScale, long seed) {
        this.channel = channel;
        this.timeScale = timeScale;
        Object config = JsonLines.object(
                "seed",
                seed & Integer.MAX_VALUE,
                "level_path",
                path,
                "level_name",
                String.valueOf(options.level().getFileName()).replaceFirst("\\.csv$", ""),
                "agent_speed",
                options.agentSpeed(),
                "view_distance",
                options.viewDistance(),
                "light_intensity",
                0.6);
        mesh = channel.call(request("INIT", "INIT", config), LabReplyReader::mesh);
        if (mesh.triangles() == 0) {
            throw GameFaults.unavailable(
                    "the game did not load " + path + "; if it has other files than the runner, give 'game-path'");
        }
        loadedAt = System.nanoTime();
    }

    Mesh mesh() {
        return mesh;
    }

    private static RequestChannel.Request request(String name, String command, Object argument) {
        return new RequestChannel.Request(
                name, JsonLines.line(JsonLines.object("cmd", command, "arg", argument)), SILENCE);
    }

    private LabObservation command(String command, String agent, String target, @Nullable Object argument) {
        return channel.call(
                request(
                        command + (target.equals(agent) ? "" : " " + target) + " for '" + agent + "'",
                        "AGENTCOMMAND",
                        JsonLines.object("cmd", command, "agentId", agent, "targetId", target, "arg", argument)),
                reply -> LabReplyReader.observation(reply, agent));
    }

    @Override
    public LabObservation observe(String agent) {
        return command("DONOTHING", agent, agent, null);
    }

    @Override
    public void moveToward(String agent, Vec3 target) {
        Object point = JsonLines.object("x", (float) target.x(), "y", (float) target.y(), "z", (float) target.z());
        command("MOVETOWARD", agent, agent, JsonLines.object("object1", point, "object2", false));
    }

    @Override
    public LabObservation interact(String agent, String target) {
        return command("INTERACT", agent, target, null);
    }

    @Override
    public void advance(Duration cycle) {
        channel.pause(Math.round(cycle.toNanos() / timeScale));
        // Replies have no id, so a surplus one can be detected only while no request is pending.
        channel.drainIncoming();
    }

    @Override
    public double time() {
        return (System.nanoTime() - loadedAt) / 1e9 * timeScale;
    }

    /** The game writes the picture to a file some frames later, so this works only for a game on this machine. */
    @Override
    public Optional<byte[]> screenshot(String agent) {
        if (!channel.address().normalised().host().equals(Address.FREE.host())) {
            return Optional.empty();
        }
        try {
            Path folder = Files.createTempDirectory("iv4xr-screenshot");
            try {
                return screenshot(folder.resolve("screenshot.png"));
            } finally {
                FileUtils.deleteQuietly(folder.toFile());
            }
        } catch (IOException e) {
            throw new GameException(GameException.Fault.UNAVAILABLE, "cannot read the screenshot: " + e, e);
        }
    }

    private Optional<byte[]> screenshot(Path file) throws IOException {
        channel.call(request("MAKE_SCREENSHOT", "MAKE_SCREENSHOT", file.toString()), StrictJson::bool);
        for (int i = 0; i < PICTURE_POLLS; i++) {
            byte[] png = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
            if (Arrays.equals(png, Math.max(0, png.length - PNG_END.length), png.length, PNG_END, 0, PNG_END.length)) {
                return Optional.of(png);
            }
            channel.pause(PICTURE_POLL_NANOS);
        }
        return Optional.empty();
    }
}
