package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.InputActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.world.Observation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps the model's list of the actions that each state offers up to date, as one explorer meets them. */
record ActionOffers(ExplorationCoordinator exploration, InputActions inputs, Roamer roamer) {
    /** Adds what can be done in a state that has just been inspected. */
    void note(int state, ReachableRegion region) {
        StateModel model = exploration.model;
        GoalScope scope = inputs.available().scope();
        Observation now = scope.belief().now();
        Set<ExplorerAction> offers =
                new LinkedHashSet<>(exploration.untried.isInspected(state) ? model.offers(state) : List.of());
        offers.addAll(inputs.available().defaults(region));
        if (Screen.matterIn(scope.agent().offer())) {
            List<ExplorerAction> own = inputs.now(exploration.mayQuit());
            own.stream().filter(inputs::seemsToQuit).forEach(exploration.untried::postpone);
            offers.addAll(own);
            if (!Screen.isInPlay(now)) {
                offers.add(InputActions.WAIT);
            }
            if (roamer.isPossible()) {
                exploration.screens.allowRoaming(state, Screen.of(now), now.hasBody());
            }
        }
        model.offer(state, offers);
        exploration.untried.noteInspected(state);
    }

    /** What there is to choose from now. An empty element stands for a walk, or for roaming. */
    List<Optional<ExplorerAction>> in(int state) {
        StateModel model = exploration.model;
        if (!exploration.settings.offered().rules().isEmpty()) {
            Set<ExplorerAction> offers = new LinkedHashSet<>(model.offers(state));
            offers.addAll(inputs.available().derived(model.state(state).reachable()));
            model.offer(state, offers);
        }
        List<Optional<ExplorerAction>> offered = new ArrayList<>();
        exploration.untried.offers(state).forEach(action -> offered.add(Optional.of(action)));
        if (ExploredGround.hasRoom(model.state(state).squares()) || exploration.screens.mayRoam(state)) {
            offered.add(Optional.empty());
        }
        return offered;
    }
}
