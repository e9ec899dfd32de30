package dev.iv4xr.engine.exploration;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.model.Snapshot;
import dev.iv4xr.engine.model.State;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Thing;
import dev.iv4xr.engine.model.Transition;
import dev.iv4xr.engine.navigation.Navigator;
import dev.iv4xr.engine.navigation.Places;
import dev.iv4xr.engine.navigation.Region;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays one sequence: finds out what state it is in, chooses an action, does it, and so on. */
final class Explorer implements Attempt {
    /** How many of the actions on offer are named in the log. */
    private static final int MOST_NAMED = 20;

    /** How many new squares one walk goes to. */
    private static final int SQUARES_IN_A_WALK = 25;

    /** Hears of each choice. */
    interface Log {
        void chose(int state, List<String> offered, String chosen);
    }

    private record Lesson(int state, Optional<Deed> chosen, double reward) {}

    private final Scope scope;
    private final Belief belief;
    private final Navigator navigator;
    private final Expedition expedition;
    private final Agenda agenda;
    private final StateModel model;
    private final Tracker tracker;
    private final Repertoire repertoire;
    private final Errands errands;
    private final Log log;
    private @Nullable Lesson lesson;
    private long actions;
    private int choseIn = -1;
    private int legsBefore;
    private final boolean renewable;
    private long lastChoice;
    private boolean onGround;
    private boolean acted;
    private boolean derailed;

    /** @param renewable whether a fresh world can follow this one */
    Explorer(Scope scope, Expedition expedition, Log log, boolean renewable) {
        this.renewable = renewable;
        this.scope = scope;
        this.expedition = expedition;
        this.log = log;
        belief = scope.belief();
        navigator = scope.agent().navigator();
        agenda = expedition.agenda;
        model = expedition.model;
        tracker = new Tracker(scope, model, expedition.coverage);
        repertoire = new Repertoire(scope, expedition.brief, model);
        errands = new Errands(scope.tolerant(), repertoire::goalOf, this::orient);
        expedition.ground.shunned().forEach(navigator::shun);
        navigator.setCautious(true);
    }

    @Override
    public Status tick() {
        Status status = derailed || expedition.isOver() || hasGameEnded()
                ? Status.SUCCEEDED
                : belief.isLoading() ? AfterLoading.waiting(scope) : errands.tick();
        return status instanceof Status.Acting && !expedition.takeCycle() ? Status.SUCCEEDED : status;
    }

    /** Some games let the player walk on after their end, which is then worth exploring too. */
    private boolean hasGameEnded() {
        return belief.isGameOver()
                && tracker.state() >= 0
                && (!belief.now().hasBody() || errands.lastFailedAs(Failure.Kind.INCONCLUSIVE));
    }

    Trail trail() {
        return new Trail(
                errands.legs(),
                choseIn,
                errands.count() - legsBefore,
                scope.agent().body());
    }

    void before(Command command) {
        tracker.before(command);
    }

    void after(Command command, Outcome outcome) {
        Grid.Cell before = tracker.square();
        tracker.after(command, outcome);
        acted |= Command.acts(command) && !(outcome instanceof Outcome.Refused);
        Grid.Cell here = tracker.square();
        if (here != null && !here.equals(before)) {
            expedition.ground.noteView(here, belief);
        }
    }

    /** A move that this test has made before needs no second look, unless what is in view says otherwise. */
    private void orient() {
        int expected = tracker.state() < 0 ? tracker.expected() : tracker.state();
        State glimpse = tracker.glimpse();
        if (expected >= 0
                && agenda.isSurveyed(expected)
                && (tracker.state() >= 0 || !tracker.isFirstTry())
                && model.fits(expected, glimpse)) {
            tracker.commit(glimpse);
            choose(expected);
        } else {
            look(new LookRound(scope, tracker, model, expedition.ground), true);
        }
    }

