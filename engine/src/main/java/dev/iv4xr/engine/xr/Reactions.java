package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.XrView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what has changed since some moment, apart from what changes by itself or moves with the player. */
final class Reactions {
    /** Game seconds after the player's last action from which a change is not put down to it. */
    static final double QUIET = 1.5;

    static final String VIBRATION = "a vibration";

    /** A gesture at one thing may meet another that is this near to it. */
    private static final double BESIDE = 0.1;

    private static final String PLACE = "its place";
    private static final String PRESENCE = "its presence";

    /** @param entity empty for the game as a whole */
    record Change(String entity, String aspect) {
        boolean isOf(String id) {
            return entity.equals(id);
        }

        boolean isMove() {
            return aspect.equals(PLACE);
        }
    }

    /** Collects the changes from its start on. */
    final class Watch {
        private final Observation start = body.belief().now();
        private final Map<String, Entity> entities = byId(start);
        private final Set<Change> ignored;
        private final Set<Change> seen = new LinkedHashSet<>();

        /** Where the play area was when a gesture began; null if the watch spans travel. */
        private final @Nullable Vec3 playArea;

        private Watch(Set<Change> ignored, @Nullable Vec3 playArea) {
            this.playArea = playArea;
            this.ignored = ignored;
        }

        /** What differs now. Call it in each cycle, so that {@link #all} has what came and went. */
        Set<Change> current() {
            Set<Change> changes = differences(start, entities);
            changes.removeAll(ignored);
            if (playArea != null && playArea.distanceTo(body.space().origin()) > body.metres(BESIDE)) {
                changes.removeIf(change -> !seen.contains(change) && mayFollowViewer(change));
            }
            seen.addAll(changes);
            return changes;
        }

        /** A ray may pass through a thing and teleport the player. Signs then turn to face it, and fade with the distance. */
        private boolean mayFollowViewer(Change change) {
            Entity before = entities.get(change.entity);
            Entity now = body.belief().entity(change.entity);
            if (before == null || now == null) {
                return false;
            }
            if (change.isMove()) {
                return !Objects.equals(before.facing(), now.facing())
                        && displacement(change.entity).length()
                                < before.bounds().size().length() / 4;
            }
            Object value = now.properties().get(change.aspect);
            return value instanceof List || (value instanceof Number && !now.is(Role.USABLE));
        }

        Set<Change> all() {
            current();
            seen.removeIf(change -> restless.contains(change) || isWorn(change));
            return seen;
        }

        boolean hasChanged(String id) {
            return all().stream().anyMatch(change -> change.isOf(id));
        }

        /**
         * The id of a thing right beside this one that has reacted while this one has not. A gesture cannot be aimed so
         * finely that this says anything of the one that it was meant for.
         */
        Optional<String> reactingNeighbour(String id) {
            Entity meant = entities.get(id);
            return meant == null || hasChanged(id)
                    ? Optional.empty()
                    : all().stream()
                            .filter(change -> isOwnReaction(change, meant))
                            .map(Change::entity)
                            .findFirst();
        }

        /** A label or a door beside a button shows what the button has done, and is not itself used. */
        private boolean isOwnReaction(Change change, Entity meant) {
            Entity other = entities.get(change.entity);
            if (other == null || !isBeside(other, meant)) {
                return false;
            }
            boolean isPushed = change.isMove() && isSmall(other);
            return other.is(Role.USABLE)
                    || (!meant.is(Role.USABLE) && (isPushed || other.type().equals(meant.type())));
        }

        /** How far the entity's middle is from where it was at the start. */
        Vec3 displacement(String id) {
            Entity before = entities.get(id);
            Entity now = body.belief().entity(id);
            return before == null || now == null
                    ? Vec3.ZERO
                    : now.bounds().centre().minus(before.bounds().centre());
        }

        /** Whether the entity was in view at the start. */
        boolean has(String id) {
            return entities.containsKey(id);
        }

        /** Whether the entity has kept its facing, and its place and size to within that distance. */
        boolean isOnlyShifted(String id, double distance) {
            Entity before = entities.get(id);
            Entity now = body.belief().entity(id);
            return before != null
                    && now != null
                    && !hasTurned(before, now)
                    && before.bounds().size().distanceTo(now.bounds().size()) <= distance
                    && displacement(id).length() <= distance;
        }

        /** Whether the entity was moving by itself at the start. */
        boolean ignores(String id) {
            return ignored.contains(new Change(id, PLACE));
        }

        /** The entities that have come since the start. */
        List<Entity> newcomers() {
            return body.belief().now().entities().stream()
                    .filter(entity -> !entities.containsKey(entity.id()))
                    .toList();
        }
    }

    private final XrBody body;
    private final Set<Change> restless = new HashSet<>();

    /** For each entity, in how many cycles in a row it has gone along with a hand or the head. */
    private final Map<String, Integer> follows = new HashMap<>();

    private List<Vec3> limbs = List.of();

    Reactions(XrBody body) {
        this.body = body;
    }

    /** Called after each of the body's cycles. */
    void learn() {
        if (body.sinceActing() >= QUIET && body.sinceMoving() >= 1) {
            restless.addAll(lastChanges());
        }
        List<Vec3> now = Stream.concat(
                        Stream.of(body.eyes()), body.player.sides().stream().map(body::hand))
                .toList();
        if (!body.posture.last().givesInput() && limbs.size() == now.size()) {
            follows.keySet().removeIf(id -> isLeftBehind(id, now));
            body.belief().changed().forEach(entity -> noteFollowing(entity, now));
        }
        limbs = now;
    }

