package dev.iv4xr.spaceengineers.sight;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.wire.Block;
import dev.iv4xr.spaceengineers.wire.Pose;
import dev.iv4xr.spaceengineers.wire.Scene;
import dev.iv4xr.spaceengineers.wire.Structure;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The coordinates of a spec. They are tied to the large grid nearest to where the character begins, so that its cells
 * follow the axes however it lies in the world, and y is the one of its axes that is up to the character.
 */
public final class Frame {
    private static final List<Vec3> AXES = List.of(
            new Vec3(0, 0, -1),
            new Vec3(0, 1, 0),
            new Vec3(0, 0, 1),
            new Vec3(0, -1, 0),
            new Vec3(1, 0, 0),
            new Vec3(-1, 0, 0));

    private final String home;
    /** This frame, as the home grid sees it. */
    private final Pose anchor;

    private Pose pose;
    private Vec3 velocity = Vec3.ZERO;

    public Frame(Scene first) {
        Pose body = first.astronaut().pose();
        Vec3 below = body.outerPoint(new Vec3(0, -Structure.LARGE / 2, 0));
        Optional<Structure> nearest = first.structures().stream()
                .filter(structure -> structure.cellSize() == Structure.LARGE)
                .min(Comparator.comparingDouble(structure -> distance(structure, below)));
        home = nearest.map(Structure::key).orElse("");
        anchor = nearest.map(structure -> upright(structure.pose().localDirection(body.up())))
                .orElse(body);
        pose = anchor;
        follow(first);
    }

    private static double distance(Structure structure, Vec3 point) {
        return structure.blocks().stream()
                .mapToDouble(block -> block.first().distanceTo(point))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static Pose upright(Vec3 roughlyUp) {
        Vec3 up = Collections.max(AXES, Comparator.comparingDouble(roughlyUp::dot));
        Vec3 forward =
                AXES.stream().filter(axis -> axis.dot(up) == 0).findFirst().orElseThrow();
        return new Pose(up.times(-Structure.LARGE / 2), forward, up);
    }

    /** The home grid may be a ship. */
    void follow(Scene scene) {
        for (Structure structure : scene.structures()) {
            if (structure.key().equals(home)) {
                pose = structure.pose().outerPose(anchor);
                velocity = structure.velocity();
            }
        }
    }

    /** The key of the grid that it is tied to; empty if there was none in range. */
    String home() {
        return home;
    }

    /** Where it lies in the game's coordinates. */
    public Pose pose() {
        return pose;
    }

    /** How fast something moves through this frame, along the game's axes. */
    public Vec3 drift(Vec3 worldVelocity) {
        return worldVelocity.minus(velocity);
    }

    /** To the millimetre, so that noise in the game's numbers is no change. */
    Vec3 point(Vec3 world) {
        return pose.localPoint(world).rounded();
    }

    /** Exact for a grid that is aligned with this frame, and otherwise too large. */
    public Box box(Structure structure, Block block) {
        Vec3 first = structure.pose().localPoint(block.first());
        Vec3 last = structure.pose().localPoint(block.last());
        Vec3 sides = Box.around(Vec3.ZERO, last.minus(first))
                .size()
                .plus(structure.cellSize(), structure.cellSize(), structure.cellSize());
        Vec3 size = Stream.of(new Vec3(sides.x(), 0, 0), new Vec3(0, sides.y(), 0), new Vec3(0, 0, sides.z()))
                .map(side -> Box.around(
                                Vec3.ZERO,
                                point(pose.position().plus(structure.pose().outerDirection(side))))
                        .size())
                .reduce(Vec3.ZERO, Vec3::plus);
        return Box.around(point(block.first().plus(block.last()).times(0.5)), size);
    }
}
