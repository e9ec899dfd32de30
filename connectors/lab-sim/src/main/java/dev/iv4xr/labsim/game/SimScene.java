package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject.ObjectState;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labsim.mesh.NpcPathFinder;
import dev.iv4xr.labsim.physics.Collider;
import dev.iv4xr.labsim.physics.Collider.CollisionLayer;
import dev.iv4xr.labsim.physics.CollisionWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Creates the objects of a level, and connects those that are linked. */
final class SimScene {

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

    /** Creates an object, and returns the part of it that links refer to. */
    private Object spawn(LevelObject placement, int instance) {
        ObjectIdentity identity = ObjectIdentity.of(placement, instance, random);
        return switch (placement.type()) {
            case FLOOR, WALL, RAMP, ORNAMENT, MARKER -> placement;
            case IDLE_HAZARD -> collider(placement, CollisionLayer.SOLID);
            case TABLE, CHAIR, DESK, BOOKCASE -> prop(placement, identity, CollisionLayer.SOLID);
            case FIRE -> prop(placement, identity, CollisionLayer.CLEAR_TRIGGER);
            case FLAG -> prop(placement, identity, CollisionLayer.TRIGGER);
            case BUTTON, COLOUR_BUTTON -> button(placement, identity);
            case DOOR, OPEN_DOOR -> door(placement, identity);
            case SCREEN -> screen(placement, identity);
            case AGENT -> addTo(players, addTo(movingObjects, new SimPlayer(instance, placement, collisions, random)));
            case ENEMY -> addTo(enemies, new SimEnemy(body(placement, identity)));
            case NPC, OLD_NPC -> addTo(patrols, new NpcPatrol(body(placement, identity)));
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

    private Collider collider(LevelObject placement, CollisionLayer layer) {
        Collider collider =
                Collider.box(layer, placement.centre(), placement.type().size(), placement.yaw());
        collisions.add(collider, placement.bounds());
        return collider;
    }

    private StaticProp prop(LevelObject placement, ObjectIdentity identity, CollisionLayer layer) {
        Collider collider = collider(placement, layer);
        ObjectState state = placement.type() == LevelObjectType.FIRE ? ObjectState.FIRE : ObjectState.PLAIN;
        return addStatic(new StaticProp(placement.type(), collider, identity.snapshot(placement, collider, state)));
    }

    private SimColourScreen screen(LevelObject placement, ObjectIdentity identity) {
        Collider collider = collider(placement, CollisionLayer.SOLID);
        return addTo(screens, addStatic(new SimColourScreen(identity, placement, collider, new LinkedHashSet<>())));
    }

    private SimButton button(LevelObject placement, ObjectIdentity identity) {
        SimButton button =
                addStatic(new SimButton(identity, placement, collider(placement, CollisionLayer.TRIGGER), clock));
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
