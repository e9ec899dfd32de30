package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.navigation.Atlas;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the agent goes through once all that it has learned says that there is no way, before it believes that. */
final class LastResorts {
    /** Game seconds to wait for a slow effect. */
    static final double WAIT = 20;
    /** Game seconds to wait after each use, where nothing shows that effects are prompt. */
    private static final double PAUSE = 3;

    /** Plans the way to the nearest of some errands, or to the goal or unseen ground. */
    interface Search {
        Planner.@Nullable Plan find(Odds.Stance stance, List<Errand> errands);
    }

    /** A plan; or with none, whether beliefs have changed so that it is worth searching anew. */
    record Next(Planner.@Nullable Plan plan, boolean again) {
        static final Next AGAIN = new Next(null, true);
        static final Next NOTHING = new Next(null, false);

        static Next of(Planner.@Nullable Plan plan) {
            return new Next(plan, false);
        }

        boolean isNothing() {
            return plan == null && !again;
        }
    }

    private final Scope scope;
    private final Quest quest;
    private final Belief belief;
    private final Knowledge knowledge;
    private final Behaviour behaviour;
    private final FailedErrands failed;
    private final Trials trials;
    private int triedAfter;
    private int changesRetried;
    private int discoveriesRetried = -1;
    private boolean spareRetry = true;
    private boolean touching;
    private boolean waited;
    private int discoveriesWaitedFor;
    private boolean unseenUses;
    private double waitEnd = Double.NaN;
    private double longestWait;
    private double patience;
    private double pause;

    LastResorts(Scope scope, Quest quest, Knowledge knowledge, FailedErrands failed) {
        this.scope = scope;
        this.quest = quest;
        this.knowledge = knowledge;
        behaviour = new Behaviour(knowledge);
        this.failed = failed;
        belief = scope.belief();
        trials = new Trials(knowledge, belief, quest);
    }

    /** Game seconds to let pass after each use. */
    double pause() {
        return Math.max(patience, pause);
    }

    double longestWait() {
        return longestWait;
    }

    Set<String> omitted() {
        return trials.omitted();
    }

    /** To be called before each search. */
    void update() {
        pause = 0;
        if (trials.advance()) {
            failed.noteProgress();
        }
    }

    Next next(Atlas atlas, Search search) {
        // With nothing in the way, a use may still bring something new into being.
        Next next = use(search, this::isUntried);
        // What cannot be taken back comes last, unless a lock asks for a key.
        next = next.isNothing() && !knowledge.refused().isEmpty() ? touch(search) : next;
        next = next.isNothing() ? retry(search) : next;
        next = next.isNothing() && (!waited || discoveriesWaitedFor != knowledge.discoveries()) ? await(search) : next;
        next = next.isNothing() ? slowDown() : next;
        next = next.isNothing() ? combine(atlas, search) : next;
        next = next.isNothing() && unseenUses ? standStill() : next;
        return next.isNothing() ? touch(search) : next;
    }

    /** Whether it refused, or has done nothing and has not been used since that may have changed. */
    private boolean isUntried(String usable) {
        return knowledge.refused().contains(usable)
                || (knowledge.lastUseOf(usable) <= triedAfter && !behaviour.hasEffect(usable));
    }

    /** What may be picked up or set off by walking onto it, and has not been tried. */
    List<Entity> untouched() {
        List<Entity> untouched = new ArrayList<>(knowledge.changes.untouched());
        // A door may open for an agent that walks into it. The walk at the end does that to those that are in the way.
        untouched.removeIf(entity -> entity.id().equals(quest.entity())
                ? quest instanceof Quest.Reach
                : entity.is(Role.USABLE)
                        || entity.is(Role.SOLID)
                        || knowledge.fixtures().contains(entity.id()));
        return untouched;
    }

    private Next use(Search search, Predicate<String> wanted) {
        return toNearest(
                search,
                knowledge.available().stream()
                        .map(Entity::id)
                        .filter(wanted)
                        .<Errand>map(Errand.Use::new)
                        .toList());
    }

