package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject.ButtonState;
import dev.iv4xr.labrecruits.LabObject.ColliderBox;
import dev.iv4xr.labrecruits.LabObject.DoorState;
import dev.iv4xr.labrecruits.LabObject.FireState;
import dev.iv4xr.labrecruits.LabObject.ObjectState;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.LabObject.ScreenState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Converts the game's observations to the engine's, and gives each object a unique id. */
final class ObservationMapper {
    private static final String CLONE = "(Clone)";
    private static final String AGENT_PREFIX = "Agent ";
    private static final Set<Role> FIXTURE = Set.of(Role.SOLID);
    private static final Set<Role> CHARACTER = Set.of(Role.SOLID, Role.MOBILE);
    private static final Set<Role> ENEMY = Set.of(Role.SOLID, Role.MOBILE, Role.HAZARD);
    private static final Vec3 AGENT_SIZE =
            new Vec3(2 * LabConstants.RADIUS, LabConstants.HEIGHT, 2 * LabConstants.RADIUS);

    private final Map<Integer, String> ids = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    Observation toObservation(LabObservation observation, double time) {
        List<Entity> entities = new ArrayList<>(observation.objects().size());
        for (LabObject object : observation.objects()) {
            entities.add(entity(object));
        }
        Map<String, Object> properties = Map.of(
                "health", (double) observation.health(),
                "score", (double) observation.score(),
                "mood", observation.mood());
        Entity self = new Entity(
                observation.agent(),
                "Player",
                observation.position(),
                agentBounds(observation.position()),
                CHARACTER,
                properties,
                List.of());
        return new Observation(
                time, self, observation.health() > 0, Map.of("gameOver", observation.gameOver()), entities, Set.of());
    }

    /** Returns the game's name for the entity with this id. */
    String nameOf(String id) {
        return names.getOrDefault(id, id);
    }

    String idOf(LabObject object) {
        return ids.computeIfAbsent(object.instance(), unused -> newId(object));
    }

    /** The id is the object's name. Names may repeat, and then the position where it was first seen is added. */
    private String newId(LabObject object) {
        String name = object.name();
        String id = object.tag().equals("Player") && name.startsWith(AGENT_PREFIX)
                ? name.substring(AGENT_PREFIX.length())
                : name;
        if (name.endsWith(CLONE) || names.containsKey(id)) {
            Vec3 at = object.position();
            id = id.replaceFirst("(Prefab\\d*)?\\(Clone\\)$", "") + "@" + Numbers.text(at.x()) + ","
                    + Numbers.text(at.y()) + "," + Numbers.text(at.z());
        }
        while (names.putIfAbsent(id, name) != null) {
            id += "+";
        }
        return id;
    }

    private Entity entity(LabObject object) {
        ColliderBox collider = object.collider();
        Box bounds = collider == null ? agentBounds(object.position()) : Box.around(collider.centre(), collider.size());
        ObjectState state = object.state();
        if (state instanceof ButtonState button) {
            RgbColour colour = button.colour();
            return entity(
                    object,
                    object.tag(),
                    bounds,
                    Set.of(Role.USABLE),
                    colour == null
                            ? Map.of("isOn", button.on())
                            : Map.of("isOn", button.on(), "color", colour(colour)));
        }
        if (state instanceof DoorState door) {
            return entity(object, object.tag(), leafAtRest(object, door), FIXTURE, Map.of("isOpen", door.open()));
        }
        if (state instanceof ScreenState screen) {
            return entity(object, object.tag(), bounds, FIXTURE, Map.of("color", colour(screen.colour())));
        }
        if (state instanceof FireState) {
            return entity(object, "FireHazard", bounds, Set.of(Role.HAZARD), Map.of());
        }
        // The game rotates a character's size, which gives zero width on a diagonal, so the box is computed here.
        Vec3 side = LabConstants.rotateY(new Vec3(1, 0, 0), object.yaw());
        double width = Math.abs(side.x()) + Math.abs(side.z());
        Box cube = Box.around(object.position(), new Vec3(width, 1, width));
        return switch (object.tag()) {
            case "Player" -> entity(object, object.tag(), bounds, CHARACTER, Map.of());
            // The last flag heals too, but it ends the game.
            case "Goal" ->
                entity(
                        object,
                        object.tag(),
                        bounds,
                        object.name().equals("Finish") ? Set.of(Role.EXIT) : Set.of(Role.HEALING),
                        Map.of());
            case "Enemy" -> entity(object, object.tag(), cube, ENEMY, Map.of());
            case "NPC", "Untagged" -> entity(object, "NPC", cube, CHARACTER, Map.of());
            default -> entity(object, object.tag(), bounds, Set.of(), Map.of());
        };
    }

    private Entity entity(LabObject object, String type, Box bounds, Set<Role> roles, Map<String, Object> properties) {
        return new Entity(idOf(object), type, object.position(), bounds, roles, properties, List.of());
    }

    /** Uses the door's end position. Bounds taken in mid-swing would be remembered as blocking an open door. */
    private static Box leafAtRest(LabObject object, DoorState door) {
        double swing = door.open() ? 1 : 0;
        double yaw = Math.rint(object.yaw());
        return Box.around(
                LabConstants.leafCentre(object.position(), yaw, swing),
                LabConstants.rotateY(LabConstants.LEAF_SIZE, LabConstants.leafYaw(yaw, swing)));
    }

    private static Box agentBounds(Vec3 feet) {
        return Box.around(feet.plus(0, LabConstants.HEIGHT / 2, 0), AGENT_SIZE);
    }

    private static Map<String, Object> colour(RgbColour colour) {
        return Map.of("r", colour.r(), "g", colour.g(), "b", colour.b());
    }
}
