package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the game's reports into the engine's observations. */
final class WorldMapping {
    private static final String CLONE = "(Clone)";
    private static final String AGENT_PREFIX = "Agent ";
    private static final Set<Role> FIXTURE = Set.of(Role.SOLID);
    private static final Set<Role> CHARACTER = Set.of(Role.SOLID, Role.MOBILE);
    private static final Set<Role> ENEMY = Set.of(Role.SOLID, Role.MOBILE, Role.HAZARD);
    private static final Vec3 AGENT_SIZE = new Vec3(2 * Rules.RADIUS, Rules.HEIGHT, 2 * Rules.RADIUS);

    private final Map<Integer, String> ids = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    Observation observation(Report report, double time) {
        List<Entity> entities = new ArrayList<>(report.things().size());
        for (Thing thing : report.things()) {
            entities.add(entity(thing));
        }
        Map<String, Object> properties =
                Map.of("health", (double) report.health(), "score", (double) report.score(), "mood", report.mood());
        Entity self = new Entity(
                report.agent(),
                "Player",
                report.position(),
                agentBounds(report.position()),
                CHARACTER,
                properties,
                List.of());
        return new Observation(
                time, self, report.health() > 0, Map.of("gameOver", report.gameOver()), entities, Set.of());
    }

    /** What the game calls the entity with this id. */
    String nameOf(String id) {
        return names.getOrDefault(id, id);
    }

    String idOf(Thing thing) {
        return ids.computeIfAbsent(thing.instance(), unused -> newId(thing));
    }

    /** Its name in the level; or, as the game lets names repeat, that with the place where it was first seen. */
    private String newId(Thing thing) {
        String name = thing.name();
        String id = thing.tag().equals("Player") && name.startsWith(AGENT_PREFIX)
                ? name.substring(AGENT_PREFIX.length())
                : name;
        if (name.endsWith(CLONE) || names.containsKey(id)) {
            Vec3 at = thing.position();
            id = id.replaceFirst("(Prefab\\d*)?\\(Clone\\)$", "") + "@" + Numbers.text(at.x()) + ","
                    + Numbers.text(at.y()) + "," + Numbers.text(at.z());
        }
        while (names.putIfAbsent(id, name) != null) {
            id += "+";
        }
        return id;
    }

    private Entity entity(Thing thing) {
        Thing.Extent collider = thing.collider();
        Box bounds = collider == null ? agentBounds(thing.position()) : Box.around(collider.centre(), collider.size());
        Thing.State state = thing.state();
        if (state instanceof Thing.Button button) {
            Thing.Colour colour = button.colour();
            return entity(
                    thing,
                    thing.tag(),
                    bounds,
                    Set.of(Role.USABLE),
                    colour == null
                            ? Map.of("isOn", button.on())
                            : Map.of("isOn", button.on(), "color", colour(colour)));
        }
        if (state instanceof Thing.Door door) {
            return entity(thing, thing.tag(), leafAtRest(thing, door), FIXTURE, Map.of("isOpen", door.open()));
        }
        if (state instanceof Thing.Screen screen) {
            return entity(thing, thing.tag(), bounds, FIXTURE, Map.of("color", colour(screen.colour())));
        }
        if (state instanceof Thing.Fire) {
            return entity(thing, "FireHazard", bounds, Set.of(Role.HAZARD), Map.of());
        }
        // A character's reported size turns with it, and shrinks to nothing along a diagonal.
        Vec3 side = Rules.turn(new Vec3(1, 0, 0), thing.yaw());
        double width = Math.abs(side.x()) + Math.abs(side.z());
        Box cube = Box.around(thing.position(), new Vec3(width, 1, width));
        return switch (thing.tag()) {
            case "Player" -> entity(thing, thing.tag(), bounds, CHARACTER, Map.of());
            // The last flag heals too, but it ends the game.
            case "Goal" ->
                entity(
                        thing,
                        thing.tag(),
                        bounds,
                        thing.name().equals("Finish") ? Set.of(Role.EXIT) : Set.of(Role.HEALING),
                        Map.of());
            case "Enemy" -> entity(thing, thing.tag(), cube, ENEMY, Map.of());
            case "NPC", "Untagged" -> entity(thing, "NPC", cube, CHARACTER, Map.of());
            default -> entity(thing, thing.tag(), bounds, Set.of(), Map.of());
        };
    }

    private Entity entity(Thing thing, String type, Box bounds, Set<Role> roles, Map<String, Object> properties) {
        return new Entity(idOf(thing), type, thing.position(), bounds, roles, properties, List.of());
    }

    /** A leaf seen in mid-swing would be remembered as blocking a door that has long since opened. */
    private static Box leafAtRest(Thing thing, Thing.Door door) {
        double swing = door.open() ? 1 : 0;
        double yaw = Math.rint(thing.yaw());
        return Box.around(
                Rules.leafCentre(thing.position(), yaw, swing), Rules.turn(Rules.LEAF_SIZE, Rules.leafYaw(yaw, swing)));
    }

    private static Box agentBounds(Vec3 feet) {
        return Box.around(feet.plus(0, Rules.HEIGHT / 2, 0), AGENT_SIZE);
    }

    private static Map<String, Object> colour(Thing.Colour colour) {
        return Map.of("r", colour.r(), "g", colour.g(), "b", colour.b());
    }
}
