package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.obstacle.ObstacleTracker;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Gets past enemies that chase the agent in a narrow passage. Swerving early would draw one into the gap that the agent
 * needs, so the agent goes straight up to it, and only then around it.
 */
final class ChaserAvoidance {
    private static final double COSINE_OF_AIM = Math.cos(Math.toRadians(30));
    /** In body radii from its side. If there is ground this far out, there is room to go around it in the usual way. */
    private static final double PASSING_ROOM = 3;
    /** In body radii: how far the agent must get from a chaser before it counts as a new encounter. */
    private static final double SEPARATION = 6;

    private final Belief belief;
    private final Body body;
    private final ObstacleTracker obstacles;
    private final Set<String> types = new HashSet<>();
    private final Set<String> met = new HashSet<>();
    private Set<String> still = Set.of();
    private @Nullable String meeting;

    ChaserAvoidance(Belief belief, Body body, ObstacleTracker obstacles) {
        this.belief = belief;
        this.body = body;
        this.obstacles = obstacles;
    }

    private boolean isThreat(Entity entity) {
        return entity.is(Role.HAZARD)
                && entity.is(Role.MOBILE)
                && entity.is(Role.SOLID)
                && !obstacles.isFarInCrowd(entity);
    }

    /** A type counts as a chaser once one of its entities has stood still, and then set off toward the agent. */
    void update() {
        Set<String> stillNow = new HashSet<>();
        Vec3 feet = belief.position();
        for (Entity entity : belief.now().entities()) {
            if (isThreat(entity)) {
                Vec3 from = Objects.requireNonNullElse(belief.entityBefore(entity.id()), entity)
                        .position();
                if (from.flatDistanceTo(entity.position()) == 0 && belief.entityBefore(entity.id()) != null) {
                    stillNow.add(entity.id());
                } else if (still.contains(entity.id())
                        && from.headingTo(entity.position()).dot(from.headingTo(feet)) > COSINE_OF_AIM) {
                    types.add(entity.type());
                }
                double gap = obstacles.spaceOf(entity.id()).distanceTo(feet);
                if (gap <= body.precision()) {
                    met.add(entity.id());
                } else if (gap > SEPARATION * body.radius()) {
                    met.remove(entity.id());
                }
            }
        }
        still = stillNow;
    }

    /**
     * The position of the nearest chaser ahead, if there is little room beside it and the agent has not yet reached it.
     *
     * @param isOpenTo whether the agent can walk straight to a point
     */
    Optional<Vec3> toMeet(Route route, Predicate<Vec3> isOpenTo) {
        if (types.isEmpty()) {
            return Optional.empty();
        }
        // At close range the route bends away from the chaser, which must not end the approach.
        Optional<Entity> chaser = Optional.ofNullable(meeting)
                .filter(id -> belief.sees(id) && !met.contains(id))
                .map(belief::entity)
                .filter(entity -> isThreat(entity) && isOpenTo.test(entity.position()))
                .or(() -> nextToMeet(route, isOpenTo));
        meeting = chaser.map(Entity::id).orElse(null);
        return chaser.map(Entity::position);
    }

    private Optional<Entity> nextToMeet(Route route, Predicate<Vec3> isOpenTo) {
        Vec3 feet = belief.position();
        Vec3 heading = feet.headingTo(route.aim());
        return belief.now().entities().stream()
                .filter(entity -> isThreat(entity) && types.contains(entity.type()))
                .filter(entity -> feet.headingTo(entity.position()).dot(heading) > 0)
                .min(Comparator.comparingDouble(entity -> entity.position().distanceTo(feet)))
                .filter(entity -> !met.contains(entity.id()))
                .filter(entity ->
                        route.crosses(obstacles.spaceOf(entity.id()).widened(PASSING_ROOM * body.radius()), feet))
                .filter(entity -> isOpenTo.test(entity.position()) && isHemmedIn(entity, isOpenTo));
    }

    private boolean isHemmedIn(Entity chaser, Predicate<Vec3> isOpenTo) {
        Vec3 heading = belief.position().headingTo(chaser.position());
        Vec3 aside = new Vec3(-heading.z(), 0, heading.x())
                .times(chaser.bounds().size().x() / 2 + PASSING_ROOM * body.radius());
        return !isOpenTo.test(chaser.position().plus(aside))
                && !isOpenTo.test(chaser.position().minus(aside));
    }
}
