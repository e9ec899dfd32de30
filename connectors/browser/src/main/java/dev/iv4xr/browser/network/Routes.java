package dev.iv4xr.browser.network;

import dev.iv4xr.engine.connector.Address;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides what becomes of each request. The longest start of its URL that the spec lists wins. */
public final class Routes {
    private static final Pattern URL_START =
            Pattern.compile("(http|ws)(s?)://(\\[[\\p{XDigit}:]+]|[\\w.-]+)(?::(\\d{1,5}))?(/\\S*)?");

    private final SortedMap<String, Object> targets = new TreeMap<>(Comparator.reverseOrder());
    private final boolean served;

    /** What becomes of a request. */
    sealed interface Decision {}

    record Allow() implements Decision {}

    /** @param listed whether the spec asks for that */
    record Block(boolean listed) implements Decision {}

    /** @param file empty if the route's folder does not have it */
    record Answer(Optional<Path> file) implements Decision {}

    /**
     * @param given a path or a boolean for each start of a URL
     * @param served whether the runner serves the page, so that all else is blocked
     */
    public Routes(Map<?, ?> given, boolean served) {
        given.forEach((start, target) -> targets.put(normalised(start.toString()), target));
        this.served = served;
    }

    /** As a browser writes it. The slash keeps a host from matching one whose name only starts with it. */
    private static String normalised(String start) {
        Matcher url = URL_START.matcher(start);
        if (!url.matches()) {
            return start;
        }
        String port = url.group(4) == null || port(url) == usualPort(url) ? "" : ":" + url.group(4);
        return url.group(1) + url.group(2) + "://" + url.group(3).toLowerCase(Locale.ROOT) + port
                + Objects.requireNonNullElse(url.group(5), "/");
    }

    private static int port(Matcher url) {
        return url.group(4) == null ? usualPort(url) : Integer.parseInt(url.group(4));
    }

    private static int usualPort(Matcher url) {
        return url.group(2).isEmpty() ? 80 : 443;
    }

    public static boolean isUrl(String text) {
        return URL_START.matcher(text).matches();
    }

    /** Up to its query or its fragment. */
    public static String withoutQuery(String url) {
        return url.replaceFirst("[?#].*", "");
    }

    public List<String> problems() {
        List<String> problems = new ArrayList<>();
        targets.forEach((start, target) -> {
            if (!isUrl(start)) {
                problems.add(
                        "expected the start of a URL, such as https://cdn.example.com/lib/, but found '" + start + "'");
            } else if (target instanceof Path path && !Files.exists(path)) {
                problems.add("there is no file or folder " + path + " for " + start + "; to let it through, say true");
            } else if (start.startsWith("ws") && (target instanceof Path || (!served && target.equals(false)))) {
                problems.add("a route can only let a WebSocket through, and cannot answer or block " + start);
            }
        });
        return problems;
    }

    Decision decide(String url) {
        // In reverse order, a longer start comes before a shorter one of the same URL.
        for (Map.Entry<String, Object> route : targets.entrySet()) {
            if (!url.startsWith(route.getKey())) {
                continue;
            }
            if (route.getValue() instanceof Path path) {
                return new Answer(
                        Files.isDirectory(path)
                                ? StaticFiles.find(
                                        path, url.substring(route.getKey().length()))
                                : Optional.of(path));
            }
            return route.getValue().equals(true) ? new Allow() : new Block(true);
        }
        return !served || url.startsWith(FolderServer.ORIGIN + "/") ? new Allow() : new Block(false);
    }

    /** A WebSocket gets through to these too, whatever its path. */
    List<Address> allowedHosts() {
        return targets.entrySet().stream()
                .filter(route -> route.getValue().equals(true))
                .flatMap(route -> host(route.getKey()).stream())
                .distinct()
                .toList();
    }

    boolean blocksSocket(String url) {
        return served && host(url).filter(allowedHosts()::contains).isEmpty();
    }

    private static Optional<Address> host(String start) {
        Matcher url = URL_START.matcher(start);
        return url.matches()
                ? Optional.of(new Address(url.group(3).replaceAll("[\\[\\]]", ""), port(url)))
                : Optional.empty();
    }
}
