package dev.iv4xr.browser.page;

import dev.iv4xr.browser.network.Routes;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * What to load, and how.
 *
 * @param folder empty if the page is on a server of the user's
 * @param settings for the page's script
 */
public record PageSetup(String url, Optional<Path> folder, Routes routes, Map<String, Object> settings) {
    /** The setting that says whether a person plays the page. */
    public static final String LIVE = "live";

    boolean isLive() {
        return Boolean.TRUE.equals(settings.get(LIVE));
    }

    String origin() {
        return url.replaceFirst("^(\\w+://[^/?#]+).*", "$1");
    }
}
