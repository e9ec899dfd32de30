package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Fingerprint;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a bug.
 *
 * @param subject distinguishes this bug from the others that its oracle finds
 * @param scene null for a bug of the game's code, which is the same in any level
 * @param place where it happened, if that distinguishes it too; otherwise null
 * @param endsPlay whether the agent is left in a state in which further play would be meaningless
 * @param cases how it showed, where its subject may stand for several bugs; see {@link Fingerprint}
 * @param opening where a fall began to pass the floor
 */
public record BugOccurrence(
        String oracle,
        boolean fails,
        String subject,
        @Nullable String scene,
        @Nullable Box place,
        boolean endsPlay,
        Failure failure,
        List<String> cases,
        @Nullable Vec3 opening) {

    /** In body radii: how far apart two occurrences can be and still count as the same bug. */
    private static final double SAME_PLACE = 8;

    public BugOccurrence(
            String oracle,
            boolean fails,
            String subject,
            @Nullable String scene,
            @Nullable Box place,
            boolean endsPlay,
            Failure failure) {
        this(oracle, fails, subject, scene, place, endsPlay, failure, List.of(), null);
    }

    /** The box in which another occurrence counts as the same bug. */
    public static Box placeAround(Vec3 point, Body body) {
        double side = 2 * SAME_PLACE * body.radius();
        return Box.around(point, new Vec3(side, side, side));
    }

    public boolean isOfSameBug(BugOccurrence other) {
        return oracle.equals(other.oracle)
                && subject.equals(other.subject)
                && Objects.equals(scene, other.scene)
                && (place == null || other.place == null || place.contains(other.place.centre()));
    }

    /** The same occurrence with another failure. */
    public BugOccurrence with(Failure other) {
        return new BugOccurrence(oracle, fails, subject, scene, place, endsPlay, other, cases, opening);
    }

    /** The same occurrence with these cases too. */
    public BugOccurrence inCases(List<String> more) {
        return new BugOccurrence(
                oracle, fails, subject, scene, place, endsPlay, failure, Fingerprint.union(cases, more), opening);
    }

    BugOccurrence through(Vec3 hole) {
        return new BugOccurrence(oracle, fails, subject, scene, place, endsPlay, failure, cases, hole);
    }
}
