package dev.iv4xr.spaceengineers.control;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.perception.LocatedBlock;
import dev.iv4xr.spaceengineers.perception.ReferenceFrame;
import dev.iv4xr.spaceengineers.protocol.CharacterState;
import dev.iv4xr.spaceengineers.protocol.CubeGrid;
import dev.iv4xr.spaceengineers.protocol.PluginClient;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tries points on a block until the game reports that the character is aimed at it. */
final class BlockAimer {
    /** The game takes some frames to update the character's target. */
    private static final int NOTICE_TICKS = 12;
    /** Offsets from the middle of a block, as fractions of its side. */
    private static final double[] SPREAD = {0, -0.3, 0.3};

    private final PluginClient plugin;
    private final ReferenceFrame frame;
    private final CharacterMovement movement;

    BlockAimer(PluginClient plugin, ReferenceFrame frame, CharacterMovement movement) {
        this.plugin = plugin;
        this.frame = frame;
        this.movement = movement;
    }

    /** Returns whether the character is at rest and aimed as wanted. */
    boolean at(LocatedBlock block, Predicate<CharacterState> wanted) {
        if (!movement.awaitRest()) {
            return false;
        }
        for (Vec3 aimPoint : aimPoints(
                block.box(), frame.pose().localPoint(plugin.characterState().eye()))) {
            movement.lookAt(aimPoint);
            plugin.waitTicks(NOTICE_TICKS);
            if (wanted.test(plugin.characterState())) {
                return true;
            }
        }
        return false;
    }

    /** The plugin does not report where a block's handles are, so these points cover its nearest cell. */
    private static List<Vec3> aimPoints(Box block, Vec3 eye) {
        double side =
                Math.min(CubeGrid.LARGE, Math.min(block.size().x(), block.size().y()));
        Vec3 middle = Box.around(block.centre(), block.size().plus(-side, -side, -side))
                .nearestTo(eye);
        Vec3 ahead = eye.headingTo(middle);
        Vec3 aside = ahead.equals(Vec3.ZERO) ? new Vec3(1, 0, 0) : new Vec3(-ahead.z(), 0, ahead.x());
        List<Vec3> spots = new ArrayList<>();
        for (Vec3 centre : List.of(middle, middle.minus(ahead.times(0.45 * side)))) {
            for (double across : SPREAD) {
                for (double up : SPREAD) {
                    spots.add(centre.plus(aside.times(across * side)).plus(0, up * side, 0));
                }
            }
        }
        return spots;
    }
}
