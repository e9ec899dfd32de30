package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** What the plays of a search have found so far. Several threads may add to it. */
final class Frontier {
    /** The tries that each region needs before the search counts as exhausted. */
    private static final int TRIES_ON_GROUND = 24;

    private static final int TRIES_IN_AIR = 2;
    private static final int MIN_PLAYS = 500;

    /** For a region that another play has reached with more done. */
    private static final int TRIES_OF_POORER = 3;

    /** Game seconds. An agent that has fallen for longer below all ground is past saving. */
    private static final double LONG_FALL = 1;

    private final SearchSpace space;
    private final Archive archive;
    private final Selection selection;
    private final double cell;
    private final Map<Archive.Cell, Vec3> ground = new LinkedHashMap<>();
    private final Set<Archive.Cell> regions = new HashSet<>();
    private final BitSet factsSeen = new BitSet();
    private int topScore;

    private double lowest;
    private long plays;
    private long playsAtDiscovery;
    private final Queue<Archive.Entry> due = new ArrayDeque<>();
    private boolean isExhausted;
    private boolean hasMetLift;
    private final double leap;
    private State nearest;
    private State nearestGrounded;

    Frontier(SearchSpace space, Pad pad) {
        this.space = space;

        cell = Math.max(2 * space.body().radius(), 0.06 * pad.speed())
                * (space.objective().isSurvival() ? 2 : 1);
        leap = InputSampler.LEAP * pad.speed();
        archive = new Archive(space.facts());
        State root = space.root();
        selection = new Selection(
                archive, root, cell, space.objective().isSurvival(), state -> state.progress.target(state.position()));
        lowest = root.position().y();
        nearest = root;
        nearestGrounded = root;
        selection.add(
                Objects.requireNonNull(archive.offer(cellOf(root, 0), root).entry()));
    }

    double cell() {
        return cell;
    }

    Archive.Cell cellOf(State state, int variant) {
        Vec3 feet = state.position();
        // The offset keeps a floor off the edge of a cell.
        return new Archive.Cell(
                state.scene, index(feet.x()), index(feet.y() + cell / 7), index(feet.z()), state.grounded, variant);
    }

    private int index(double coordinate) {
        return (int) Math.floor(coordinate / cell);
    }

    /** Where a lift nearby is, and which way it goes. */
    private int variant(Play play) {
        Entity lift = play.state().grounded && !space.objective().isSurvival()
                ? space.facts().nearestPlatform(play.now(), 5 * cell)
                : null;
        if (lift == null) {
            return space.objective().isSurvival() ? play.state().progress.score() : 0;
        }
        Vec3 at = lift.position();
        Vec3 way = play.before().entities().stream()
                .filter(entity -> entity.id().equals(lift.id()))
                .findFirst()
                .map(entity -> at.minus(entity.position()))
                .orElse(Vec3.ZERO);
        return Objects.hash(index(at.x() / 2), index(at.y() / 2), index(at.z() / 2), way.x() + way.y() + way.z() > 0);
    }

    synchronized Archive.Admission offer(Play play) {
        State state = play.state();
        if (!state.progress.isSettling()) {
            noteMiss(state);
        }
        if (!state.grounded
                && state.falling > LONG_FALL
                && state.position().y() < lowest - 2 * space.body().height()) {
            return Archive.Admission.NONE;
        }
        Archive.Cell at = cellOf(state, variant(play));
        Archive.Admission admission = archive.offer(at, state);
        if (admission.novelty().compareTo(Archive.Novelty.NEW_CELL) >= 0) {
            selection.add(Objects.requireNonNull(admission.entry()));
            if (state.grounded && ground.size() < Archive.MAX_ENTRIES) {
                ground.putIfAbsent(at.place(), state.position());
            }
            noteDiscovery(play, at);
        }
        return admission;
    }

    private void noteDiscovery(Play play, Archive.Cell at) {
        State state = play.state();
        hasMetLift = hasMetLift
                || (state.grounded && !space.facts().liftsNear(play.now(), leap).isEmpty());
        int known = regions.size() + factsSeen.cardinality();
        if ((state.grounded || ground.size() <= 1) && regions.size() < Archive.MAX_ENTRIES) {
            regions.add(at.region());
        }
        factsSeen.or(space.facts().relevant(state.memory));
        if (regions.size() + factsSeen.cardinality() > known || state.progress.score() > topScore) {
            playsAtDiscovery = plays;
            topScore = Math.max(topScore, state.progress.score());
        }
        lowest = state.grounded ? Math.min(lowest, state.position().y()) : lowest;
    }

