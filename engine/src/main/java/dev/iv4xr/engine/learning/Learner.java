package dev.iv4xr.engine.learning;

import dev.iv4xr.engine.agent.Earlier;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.exploration.Repertoire;
import dev.iv4xr.engine.exploration.Trail;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.oracle.Trigger;
import dev.iv4xr.engine.world.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Plays one episode: tells its state, chooses an action, does it, takes its reward, and so on until the end. */
public final class Learner implements Attempt {
    /** Sums of rewards below this stay finite. */
    private static final double MOST_REWARD = 1e15;

    /** An action under way. */
    private static final class Going {
        final String state;
        final String name;
        final Deed deed;

        /** With {@code action}, {@code it} and {@code prev}, for the reward. */
        final Scope about;

        final long interactedBefore;

        @Nullable
        Attempt attempt;

        double settledAt;

        Going(String state, String name, Deed deed, Scope about, Attempt attempt) {
            this.state = state;
            this.name = name;
            this.deed = deed;
            this.about = about;
            this.attempt = attempt;
            interactedBefore = about.belief().interactedAt();
        }
    }

    private final Task task;
    private final Manner manner;
    private final Scope scope;
    private final Belief belief;
    private final Options options;
    private final UnaryOperator<String> naming;
    private final long budget;
    private final long firstCycle;
    private final double firstTime;
    private final List<Policy.Experience> experiences = new ArrayList<>();
    private final List<Trail.Leg> legs = new ArrayList<>();
    private final Set<String> done = new TreeSet<>();
    private @Nullable Going going;
    private @Nullable Score score;
    private boolean derailed;

    /**
     * @param budget the cycles after which the episode is cut off
     * @param naming turns the names of states and actions into those that a policy may keep
     */
    public Learner(Task task, Manner manner, long budget, UnaryOperator<String> naming, Scope scope) {
        this.task = task;
        this.manner = manner;
        this.budget = budget;
        this.naming = naming;
        this.scope = scope;
        belief = scope.belief();
        options = new Options(task, scope);
        firstCycle = belief.cycle();
        firstTime = belief.now().time();
    }

    @Override
    public Status tick() {
        while (true) {
            Going last = going;
            if (last != null && !isOver() && !isOutOfCycles() && proceed(last) instanceof Status.Acting acting) {
                return acting;
            }
            // Asked anew, since an action may have set a variable, and so have won in no time.
            boolean over = isOver();
            scope.frame()
                    .abandonChildren(
                            isWon() ? "succeeded" : "cancelled", scope.agent().journal());
            Map<String, Options.Option> offered = new TreeMap<>();
            if (!over) {
                options.now().forEach((name, option) -> offered.put(naming.apply(name), option));
            }
            List<String> names = List.copyOf(offered.keySet());
            String state = over ? "" : state(names);
            if (last != null) {
                experiences.add(new Policy.Experience(last.state, last.name, reward(last.about), state, names));
            }
            if (names.isEmpty()
                    || isOutOfCycles()
                    || experiences.size() >= task.brief().actions()) {
                score = new Score(
                        experiences.stream()
                                .mapToDouble(Policy.Experience::reward)
                                .sum(),
                        experiences.size(),
                        belief.cycle() - firstCycle,
                        belief.now().time() - firstTime,
                        isWon(),
                        !belief.now().alive());
                return Status.SUCCEEDED;
            }
            begin(state, names, offered);
        }
    }

    private boolean isWon() {
        return belief.now().alive() && task.until() != null && task.until().allows(scope);
    }

    private boolean isOver() {
        return derailed || !belief.now().alive() || isWon();
    }

    private boolean isOutOfCycles() {
        return belief.cycle() - firstCycle >= budget;
    }

    private String state(List<String> offered) {
        return task.state().isEmpty()
                ? Situation.usual(task, belief, offered, done)
                : naming.apply(Situation.stated(task, scope));
    }

    private void begin(String state, List<String> names, Map<String, Options.Option> offered) {

        String name = manner.choose(state, names, scope.agent().random());
        Options.Option option = Objects.requireNonNull(offered.get(name));
        Deed deed = option.deed();
        Entity it = option.it() == null ? null : belief.entity(option.it());
        String kind = deed instanceof Deed.GoTo && it != null ? "approach" : Repertoire.nameOf(deed);
        Scope about = Trigger.bind(scope, kind, Map.of(), it).binding(Earlier.NAME, Earlier.now(scope.agent(), it));
        done.add(name);
        legs.add(new Trail.Leg(deed, false));
        going = new Going(state, name, deed, about, options.start(deed));
    }

    /** An action that fails is one more thing to learn from. One that interacts is given time to take effect. */
    private Status proceed(Going action) {
        if (action.attempt != null) {
            Status status = action.attempt.tick();
            if (status instanceof Status.Acting) {
                return status;
            }
            action.attempt = null;
            legs.set(legs.size() - 1, new Trail.Leg(action.deed, status instanceof Status.Failed));
            boolean interacted = belief.interactedAt() > action.interactedBefore;
            action.settledAt = belief.now().time() + (interacted ? task.brief().settle() : 0);
        }
        if (belief.now().time() >= action.settledAt - 1e-9) {
            return Status.SUCCEEDED;
        }
        long waited = legs.get(legs.size() - 1).deed() instanceof Deed.Wait
                ? ((Deed.Wait) legs.remove(legs.size() - 1).deed()).cycles()
                : 0;
        legs.add(new Trail.Leg(new Deed.Wait(waited + 1), false));
        return Status.Acting.idle(scope);
    }

    private double reward(Scope about) {
        double reward = task.reward().number(about);
        if (Math.abs(reward) > MOST_REWARD) {
            throw task.reward().mistake(about, "it gives " + reward + ", which is past the limit of 1e15");
        }
        return reward;
    }

    /** A bug has left the agent where further play would show nothing true. */
    public void derail() {
        derailed = true;
    }

    /** Null unless the episode was played to its end. */
    public @Nullable Score score() {
        return score;
    }

    public List<Policy.Experience> experiences() {
        return Collections.unmodifiableList(experiences);
    }

    public Trail trail() {
        return new Trail(List.copyOf(legs), -1, 0, scope.agent().body());
    }
}
