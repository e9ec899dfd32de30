package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.search.Objective;
import dev.iv4xr.engine.search.PathStep;
import dev.iv4xr.engine.search.Progress;
import dev.iv4xr.engine.search.StepStart;
import dev.iv4xr.engine.search.Transition;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A search with no goal but new places. It notes where a play leaves the map, where one gets stuck for good, and which
 * entities none reaches.
 */
public final class LevelSurvey implements Objective {
    private static final int MAX_HOLES = 20;

    /** In body radii. Falls that begin nearer to each other are taken to go through the same hole. */
    private static final double SAME_HOLE = 30;

    /** A larger share of the ground that has no way back is another part of the level, unless the game can be won. */
    private static final double LARGEST_TRAP = 0.25;

    /**
     * @param entrance where the agent last stood before it came there
     * @param path the shortest way there that was found
     */
    public record Spot(Vec3 position, Vec3 entrance, List<PathStep> path) {}

    /** @param isPickup whether plays have taken others of its type */
    public record Unreached(Entity entity, boolean isPickup) {}

    private final StepStart start;
    private final Body body;
    private final Predicate<Command> allowed;
    private final PlaceGraph graph = new PlaceGraph();
    private final List<State> falls = new ArrayList<>();
    private final Map<String, Entity> known = new LinkedHashMap<>();
    private final Map<String, Entity> waiting = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Set<String> moving = new HashSet<>();
    private volatile List<Vec3> targets = List.of();
    private Archive.@Nullable Cell firstPlace;
    private boolean hasWon;

    /** How far beyond all entities a place must lie for an escape to be tried. */
    private double margin;

    private long nextEscapeTrial = 25;
    private @Nullable Spot escape;

    /** @param allowed the commands that the spec does not avoid */
    public LevelSurvey(StepStart start, Predicate<Command> allowed) {
        this.start = start;
        this.allowed = allowed;
        body = start.arena().body();
        margin = SAME_HOLE * body.radius();
    }

    /** Watches the plays of a search that has this as its objective. */
    public void attachTo(Search search) {
        search.observer = new PlayObserver() {
            @Override
            public void stepped(Play play) {
                LevelSurvey.this.stepped(play, search.frontier);
            }

            @Override
            public boolean hasSeenEnough(Rollouts rollouts) {
                return hasEscaped(search, rollouts);
            }
        };
    }

    /** Now and then it tries whether the farthest place lies outside the map, where a search would have no end. */
    private synchronized boolean hasEscaped(Search search, Rollouts rollouts) {
        if (search.frontier.plays() < nextEscapeTrial) {
            return escape != null;
        }
        nextEscapeTrial *= 2;
        Vec3 first = start.view().self().position();
        Box level = known.values().stream().map(Entity::bounds).reduce(new Box(first, first), Box::joined);
        List<State> way = search.frontier.farthest().line();
        // Each trial begins farther out, in case the last one was still inside a large level.
        State outside = way.stream()
                .filter(state -> state.grounded && level.distanceTo(state.position()) > margin)
                .findFirst()
                .orElse(null);
        if (outside != null && !search.pad.movers().isEmpty()) {
            margin *= 2;
            Vec3 exit = outside.line().stream()
                    .map(State::position)
                    .filter(at -> level.distanceTo(at) <= 4 * body.radius())
                    .reduce(first, (earlier, later) -> later);
            escape = new EscapeTrial(rollouts, search.pad)
                    .walkOn(outside, level.nearestTo(outside.position()), entity -> known.containsKey(entity.id()))
                    .map(end -> new Spot(end.position(), exit, end.path()))
                    .orElse(null);
        }
        return escape != null;
    }

    /** The way on which the agent walked out of the map, if it did. Its entrance is where it left the entities behind. */
    public synchronized Optional<Spot> escape() {
        return Optional.ofNullable(escape);
    }

    private synchronized void stepped(Play play, Frontier frontier) {
        State state = play.state();
        State from = Objects.requireNonNull(state.parent).lastGrounded();
        Archive.Cell source = frontier.cellOf(from, 0);
        if (state.falling >= Rollouts.ENDLESS_FALL && !play.hasEnded()) {
            noteFall(state);
        }
        if (play.hasEnded()
                || play.isPaused()
                || !state.scene.equals(from.scene)
                || state.falling >= Rollouts.ENDLESS_FALL) {
            graph.addEnding(source, from);
            hasWon |= play.now().phase() == Phase.WON;
        } else if (state.grounded) {
            firstPlace = firstPlace == null ? frontier.cellOf(from.grounded ? from : state, 0) : firstPlace;
            graph.addStep(source, from, frontier.cellOf(state, 0), state);
        }
        if (play.before().scene().equals(start.view().scene())) {
            noteEntities(play);
        }
    }