    private void noteMiss(State state) {
        nearest = isNearer(state, nearest) ? state : nearest;
        nearestGrounded = state.grounded && isNearer(state, nearestGrounded) ? state : nearestGrounded;
    }

    private boolean isNearer(State state, State other) {
        int byScore = Integer.compare(state.progress.score(), other.progress.score());
        return byScore != 0 ? byScore > 0 : distance(state) < distance(other) - cell / 100;
    }

    private double distance(State state) {
        Vec3 target = state.progress.target(state.position());
        return target == null
                ? -state.position().distanceTo(space.root().position())
                : state.position().distanceTo(target);
    }

    synchronized Selection.Pick pick(SplittableRandom random) {
        plays++;
        Archive.Entry next = hasStalled() ? nextDue() : null;
        if (next != null) {
            due.remove();
        }
        return selection.pick(random, next);
    }

    /** A play from a state that need not be in the archive. */
    synchronized Selection.Pick pickOutside(State state, Vec3 heading) {
        plays++;
        return new Selection.Pick(Archive.outside(cellOf(state, 0), state), heading);
    }

    synchronized void noteArrival(Archive.Region region) {
        region.arrivals++;
    }

    synchronized void noteDeath(Archive.Entry from) {
        from.noteDeath();
    }

    /** Whether the plays since the last new place are as many as all before. */
    synchronized boolean hasStalled() {
        return plays > 2 * playsAtDiscovery + MIN_PLAYS;
    }

    /** Whether it has long stalled, and has tried every state often enough. A jump that needs timing is much rarer. */
    synchronized boolean isExhausted() {
        isExhausted |=
                plays > (hasMetLift ? 4 * playsAtDiscovery + 8 * MIN_PLAYS : 3 * playsAtDiscovery + 2 * MIN_PLAYS)
                        && !archive.hasOverflowed()
                        && nextDue() == null;
        return isExhausted;
    }

    private Archive.@Nullable Entry nextDue() {
        while (!due.isEmpty() && !isDue(due.element())) {
            due.remove();
        }
        if (due.isEmpty()) {
            archive.entries().stream().filter(Frontier::isDue).forEach(due::add);
        }
        return due.peek();
    }

    private static boolean isDue(Archive.Entry entry) {
        int needed = entry.cell.grounded()
                ? (entry.isRichest ? TRIES_ON_GROUND : TRIES_OF_POORER)
                : entry.isRichest ? TRIES_IN_AIR : 0;
        // A way past something deadly may need the right moment too, so a death counts as a quarter of a try.
        return !entry.isDropped
                && entry.region.tries - (entry.cell.grounded() ? 0.75 * entry.region.deaths : 0) < needed;
    }

    /** Whether {@link #isExhausted} has said so. */
    synchronized boolean wasExhausted() {
        return isExhausted;
    }

    /** The middle of a cell of the ground, at the height at which a play first stood there. */
    synchronized Vec3 middleOf(Archive.Cell place) {
        double z = space.kind() == Space.Kind.SIDE ? 0 : (place.z() + 0.5) * cell;
        return new Vec3(
                (place.x() + 0.5) * cell,
                Objects.requireNonNull(ground.get(place)).y(),
                z);
    }

    synchronized State nearest() {
        return nearest;
    }

    synchronized State farthest() {
        return archive.entries().stream()
                .map(entry -> entry.state)
                .filter(state -> state.grounded)
                .max(Comparator.comparingDouble(
                        state -> state.position().distanceTo(space.root().position())))
                .orElse(space.root());
    }

    synchronized State nearestGrounded() {
        return nearestGrounded;
    }

    synchronized long plays() {
        return plays;
    }

    synchronized long playsSinceDiscovery() {
        return plays - playsAtDiscovery;
    }

    synchronized List<Archive.Cell> ground() {
        return List.copyOf(ground.keySet());
    }

    synchronized int places() {
        return ground.isEmpty() ? archive.size() : ground.size();
    }

    synchronized void exploreFirst(Sector sector) {
        selection.exploreFirst(sector);
    }
}