    private Next touch(Search search) {
        Next next = toNearest(
                search,
                untouched().stream()
                        .<Errand>map(entity -> new Errand.Touch(entity.id()))
                        .toList());
        boolean over = touching && next.isNothing();
        touching = !next.isNothing();
        if (over) {
            knowledge.doubt(knowledge.constantFixtures());
        }
        return over ? Next.AGAIN : next;
    }

    private static Next toNearest(Search search, List<Errand> errands) {
        return errands.isEmpty() ? Next.NOTHING : Next.of(search.find(Odds.Stance.HOPEFUL, errands));
    }

    /** After a change to the agent, what did nothing before may work. Uses that keep changing it earn one more round. */
    private Next retry(Search search) {
        boolean discovered = discoveriesRetried != knowledge.discoveries();
        if (changesRetried == knowledge.changes.count() || !(discovered || spareRetry)) {
            return Next.NOTHING;
        }
        int uses = knowledge.changes.usesAtLast();
        // A switch may act only when it is turned on.
        List<String> idle = behaviour.ineffective();
        Next reset = use(
                search,
                id -> idle.contains(id) && behaviour.isPlain(id) && isOn(id) && knowledge.lastUseOf(id) <= uses);
        if (!reset.isNothing()) {
            return reset;
        }
        spareRetry &= discovered;
        discoveriesRetried = knowledge.discoveries();
        changesRetried = knowledge.changes.count();
        triedAfter = uses;
        knowledge.forgetFailuresBefore(uses);
        return beginAnew();
    }

    private Next beginAnew() {
        waited = false;
        trials.reset();
        failed.clear();
        return Next.AGAIN;
    }

    private boolean isOn(String usable) {
        return knowledge.toggles().get(knowledge.number(usable));
    }

    /** It waits with every switch on that has done nothing yet. */
    private Next await(Search search) {
        List<String> idle = behaviour.ineffective();
        Next next = use(search, id -> idle.contains(id) && behaviour.isPlain(id) && !isOn(id));
        return next.isNothing() ? standStill() : next;
    }

    private Next standStill() {
        double now = belief.now().time();
        if (Double.isNaN(waitEnd)) {
            // A tight budget shortens the wait, and the evidence says how long it was.
            double left = (scope.deadline() - belief.cycle()) * (now / Math.max(1, belief.cycle()));
            double seconds = Math.max(Math.max(PAUSE, patience), Math.min(WAIT, left / 3));
            longestWait = Math.max(longestWait, seconds);
            waitEnd = now + seconds;
        }
        if (now < waitEnd) {
            return Next.of(new Planner.Plan(new Errand.Wait(waitEnd), Set.of(), 0));
        }
        waitEnd = Double.NaN;
        waited = true;
        unseenUses = false;
        discoveriesWaitedFor = knowledge.discoveries();
        knowledge.forgetRefusals();
        knowledge.doubt(knowledge.constantFixtures());
        failed.clear();
        return Next.AGAIN;
    }

    /** A late effect is put down to the wrong use, so all is learned again with a wait after each. */
    private Next slowDown() {
        if (patience > 0 || !knowledge.maySeeEffectsLate()) {
            return Next.NOTHING;
        }
        patience = Math.min(WAIT, PAUSE + 2 * knowledge.longestDelay());
        triedAfter = knowledge.history.size();
        knowledge.forgetAll();
        return beginAnew();
    }

    private Next combine(Atlas atlas, Search search) {
        boolean prompt = behaviour.hasWorkingSwitch();
        Planner.Plan plan = search.find(Odds.Stance.SCEPTICAL, List.of());
        pause = plan == null || prompt ? 0 : PAUSE;
        for (Errand.Use use = plan == null ? trials.next(atlas) : null; use != null; use = trials.next(atlas)) {
            plan = knowledge.isAvailable(use.entity()) ? search.find(Odds.Stance.HOPEFUL, List.of(use)) : null;
            if (plan != null) {
                pause = trials.isCombining() && !prompt ? PAUSE : 0;
                break;
            }
            trials.abandon();
        }
        unseenUses |= plan != null && !prompt;
        return Next.of(plan);
    }
}
