package dev.iv4xr.godot;

import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.godot.cache.ProjectCache;
import dev.iv4xr.godot.cache.WorkingCopy;
import dev.iv4xr.socket.process.GameFaults;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gets a project imported, and launches the engine on a working copy of it. */
final class GodotLauncher {
    static final Duration GRACE = Duration.ofSeconds(3);
    private static final Duration IMPORT_TIMEOUT = Duration.ofMinutes(20);
    private static final Duration READY_TIMEOUT = Duration.ofMinutes(2);

    /** An import may have to wait for another run's, and be tried twice. */
    static final Duration LONGEST_START = IMPORT_TIMEOUT.multipliedBy(3);

    private static final List<String> WINDOWED = List.of(
            "--rendering-method", "gl_compatibility", "--audio-driver", "Dummy", "--windowed", "--disable-vsync");

    /** A person gets the project's own renderer and sound. The add-on keeps the pace, whatever the monitor's rate. */
    private static final List<String> FOR_PERSON = List.of("--windowed", "--disable-vsync");

    /** Whether the game gets a window. The option {@code headless} overrules all but the last. */
    enum Window {
        IF_POSSIBLE,
        NONE,
        FOR_PERSON
    }

    private final Map<String, String> environment;
    private volatile boolean hasDisplay;
    private final Map<Path, GodotBinary> binaries = new ConcurrentHashMap<>();

    GodotLauncher(Map<String, String> environment) {
        this.environment = environment;
        hasDisplay = Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                .anyMatch(name -> !environment.getOrDefault(name, "").isEmpty());
    }

    Game start(Site site, Window window) {
        GodotOptions options = new GodotOptions(site.options());
        options.problems().stream().findFirst().ifPresent(problem -> {
            throw GameFaults.unavailable(problem.message());
        });
        BooleanSupplier cancelled =
                () -> site.listener().isCancelled() || Thread.currentThread().isInterrupted();
        try {
            GodotProject project = GodotProject.read(options.project());
            GodotBinary binary = binary(options, project, cancelled);
            WorkingCopy copy = ProjectCache.of(environment)
                    .checkOut(
                            options.project(),
                            binary.version(),
                            (folder, home) -> importProject(binary, project, folder, home, cancelled),
                            cancelled);
            try {
                return launch(binary, copy, options, site, window);
            } catch (IOException | RuntimeException e) {
                copy.close();
                throw e;
            }
        } catch (IOException e) {
            throw new GameException(
                    GameException.Fault.UNAVAILABLE,
                    "cannot copy the project " + options.project() + " to the cache: " + e,
                    e);
        }
    }

    /** The first engine that can run the project. A machine may have Godot 3 under one name, and 4 under another. */
    private GodotBinary binary(GodotOptions options, GodotProject project, BooleanSupplier cancelled) {
        List<String> problems = new ArrayList<>();
        for (Path program : new GodotFinder(environment).candidates(options.binary())) {
            GodotBinary binary = binaries.computeIfAbsent(program, unused -> GodotBinary.ask(program, cancelled));
            Optional<String> problem = binary.problem(project);
            if (problem.isEmpty()) {
                return binary;
            }
            problems.add(problem.get());
        }
        throw GameFaults.unavailable(problems.get(0));
    }

    /** What the editor logs is no verdict on the game: it also loads unused scripts, and some before their assets. */
    private static void importProject(
            GodotBinary binary, GodotProject project, Path folder, Path home, BooleanSupplier cancelled) {
        List<String> words = new ArrayList<>(List.of(
                binary.program().toString(),
                "--headless",
                "--xr-mode",
                "off",
                "--path",
                folder.toString(),
                "--import"));
        if (project.usesCSharp()) {
            words.add("--build-solutions");
        }
        GodotCommand command = new GodotCommand(words, userFolders(home), folder);
        Supplier<GodotCommand.Result> run = () -> command.run("importing the project", IMPORT_TIMEOUT, cancelled);
        // A first import may crash where the next, with most assets in place, does not.
        if (run.get().exitCode() != 0) {
            GodotCommand.Result again = run.get();
            if (again.exitCode() != 0) {
                throw GameFaults.unavailable("Godot cannot import the project: " + again.describe());
            }
        }
    }

    private Game launch(GodotBinary binary, WorkingCopy copy, GodotOptions options, Site site, Window window)
            throws IOException {
        Map<String, String> variables = new HashMap<>(userFolders(copy.home()));
        boolean isForPerson = window == Window.FOR_PERSON;
        variables.put("IV4XR_GODOT", options.addonJson());
        variables.put("IV4XR_LIVE", isForPerson ? "1" : "");
        variables.putAll(BrowserStandIn.variables(copy.home().resolve("bin"), environment));
        List<String> common = List.of(
                binary.program().toString(),
                "--path",
                copy.project().toString(),
                "--fixed-fps",
                "60",
                "--xr-mode",
                "off",
                "--script",
                GodotAddon.unpack(copy.home().resolve("iv4xr")).toString());
        Function<List<String>, Launch> launch = flags -> new Launch(
                Stream.concat(common.stream(), flags.stream()).toList(),
                variables,
                copy.project(),
                READY_TIMEOUT,
                GRACE);
        boolean windowed = isForPerson || !options.headless().orElse(!hasDisplay || window == Window.NONE);
        GodotLog log = new GodotLog(site.listener(), copy, options.project());
        try {
            GodotGame game = GodotGame.start(
                    launch.apply(isForPerson ? FOR_PERSON : windowed ? WINDOWED : List.of("--headless")),
                    site.timeout(),
                    log,
                    copy);
            log.release();
            return game;
        } catch (GameException e) {
            if (isForPerson && log.lacksDisplay()) {
                throw GameFaults.unavailable(
                        "Godot cannot open a window on the display; check DISPLAY or WAYLAND_DISPLAY");
            }
            if (isForPerson || !windowed || options.headless().isPresent() || !log.lacksDisplay()) {
                log.release();
                throw e;
            }
            // DISPLAY is often set where nothing can be drawn, as over SSH.
            hasDisplay = false;
            site.listener().log("[iv4xr: Godot cannot draw on the display, so it runs headless, without screenshots]");
            return launch(binary, copy, options, site, window);
        }
    }

    /** The variables that move user:// and the editor's settings into a folder, on each system. */
    private static Map<String, String> userFolders(Path home) {
        Map<String, String> variables = new HashMap<>();
        Stream.of("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA")
                .forEach(name -> variables.put(name, home.toString()));
        // Elsewhere HOME must stay, since X11 finds its credentials there.
        if (System.getProperty("os.name").startsWith("Mac")) {
            variables.put("HOME", home.toString());
        }
        return variables;
    }
}
