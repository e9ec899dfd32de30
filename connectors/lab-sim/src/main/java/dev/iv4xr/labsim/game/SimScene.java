package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labsim.mesh.NpcPathFinder;
import dev.iv4xr.labsim.physics.Collider;
import dev.iv4xr.labsim.physics.CollisionWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The objects of a level, made and wired up. */
final class SimScene {
    private static final List<String> TABLES = List.of("TablePrefab", "TableFlowerPrefab", "TablePlantPrefab");

    final CollisionWorld collisions;
    final List<SimPlayer> players = new ArrayList<>();
    final List<SimDoor> doors = new ArrayList<>();
    final List<SimEnemy> enemies = new ArrayList<>();
    final List<NpcPatrol> patrols = new ArrayList<>();
    final List<SimColourScreen> screens = new ArrayList<>();
    final List<SimObject> staticObjects = new ArrayList<>();
    final List<SimObject> movingObjects = new ArrayList<>();
    final Map<String, SimButton> buttons = new HashMap<>();
    final Map<Collider, SimObject> triggers = new HashMap<>();

    private final BakedLevel baked;
    private final Random random;
    private final LongSupplier clock;
    private @Nullable NpcPathFinder paths;

    SimScene(BakedLevel baked, long seed, LongSupplier clock) {
        this.baked = baked;
        this.clock = clock;
        random = new Random(seed);
        LabLevel level = baked.level();
        collisions = new CollisionWorld(level.grid());
        List<Object> made = new ArrayList<>();
        level.objects().forEach(placement -> made.add(spawn(placement, made.size() + 1)));
        level.links()
                .forEach(link -> connect(
                        made.get(link.source()),
                        made.get(link.target()),
                        level.objects().get(link.target())));
        players.forEach(SimPlayer::settle);
    }

    /** Returns the part of the object that links go by. */
    private Object spawn(LevelObject placement, int instance) {
        return switch (placement.type()) {
            case FLOOR, WALL, RAMP, ORNAMENT, MARKER -> placement;
            case IDLE_HAZARD -> collider(placement, Collider.CollisionLayer.SOLID);
            case TABLE -> table(placement, instance);
            case CHAIR ->
                prop(
                        placement,
                        ObjectIdentity.of(placement, instance, "Decoration", "ChairPrefab"),
                        Collider.CollisionLayer.SOLID);
            case DESK ->
                prop(
                        placement,
                        ObjectIdentity.of(placement, instance, "Decoration", "DeskPrefab"),
                        Collider.CollisionLayer.SOLID);
            case BOOKCASE ->
                prop(
                        placement,
                        ObjectIdentity.of(
                                placement, instance, "Decoration", "BookcasePrefab" + (1 + random.nextInt(2))),
                        Collider.CollisionLayer.SOLID);
            case FIRE ->
                prop(
                        placement,
                        ObjectIdentity.of(placement, instance, "Dynamic", "FireHazard"),
                        Collider.CollisionLayer.CLEAR_TRIGGER);
            case FLAG ->
                prop(
                        placement,
                        ObjectIdentity.of(placement, instance, "Goal", "Goal"),
                        Collider.CollisionLayer.TRIGGER);
            case BUTTON, COLOUR_BUTTON -> button(placement, ObjectIdentity.of(placement, instance, "Switch", "Button"));
            case DOOR, OPEN_DOOR -> door(placement, ObjectIdentity.of(placement, instance, "Door", "Door"));
            case SCREEN ->
                addTo(
                        screens,
                        addStatic(new SimColourScreen(
                                ObjectIdentity.of(placement, instance, "ColorScreen", "ColorScreen"),
                                placement,
                                collider(placement, Collider.CollisionLayer.SOLID),
                                new LinkedHashSet<>())));
            case AGENT -> addTo(players, addTo(movingObjects, new SimPlayer(instance, placement, collisions, random)));
            case ENEMY ->
                addTo(enemies, new SimEnemy(body(placement, ObjectIdentity.of(placement, instance, "Enemy", "Enemy"))));
            case NPC ->
                addTo(patrols, new NpcPatrol(body(placement, ObjectIdentity.of(placement, instance, "NPC", "NPC"))));
            case OLD_NPC ->
                addTo(
                        patrols,
                        new NpcPatrol(body(placement, ObjectIdentity.of(placement, instance, "Untagged", "NPC"))));
        };
    }

    private static <T> T addTo(List<? super T> list, T item) {
        list.add(item);
        return item;
    }

    private <T extends SimObject> T addStatic(T simObject) {
        triggers.put(simObject.collider(), simObject);
        return addTo(staticObjects, simObject);
    }

    private Collider collider(LevelObject placement, Collider.CollisionLayer kind) {
        Collider collider =
                Collider.box(kind, placement.centre(), placement.type().size(), placement.yaw());
        collisions.add(collider, placement.bounds());
        return collider;
    }

    private StaticProp prop(LevelObject placement, ObjectIdentity identity, Collider.CollisionLayer kind) {
        Collider collider = collider(placement, kind);
        return addStatic(new StaticProp(
                placement.type(),
                collider,
                identity.snapshot(
                        placement,
                        collider,
                        placement.type() == LevelObjectType.FIRE
                                ? LabObject.ObjectState.FIRE
                                : LabObject.ObjectState.PLAIN)));
    }

    private StaticProp table(LevelObject placement, int instance) {
        return prop(
                placement,
                ObjectIdentity.of(placement, instance, "Decoration", TABLES.get(random.nextInt(TABLES.size()))),
                Collider.CollisionLayer.SOLID);
    }

    private SimButton button(LevelObject placement, ObjectIdentity identity) {
        SimButton button = addStatic(
                new SimButton(identity, placement, collider(placement, Collider.CollisionLayer.TRIGGER), clock));
        buttons.putIfAbsent(button.name(), button);
        return button;
    }

    private SimDoor door(LevelObject placement, ObjectIdentity identity) {
        SimDoor door = new SimDoor(identity, placement);
        collisions.add(door.collider(), Box.around(placement.position(), new Vec3(2, 2, 2)));
        return addTo(doors, addStatic(door));
    }

    private NpcBody body(LevelObject placement, ObjectIdentity identity) {
        NpcBody body = new NpcBody(identity, placement, this::paths);
        collisions.addCharacter(body.collider());
        return addTo(movingObjects, body);
    }

    private NpcPathFinder paths() {
        if (paths == null) {
            paths = new NpcPathFinder(baked.mesh());
        }
        return paths;
    }

    private static void connect(Object source, Object target, LevelObject targetPlacement) {
        if (source instanceof NpcPatrol patrol) {
            patrol.add(targetPlacement.position());
        } else if (source instanceof SimButton button && target instanceof SimDoor door) {
            button.onPress(door::toggle);
        } else if (source instanceof SimButton button && target instanceof SimColourScreen screen) {
            screen.buttons().add(button);
        } else if (source instanceof SimButton button && target instanceof SimEnemy enemy) {
            enemy.sleep();
            button.onPress(enemy::wake);
        }
    }
}
