package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.library.Push;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.navigation.terrain.MovingPlatforms;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Detects an agent that walks through a solid entity or into its middle, into a cell that it should not fit in, or through the edge of a mesh. */
public final class ClippingOracle implements AgentWatcher {
    /** Game seconds for which an entity that has changed may still be moving to its reported position. */
    private static final double SWING = 2;

    /** A box this many times as long as it is wide counts as a wall, which fills its whole length. */
    private static final double WALL = 3;

    /** A box this many times as long as it is wide can only be crossed through the object, unlike a tree or a roof. */
    private static final double SLAB = 2;

    private final AgentOracle watch;
    private final EdgeCrossing crossing;
    private final Map<String, Double> changedAt = new HashMap<>();
    /** For each wall whose box the agent is in, the side that it came from. */
    private final Map<String, Integer> enteredFrom = new HashMap<>();

    /** The last free cell that the agent stood in. A game may report it as blocked while the agent leaves a seat. */
    private Grid.@Nullable Cell lastFree;

    private Vec3 lastMove = Vec3.ZERO;
    private double interactedAt = Double.NEGATIVE_INFINITY;

    public ClippingOracle(AgentOracle watch) {
        this.watch = watch;
        crossing = new EdgeCrossing(watch);
    }

    @Override
    public void after(Command command, Outcome outcome) {
        Belief belief = watch.belief();
        if (belief.cycle() > 0 && belief.interactedAt() == belief.cycle()) {
            interactedAt = watch.time();
        }
        for (Entity entity : belief.altered()) {
            Entity earlier = belief.cycle() == 0 ? entity : belief.entityBefore(entity.id());
            if (earlier == null) {
                changedAt.put(entity.id(), interactedAt);
            } else if (!Objects.equals(ObstacleShape.of(earlier), ObstacleShape.of(entity))) {
                changedAt.put(entity.id(), watch.time());
            }
        }
        belief.removed().forEach(changedAt::remove);
        Vec3 from = belief.positionBefore();
        Vec3 aim = command.destination();
        if (aim != null && isWalk(from, belief.position(), aim)) {
            judgeEntities(from, belief.position(), true);
            judgeCells(from, belief.position());
        } else if (isSlide(from, belief.position())) {
            judgeEntities(from, belief.position(), false);
        } else if (!from.equals(belief.position())) {
            enteredFrom.clear();
        }
        judgeEdges(from, belief.position());
        lastMove = belief.position().minus(from);
        if (watch.scope().agent().arena().layout() instanceof Grid grid
                && watch.scope().groundMap().wallAt(belief.position()).isEmpty()) {
            lastFree = grid.cellAt(belief.position());
        }
    }

    private void judgeEdges(Vec3 from, Vec3 to) {
        GroundMap groundMap = watch.scope().groundMap();
        if (Push.wasUnderway(watch.scope().agent())
                && !groundMap.wasTeleported()
                && !watch.belief().hasJustArrived()
                && !MovingPlatforms.carriesAgent(watch.belief(), watch.body())) {
            groundMap.meshEdges().ifPresent(edges -> crossing.follow(edges, from, to));
        } else {
            crossing.cancel();
        }
    }

    /** A respawn or a teleport may also be short, but it does not go in the commanded direction. */
    private boolean isWalk(Vec3 from, Vec3 to, Vec3 aim) {
        Belief belief = watch.belief();
        Body body = watch.body();
        double length = from.flatDistanceTo(to);
        double along = from.headingTo(to).dot(from.headingTo(aim));
        double stepLength = body.speed() * (belief.time() - belief.before().time());
        boolean straight = along > 0.9 && length <= from.flatDistanceTo(aim) + body.radius();
        boolean slides = along >= 0 && length <= 1.25 * stepLength + body.precision();
        return (straight || slides) && !watch.scope().groundMap().wasTeleported();
    }

