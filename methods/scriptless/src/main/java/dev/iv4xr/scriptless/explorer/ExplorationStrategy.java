package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.model.ExplorerAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** Chooses an explorer's next action. The explorers of a test share one. */
public interface ExplorationStrategy {
    /** The strategies, by their names in a spec. */
    enum Kind {
        UNVISITED,
        RANDOM,
        Q_LEARNING;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        ExplorationStrategy make() {
            return switch (this) {
                case UNVISITED -> (state, offered, planned, random) -> planned;
                case RANDOM -> (state, offered, planned, random) -> anyOf(offered, random);
                case Q_LEARNING -> new CuriosityStrategy();
            };
        }
    }

    /**
     * @param offered never empty. An empty element stands for a walk.
     * @param planned the first action on the model's path to something untried
     */
    Optional<ExplorerAction> choose(
            int state, List<Optional<ExplorerAction>> offered, Optional<ExplorerAction> planned, Random random);

    /** @param reward from 0 to 1: how new the choice was */
    default void learn(
            int state,
            Optional<ExplorerAction> chosen,
            double reward,
            int next,
            List<Optional<ExplorerAction>> offeredNext) {}

    /** Picks a kind of action first, so that a kind with many actions does not crowd out one with few. */
    static Optional<ExplorerAction> anyOf(List<Optional<ExplorerAction>> offered, Random random) {
        List<List<Optional<ExplorerAction>>> kinds = List.copyOf(offered.stream()
                .collect(Collectors.groupingBy(
                        action -> action.map(Object::getClass), LinkedHashMap::new, Collectors.toList()))
                .values());
        List<Optional<ExplorerAction>> kind = kinds.get(random.nextInt(kinds.size()));
        return kind.get(random.nextInt(kind.size()));
    }
}
