package dev.iv4xr.labrecruits.protocol;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.ButtonState;
import dev.iv4xr.labrecruits.LabObject.ColliderBox;
import dev.iv4xr.labrecruits.LabObject.DoorState;
import dev.iv4xr.labrecruits.LabObject.ObjectState;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.LabObject.ScreenState;
import dev.iv4xr.labrecruits.LabObservation;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.util.Arrays;
import java.util.List;

final class LabReplyReader {
    private static final double MAX_COORDINATE = 1e7;
    /** No object of the game is more than a few cells wide. */
    private static final double MAX_OBJECT_SIZE = 100;
    /** In square cells. The largest possible level file has fewer. */
    private static final double MAX_MESH_AREA = 1e8;

    private LabReplyReader() {}

    static Mesh mesh(StrictJson json) {
        List<Vec3> vertices = json.get("vertices").list(LabReplyReader::point);
        StrictJson listed = json.get("indices");
        if (listed.size() % 3 != 0) {
            throw listed.expected("three numbers for each triangle");
        }
        int[] indices = new int[listed.size()];
        Arrays.setAll(indices, i -> listed.at(i).integer(0, vertices.size() - 1));
        Mesh mesh = new Mesh(vertices, indices, LabConstants.MESH_INSET);
        if (mesh.span(1) > MAX_MESH_AREA) {
            throw json.invalid("holds a mesh past the limit of 100 million square units");
        }
        return mesh;
    }

    static LabObservation observation(StrictJson json, String agent) {
        StrictJson self = json.get("agent");
        if (!self.get("id").is(agent) && !agent.equals(LabLevel.FALLBACK_AGENT)) {
            throw self.get("id").expected(JsonLines.quoted(agent));
        }
        return new LabObservation(
                agent,
                point(self.get("position")),
                integer(self.get("health")),
                integer(self.get("score")),
                self.get("mood").or("", StrictJson::text),
                json.get("meta").get("gameover").bool(),
                json.get("objects").list(LabReplyReader::object));
    }

    private static LabObject object(StrictJson json) {
        StrictJson transform = json.get("transform");
        List<ColliderBox> colliders = json.get("colliders")
                .optionalList(collider ->
                        new ColliderBox(point(collider.get("center")), vector(collider.get("size"), MAX_OBJECT_SIZE)));
        return new LabObject(
                json.get("name").text(),
                json.get("tag").text(),
                integer(json.get("id")),
                point(transform.get("position")),
                point(transform.get("rotation")).y(),
                colliders.isEmpty() ? null : colliders.get(0),
                state(json));
    }

    private static ObjectState state(StrictJson json) {
        if (json.get("tag").is("Door")) {
            return new DoorState(isActive(json));
        }
        if (json.get("tag").is("Switch")) {
            return new ButtonState(
                    isActive(json),
                    json.get("Interactable").get("timeSinceInteraction").number(),
                    json.get("Colorized").exists() ? colour(json.get("Colorized")) : null);
        }
        if (json.get("ColorScreen").exists()) {
            return new ScreenState(colour(json.get("ColorScreen")));
        }
        return json.get("FireHazard").exists() ? ObjectState.FIRE : ObjectState.PLAIN;
    }

    private static boolean isActive(StrictJson json) {
        return json.get("Toggleable").get("isActive").bool();
    }

    private static RgbColour colour(StrictJson json) {
        StrictJson code = json.get("colorCode");
        return new RgbColour(
                code.get("r").number(), code.get("g").number(), code.get("b").number());
    }

    private static int integer(StrictJson json) {
        return json.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private static Vec3 point(StrictJson json) {
        return vector(json, MAX_COORDINATE);
    }

    private static Vec3 vector(StrictJson json, double most) {
        return new Vec3(
                json.get("x").number(-most, most),
                json.get("y").number(-most, most),
                json.get("z").number(-most, most));
    }
}