    /**
     * Whether a move is a dash or a knock-back: it is no faster than a walk, or continues the previous cycle's move.
     */
    private boolean isSlide(Vec3 from, Vec3 to) {
        Belief belief = watch.belief();
        double length = from.distanceTo(to);
        double stepLength =
                watch.body().speed() * (belief.time() - belief.before().time());
        return length > 0
                && !belief.hasJustArrived()
                && (length <= 1.25 * stepLength || to.minus(from).distanceTo(lastMove) <= length / 3);
    }

    /**
     * @param walks if false, only a wall of body height counts, as a game may seat the agent in an object or vault it
     *     over one
     */
    private void judgeEntities(Vec3 from, Vec3 to, boolean walks) {
        Belief belief = watch.belief();
        // An entity may be out of view while the agent is inside it.
        Stream<Entity> entered = List.copyOf(enteredFrom.keySet()).stream()
                .filter(id -> belief.before().entities().stream()
                        .noneMatch(seen -> seen.id().equals(id)))
                .map(belief::entity)
                .filter(Objects::nonNull);
        for (Entity seen : enteredFrom.isEmpty()
                ? belief.before().entities()
                : Stream.concat(belief.before().entities().stream(), entered).toList()) {
            Box bounds = ObstacleShape.of(seen) == null ? null : barrier(seen.bounds());
            if (bounds == null || (!walks && bounds.size().y() < watch.body().height())) {
                continue;
            }
            Box centre = walks && hasExactBoxes() ? core(bounds) : null;
            boolean clips = crosses(seen, bounds, from, to)
                    || (centre != null && !centre.contains(from) && centre.meets(from, to));
            if (clips
                    && belief.knows(seen.id())
                    && !belief.isCarried(seen.id())
                    && watch.time() - changedAt.getOrDefault(seen.id(), Double.NEGATIVE_INFINITY) >= SWING) {
                enteredFrom.remove(seen.id());
                watch.reportAndEndPlay(seen.id(), null, "the agent walked into '" + seen.id() + "', which is solid");
            }
        }
    }

    /** The box of a sprite says little about what blocks in it, and a player may jump into the box of a ramp. */
    private boolean hasExactBoxes() {
        return !watch.scope().space().isFlat() && watch.scope().agent().offer().obeysMove();
    }

    /**
     * Gives a flat entity's box the extent that it lacks, so that no way leads around it there. From the side, only an
     * upright wall counts, since a player may jump through a platform.
     */
    private @Nullable Box barrier(Box bounds) {
        Vec3 size = bounds.size();
        return switch (watch.scope().space().kind()) {
            case THREE_D -> bounds;
            case TOP_DOWN ->
                Box.around(
                        bounds.centre(),
                        new Vec3(size.x(), size.y() + 4 * watch.body().height(), size.z()));
            case SIDE ->
                size.y() < SLAB * size.x()
                        ? null
                        : Box.around(
                                bounds.centre(),
                                new Vec3(
                                        size.x(),
                                        size.y(),
                                        2 * SLAB * size.x() + watch.body().radius()));
        };
    }

    /**
     * Whether the agent has now gone from one long side of a wall's box to the other, below its top. Whatever its true
     * shape, the wall reaches both ends of the box, so this holds near an end too.
     */
    private boolean crosses(Entity wall, Box bounds, Vec3 from, Vec3 to) {
        Vec3 size = bounds.size();
        Body body = watch.body();
        boolean thinInX = size.z() >= SLAB * size.x();
        if ((!thinInX && size.x() < SLAB * size.z())
                || !bounds.widened(body.radius())
                        .joined(new Box(bounds.min().plus(0, -body.height(), 0), bounds.max()))
                        .meets(from, to)) {
            enteredFrom.remove(wall.id());
            return false;
        }
        // A slide around the end within one cycle may cut the very corner.
        Vec3 end = thinInX ? new Vec3(0, 0, body.radius() / 6) : new Vec3(body.radius() / 6, 0, 0);
        int before = side(bounds, from, thinInX);
        int after = side(bounds, to, thinInX);
        // The agent can step onto a kerb and off it again between two observations.
        double top = bounds.max().y() - (before * after < 0 ? body.height() / 5 : body.height() / 10);
        Box core = new Box(
                bounds.min().plus(end).plus(0, -0.75 * body.height(), 0),
                new Vec3(bounds.max().x(), top, bounds.max().z()).minus(end));
        Integer origin = before != 0 ? Integer.valueOf(before) : enteredFrom.get(wall.id());
        enteredFrom.remove(wall.id());
        if (origin == null || !staysWithin(core, from, to, thinInX)) {
            return false;
        }
        if (after == 0) {
            enteredFrom.put(wall.id(), origin);
        }
        return origin * after < 0;
    }

