package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.xr.Device;
import dev.iv4xr.engine.xr.Disturbance;
import dev.iv4xr.engine.xr.Gesture;
import dev.iv4xr.specs.language.JsonSchemas;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the sequences of a scriptless test in XR have tried, and what came of it. */
public final class XrProgress {
    /** The name of a finding that play cannot go on after a disturbance. */
    public static final String DISTURBANCE = "xr-disturbance";

    /** A try that failed is made again after the level has changed, this often at most. */
    private static final int MAX_TRIES = 2;

    private static final int ENOUGH_TRIES = 2;
    private static final int MAX_FALSE_STARTS = 3;

    /** One gesture on one thing. */
    record Trial(String entity, Gesture gesture, Device device) {}

    /** @param level how often the level had changed by then */
    private record Failed(int tries, int level, Failure failure) {}

    /**
     * Something that looks wrong, for a reproduction to confirm.
     *
     * @param subject what tells it from the others of its oracle
     * @param steps the last of them is the one that fails
     */
    public record Doubt(String oracle, String subject, String message, Vec3 position, List<ExplorerAction> steps) {}

    /** The moves that opened a way, which each later sequence makes first. */
    final List<XrMove> opening = new ArrayList<>();

    /** The labels of the other moves that have been made. */
    final Set<String> made = new HashSet<>();

    final Deque<Disturbance> disturbances = new ArrayDeque<>(List.of(Disturbance.values()));
    final List<Doubt> doubts = new ArrayList<>();
    final Map<String, Event.GroundReached> ground = new LinkedHashMap<>();
    final Set<Trial> worked = new LinkedHashSet<>();

    /** How often a door or the like has moved. */
    int level;

    /** Whether all but the disturbances is done. */
    boolean isExplored;

    int begun;
    boolean hasTeleported;

    /** Whether nothing has moved the play area, so that there is no tour to make. */
    boolean isConfined;

    private final Map<Trial, Failed> failed = new HashMap<>();
    private final Map<String, Entity> things = new LinkedHashMap<>();

    /** Tries and successes, for a type with a gesture and a device, for those two alone, and for the device. */
    private final Map<List<Object>, int[]> tallies = new HashMap<>();

    boolean hasWork(int started) {
        return started - begun < MAX_FALSE_STARTS && (!isExplored || !disturbances.isEmpty());
    }

    boolean isDue(Trial trial) {
        Failed before = failed.get(trial);
        return !worked.contains(trial)
                && (before == null || (before.level < level && before.tries < MAX_TRIES && !responds(trial.entity)));
    }

    /** Whether the thing has reacted to something else, and this has often done nothing, on its type or with its device. */
    boolean isHopeless(Trial trial, Entity entity) {
        return responds(trial.entity)
                && (futileTries(List.of(entity.type(), trial.gesture, trial.device)) >= ENOUGH_TRIES
                        || futileTries(trial.device) >= ENOUGH_TRIES * Gesture.values().length);
    }

    /** How often it has been tried, or 0 once it has worked. Many games take only controllers, or only bare hands. */
    int futileTries(Device device) {
        return futileTries(List.of(device));
    }

    private int futileTries(List<Object> key) {
        int[] tally = tallies.getOrDefault(key, new int[2]);
        return tally[1] == 0 ? tally[0] : 0;
    }

    boolean responds(String id) {
        return worked.stream().anyMatch(trial -> trial.entity.equals(id));
    }

    /** How likely it is to have an effect, going by things of its type, and by the gesture on all things. */
    double promise(Trial trial, Entity entity) {
        double usual = rate(List.of(trial.gesture, trial.device), trial.device == Device.CONTROLLERS ? 0.3 : 0.2, 4);
        return rate(
                        List.of(entity.type(), trial.gesture, trial.device),
                        entity.is(Role.USABLE) ? 0.3 + usual : usual / 2,
                        1.5)
                * (failed.containsKey(trial) ? 0.1 : 1);
    }

    private double rate(List<Object> key, double prior, double weight) {
        int[] tally = tallies.getOrDefault(key, new int[2]);
        return (tally[1] + weight * prior) / (tally[0] + weight);
    }

    /** Counts it as failed until {@link #noteResult} says otherwise, so that one which ends its sequence is not made again. */
    void noteTry(Trial trial, Entity entity) {
        things.put(entity.id(), entity);
        Failed before = failed.get(trial);
        failed.put(
                trial,
                new Failed(
                        before == null ? 1 : before.tries + 1,
                        level,
                        Failure.outsideGame(Failure.Kind.GOAL, "it ended the sequence", null)));
    }

    void noteResult(Trial trial, Optional<Failure> failure) {
        failure.ifPresentOrElse(
                why -> failed.put(trial, new Failed(Objects.requireNonNull(failed.get(trial)).tries, level, why)),
                () -> worked.add(trial));
        for (List<Object> key : List.of(
                List.<Object>of(trial.device),
                List.<Object>of(trial.gesture, trial.device),
                List.<Object>of(
                        Objects.requireNonNull(things.get(trial.entity)).type(), trial.gesture, trial.device))) {
            int[] tally = tallies.computeIfAbsent(key, unused -> new int[2]);
            tally[0]++;
            tally[1] += failure.isEmpty() ? 1 : 0;
        }
    }

    /** Besides those after disturbances: each thing that is meant to be used, and that this player cannot get a hand to. */
    public List<Doubt> doubts(List<String> outOfReach) {
        Set<String> types = worked.stream()
                .filter(trial -> trial.gesture != Gesture.RAY)
                .map(trial -> Objects.requireNonNull(things.get(trial.entity)).type())
                .collect(Collectors.toSet());
        List<Doubt> all = new ArrayList<>(doubts);
        for (Entity thing : things.values()) {
            boolean isMeant = thing.is(Role.USABLE) || types.contains(thing.type());
            Stream.of(Device.values())
                    .flatMap(device -> Stream.of(Gesture.GRAB, Gesture.TOUCH)
                            .map(gesture -> failed.get(new Trial(thing.id(), gesture, device))))
                    .filter(each -> each != null && each.failure.kind() == Failure.Kind.UNREACHABLE)
                    .filter(any -> isMeant
                            && !responds(thing.id())
                            && !outOfReach.contains(thing.id())
                            && !outOfReach.contains(thing.type()))
                    .findFirst()
                    .ifPresent(each -> all.add(new Doubt(
                            "unreached",
                            thing.id(),
                            Objects.requireNonNull(each).failure.message(),
                            thing.position(),
                            Stream.concat(
                                            opening.stream().map(XrMove::action),
                                            Stream.of(new ExplorerAction.Use(thing.id())))
                                    .toList())));
        }
        return all;
    }

    /** What a test that has ended too soon has left out. */
    public Optional<String> unfinished() {
        return isExplored && disturbances.isEmpty()
                ? Optional.empty()
                : Optional.of("it ended before it had "
                        + (isExplored ? "made all disturbances" : "tried everything, and made no disturbance")
                        + "; raise 'duration', 'sequences' or 'actions'");
    }

    public Collection<Event.GroundReached> ground() {
        return ground.values();
    }

    /** The figures, by their names in results.json. */
    public Map<String, Double> measures() {
        return JsonSchemas.numbers(
                "interactables", worked.stream().map(Trial::entity).distinct().count(),
                "interactions",
                        worked.stream()
                                .map(trial -> List.of(trial.entity, trial.gesture))
                                .distinct()
                                .count(),
                "interactionKinds",
                        worked.stream()
                                        .map(trial -> List.of(trial.gesture, trial.device))
                                        .distinct()
                                        .count()
                                + (hasTeleported ? 1 : 0));
    }
}
