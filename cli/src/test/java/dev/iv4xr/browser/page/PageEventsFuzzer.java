package dev.iv4xr.browser.page;

import dev.iv4xr.browser.chromium.DevTools;
import dev.iv4xr.browser.chromium.DevToolsException;
import dev.iv4xr.browser.chromium.ScriptedBrowser;
import dev.iv4xr.browser.network.FolderServer;
import dev.iv4xr.browser.network.RequestMonitor;
import dev.iv4xr.browser.network.RequestRouter;
import dev.iv4xr.browser.network.Routes;
import dev.iv4xr.cli.fuzz.FuzzedParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Gives DevTools messages to the page's log, router and coverage. A line is an event, or a method, a space and the members of
 * its answer. That reaches the URLs of routes, and the scripts whose lines are counted.
 */
public final class PageEventsFuzzer {
    private static final Set<String> ANSWERED = Set.of("Profiler.takePreciseCoverage", "Debugger.getScriptSource");

    private final List<String> lines;
    private final ScriptedBrowser browser = new ScriptedBrowser(this::answer);

    private PageEventsFuzzer(byte[] input) {
        lines = FuzzedParser.text(input).lines().toList();
    }

    public static FuzzedParser in(Path folder) {
        Routes routes = new Routes(Map.of("https://cdn.test/", folder, "http://open.test", true), true);
        PageSetup setup = new PageSetup(FolderServer.ORIGIN + "/", Optional.of(folder), routes, Map.of());
        return input -> new PageEventsFuzzer(input).play(setup);
    }

    private void play(PageSetup setup) {
        DevTools devTools = browser.devTools;
        RequestRouter router = RequestRouter.install(devTools, setup.routes(), line -> {});
        new RequestMonitor(devTools, router, new PageLog(devTools, devTools.browser(), router, line -> {})::write);
        new PlayerLog().listen(devTools, devTools.browser());
        try {
            new ScriptCoverage(devTools, devTools.browser(), setup).collect();
        } catch (DevToolsException refused) {
            // That is how a call reports a well-formed error.
        }
    }

    private String answer(String method) {
        // Chromium tells of the scripts during this call.
        if (method.equals("Debugger.enable")) {
            lines.stream()
                    .filter(line -> line.startsWith("{") && !line.contains("\"id\""))
                    .forEach(browser::send);
        }
        return lines.stream()
                .filter(line -> line.startsWith(method + " ") && ANSWERED.contains(method))
                .map(line -> line.substring(method.length()))
                .findFirst()
                .orElse("\"result\":{\"result\":[]}");
    }
}
