package dev.iv4xr.reports.results;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;

/** A failure as results.json has it. */
public final class FailureJson {

    private FailureJson() {}

    public static ObjectNode of(Failure failure) {
        ObjectNode json = Json.object("kind", failure.kind().label(), "message", failure.message());
        if (failure.source() != null) {
            addPlace(failure.source(), json).put("excerpt", SourceExcerpt.of(failure.source(), ""));
        }
        json.set("goals", Json.tree(failure.goals()));
        json.set("values", Json.tree(failure.values()));
        if (!failure.log().isEmpty()) {
            json.set("log", Json.tree(failure.log()));
        }
        Vec3 position = failure.position();
        Space space = failure.space();
        if (position != null) {
            json.put("cycle", failure.cycle());
        }
        if (position != null && space != null) {
            ArrayNode coordinates = json.putArray("position");
            space.toEditor(position).forEach(coordinates::add);
        }
        return json;
    }

    public static ObjectNode addPlace(Source source, ObjectNode json) {
        return json.put("file", SourceExcerpt.file(source.file())).put("line", source.line());
    }
}
