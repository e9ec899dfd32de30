package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.search.Objective;
import dev.iv4xr.engine.search.Progress;
import dev.iv4xr.engine.search.Transition;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/**
 * To take the items of a {@link Collect}. {@link CollectedItems} judges the real play. The plays of a search have no
 * belief, so they keep a count of their own, with the same distance and delay.
 */
final class CollectObjective implements Objective {
    private final Collect step;
    private final GoalScope scope;
    private final CollectedItems items;
    private final int scene;
    private final boolean knowsAll;

    /** The items that any play has met, each as it was last seen. */
    private final Map<String, Entity> known = new ConcurrentSkipListMap<>();

    /** The ids that the selector has been tested on. */
    private final Set<String> tested = ConcurrentHashMap.newKeySet();

    /** The items that any play has run into. */
    private final Set<String> everTouched = ConcurrentHashMap.newKeySet();

    private final Set<String> everTaken = ConcurrentHashMap.newKeySet();

    /** The items that went, in any play, while the agent was not near. */
    private final Set<String> everLost = new ConcurrentSkipListSet<>();

    private String sceneName = "";
    private int complete = Integer.MAX_VALUE;

    CollectObjective(Collect step, GoalScope scope) {
        this.step = step;
        this.scope = scope;
        scene = scope.belief().scene();
        knowsAll = scope.agent()
                .census(step.selector().type(), step.selector()::mayMatch)
                .isPresent();
        items = new CollectedItems(step.selector(), step.taken(), scope);
        items.addMatches();
        items.requireAny();
        items.left()
                .forEach(id ->
                        known.put(id, Objects.requireNonNull(scope.belief().entity(id))));
        scope.belief().entities().forEach(entity -> tested.add(entity.id()));
    }

    @Override
    public boolean isMet() {
        Belief belief = scope.belief();
        items.update(belief.scene() != scene || !belief.now().isInScene() || belief.isGameOver());
        if (!knowsAll || step.atLeast() != null) {
            items.addMatches();
        }
        return step.atLeast() != null
                ? items.taken() >= step.atLeast()
                : items.left().isEmpty() && items.lost().isEmpty() && (knowsAll || items.taken() >= complete);
    }

    @Override
    public Progress start(Observation view, @Nullable List<Entity> census) {
        sceneName = view.scene();
        return new Haul(Set.of(), Map.of(), Set.of(), false);
    }

    private final class Haul implements Progress {
        private final Set<String> taken;

        /** When the agent was last near each item that it has not taken, if that was just now. */
        private final Map<String, Double> nearAt;

        /** Those of them that it has run into. They count toward the score, as they may take a moment to go. */
        private final Set<String> touched;

        private final boolean isHopeless;

        Haul(Set<String> taken, Map<String, Double> nearAt, Set<String> touched, boolean isHopeless) {
            this.taken = taken;
            this.nearAt = nearAt;
            this.touched = touched;
            this.isHopeless = isHopeless;
        }

        @Override
        public Progress after(Transition transition) {
            Observation now = transition.now();
            boolean hasEnded = !now.isInScene() || !now.scene().equals(sceneName) || now.phase() == Phase.WON;
            if (!hasEnded) {
                learn(transition);
            }
            Set<String> nowTaken = taken;
            Map<String, Double> near = new HashMap<>(nearAt);
            Set<String> nowTouched = new HashSet<>(touched);
            near.values().removeIf(time -> now.time() - time > CollectedItems.DELAY);
            boolean hasLostOne = false;
            for (Entity item : known.values()) {
                if (taken.contains(item.id())) {
                    continue;
                }
                double distance = transition.leastDistanceTo(item.bounds());
                if (distance <= CollectedItems.takingDistance(scope.body())) {
                    near.put(item.id(), now.time());
                    if (step.taken() == null && runsInto(item, transition)) {
                        nowTouched.add(item.id());
                        everTouched.add(item.id());
                    }
                }
                boolean isNear = near.containsKey(item.id());
                boolean isLast = hasEnded && nowTouched.contains(item.id()) && taken.size() == known.size() - 1;
                if (!isLast && !hasGone(item, isNear, transition)) {
                    continue;
                }
                if (near.remove(item.id()) != null) {
                    everTaken.add(item.id());
                    nowTaken = with(nowTaken, item.id());
                } else {
                    everLost.add(item.id());
                    hasLostOne = true;
                }
            }
            nowTouched.retainAll(near.keySet());
            return new Haul(
                    nowTaken,
                    Map.copyOf(near),
                    Set.copyOf(nowTouched),
                    hasEnded || (hasLostOne && step.atLeast() == null));
        }