    /** Returns -1 or 1 for the two long sides, and 0 between them. */
    private static int side(Box box, Vec3 point, boolean thinInX) {
        double across = thinInX ? point.x() : point.z();
        return across < (thinInX ? box.min().x() : box.min().z())
                ? -1
                : across > (thinInX ? box.max().x() : box.max().z()) ? 1 : 0;
    }

    /** Whether the part of a move between the long sides of a box lies within its length and height. */
    private static boolean staysWithin(Box core, Vec3 from, Vec3 to, boolean thinInX) {
        double far = from.distanceTo(to) + core.centre().distanceTo(from) + 1;
        Vec3 reach = thinInX ? new Vec3(0, far, far) : new Vec3(far, far, 0);
        Box slab = new Box(core.min().minus(reach), core.max().plus(reach));
        Box within = new Box(core.min().plus(-1e-6, 0, -1e-6), core.max().plus(1e-6, 0, 1e-6));
        return slab.meets(from, to)
                && within.contains(firstIn(slab, from, to))
                && within.contains(firstIn(slab, to, from));
    }

    private static Vec3 firstIn(Box box, Vec3 from, Vec3 to) {
        return from.plus(to.minus(from).times(Math.max(0, box.entry(from, to))));
    }

    /** A blocked cell only means that the body does not fit at its centre, so a wall runs from centre to centre. */
    private void judgeCells(Vec3 from, Vec3 to) {
        GroundMap groundMap = watch.scope().groundMap();
        // An agent that sinks through the floor is left to the fall oracle.
        if (!(watch.scope().agent().arena().layout() instanceof Grid grid)
                || to.y() < from.y() - watch.body().height() / 100) {
            return;
        }
        double radius = watch.body().radius();
        int parts = (int) Math.ceil(4 * from.distanceTo(to) / grid.size());
        IntStream.rangeClosed(1, parts)
                .mapToObj(i -> from.plus(to.minus(from).times(i / (double) parts)))
                .flatMap(point -> groundMap.wallAt(point).stream())
                .distinct()
                .filter(wall -> !grid.cellAt(wall).equals(lastFree))
                .filter(wall -> Stream.of(
                                Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1))
                        .flatMap(side -> groundMap.wallAt(wall.plus(side.times(grid.size()))).stream())
                        .map(next -> Box.around(wall, new Vec3(radius, radius, radius))
                                .joined(new Box(next, next)))
                        .anyMatch(centre -> !centre.contains(from) && centre.meets(from, to)))
                .findFirst()
                .ifPresent(wall -> watch.reportAndEndPlay(
                        "",
                        wall,
                        "the agent walked into the wall at " + watch.scope().show(wall)));
    }

    /** The part of a box that is solid whatever the true shape inside it, which may be round or rotated. */
    private @Nullable Box core(Box bounds) {
        double radius = watch.body().radius();
        double height = watch.body().height();
        Vec3 size = bounds.size();
        Vec3 middle = bounds.centre();
        double alongX = (size.x() >= WALL * size.z() ? Math.max(radius, size.x() - 2 * radius) : radius) / 2;
        double alongZ = (size.z() >= WALL * size.x() ? Math.max(radius, size.z() - 2 * radius) : radius) / 2;
        double low = bounds.min().y() - height / 2;
        double high = bounds.max().y() - height / 3;
        return low > high
                ? null
                : new Box(
                        new Vec3(middle.x() - alongX, low, middle.z() - alongZ),
                        new Vec3(middle.x() + alongX, high, middle.z() + alongZ));
    }
}