    private void noteFall(State state) {
        Vec3 edge = state.lastGrounded().position();
        for (int i = 0; i < falls.size(); i++) {
            if (falls.get(i).lastGrounded().position().distanceTo(edge) < SAME_HOLE * body.radius()) {
                falls.set(i, state.elapsed < falls.get(i).elapsed ? state : falls.get(i));
                return;
            }
        }
        if (falls.size() < MAX_HOLES) {
            falls.add(state);
        }
    }

    private void noteEntities(Play play) {
        int before = waiting.size();
        if (play.now().scene().equals(start.view().scene())) {
            learn(play.now().entities());
        }
        boolean hasGrown = waiting.size() > before;
        taken.addAll(play.gone());
        boolean hasShrunk = waiting.values()
                .removeIf(entity -> taken.contains(entity.id())
                        || moving.contains(entity.id())
                        || play.leastDistanceTo(entity.bounds())
                                <= body.radius()
                                        + (entity.is(Role.USABLE) || entity.is(Role.SOLID)
                                                ? body.reach()
                                                : body.height() / 2));
        if (hasGrown || hasShrunk) {
            targets = waiting.values().stream().map(Entity::position).toList();
        }
    }

    private void learn(List<Entity> entities) {
        for (Entity entity : entities) {
            Entity first = known.size() < Archive.MAX_ENTRIES ? known.putIfAbsent(entity.id(), entity) : entity;
            if (first == null && isMeantToBeReached(entity)) {
                waiting.put(entity.id(), entity);
            } else if (first != null && first.position().distanceTo(entity.position()) > body.height()) {
                moving.add(entity.id());
            }
        }
    }

    private static boolean isMeantToBeReached(Entity entity) {
        return !entity.is(Role.HAZARD) && !entity.is(Role.MOBILE) && (!entity.is(Role.SOLID) || entity.is(Role.USABLE));
    }

    /** The ways over an edge from which the agent fell for ever. Each ends in the fall. */
    public synchronized List<Spot> holes() {
        return falls.stream()
                .map(fall -> new Spot(fall.position(), fall.lastGrounded().position(), fall.path()))
                .toList();
    }

    /** The places that no play has left, by any way or by dying. One that holds an exit is the end of the level. */
    public synchronized List<Spot> traps() {
        return firstPlace == null
                ? List.of()
                : graph.deadEnds(firstPlace).stream()
                        .filter(end ->
                                hasWon || (end.points().size() < LARGEST_TRAP * graph.size() && !holdsSomething(end)))
                        .map(end -> new Spot(
                                end.way().position(),
                                Objects.requireNonNullElse(end.way().parent, end.way())
                                        .lastGrounded()
                                        .position(),
                                end.way().path()))
                        .toList();
    }

    private boolean holdsSomething(PlaceGraph.DeadEnd end) {
        return known.values().stream()
                .filter(entity -> entity.is(Role.EXIT) || (isMeantToBeReached(entity) && !taken.contains(entity.id())))
                .anyMatch(entity ->
                        end.points().stream().anyMatch(point -> entity.bounds().distanceTo(point) <= body.reach()));
    }

    public synchronized List<Unreached> unreached() {
        Set<String> pickups = taken.stream()
                .map(known::get)
                .filter(Objects::nonNull)
                .map(Entity::type)
                .collect(Collectors.toSet());
        return waiting.values().stream()
                .map(entity -> new Unreached(entity, pickups.contains(entity.type())))
                .toList();
    }

    @Override
    public synchronized Progress start(Observation view, @Nullable List<Entity> census) {
        learn(Objects.requireNonNullElse(census, List.of()));
        learn(view.entities());
        targets = waiting.values().stream().map(Entity::position).toList();
        return new Progress() {
            @Override
            public Progress after(Transition step) {
                return this;
            }

            @Override
            public boolean isMet() {
                return false;
            }

            @Override
            public @Nullable Vec3 target(Vec3 from) {
                return targets.stream()
                        .min(Comparator.comparingDouble(from::distanceTo))
                        .orElse(null);
            }
        };
    }

    @Override
    public boolean isMet() {
        return false;
    }

    @Override
    public String describeMiss(Progress progress, Vec3 position) {
        return "left " + targets.size() + " entities unreached";
    }

    @Override
    public Optional<Set<String>> actsWithout() {
        return Optional.of(Set.of());
    }

    /** A reproduction has no step for a press that is shorter than a cycle. */
    @Override
    public boolean allows(Command command) {
        return !(command instanceof Command.Input input && input.ticks() > 0) && allowed.test(command);
    }
}