        private boolean runsInto(Entity item, Transition transition) {
            Box bounds = item.bounds();
            double waist = Math.max(0, scope.body().height() / 2 - scope.body().radius());
            return transition.leastDistanceTo(new Box(
                            bounds.min().plus(0, -waist, 0), bounds.max().plus(0, waist, 0)))
                    <= 0.8 * scope.body().radius();
        }

        private boolean hasGone(Entity item, boolean isNear, Transition transition) {
            Expression condition = step.taken();
            if (transition.gone().contains(item.id()) || !isNear) {
                return transition.gone().contains(item.id());
            }
            return condition != null
                    ? condition.holdsIfSeen(transition.scope().binding("it", new EntityRef(item.id())))
                    : transition.now().entities().stream()
                                    .noneMatch(entity -> entity.id().equals(item.id()))
                            && transition.isAbsent(item);
        }

        @Override
        public boolean isMet() {
            return taken.size() >= (step.atLeast() != null ? step.atLeast() : known.size());
        }

        @Override
        public int score() {
            return taken.size() + touched.size();
        }

        @Override
        public boolean isSettling() {
            return !touched.isEmpty();
        }

        @Override
        public boolean isHopeless() {
            return isHopeless;
        }

        @Override
        public @Nullable Vec3 target(Vec3 from) {
            Vec3 nearest = null;
            for (Entity item : known.values()) {
                if (!taken.contains(item.id())
                        && !touched.contains(item.id())
                        && (nearest == null || item.position().distanceTo(from) < nearest.distanceTo(from))) {
                    nearest = item.position();
                }
            }
            return nearest;
        }
    }

    private static Set<String> with(Set<String> ids, String another) {
        Set<String> more = new HashSet<>(ids);
        more.add(another);
        return more;
    }

    private void learn(Transition transition) {
        for (Entity entity : transition.now().entities()) {
            if (known.containsKey(entity.id())
                    || ((!knowsAll || step.atLeast() != null)
                            && step.selector().mayMatch(entity)
                            && tested.add(entity.id())
                            && step.selector().matches(entity.id(), transition.scope()))) {
                known.put(entity.id(), entity);
            }
        }
    }

    @Override
    public String describeMiss(Progress progress, Vec3 position) {
        Set<String> taken = ((Haul) progress).taken;
        List<String> left = known.values().stream()
                .filter(item -> !taken.contains(item.id()))
                .map(item -> item.id() + " at " + scope.show(item.position())
                        + (everTouched.contains(item.id()) && !everTaken.contains(item.id())
                                ? " (touched, but not taken)"
                                : ""))
                .toList();
        return "took " + taken.size() + " of " + (step.atLeast() != null ? "at least " + step.atLeast() : known.size())
                + (left.isEmpty() ? "" : ", and left " + Selector.listed(left));
    }

    @Override
    public Optional<String> likelyMistake() {
        return everTaken.isEmpty() && !everTouched.isEmpty()
                ? Optional.of(
                        "none went when it was touched; if one that is taken stays in the scene, say what holds of it"
                                + " then, as in taken: it.collected")
                : Optional.empty();
    }

    /** Such an item may have been taken from afar, which the step cannot tell. */
    @Override
    public Optional<String> whyUnproven(Progress progress, Vec3 position) {
        return everLost.isEmpty()
                ? Optional.empty()
                : Optional.of(Selector.listed(List.copyOf(everLost)) + " went while the agent was not near");
    }

    @Override
    public boolean searchesAfterAnyFailure() {
        return true;
    }

    @Override
    public boolean isOpenEnded() {
        return !knowsAll && step.atLeast() == null;
    }

    @Override
    public void expect(int score) {
        complete = score;
    }
}
