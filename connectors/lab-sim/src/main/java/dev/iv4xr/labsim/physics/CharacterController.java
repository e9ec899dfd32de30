package dev.iv4xr.labsim.physics;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labsim.physics.Collider.CollisionLayer;
import java.util.ArrayList;
import java.util.List;

/** Moves an agent's capsule, which slides along obstacles, walks up steps and ramps, and falls. */
public final class CharacterController {
    /** Longer moves are split, so that the capsule cannot tunnel through thin colliders. */
    private static final double MAX_SUBSTEP = 0.1;

    private final CollisionWorld collisions;
    private final Collider collider;
    private final List<Collider> near = new ArrayList<>();
    private Vec3 feet;
    private boolean grounded;

    public CharacterController(CollisionWorld collisions, Vec3 feet) {
        this.collisions = collisions;
        this.feet = feet;
        collider = Collider.capsule(centre());
        collisions.addCharacter(collider);
    }

    public Vec3 feet() {
        return feet;
    }

    public Collider collider() {
        return collider;
    }

    private Vec3 centre() {
        return feet.plus(0, LabConstants.HEIGHT / 2, 0);
    }

    /** Makes one physics step. In the air, the speed is divided between falling and the heading. */
    public void step(Vec3 heading, double speed) {
        boolean steering = heading.x() != 0 || heading.z() != 0;
        double across = grounded ? speed : speed * Math.sqrt(0.5);
        double down = grounded ? speed / 100 : steering ? across : speed;
        int moves = (int) Math.ceil(speed / MAX_SUBSTEP);
        for (int i = 0; i < moves; i++) {
            move(heading.times(across / moves), down / moves);
        }
        collider.place(centre(), 0);
    }

    public void snapToGround() {
        move(Vec3.ZERO, 0.01);
        collider.place(centre(), 0);
    }

    private void move(Vec3 offset, double down) {
        Vec3 start = feet;
        feet = feet.plus(offset);
        collectNearby();
        if (!resolveOverlaps()) {
            // The capsule is wedged between two colliders, and pushing it further could force it through one.
            Vec3 wedged = feet;
            feet = start;
            if (!resolveOverlaps()) {
                feet = isClearOfGround(wedged) ? wedged : start;
            }
        }
        double support = Double.NEGATIVE_INFINITY;
        for (Collider other : near) {
            support = isSolid(other) ? Math.max(support, other.supportHeight(feet)) : support;
        }
        grounded = support >= feet.y() - down;
        feet = new Vec3(feet.x(), Math.max(support, feet.y() - down), feet.z());
    }

    private void collectNearby() {
        near.clear();
        double reach = LabConstants.RADIUS + MAX_SUBSTEP;
        for (Collider character : collisions.characters()) {
            if (!character.equals(collider) && character.centre().flatDistanceTo(feet) < 2) {
                near.add(character);
            }
        }
        for (int x = CollisionWorld.cell(feet.x() - reach); x <= CollisionWorld.cell(feet.x() + reach); x++) {
            for (int z = CollisionWorld.cell(feet.z() - reach); z <= CollisionWorld.cell(feet.z() + reach); z++) {
                for (Collider other : collisions.column(x, z)) {
                    near.add(other);
                }
            }
        }
    }

    /** Pushes the capsule out of whatever it overlaps, and returns whether that worked. */
    private boolean resolveOverlaps() {
        for (int round = 0; round < 8; round++) {
            double deepest = 0;
            for (Collider other : near) {
                Vec3 separation = isSolid(other) ? other.separation(feet) : null;
                if (separation != null) {
                    double depth = separation.length();
                    deepest = Math.max(deepest, depth);
                    feet = feet.plus(separation.times(Math.min(1, MAX_SUBSTEP / depth)));
                }
            }
            if (deepest < 0.005) {
                return true;
            }
        }
        return false;
    }

    /** A swinging door may push the capsule, but must not push its centre into a wall. */
    private boolean isClearOfGround(Vec3 place) {
        Vec3 up = new Vec3(0, LabConstants.HEIGHT / 2, 0);
        return near.stream()
                .noneMatch(other -> other.layer == CollisionLayer.SOLID
                        && other.distanceTo(place.plus(up)) < LabConstants.RADIUS / 2);
    }

    private static boolean isSolid(Collider other) {
        return other.layer == CollisionLayer.SOLID || other.layer == CollisionLayer.CHARACTER;
    }

    /** Returns the triggers that the capsule overlaps after a step. */
    public List<Collider> triggers() {
        List<Collider> touched = new ArrayList<>(0);
        for (Collider other : near) {
            if (!isSolid(other) && other.touches(feet) && !touched.contains(other)) {
                touched.add(other);
            }
        }
        return touched;
    }
}