    private boolean isLeftBehind(String id, List<Vec3> now) {
        Entity entity = body.belief().entity(id);
        return entity == null || now.stream().allMatch(limb -> entity.bounds().distanceTo(limb) > body.metres(0.5));
    }

    private void noteFollowing(Entity entity, List<Vec3> now) {
        Entity before = body.belief().entityBefore(entity.id());
        for (int index = 0; before != null && index < now.size(); index++) {
            Vec3 move = now.get(index).minus(limbs.get(index));
            Vec3 its = entity.bounds().centre().minus(before.bounds().centre());
            if (move.length() > body.metres(0.03)
                    && its.distanceTo(move) < move.length() / 2
                    && entity.bounds().distanceTo(now.get(index)) < body.metres(0.2)) {
                follows.merge(entity.id(), 1, Integer::sum);
                return;
            }
        }
    }

    /** The ids of what stays on a hand or the head with no button held, such as a tool. */
    Set<String> attached() {
        return follows.entrySet().stream()
                .filter(entry -> entry.getValue() >= 4)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private boolean isWorn(Change change) {
        return change.isMove()
                && (follows.getOrDefault(change.entity, 0) >= 4
                        || body.grips.held().contains(change.entity));
    }

    private Set<Change> lastChanges() {
        return differences(body.belief().before(), byId(body.belief().before()));
    }

    boolean isBeside(Entity other, Entity meant) {
        return other.bounds().distanceTo(meant.bounds().nearestTo(other.bounds().centre())) <= body.metres(BESIDE);
    }

    boolean isSmall(Entity entity) {
        return entity.bounds().size().length() < body.metres(0.5);
    }

    private static boolean hasTurned(Entity before, Entity after) {
        return before.facing() != null
                && after.facing() != null
                && before.facing().dot(after.facing()) < 0.999;
    }

    /** Starts to watch at once. */
    Watch watch() {
        return new Watch(Set.of(), null);
    }

    /** Waits for the scene to stop answering the last motion, as with a highlight, and then starts to watch. */
    Routine<Watch> settle() {
        double[] changedAt = {body.time()};
        Set<Change> latest = new HashSet<>();
        double start = body.time();
        return body.waitFor(1.2, () -> {
                    Set<Change> changes = lastChanges();
                    changedAt[0] = changes.isEmpty() ? changedAt[0] : body.time();
                    if (body.time() > start + 0.8) {
                        latest.addAll(changes);
                    }
                    return body.time() - changedAt[0] >= 0.2 - 1e-6;
                })
                .map(isStill ->
                        new Watch(isStill ? Set.of() : latest, body.space().origin()));
    }

    /** Whether the entity has gone, has moved, or has changed and is known to be usable. Any press may bring a lesser change. */
    boolean showUseOf(String id, Set<Change> changes) {
        Entity entity = body.belief().entity(id);
        return entity == null
                || changes.stream().anyMatch(change -> change.isOf(id) && (entity.is(Role.USABLE) || change.isMove()));
    }

    private static Map<String, Entity> byId(Observation view) {
        Map<String, Entity> all = new HashMap<>();
        Deque<Entity> left = new ArrayDeque<>(view.entities());
        for (Entity entity = left.poll(); entity != null; entity = left.poll()) {
            all.put(entity.id(), entity);
            left.addAll(entity.children());
        }
        return all;
    }

    private Set<Change> differences(Observation then, Map<String, Entity> entities) {
        Observation now = body.belief().now();
        Set<Change> changes = new LinkedHashSet<>();
        Map<String, Entity> present = byId(now);
        entities.forEach((id, before) -> {
            Entity after = present.get(id);
            if (after != null) {
                compare(before, after, changes);
            } else if (!body.belief().knows(id)) {
                changes.add(new Change(id, PRESENCE));
            }
        });
        // Each bullet or spark has an id of its own.
        present.values().stream()
                .filter(entity -> !entities.containsKey(entity.id()))
                .forEach(entity -> changes.add(new Change("", "a new " + entity.type())));
        compare("", then.world(), now.world(), changes);
        compare("", then.self().properties(), now.self().properties(), changes);
        compare("", overview(then), overview(now), changes);
        if (now.xr() != null && now.xr().pulses() > 0 && now.time() > then.time()) {
            changes.add(new Change("", VIBRATION));
        }
        changes.removeIf(change -> restless.contains(change) || isWorn(change));
        return changes;
    }

    private static Map<String, Object> overview(Observation view) {
        return Map.of(
                "the scene",
                view.scene(),
                "the phase",
                view.phase(),
                "the widgets",
                view.widgets(),
                "the session",
                view.xr() == null ? XrView.State.NONE : view.xr().state());
    }

    private void compare(Entity before, Entity after, Set<Change> changes) {
        if (before.equals(after)) {
            return;
        }
        double least = body.metres(0.004);
        if (hasTurned(before, after)
                || before.bounds().min().distanceTo(after.bounds().min()) > least
                || before.bounds().max().distanceTo(after.bounds().max()) > least) {
            changes.add(new Change(before.id(), PLACE));
        }
        if (!before.roles().equals(after.roles())) {
            changes.add(new Change(before.id(), "its roles"));
        }
        compare(before.id(), before.properties(), after.properties(), changes);
    }

    private static void compare(String id, Map<String, Object> before, Map<String, Object> after, Set<Change> changes) {
        Stream.concat(before.keySet().stream(), after.keySet().stream())
                .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                .forEach(name -> changes.add(new Change(id, name)));
    }
}
