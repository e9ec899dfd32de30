package dev.iv4xr.socket.process;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A launched game. It is terminated however the runner ends, even by KILL. */
public final class GameProcess implements AutoCloseable {
    private final Address address;
    private final Duration grace;
    private final String marker = "IV4XR_GAME_" + UUID.randomUUID().toString().replace("-", "");
    private final ProcessTree tree = new ProcessTree(marker);
    private final Thread shutdownHook = new Thread(this::end, "end a game");
    private volatile @Nullable Process process;
    private volatile @Nullable ProcessOutput output;
    private @Nullable Process reaper;
    private boolean ended;

    /** The temporary folder of a game that is reached by pipes. */
    private final @Nullable Path scratch;

    private GameProcess(Address address, Duration grace, @Nullable Path scratch) {
        this.scratch = scratch;
        this.address = address;
        this.grace = grace;
    }

    /** @throws GameException if its port is taken, or its program cannot be run */
    public static GameProcess start(Launch launch, Address wanted, Consumer<String> log) {
        if (wanted.isFixed() && PortAllocator.isTaken(wanted)) {
            throw GameFaults.unavailable(
                    "the port of " + wanted + " is already taken, perhaps by a stale build of the game; end that"
                            + " program, or launch on a free port with ${port}");
        }
        return start(launch, wanted, null, log);
    }

    /**
     * Starts a game that is reached by its standard input and output. Its folder must be a temporary one, since that is deleted when it ends.
     *
     * @param log gets its standard error
     */
    public static GameProcess startPiped(Launch launch, Consumer<String> log) {
        return start(launch, Address.FREE, launch.folder(), log);
    }

    private static GameProcess start(Launch launch, Address wanted, @Nullable Path scratch, Consumer<String> log) {
        GameProcess game = null;
        try {
            game = new GameProcess(
                    wanted.isFixed() ? wanted : new Address(wanted.host(), PortAllocator.reserve()),
                    launch.grace(),
                    scratch);
            Runtime.getRuntime().addShutdownHook(game.shutdownHook);
            game.run(launch.on(game.address.port()), log);
            return game;
        } catch (IOException | IllegalStateException | InvalidPathException e) {
            if (game != null) {
                game.close();
            }
            throw new GameException(GameException.Fault.UNAVAILABLE, "cannot launch the game: " + e.getMessage(), e);
        }
    }

    private synchronized void run(Launch launch, Consumer<String> log) throws IOException {
        if (ended) {
            throw new IOException("the run is ending");
        }
        if (!Files.isDirectory(launch.folder())) {
            throw new IOException("there is no folder " + launch.folder());
        }
        List<String> command = new ArrayList<>(launch.command());
        if (Path.of(command.get(0)).getParent() != null) {
            // Operating systems differ in the folder against which they resolve a relative program.
            command.set(
                    0, launch.folder().resolve(command.get(0)).toAbsolutePath().toString());
        }
        Path file = Files.createTempFile("iv4xr-game", ".log");
        output = new ProcessOutput(file, log);
        reaper = OrphanReaper.start(marker, grace, scratch == null ? List.of(file) : List.of(file, scratch));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(launch.folder().toFile());
        if (scratch == null) {
            builder.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.appendTo(file.toFile()));
        } else {
            builder.redirectError(ProcessBuilder.Redirect.appendTo(file.toFile()));
        }
        builder.environment().put("IV4XR_PORT", Integer.toString(address.port()));
        builder.environment().putAll(launch.environment());
        builder.environment().put(marker, "1");
        Process started = builder.start();
        process = started;
        tree.add(started.toHandle());
        OrphanReaper.register(reaper, started);
    }

    public Address address() {
        return address;
    }

    public OutputStream standardInput() {
        return Objects.requireNonNull(process).getOutputStream();
    }

    public InputStream standardOutput() {
        return Objects.requireNonNull(process).getInputStream();
    }

    public void drainOutput() {
        Objects.requireNonNull(output).drain();
    }

    /** Remembers the current child processes, for systems on which an orphan cannot be found later. */
    public void recordChildren() {
        tree.members();
    }

    /** Empty while the game runs. A wrapper script may exit with 0 and leave the game running. */
    public OptionalInt exitCode() {
        Process root = Objects.requireNonNull(process);
        return root.isAlive() || (root.exitValue() == 0 && tree.isRunning())
                ? OptionalInt.empty()
                : OptionalInt.of(root.exitValue());
    }

    /** The exit code of the launched program itself, whatever it has left running. */
    public OptionalInt rootExitCode() {
        Process root = Objects.requireNonNull(process);
        return root.isAlive() ? OptionalInt.empty() : OptionalInt.of(root.exitValue());
    }

    /** Waits, for up to the grace period, for the game to exit by itself. */
    public void awaitExit() {
        tree.awaitExit(grace);
    }

    @Override
    public void close() {
        end();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException shuttingDown) {
            // The hook will run, and find the game already ended.
        }
    }

    private synchronized void end() {
        if (ended) {
            return;
        }
        ended = true;
        tree.terminate(grace);
        PortAllocator.release(address.port());
        if (reaper != null) {
            reaper.destroyForcibly().onExit().join();
        }
        try {
            if (output != null) {
                output.close();
            }
            if (scratch != null) {
                OrphanReaper.delete(scratch);
            }
            if (process != null) {
                process.getOutputStream().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
