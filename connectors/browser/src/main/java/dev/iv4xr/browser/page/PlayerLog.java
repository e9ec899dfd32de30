package dev.iv4xr.browser.page;

import dev.iv4xr.browser.chromium.DevTools;
import dev.iv4xr.socket.json.JsonLines;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a person has done to the page. It is kept here, since a click may end the document or the whole tab. */
final class PlayerLog {
    private static final String BINDING = "__iv4xrDid";

    private final List<Object> events = new ArrayList<>();

    void listen(DevTools devTools, DevTools.Target tab) {
        devTools.on("Runtime.bindingCalled", call -> {
            if (call.get("name").is(BINDING)) {
                add(JsonLines.parse(StandardCharsets.UTF_8.encode(
                                call.get("payload").text()))
                        .properties());
            }
        });
        devTools.browser().on("Target.detachedFromTarget", event -> {
            add(Map.of("did", "close"));
            // A call that is under way would never be answered.
            devTools.breakDown("the page has closed");
        });
        tab.post("Runtime.addBinding", "name", BINDING);
    }

    private synchronized void add(Object event) {
        events.add(event);
    }

    synchronized List<Object> take() {
        List<Object> taken = List.copyOf(events);
        events.clear();
        return taken;
    }
}
