package dev.iv4xr.browser;

import static dev.iv4xr.socket.bridge.TextOptions.choiceProblem;
import static dev.iv4xr.socket.bridge.TextOptions.problem;
import static dev.iv4xr.socket.bridge.TextOptions.text;

import dev.iv4xr.browser.network.FolderServer;
import dev.iv4xr.browser.network.Routes;
import dev.iv4xr.browser.network.StaticFiles;
import dev.iv4xr.browser.page.PageSetup;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.socket.bridge.TextOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a spec gives under {@code sut.with}. */
record BrowserOptions(Arguments arguments) {
    private static final List<Parameter> OF_BRIDGE = List.of(
            text(
                    "xr",
                    "False to play on the screen, or true to play in XR. By default, it is true if the page asks for immersive VR as it loads."),
            text("headset", "The headset that is emulated: quest-2, quest-3 or quest-pro. The default is quest-2."),
            text("controls", "The keys and gamepad controls that agents may use, in place of the usual ones."),
            text(
                    "agent",
                    "The player in a game on the screen: an entity's id, or JavaScript for an object with x and y."),
            new Parameter(
                    "read",
                    Parameter.Type.TEXT_MAP,
                    Map.of(),
                    "JavaScript for values of `world`, by name. The names alive, phase and scene set those."),
            new Parameter(
                    "entities",
                    Parameter.Type.TEXT_MAP,
                    Map.of(),
                    "JavaScript for more entities, by type. Each gives an object with x and y, or a list of them."),
            text("ignore", "The ids or types of entities to leave out."),
            text("usable", "The ids or types of more entities that can be used."),
            text("hazard", "The ids or types of entities that do harm."),
            text("exit", "The ids or types of entities that end the game or leave the scene."),
            text("space", "3d, top-down or side, if the wrong one is found."));

    static final List<Parameter> ALL = Stream.concat(
                    Stream.of(
                            new Parameter("serve", Parameter.Type.PATH, Path.of("."), "The folder to serve."),
                            text("page", "The page in that folder, perhaps with a query. The default is index.html."),
                            text("url", "A page on a server of your own, to open in place of a folder."),
                            new Parameter(
                                    "routes",
                                    Parameter.Type.PATH_MAP,
                                    Map.of(),
                                    "For each start of a URL: a file or folder that answers, true to let it through, or false to block it."),
                            new Parameter(
                                    "binary",
                                    Parameter.Type.PROGRAM,
                                    "",
                                    "The browser, if it is not in CHROME_BIN or on the PATH.")),
                    OF_BRIDGE.stream())
            .toList();

    /** Empty if the page is on a server of the user's. */
    Optional<Path> folder() {
        return given("url").isPresent() ? Optional.empty() : Optional.of(arguments.get("serve", Path.class));
    }

    String url() {
        return given("url").orElseGet(() -> FolderServer.ORIGIN + "/" + page());
    }

    private String page() {
        return given("page").orElse("index.html").replaceFirst("^\\.?/", "");
    }

    Routes routes() {
        return new Routes(arguments.get("routes", Map.class), folder().isPresent());
    }

    Optional<String> binary() {
        return given("binary");
    }

    /** Those that were given for the page's script. */
    Map<String, Object> bridgeSettings(boolean isLive) {
        Map<String, Object> settings = new LinkedHashMap<>();
        OF_BRIDGE.forEach(option -> settings.put(option.name(), arguments.get(option.name(), Object.class)));
        settings.put("xr", xr());
        settings.put("served", folder().isPresent());
        settings.put(PageSetup.LIVE, isLive);
        return settings;
    }

    /** YAML also has True and TRUE. */
    private String xr() {
        return given("xr").orElse("").toLowerCase(Locale.ROOT);
    }

    private Optional<String> given(String name) {
        return TextOptions.given(arguments, name);
    }

    List<Preview.Problem> problems() {
        return Stream.of(
                        folder().isPresent() ? pageProblem(folder().get()).stream() : urlProblem().stream(),
                        routes().problems().stream().flatMap(message -> problem("routes", message).stream()),
                        choiceProblem("xr", xr(), "true", "false").stream(),
                        choiceProblem("headset", given("headset").orElse(""), "quest-2", "quest-3", "quest-pro")
                                .stream(),
                        choiceProblem("space", given("space").orElse(""), "3d", "top-down", "side").stream())
                .flatMap(Function.identity())
                .toList();
    }

    private Optional<Preview.Problem> pageProblem(Path folder) {
        if (!Files.isDirectory(folder)) {
            return problem("serve", "there is no folder " + folder);
        }
        if (Routes.isUrl(page())) {
            return problem("page", "'page' names a file in the folder; give a whole address as 'url'");
        }
        return StaticFiles.find(folder, page()).isPresent()
                ? Optional.empty()
                : problem(
                        "page",
                        "there is no " + Routes.withoutQuery(page()) + " in " + folder
                                + "; give the folder as 'serve' and the file as 'page', under 'with'");
    }

    private Optional<Preview.Problem> urlProblem() {
        if (given("page").isPresent()) {
            return problem("page", "'page' goes with 'serve'; with 'url', make it part of that");
        }
        return url().matches("https?://[^/\\s]+.*")
                ? Optional.empty()
                : problem("url", "expected an address that starts with http:// or https://, but found '" + url() + "'");
    }
}
