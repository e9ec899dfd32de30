package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.engine.world.Grid;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What the explorers of one test have found by roaming: which controls keep each screen as it is, and whether roaming
 * there still leads to new places.
 */
final class ExploredScreens {
    /** Roaming on a screen is over after this many rounds in a row that led to no new place. */
    private static final int PATIENCE = 20;

    /** The same for a screen on which the agent has no body, and so can never get anywhere. */
    private static final int PATIENCE_WITHOUT_BODY = 2;

    /** A control is left out after it has changed the screen this often, as once may be chance. */
    private static final int MAX_CHANGES = 2;

    /** The places of an endless world must not fill the memory. Beyond this many, none counts as new. */
    private static final int MAX_PLACES = 250_000;

    private record Place(String scene, Grid.Cell cell) {}

    private record Use(Screen screen, String control) {}

    private final Map<Integer, Screen> screens = new HashMap<>();
    private final Map<Screen, Integer> roundsLeft = new HashMap<>();
    private final Set<Place> places = new HashSet<>();
    private final Set<Use> harmless = new HashSet<>();
    private final Map<String, Integer> holds = new HashMap<>();
    private final Map<String, Integer> moves = new HashMap<>();

    private final Map<Use, Integer> changes = new HashMap<>();

    /** The cycles spent on roaming, less those spent otherwise. */
    private long lead;

    synchronized void allowRoaming(int state, Screen screen, boolean hasBody) {
        screens.put(state, screen);
        roundsLeft.putIfAbsent(screen, hasBody ? PATIENCE : PATIENCE_WITHOUT_BODY);
    }

    synchronized boolean mayRoam(int state) {
        return screens.containsKey(state);
    }

    synchronized boolean hasWork(int state) {
        return mayRoam(state) && roundsLeft.getOrDefault(screens.get(state), 0) > 0;
    }

    synchronized void noteCycle(boolean roaming) {
        lead += roaming ? 1 : -1;
    }

    /** Whether roaming has had less than half of the cycles. */
    synchronized boolean isRoamingDue() {
        return lead <= 0;
    }

    synchronized void beginRound(Screen screen) {

        roundsLeft.merge(screen, -1, Integer::sum);
    }

    /** Returns whether no explorer has been there before. */
    synchronized boolean visit(Screen screen, Grid.Cell cell) {
        boolean isNew = places.size() < MAX_PLACES && places.add(new Place(screen.scene(), cell));
        if (isNew) {
            roundsLeft.put(screen, PATIENCE);
        }
        return isNew;
    }

    synchronized boolean isHarmless(Screen screen, String control) {
        return harmless.contains(new Use(screen, control));
    }

    synchronized boolean isLeftOut(Screen screen, String control) {
        return changes.getOrDefault(new Use(screen, control), 0) >= MAX_CHANGES;
    }

    /** Notes what a control did when it was held alone. */
    synchronized void noteAlone(Screen screen, String control, boolean changedScreen) {
        if (changedScreen) {
            changes.merge(new Use(screen, control), 1, Integer::sum);
        } else {
            harmless.add(new Use(screen, control));
        }
    }

    synchronized void noteHeld(Set<String> controls, boolean moved) {
        controls.forEach(control -> {
            holds.merge(control, 1, Integer::sum);
            moves.merge(control, moved ? 1 : 0, Integer::sum);
        });
    }

    /** The chance that the agent gets somewhere while the control is held, as far as that is known. */
    synchronized double chanceOfMoving(String control) {
        return (moves.getOrDefault(control, 0) + 1.0) / (holds.getOrDefault(control, 0) + 2);
    }

    /** For a control that has ended the game. */
    synchronized void leaveOut(Screen screen, String control) {
        changes.put(new Use(screen, control), MAX_CHANGES);
    }
}
