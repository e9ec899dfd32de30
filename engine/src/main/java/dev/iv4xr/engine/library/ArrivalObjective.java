package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.EvidenceLevel;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.search.Objective;
import dev.iv4xr.engine.search.Progress;
import dev.iv4xr.engine.search.Transition;
import dev.iv4xr.engine.tactic.MoveTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** To be at a position, or next to an entity. */
public final class ArrivalObjective implements Objective {
    private final MoveTarget target;
    private final GoalScope scope;
    private final Body body;
    private final GoalAttempt judge;

    /** Null for a position. */
    private final @Nullable String id;

    /** Where any play has last seen the target; null until one has. */
    private volatile @Nullable NavigationTarget place;

    /** The scene that has the target. */
    private volatile String scene = "";

    private boolean hasAskedCensus;

    /** All that the scene had when the step began; null if the game cannot tell. */
    private volatile @Nullable List<Entity> census;

    /** What the search must leave alone; null if it is to use only the controls. */
    private final @Nullable Set<String> without;

    ArrivalObjective(MoveTarget given, GoalScope scope) {
        this(given, null, scope);
    }

    /** To get to an entity by any inputs, uses and actions but some. */
    public static Objective solving(String id, Set<String> without, GoalScope scope) {
        return new ArrivalObjective(new MoveTarget.OfEntity(id, null), without, scope);
    }

    private ArrivalObjective(MoveTarget given, @Nullable Set<String> without, GoalScope scope) {
        this.without = without;
        this.scope = scope;
        body = scope.body();
        id = given instanceof MoveTarget.OfEntity entity ? entity.id() : null;
        place = given.target(scope);
        NavigationTarget point = id == null ? Objects.requireNonNull(place) : null;
        target = point == null ? given : new MoveTarget.Point(point.point(), point.within());
        judge = TravelGoals.inScene(
                target,
                () -> TravelGoals.isAt(target, scope) ? GoalStatus.SUCCEEDED : GoalStatus.Acting.idle(scope),
                scope);
    }

    @Override
    public boolean isMet() {
        if (id != null) {
            scope.mentions().accept(id);
            if (!scope.belief().everSaw(id) && !hasAskedCensus) {
                hasAskedCensus = true;
                scope.agent().census(null, entity -> entity.id().equals(id));
            }
        }
        return judge.tick() instanceof GoalStatus.Succeeded;
    }

    @Override
    public Progress start(Observation view, @Nullable List<Entity> census) {
        scene = view.scene();
        this.census = census;
        locate(Objects.requireNonNullElse(census, List.of()));
        locate(view.entities());
        return new Arrival(false);
    }

    private boolean locate(List<Entity> entities) {
        for (Entity entity : entities) {
            if (entity.id().equals(id) && target instanceof MoveTarget.OfEntity given) {
                place = new NavigationTarget(
                        entity.position(), Objects.requireNonNullElse(given.within(), body.reach()), entity);
                return true;
            }
            if (locate(entity.children())) {
                return true;
            }
        }
        return false;
    }

    private final class Arrival implements Progress {
        private final boolean met;

        Arrival(boolean met) {
            this.met = met;
        }

        @Override
        public Progress after(Transition step) {
            if (id != null && locate(step.now().entities())) {
                scene = step.now().scene();
            }
            NavigationTarget known = place;
            boolean now = known != null && (isAt(known, step) || takesExit(known, step));
            return now == met ? this : new Arrival(now);
        }

        private boolean isAt(NavigationTarget known, Transition step) {
            Observation now = step.now();
            double range = known.within()
                    + (known.beside() == null
                            ? 0
                            : known.beside().bounds().size().length() + body.height());
            return now.isInScene()
                    && now.scene().equals(scene)
                    && now.self().position().distanceTo(known.point()) <= range
                    && TravelGoals.isAt(target, step.scope());
        }

        /** An exit fires just before the agent gets there. */
        private boolean takesExit(NavigationTarget known, Transition step) {
            Observation before = step.before();
            return before.scene().equals(scene)
                    && !step.now().scene().equals(scene)
                    && before.self().position().distanceTo(known.point()) <= known.within() + body.reach();
        }

        @Override
        public boolean isMet() {
            return met;
        }

        @Override
        public @Nullable Vec3 target(Vec3 from) {
            NavigationTarget known = place;
            return known == null ? null : known.point();
        }
    }

    @Override
    public String describeMiss(Progress progress, Vec3 position) {
        Vec3 point = progress.target(position);
        return point == null
                ? "never saw '" + id + "'"
                : "came within " + Numbers.text(position.distanceTo(point)) + " of " + target.describe(scope) + ", at "
                        + scope.show(position);
    }

    /** The search still runs for such an id, since some play may bring the entity about. */
    @Override
    public Optional<String> likelyMistake() {
        List<Entity> all = census;
        if (id == null || place != null || all == null) {
            return Optional.empty();
        }
        List<String> nearest = Names.nearest(id, all.stream().map(Entity::id).toList(), 3);
        return Optional.of(
                all.stream().anyMatch(entity -> entity.type().equals(id))
                        ? "that is a type and no id, so say {type: " + id + "}"
                        : "the game reports no such entity"
                                + (nearest.isEmpty() ? "" : " (nearest ids: " + String.join(", ", nearest) + ")")
                                + ", and `iv4xr inspect` lists those that it does");
    }

    /** A position that no play had in sight may be a typo. */
    @Override
    public Optional<String> whyUnproven(Progress progress, Vec3 position) {
        Vec3 point = progress.target(position);
        return id == null
                        && scope.evidence() != EvidenceLevel.FOR_UNSEEN_TARGET
                        && (point == null || point.distanceTo(position) > body.sight())
                ? Optional.of("that position was never in sight; correct it"
                        + (scope.evidence().passesTest()
                                ? ", or add may-be-unseen: true if it is meant to lie outside"
                                : ""))
                : Optional.empty();
    }

    @Override
    public Optional<Set<String>> actsWithout() {
        return Optional.ofNullable(without);
    }
}
