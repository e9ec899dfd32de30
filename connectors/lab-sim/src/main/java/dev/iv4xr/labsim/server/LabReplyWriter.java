package dev.iv4xr.labsim.server;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.ButtonState;
import dev.iv4xr.labrecruits.LabObject.ColliderBox;
import dev.iv4xr.labrecruits.LabObject.DoorState;
import dev.iv4xr.labrecruits.LabObject.FireState;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.LabObject.ScreenState;
import dev.iv4xr.labrecruits.LabObservation;
import dev.iv4xr.socket.json.JsonLines;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds replies in the game's format, with its single-precision numbers. */
final class LabReplyWriter {
    private static final Object NO_MOTION = vector(Vec3.ZERO);
    private static final Object UNSCALED = vector(new Vec3(1, 1, 1));
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSSSxxx", Locale.ROOT);

    private LabReplyWriter() {}

    static Object mesh(Mesh mesh) {
        return JsonLines.object(
                "vertices", mesh.vertices().stream().map(LabReplyWriter::vector).toList(), "indices", mesh.indices());
    }

    static Object observation(LabObservation observation, int[] vertices, long tick, boolean didNothing) {
        String time = TIME.format(OffsetDateTime.now(ZoneId.systemDefault()));
        Object meta = JsonLines.object("tick", tick, "time", time, "gameover", observation.gameOver());
        Object agent = JsonLines.object(
                "id", observation.agent(),
                "position", vector(observation.position()),
                "velocity", NO_MOTION,
                "didNothing", didNothing,
                "health", observation.health(),
                "score", observation.score(),
                "mood", observation.mood());
        Object objects =
                observation.objects().stream().map(LabReplyWriter::labObject).toList();
        return JsonLines.object("meta", meta, "agent", agent, "objects", objects, "navMeshIndices", vertices);
    }

    private static Object labObject(LabObject object) {
        ColliderBox box = object.collider();
        Object transform = JsonLines.object(
                "position", vector(object.position()),
                "rotation", vector(new Vec3(0, object.yaw(), 0)),
                "scale", UNSCALED);
        Object colliders = box == null
                ? List.of()
                : List.of(JsonLines.object("center", vector(box.centre()), "size", vector(box.size())));
        Map<String, @Nullable Object> json = JsonLines.object(
                "name", object.name(), "tag", object.tag(), "id", -object.instance(), "transform", transform);
        json.put("lastTouched", "0001-01-01T00:00:00");
        json.put("colliders", colliders);
        if (object.state() instanceof ButtonState button) {
            json.put(
                    "Interactable",
                    JsonLines.object("interactable", true, "interactionCooldown", 0.5, "timeSinceInteraction", (float)
                            button.sinceUse()));
            json.put("Toggleable", Map.of("isActive", button.on()));
            if (button.colour() != null) {
                json.put("Colorized", colour(button.colour()));
            }
        } else if (object.state() instanceof DoorState door) {
            json.put("Toggleable", Map.of("isActive", door.open()));
        } else if (object.state() instanceof ScreenState screen) {
            json.put("ColorScreen", colour(screen.colour()));
        } else if (object.state() instanceof FireState) {
            json.put("FireHazard", Map.of());
        }
        return json;
    }

    private static Object colour(RgbColour colour) {
        return Map.of("colorCode", JsonLines.object("r", (float) colour.r(), "g", (float) colour.g(), "b", (float)
                colour.b()));
    }

    private static Object vector(Vec3 vector) {
        return JsonLines.object("x", (float) vector.x(), "y", (float) vector.y(), "z", (float) vector.z());
    }
}
