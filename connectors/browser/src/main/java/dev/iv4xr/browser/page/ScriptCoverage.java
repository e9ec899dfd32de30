package dev.iv4xr.browser.page;

import dev.iv4xr.browser.chromium.DevTools;
import dev.iv4xr.browser.network.Routes;
import dev.iv4xr.browser.network.StaticFiles;
import dev.iv4xr.socket.json.StrictJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Gathers V8's block coverage of the page's own scripts over all loads, and writes it as LCOV. */
final class ScriptCoverage {
    private static final Pattern LIBRARY = Pattern.compile("/(node_modules|vendor|third[-_]party)/|\\.min\\.js$");

    private final DevTools.Target page;
    private final PageSetup setup;
    private final String origin;

    /** @param startLine where it starts in its file, which is not 0 for one inside a page */
    private record Script(String url, int startLine) {}

    private final Map<String, Script> scripts = new ConcurrentHashMap<>();

    private final SortedMap<String, SortedMap<Integer, Boolean>> files = new TreeMap<>();

    ScriptCoverage(DevTools devTools, DevTools.Target page, PageSetup setup) {
        this.page = page;
        this.setup = setup;
        origin = setup.origin() + "/";
        devTools.on("Debugger.scriptParsed", script -> {
            String url = script.get("url").text();
            if (isOwn(url)) {
                scripts.put(script.get("scriptId").text(), new Script(url, (int)
                        script.get("startLine").number()));
            }
        });
        page.call("Profiler.enable");
        page.call("Profiler.startPreciseCoverage", "callCount", true, "detailed", true);
    }

    private boolean isOwn(String url) {
        return url.startsWith(origin)
                && !LIBRARY.matcher(Routes.withoutQuery(url)).find();
    }

    /** Adds what the current document has run. */
    void collect() {
        scripts.clear();
        page.call("Debugger.enable");
        for (StrictJson script :
                page.call("Profiler.takePreciseCoverage").get("result").list(Function.identity())) {
            String id = script.get("scriptId").text();
            Script own = scripts.get(id);
            if (own != null) {
                String source = page.call("Debugger.getScriptSource", "scriptId", id)
                        .get("scriptSource")
                        .text();
                BitSet run = charactersRun(script, source.length());
                SortedMap<Integer, Boolean> lines = files.computeIfAbsent(fileName(own.url), unused -> new TreeMap<>());
                CodeLines.starts(source)
                        .forEach((line, offset) ->
                                lines.merge(own.startLine + line, run.get(offset), Boolean::logicalOr));
            }
        }
        page.call("Debugger.disable");
    }

    /** V8 lists each range after those that hold it. */
    private static BitSet charactersRun(StrictJson script, int length) {
        BitSet run = new BitSet();
        for (StrictJson function : script.get("functions").list(Function.identity())) {
            for (StrictJson range : function.get("ranges").list(Function.identity())) {
                int start = range.get("startOffset").integer(0, Integer.MAX_VALUE);
                int end = range.get("endOffset").integer(start, Integer.MAX_VALUE);
                run.set(
                        Math.min(start, length),
                        Math.min(end, length),
                        range.get("count").number() > 0);
            }
        }
        return run;
    }

    private String fileName(String url) {
        String path = Routes.withoutQuery(url.substring(origin.length()));
        return setup.folder()
                .flatMap(folder -> StaticFiles.find(folder, path))
                .map(Path::toString)
                .orElse(origin + path);
    }

    void write(Path target) throws IOException {
        StringBuilder lcov = new StringBuilder();
        files.forEach((file, lines) -> {
            lcov.append("SF:").append(file).append('\n');
            lines.forEach((line, run) -> lcov.append("DA:").append(line).append(run ? ",1\n" : ",0\n"));
            lcov.append("end_of_record\n");
        });
        Files.createDirectories(Objects.requireNonNull(target.toAbsolutePath().getParent()));
        Files.write(target, lcov.toString().getBytes(StandardCharsets.UTF_8));
    }
}
