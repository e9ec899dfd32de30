package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.protocol.CubeBlock;
import dev.iv4xr.spaceengineers.protocol.CubeGrid;
import dev.iv4xr.spaceengineers.protocol.SpacePose;
import dev.iv4xr.spaceengineers.protocol.SpaceSnapshot;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The coordinate system of a spec. It is attached to the large grid nearest to the character's start, so that cells
 * align with the axes. y is the grid's axis that is closest to the character's up.
 */
public final class ReferenceFrame {
    private static final List<Vec3> AXES = List.of(
            new Vec3(0, 0, -1),
            new Vec3(0, 1, 0),
            new Vec3(0, 0, 1),
            new Vec3(0, -1, 0),
            new Vec3(1, 0, 0),
            new Vec3(-1, 0, 0));

    private final String home;
    /** This frame's pose relative to the home grid. */
    private final SpacePose anchor;

    private SpacePose pose;
    private Vec3 velocity = Vec3.ZERO;

    ReferenceFrame(SpaceSnapshot first) {
        SpacePose body = first.character().pose();
        Vec3 below = body.outerPoint(new Vec3(0, -CubeGrid.LARGE / 2, 0));
        Optional<CubeGrid> nearest = first.grids().stream()
                .filter(grid -> grid.cellSize() == CubeGrid.LARGE)
                .min(Comparator.comparingDouble(grid -> distance(grid, below)));
        home = nearest.map(CubeGrid::key).orElse("");
        anchor = nearest.map(grid -> upright(grid.pose().localDirection(body.up())))
                .orElse(body);
        pose = anchor;
        follow(first);
    }

    private static double distance(CubeGrid grid, Vec3 point) {
        return grid.blocks().stream()
                .mapToDouble(block -> block.minCell().distanceTo(point))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static SpacePose upright(Vec3 roughlyUp) {
        Vec3 up = Collections.max(AXES, Comparator.comparingDouble(roughlyUp::dot));
        Vec3 forward =
                AXES.stream().filter(axis -> axis.dot(up) == 0).findFirst().orElseThrow();
        return new SpacePose(up.times(-CubeGrid.LARGE / 2), forward, up);
    }

    /** Moves this frame with the home grid, which may be a ship in flight. */
    void follow(SpaceSnapshot snapshot) {
        for (CubeGrid grid : snapshot.grids()) {
            if (grid.key().equals(home)) {
                pose = grid.pose().outerPose(anchor);
                velocity = grid.velocity();
            }
        }
    }

    /** Returns the key of the grid that this frame is attached to, or an empty string if none was in range. */
    String home() {
        return home;
    }

    /** Returns this frame's pose in world coordinates. */
    public SpacePose pose() {
        return pose;
    }

    /** The result is still along the world's axes. */
    public Vec3 relativeVelocity(Vec3 worldVelocity) {
        return worldVelocity.minus(velocity);
    }

    /** Rounds to the millimetre, so that floating-point noise does not count as a change. */
    Vec3 point(Vec3 world) {
        return pose.localPoint(world).rounded();
    }

    /** The box is exact for a grid that is aligned with this frame, and otherwise too large. */
    public Box box(CubeGrid grid, CubeBlock block) {
        Vec3 first = grid.pose().localPoint(block.minCell());
        Vec3 last = grid.pose().localPoint(block.maxCell());
        Vec3 sides =
                Box.around(Vec3.ZERO, last.minus(first)).size().plus(grid.cellSize(), grid.cellSize(), grid.cellSize());
        Vec3 size = Stream.of(new Vec3(sides.x(), 0, 0), new Vec3(0, sides.y(), 0), new Vec3(0, 0, sides.z()))
                .map(side -> Box.around(
                                Vec3.ZERO,
                                point(pose.position().plus(grid.pose().outerDirection(side))))
                        .size())
                .reduce(Vec3.ZERO, Vec3::plus);
        return Box.around(point(block.minCell().plus(block.maxCell()).times(0.5)), size);
    }
}
