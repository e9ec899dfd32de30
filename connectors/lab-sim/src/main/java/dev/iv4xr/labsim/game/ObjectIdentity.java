package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.ColliderBox;
import dev.iv4xr.labrecruits.LabObject.ObjectState;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labsim.physics.Collider;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** The name, tag and instance id under which the game reports an object. */
record ObjectIdentity(String name, String tag, int instance) {

    private static final List<String> TABLES = List.of("TablePrefab", "TableFlowerPrefab", "TablePlantPrefab");

    /** The game names an object that has no id after its prefab, which for some furniture it picks at random. */
    static ObjectIdentity of(LevelObject placement, int instance, Random random) {
        String prefab =
                switch (placement.type()) {
                    case TABLE -> TABLES.get(random.nextInt(TABLES.size()));
                    case BOOKCASE -> "BookcasePrefab" + (1 + random.nextInt(2));
                    case CHAIR -> "ChairPrefab";
                    case DESK -> "DeskPrefab";
                    case FIRE -> "FireHazard";
                    case BUTTON, COLOUR_BUTTON -> "Button";
                    case OLD_NPC -> "NPC";
                    default -> tag(placement.type());
                };
        String name = Objects.requireNonNullElse(placement.id(), prefab + "(Clone)");
        return new ObjectIdentity(name, tag(placement.type()), instance);
    }

    private static String tag(LevelObjectType type) {
        return switch (type) {
            case FIRE -> "Dynamic";
            case FLAG -> "Goal";
            case BUTTON, COLOUR_BUTTON -> "Switch";
            case DOOR, OPEN_DOOR -> "Door";
            case SCREEN -> "ColorScreen";
            case ENEMY -> "Enemy";
            case NPC -> "NPC";
            default -> type.isFurniture() ? "Decoration" : "Untagged";
        };
    }

    LabObject snapshot(Vec3 position, double yaw, Collider collider, ObjectState state) {
        return new LabObject(
                name, tag, instance, position, yaw, new ColliderBox(collider.centre(), collider.rotatedSize()), state);
    }

    LabObject snapshot(LevelObject placement, Collider collider, ObjectState state) {
        return snapshot(placement.position(), placement.yaw(), collider, state);
    }
}