    private void look(LookRound round, boolean undisturbed) {
        LookRound.Leg leg = round.next();
        if (leg != null) {
            // Being stuck or out of budget, unlike finding no way, leaves it open what could have been seen.
            errands.run(
                    leg.deed(),
                    leg.served(),
                    failure -> look(
                            round,
                            undisturbed
                                    && failure.filter(why -> why.kind() != Failure.Kind.UNREACHABLE)
                                            .isEmpty()));
            return;
        }
        Region region = tracker.region(any -> true);
        if (navigator.canWalk() && region.places().isEmpty()) {
            return;
        }
        int state = tracker.commit(round.state(region, undisturbed));
        expedition.ground.note(region, navigator);
        Set<Deed> offers = new LinkedHashSet<>(agenda.isSurveyed(state) ? model.offers(state) : List.of());
        offers.addAll(repertoire.defaults(region));
        model.offer(state, offers);
        agenda.noteSurveyed(state);
        choose(state);
    }

    private List<Optional<Deed>> offered(int state) {
        if (!expedition.brief.rules().isEmpty()) {
            Set<Deed> offers = new LinkedHashSet<>(model.offers(state));
            offers.addAll(repertoire.derived(model.state(state).reachable()));
            model.offer(state, offers);
        }
        List<Optional<Deed>> offered = new ArrayList<>();
        agenda.offers(state).forEach(deed -> offered.add(Optional.of(deed)));
        if (Ground.hasRoom(model.state(state).places())) {
            offered.add(Optional.empty());
        }
        return offered;
    }

    private void choose(int state) {
        List<Optional<Deed>> offered = offered(state);
        agenda.spend(belief.cycle() - lastChoice, onGround);
        lastChoice = belief.cycle();
        if (lesson != null) {
            expedition.noteActed();
            expedition.strategy.learn(lesson.state, lesson.chosen, lesson.reward, state, offered);
        }
        boolean plans = expedition.brief.strategy() == Strategy.Kind.UNVISITED;
        Agenda.Aim aim =
                agenda.claim(this, state, this::nearness, plans && renewable && actions > 0 && expedition.mayRestart());
        if (aim == null || aim.anew() || offered.isEmpty() || actions++ >= expedition.brief.actions()) {
            return;
        }
        Optional<Deed> chosen = expedition.strategy.choose(
                state,
                offered,
                Optional.ofNullable(aim.first() == null ? aim.deed() : aim.first()),
                scope.agent().random());
        expedition.noteAction(chosen);
        choseIn = state;
        legsBefore = errands.count();
        model.add(new Snapshot(
                state, belief.position().rounded(), belief.now().self().properties()));
        log.chose(state, offered.stream().limit(MOST_NAMED).map(Explorer::label).toList(), label(chosen));
        onGround = chosen.isEmpty() || chosen.get() instanceof Deed.Push;
        if (chosen.isPresent()) {
            perform(new Transition.Move(state, chosen.get()));
        } else {
            lesson = new Lesson(
                    state, chosen, expedition.ground.hasWork(model.state(state).places()) ? 1 : 0);
            walk(state, expedition.brief.strategy() == Strategy.Kind.RANDOM ? 0 : SQUARES_IN_A_WALK);
        }
    }

    private static String label(Optional<Deed> deed) {
        return deed.map(Deed::label).orElse("walk about");
    }

    private double nearness(Deed deed) {
        Thing thing = deed.entity() == null ? null : model.thing(deed.entity());
        double distance = thing == null ? 0 : thing.position().distanceTo(belief.position());
        // What cannot be taken back comes last.
        return deed instanceof Deed.GoTo ? 1 : distance / (distance + 1);
    }

    private void perform(Transition.Move move) {
        Deed deed = move.deed();
        boolean first = !agenda.hasTried(move);
        lesson = new Lesson(move.state(), Optional.of(deed), 1.0 / agenda.noteTried(move));
        acted = false;
        navigator.setCautious(!(deed instanceof Deed.GoTo || deed instanceof Deed.Derived));
        errands.run(deed, () -> false, failure -> {
            navigator.setCautious(true);
            if (failure.isEmpty()) {
                expedition.noteSuccess(deed);
            }
            if (acted || hasLeft(move.state())) {
                tracker.begin(deed, first, expedition.brief.settle());
                settle();
                return;
            }
            tracker.passage.resume();
            if (failure.isPresent() && failure.get().kind() == Failure.Kind.GOAL && deed.interacts()) {
                tracker.noteRefusal(deed);
            } else {
                agenda.noteBroken(move);
            }
            if (failure.isEmpty() && deed instanceof Deed.Push) {
                // A check of the model must be able to tell a push that moved nothing from one that was never made.
                model.add(new Transition(move.state(), deed, move.state(), true));
            }
            orient();
        });
    }

