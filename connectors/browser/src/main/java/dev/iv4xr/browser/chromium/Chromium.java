package dev.iv4xr.browser.chromium;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.socket.process.GameFaults;
import dev.iv4xr.socket.process.GameProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A browser with a temporary profile. Neither outlasts the runner. */
public final class Chromium implements AutoCloseable {
    /** The browser takes DevTools messages on descriptors 3 and 4, which Java cannot pass to a process. */
    private static final List<String> SHELL = List.of("/bin/sh", "-c", "exec \"$@\" 3<&0 4>&1 </dev/null >&2", "sh");

    private static final List<String> HEADLESS = List.of(
            "--headless",
            "--use-angle=swiftshader",
            "--disable-gpu-compositing",
            "--disable-gpu-rasterization",
            "--disable-accelerated-2d-canvas",
            "--mute-audio");
    /** It has room for the page at the size that tests give it. */
    private static final List<String> WINDOWED = List.of("--window-size=1000,900");

    private static final List<String> FLAGS = List.of(
            "--remote-debugging-pipe",
            "--enable-unsafe-swiftshader",
            "--disable-gpu-watchdog",
            "--enable-precise-memory-info",
            "--autoplay-policy=no-user-gesture-required",
            "--hide-scrollbars",
            "--lang=en-US",
            "--no-first-run",
            "--no-default-browser-check",
            "--no-startup-window",
            "--password-store=basic",
            "--use-mock-keychain",
            "--disable-extensions",
            "--disable-component-extensions-with-background-pages",
            "--disable-default-apps",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-breakpad",
            "--disable-quic",
            "--disable-hang-monitor",
            "--disable-ipc-flooding-protection",
            "--disable-background-timer-throttling",
            "--disable-renderer-backgrounding",
            "--disable-back-forward-cache",
            "--disable-features=Translate,MediaRouter,OptimizationHints,WebRtcHideLocalIpsWithMdns,"
                    // These only cost time here, at the start or at each reset.
                    + "SpareRendererForSitePerProcess,RenderDocument,ProactivelySwapBrowsingInstance,PaintHolding,"
                    + "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI");

    private static final Duration GRACE = Duration.ofMillis(200);
    private static final int TAIL_LINES = 3;

    private final Deque<String> tail = new ArrayDeque<>();
    private final GameProcess process;
    private final DevTools devTools;

    private Chromium(Launch launch) {
        process = GameProcess.startPiped(launch, this::remember);
        devTools = DevTools.connect(process.standardOutput(), process.standardInput(), this::describeExit);
    }

    /** @throws GameException if it cannot be launched */
    public static Chromium launch(Path program, boolean hasWindow, List<String> moreFlags) {
        if (!Files.isExecutable(Path.of(SHELL.get(0)))) {
            throw GameFaults.unavailable("the browser connector needs /bin/sh; on Windows, use WSL");
        }
        Path home;
        boolean isRoot;
        try {
            home = Files.createTempDirectory("iv4xr-browser");
            // UnixSystem would say 0 for a container's user that has no name.
            isRoot = Files.getAttribute(home, "unix:uid").equals(0);
        } catch (IOException e) {
            throw new GameException(GameException.Fault.UNAVAILABLE, "cannot make a profile for the browser: " + e, e);
        }
        List<String> command = new ArrayList<>(SHELL);
        command.add(program.toString());
        command.addAll(hasWindow ? WINDOWED : HEADLESS);
        command.addAll(FLAGS);
        command.addAll(moreFlags);
        command.add("--user-data-dir=" + home.resolve("profile"));
        if (isRoot) {
            // It refuses to start as root otherwise.
            command.add("--no-sandbox");
        }
        // TMPDIR is relative, since it gets a socket, whose path must be short.
        Map<String, String> environment = Map.of(
                "XDG_CONFIG_HOME", home.toString(), "XDG_CACHE_HOME", home.toString(), "TMPDIR", ".", "TZ", "UTC");
        return new Chromium(new Launch(command, environment, home, Duration.ZERO, GRACE));
    }

    public DevTools devTools() {
        return devTools;
    }

    /** A healthy browser prints errors too, so its output is kept out of the log. */
    private void remember(String line) {
        synchronized (tail) {
            // After a fatal error comes only its stack trace.
            if (tail.isEmpty() || !tail.getLast().matches(".*(:FATAL:|No usable sandbox).*")) {
                tail.add(line);
            }
            if (tail.size() > TAIL_LINES) {
                tail.remove();
            }
        }
    }

    private String describeExit() {
        process.drainOutput();
        synchronized (tail) {
            return "the browser has ended" + (tail.isEmpty() ? "" : ", and last printed: " + String.join(" / ", tail));
        }
    }

    @Override
    public void close() {
        process.close();
    }
}
