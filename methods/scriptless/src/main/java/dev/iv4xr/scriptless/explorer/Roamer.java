package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.InputActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gets an agent about without a route: it holds combinations of controls for varied times, clicks into the world, and
 * heads for entities. It mostly keeps to what has just led somewhere new.
 */
final class Roamer {
    private static final int MOVES_IN_A_ROUND = 8;

    /** The game seconds for which controls are held. */
    private static final List<Double> TIMES = List.of(0.1, 0.2, 0.3, 0.5, 0.5, 0.8, 1.5);

    /** The game seconds for which a control is first tried, by itself. */
    private static final double TRIAL = 0.2;

    /** The most game seconds for a walk to an entity. */
    private static final double LONGEST_WALK = 5;

    /** In body radii: the side of the cubes that count as one place. */
    private static final double PLACE = 4;

    /** These undo the agent's progress, so they are pressed as actions of their own only. */
    private static final Pattern SETBACK = Pattern.compile("(?i)re(set|start|load|try|spawn)");

    private final GoalScope scope;
    private final InputActions inputs;
    private final ActionRunner runner;
    private final ExploredScreens explored;
    private final Random random;
    private final Set<String> approached = new HashSet<>();
    private NavigableMap<String, Double> held = new TreeMap<>();
    private boolean foundPlace;
    private boolean roaming;
    private Runnable leaveOutLast = () -> {};

    Roamer(InputActions inputs, ActionRunner runner, ExploredScreens explored) {
        this.inputs = inputs;
        this.runner = runner;
        this.explored = explored;
        scope = inputs.available().scope();
        random = scope.agent().random();
    }

    /** Whether there is a point in roaming now. A game whose agent is not known may still be played by its controls. */
    boolean isPossible() {
        Observation now = scope.belief().now();
        Screen screen = Screen.of(now);
        return Screen.isInPlay(now)
                ? scope.agent().offer().has(Capability.POINTER)
                        || !controls(screen).isEmpty()
                : !now.hasBody()
                        && screen.widgets().isEmpty()
                        && !controls(screen).isEmpty();
    }

    /** Whether a round is under way. Its inputs count as walking, and not as interactions. */
    boolean isRoaming() {
        return roaming;
    }

    /** For a round that a change of screen has cut short. */
    void stop() {
        roaming = false;
    }

    /** Stops using the control that is being tried by itself, because it has ended the game. */
    void leaveOutLast() {
        leaveOutLast.run();
    }

    /** To be called in each cycle of a round. */
    void notePlace() {
        Observation now = scope.belief().now();
        if (Screen.isInPlay(now)) {
            foundPlace |= explored.visit(
                    Screen.of(now),
                    Grid.of(PLACE * scope.body().radius(), Vec3.ZERO)
                            .cellAt(now.self().position()));
        }
    }

    /**
     * Plays one round.
     *
     * @param hasLeft whether the agent is in another state now, which ends the round
     * @param then called with the last action, or with nothing if there was none to take
     */
    void roam(BooleanSupplier hasLeft, Consumer<Optional<ExplorerAction>> then) {
        Screen screen = Screen.of(scope.belief().now());
        explored.beginRound(screen);
        roaming = true;
        move(screen, MOVES_IN_A_ROUND, hasLeft, last -> {
            roaming = false;
            then.accept(last);
        });
    }

    private void move(Screen screen, int left, BooleanSupplier hasLeft, Consumer<Optional<ExplorerAction>> then) {
        Optional<Control> untried = controls(screen).stream()
                .filter(control -> !explored.isHarmless(screen, control.name()))
                .findFirst();
        ExplorerAction action =
                untried.isPresent() ? ExplorerAction.Hold.of(untried.get().name(), 1, TRIAL) : next(screen);
        if (action == null) {
            then.accept(Optional.empty());
            return;
        }
        foundPlace = false;
        leaveOutLast = () -> untried.ifPresent(control -> explored.leaveOut(screen, control.name()));
        Vec3 from = scope.belief().position();
        double began = scope.belief().time();
        runner.run(action, () -> isFutile(action, began), failure -> {
            Screen now = Screen.of(scope.belief().now());
            untried.filter(any -> now.alive())
                    .ifPresent(control -> explored.noteAlone(screen, control.name(), !now.equals(screen)));
            if (action instanceof ExplorerAction.Hold hold) {
                explored.noteHeld(hold.controls().keySet(), hasMovedFrom(from));
            }
            if (hasLeft.getAsBoolean() || (left == 1 && untried.isEmpty())) {
                then.accept(Optional.of(action));
            } else if (action instanceof ExplorerAction.ClickAt) {
                // A click may send the agent on a walk.
                runner.run(new ExplorerAction.Wait(10), () -> false, unused -> {
                    if (hasLeft.getAsBoolean()) {
                        then.accept(Optional.of(action));
                    } else {
                        move(screen, left - 1, hasLeft, then);
                    }
                });
            } else {
                move(screen, untried.isEmpty() ? left - 1 : left, hasLeft, then);
            }
        });
    }

