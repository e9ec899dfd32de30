package dev.iv4xr.learning.qlearning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Improves a policy by Q-learning. It remembers where each action led, for replay and to find untried actions. */
public final class QLearner {
    /** The most states that one search for an untried action visits. */
    private static final int MAX_SEARCHED = 2000;

    private static final int MAX_SWEEPS = 30;

    private record Move(String state, String action) {}

    /** A state that the search reached in {@code depth} actions, with the first of those actions. */
    private record SearchNode(String state, List<String> offered, String first, int depth) {}

    private final Policy policy;
    private final double rate;
    private final double discount;

    private final Map<Move, Policy.Experience> latest = new LinkedHashMap<>();

    public QLearner(Policy policy, double rate, double discount) {
        this.policy = policy;
        this.rate = rate;
        this.discount = discount;
    }

    /**
     * A selector for one training episode. It takes an untried action if there is one, and otherwise the best. Single
     * random actions would seldom get past an early reward, so exploring means going all the way to the nearest untried
     * action.
     *
     * @param chance the probability of starting to explore, at each choice
     * @param actions the most actions in the episode
     */
    public LearningActionSelector selector(double chance, long actions) {
        boolean[] exploring = {false};
        int[] taken = {0};
        return (state, offered, random) -> {
            long left = actions - taken[0]++;
            List<String> untried = policy.untried(state, offered);
            if (!untried.isEmpty()) {
                exploring[0] = false;
                return LearningActionSelector.anyOf(untried, random);
            }
            if (!exploring[0] && random.nextDouble() >= chance) {
                return LearningActionSelector.anyOf(policy.best(state, offered), random);
            }
            Optional<String> firstAction = towardUntried(new SearchNode(state, offered, "", 0), left, random);
            exploring[0] = firstAction.isPresent();
            return firstAction.orElseGet(() -> LearningActionSelector.anyOf(offered, random));
        };
    }

    /** @param left the actions that the episode may still take */
    private Optional<String> towardUntried(SearchNode start, long left, Random random) {
        Set<String> found = new HashSet<>(Set.of(start.state));
        Deque<SearchNode> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty() && open.element().depth < left && found.size() < MAX_SEARCHED) {
            SearchNode searchNode = open.remove();
            List<String> actions = new ArrayList<>(searchNode.offered);
            Collections.shuffle(actions, random);
            for (String action : actions) {
                String first = searchNode.depth == 0 ? action : searchNode.first;
                Policy.Experience known = latest.get(new Move(searchNode.state, action));
                if (known == null) {
                    return Optional.of(first);
                }
                if (!known.offered().isEmpty() && found.add(known.next())) {
                    open.add(new SearchNode(known.next(), known.offered(), first, searchNode.depth + 1));
                }
            }
        }
        return Optional.empty();
    }

    /** Learns from an episode, last action first, so that a late reward reaches the start at once. */
    public void learn(List<Policy.Experience> episode) {
        for (int i = episode.size() - 1; i >= 0; i--) {
            Policy.Experience step = episode.get(i);
            Policy.Experience before = latest.put(new Move(step.state(), step.action()), step);
            Policy.ActionValue old = policy.valueOf(step.state(), step.action());
            boolean varies = old.varies() || (before != null && !before.equals(step));
            // Averaging is only needed for noisy results. Otherwise it would just weaken a late
            // reward as it propagates.
            double share = varies ? Math.max(rate, 1.0 / (old.tries() + 1)) : 1;
            policy.set(
                    step.state(),
                    step.action(),
                    new Policy.ActionValue(
                            old.value() + share * (target(step) - old.value()), old.tries() + 1, varies));
        }
    }

    /** Replays the deterministic actions, so that every path into a state benefits from that state's value. */
    public void review() {
        List<Policy.Experience> deterministic = new ArrayList<>(latest.values());
        deterministic.removeIf(
                step -> policy.valueOf(step.state(), step.action()).varies());
        boolean changed = true;
        for (int sweep = 0; changed && sweep < MAX_SWEEPS; sweep++) {
            changed = false;
            for (Policy.Experience step : deterministic) {
                Policy.ActionValue old = policy.valueOf(step.state(), step.action());
                Policy.ActionValue now = new Policy.ActionValue(target(step), old.tries(), false);
                changed |= !now.equals(old);
                policy.set(step.state(), step.action(), now);
            }
        }
    }

    private double target(Policy.Experience step) {
        return step.reward()
                + discount * policy.maxValue(step.next(), step.offered()).orElse(0);
    }
}