    private boolean hasLeft(int state) {
        Grid.Cell here = tracker.square();
        if (here == null || model.state(state).places().contains(here)) {
            return false;
        }
        return Collections.disjoint(
                tracker.region(any -> false).places().keySet(),
                model.state(state).places());
    }

    private void settle() {
        if (tracker.passage.isSettled()) {
            orient();
        } else {
            double cycle = belief.now().time() - belief.before().time();
            long cycles = cycle > 0 ? (long) Math.ceil(expedition.brief.settle() / cycle) : 1;
            errands.run(new Deed.Wait(cycles), tracker.passage::isSettled, failure -> settle());
        }
    }

    /** @param squares how many new ones to go to; with none, it goes to any one place */
    private void walk(int state, int squares) {
        Places places = navigator.places();
        Set<Grid.Cell> own = model.state(state).places();
        Optional<Vec3> point =
                places.nearest(square -> squares > 0 && own.contains(square) && expedition.ground.isDue(square));
        if (point.isEmpty() && squares > 0) {
            expedition.ground.giveUp(own);
        }
        if (point.isEmpty()
                && (squares == 0
                        || (squares == SQUARES_IN_A_WALK && expedition.brief.strategy() != Strategy.Kind.UNVISITED))) {
            List<Region.Stand> stands =
                    List.copyOf(tracker.region(any -> false).places().values());
            point = stands.isEmpty()
                    ? point
                    : Optional.of(stands.get(scope.agent().random().nextInt(stands.size()))
                            .point());
        }
        if (point.isEmpty()) {
            errands.then(this::orient);
            return;
        }
        Deed walk = Deed.GoTo.of(point.get(), scope.agent().body());
        Deque<Vec3> walls =
                new ArrayDeque<>(expedition.ground.take(places.squares().cellAt(point.get()), navigator));
        errands.run(walk, () -> false, failure -> {
            if (hasLeft(state)) {
                tracker.begin(walk, true, 0);
                orient();
            } else {
                push(
                        failure.isEmpty() ? walls : new ArrayDeque<>(),
                        squares > 1 ? () -> walk(state, squares - 1) : this::orient);
            }
        });
    }

    private void push(Deque<Vec3> walls, Runnable then) {
        Vec3 wall = walls.poll();
        if (wall == null) {
            then.run();
        } else {
            errands.run(new Deed.PushAt(wall.rounded()), () -> false, failure -> push(walls, then));
        }
    }

    void derail(@Nullable Vec3 place, boolean byAction) {
        derailed = true;
        List<Trail.Leg> legs = errands.legs();
        for (int i = legs.size() - 1; i >= 0; i--) {
            Deed deed = legs.get(i).deed();
            if (deed instanceof Deed.Push || deed instanceof Deed.PushAt || (byAction && deed.interacts())) {
                agenda.bar(deed);
                return;
            }
            if (!byAction) {
                break;
            }
        }
        double side = 2 * scope.agent().body().radius();
        Optional.ofNullable(place)
                .ifPresent(point -> expedition.ground.shun(Box.around(point, new Vec3(side, side, side))));
    }

    void end(boolean whole) {
        if (!derailed && tracker.state() < 0 && tracker.expected() < 0 && tracker.passage.isSettled()) {
            tracker.commit(tracker.glimpse());
        }
        if (!derailed) {
            tracker.region(any -> false);
            tracker.noteFinalGround();
        }
        expedition.noteNames(belief);
        agenda.release(this, derailed || !whole);
    }
}