    /** A fall does not count, as it goes on whatever is held. */
    private boolean hasMovedFrom(Vec3 from) {
        Vec3 now = scope.belief().position();
        return Math.max(now.flatDistanceTo(from), now.y() - from.y())
                > scope.body().radius();
    }

    /** Whether a walk has taken too long, or a click is off the screen. */
    private boolean isFutile(ExplorerAction action, double began) {
        double taken = scope.belief().time() - began;
        return action instanceof ExplorerAction.Approach
                ? taken > LONGEST_WALK
                : action instanceof ExplorerAction.ClickAt
                        && taken > 0
                        && scope.agent().lastOutcome() instanceof Outcome.Refused;
    }

    /** The best of a few that are drawn at random, so that each has its turn. */
    private Control likelyToMove(List<Control> controls) {
        return Stream.generate(() -> controls.get(random.nextInt(controls.size())))
                .limit(random.nextInt(4) == 0 ? 1 : 1 + controls.size() / 2)
                .max(Comparator.comparingDouble(control -> explored.chanceOfMoving(control.name())))
                .orElseThrow();
    }

    private List<Control> controls(Screen screen) {
        return scope.agent().offer().controls().stream()
                .filter(control -> !SETBACK.matcher(control.name()).find()
                        && !inputs.seemsToQuit(ExplorerAction.Hold.of(control.name(), 1, 0))
                        && !explored.isLeftOut(screen, control.name())
                        && inputs.available().isAllowed(ExplorerAction.Hold.of(control.name(), 1, 0)))
                .toList();
    }

    private @Nullable ExplorerAction next(Screen screen) {
        List<Control> controls = controls(screen);
        if (Screen.isInPlay(scope.belief().now()) && (controls.isEmpty() || (!foundPlace && random.nextInt(8) == 0))) {
            ExplorerAction other = random.nextBoolean() ? walk() : null;
            other = other == null ? click() : other;
            if (other != null) {
                return other;
            }
        }
        return controls.isEmpty() ? null : hold(controls);
    }

    /** Changes what is held a little if that has just led somewhere new, and otherwise a lot. */
    private ExplorerAction hold(List<Control> controls) {
        NavigableMap<String, Double> next = new TreeMap<>(held);
        next.keySet()
                .removeIf(name ->
                        controls.stream().noneMatch(control -> control.name().equals(name))
                                || random.nextDouble() < (foundPlace ? 0.2 : 0.7));
        do {
            // One that is held already is let go, so that the next press of it counts, as for another jump.
            Control control = likelyToMove(controls);
            if (next.size() > 2 || next.containsKey(control.name())) {
                next.remove(control.name());
            } else {
                next.put(control.name(), control.kind() == Control.Kind.AXIS && random.nextBoolean() ? -1.0 : 1.0);
            }
        } while (next.isEmpty());
        held = next;
        return new ExplorerAction.Hold(next, TIMES.get(random.nextInt(TIMES.size())));
    }

    /** To the nearest entity that it has not headed for yet. */
    private @Nullable ExplorerAction walk() {
        Belief belief = scope.belief();
        return belief.now().entities().stream()
                .filter(entity -> scope.agent().canMove()
                        && !approached.contains(entity.id())
                        && !belief.isTransient(entity.id())
                        && !entity.is(Role.SOLID)
                        && inputs.available().isAllowed("approach", entity))
                .min(Comparator.comparingDouble(entity -> entity.position().distanceTo(belief.position())))
                .filter(entity -> approached.add(entity.id()))
                .map(entity -> new ExplorerAction.Approach(entity.id()))
                .orElse(null);
    }

    /** On an entity in view, or on a point near the agent. */
    private @Nullable ExplorerAction click() {
        if (!scope.agent().offer().has(Capability.POINTER)) {
            return null;
        }
        List<Entity> entities = scope.belief().now().entities();
        double reach = 3 * PLACE * scope.body().radius();
        Vec3 point = !entities.isEmpty() && random.nextInt(3) == 0
                ? entities.get(random.nextInt(entities.size())).bounds().centre()
                : scope.belief()
                        .position()
                        .plus(scope.space()
                                .fromEditor(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach)));
        List<Double> shown = scope.space().toEditor(point.rounded());
        ExplorerAction click = new ExplorerAction.ClickAt(
                scope.space().isFlat() ? scope.space().fromEditor(shown.get(0), shown.get(1)) : point.rounded(),
                random.nextInt(5) == 0,
                scope.space());
        return inputs.available().isAllowed(click) ? click : null;
    }
}
