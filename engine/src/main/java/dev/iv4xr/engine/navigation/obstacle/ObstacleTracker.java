package dev.iv4xr.engine.navigation.obstacle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the obstacle zones up to date with the agent's belief. */
public final class ObstacleTracker {
    /** Game seconds after which routes stop avoiding a character that is out of view. */
    private static final double CHARACTER_MEMORY = 5;

    /** Game seconds for which an obstacle, such as a door, may still be moving to its reported position. */
    private static final double SWING = 1.5;

    /** Game seconds after an interaction within which a change counts as its effect. */
    private static final double SLOW_EFFECT = 5;

    /** With more characters than this in view, routes avoid only those within {@link #CROWD_RANGE} body radii. */
    private static final int CROWD = 100;

    private static final double CROWD_RANGE = 25;

    /** The space that a moving obstacle may occupy until a given time. */
    private record Swing(Box space, double until) {}

    private final List<Swing> swings = new ArrayList<>();
    private final ZoneRegistry zoneRegistry;
    private final Body body;
    private final Belief belief;
    private final Map<String, List<ObstacleZone>> zones = new LinkedHashMap<>();
    private final Map<String, Double> charactersSeenAt = new LinkedHashMap<>();
    private final Map<String, ObstacleZone> stale = new LinkedHashMap<>();
    private final List<ObstacleZone> guesses = new ArrayList<>();
    private final List<ObstacleZone> newZones = new ArrayList<>();
    private final Set<String> selfOpening = new HashSet<>();
    private double interactedAt = Double.NEGATIVE_INFINITY;
    private final Set<String> movingCharacters = new HashSet<>();
    private final Map<ObstacleZone, ObstacleShape> marks = new HashMap<>();
    /** The obstacles whose zones follow a plan's assumption until they are seen. */
    private final Set<String> assumed = new LinkedHashSet<>();

    private boolean isCrowded;
    private long version;

    public ObstacleTracker(ZoneRegistry zoneRegistry, Body body, Belief belief) {
        this.zoneRegistry = zoneRegistry;
        this.body = body;
        this.belief = belief;
    }

    /** A number that changes whenever the set of reachable places may have changed. */
    public long version() {
        return version;
    }

    public void invalidateRoutes() {
        version++;
    }

    /** The zones that appeared in this cycle. */
    public List<ObstacleZone> newZones() {
        return newZones;
    }

    /** Catches up with a belief that has changed while another terrain was in use. */
    public void rebuild() {
        List.copyOf(zones.keySet()).stream().filter(id -> !belief.knows(id)).forEach(id -> replace(id, List.of()));
        belief.entities().stream()
                .filter(entity -> !entity.is(Role.MOBILE))
                .forEach(entity -> replace(entity.id(), zonesOf(entity)));
        version++;
    }

    public void update() {
        newZones.clear();
        List<Entity> inView = belief.now().entities();
        isCrowded = inView.size() > CROWD
                && inView.stream()
                                .filter(entity -> entity.is(Role.MOBILE))
                                .limit(CROWD + 1)
                                .count()
                        > CROWD;
        for (String id : belief.updateCarried(body)) {
            Entity entity = belief.entity(id);
            replace(id, entity == null ? List.of() : zonesOf(entity));
        }
        if (!swings.isEmpty()) {
            swings.removeIf(swing -> swing.until < belief.time());
        }
        belief.removed().forEach(id -> replace(id, List.of()));
        belief.removed().forEach(movingCharacters::remove);
        belief.removed().forEach(selfOpening::remove);
        belief.changed().forEach(this::takeIn);

        if (!assumed.isEmpty()) {
            dropAssumptions(belief::sees);
        }
        double now = belief.time();
        for (Entity entity : inView) {
            if (entity.is(Role.MOBILE) && !isFarInCrowd(entity) && charactersSeenAt.put(entity.id(), now) == null) {
                replace(entity.id(), zonesOf(entity));
            }
        }
        for (var seen = charactersSeenAt.entrySet().iterator(); seen.hasNext(); ) {
            Map.Entry<String, Double> character = seen.next();
            if (now - character.getValue() > CHARACTER_MEMORY) {
                replace(character.getKey(), List.of());
                seen.remove();
            }
        }
        if (stale.values().removeIf(zone -> belief.sees(zone.entity()))) {
            version++;
        }
    }

    /** Such a character will have moved on long before the agent gets there. */
    public boolean isFarInCrowd(Entity entity) {
        return isCrowded
                && entity.is(Role.MOBILE)
                && entity.bounds().distanceTo(belief.position()) > CROWD_RANGE * body.radius();
    }

    private void takeIn(Entity entity) {
        if (isFarInCrowd(entity)) {
            if (zones.containsKey(entity.id())) {
                replace(entity.id(), List.of());
                charactersSeenAt.remove(entity.id());
            }
            return;
        }
        replace(entity.id(), zonesOf(entity));
        Entity before = belief.entityBefore(entity.id());
        if (before != null
                && ObstacleShape.of(before) != null
                && !belief.isCarried(entity.id())
                && !Objects.equals(ObstacleShape.of(before), ObstacleShape.of(entity))) {
            if (sinceInteraction() > SLOW_EFFECT) {
                selfOpening.add(entity.id());
            }
            swings.add(new Swing(before.bounds().joined(entity.bounds()), belief.time() + SWING));
        }
        if (entity.is(Role.MOBILE) && before != null && before.position().flatDistanceTo(entity.position()) > 0) {
            movingCharacters.add(entity.id());
        }
    }

    private List<ObstacleZone> zonesOf(Entity entity) {

        List<ObstacleZone> made = new ArrayList<>(0);
        if (entity.is(Role.SOLID) && !belief.isCarried(entity.id())) {
            ObstacleZone.Kind kind = entity.is(Role.MOBILE) ? ObstacleZone.Kind.CHARACTER : ObstacleZone.Kind.STATIC;
            made.add(solid(entity.id(), kind, entity.bounds()));
        }
        if (entity.is(Role.HAZARD)) {
            double margin = entity.is(Role.MOBILE) ? 3 * body.radius() : body.radius() + body.precision();
            made.add(new ObstacleZone(
                    entity.id(), ObstacleZone.Kind.HAZARD, space(entity.bounds(), margin, body.height() / 10)));
        }
        return made;
    }

    private ObstacleZone solid(String id, ObstacleZone.Kind kind, Box bounds) {
        return new ObstacleZone(id, kind, space(bounds, PolygonSeams.clearance(body), -body.height() / 10));
    }

    public void mark(ObstacleShape shape) {
        ObstacleZone zone = solid(shape.entity(), ObstacleZone.Kind.MARK, shape.bounds());
        if (marks.putIfAbsent(zone, shape) == null) {
            zoneRegistry.add(zone);
        }
    }

    public void avoid(Box place) {
        add(new ObstacleZone("", ObstacleZone.Kind.HAZARD, space(place, body.radius(), body.height() / 10)));
    }

    public ObstacleShape shapeOf(ObstacleZone mark) {
        return Objects.requireNonNull(marks.get(mark));
    }

    /** @param shape null if the obstacle is assumed to be out of the way */
    public void assume(String obstacle, @Nullable ObstacleShape shape) {

        if (!belief.sees(obstacle)) {
            Stream<ObstacleZone> hazards = zones.getOrDefault(obstacle, List.of()).stream()
                    .filter(zone -> zone.kind() == ObstacleZone.Kind.HAZARD);
            replace(
                    obstacle,
                    Stream.concat(
                                    Stream.ofNullable(shape)
                                            .map(given -> solid(obstacle, ObstacleZone.Kind.STATIC, given.bounds())),
                                    hazards)
                            .toList());
            version += stale.remove(obstacle) == null ? 0 : 1;
            assumed.add(obstacle);
        }
    }

    private void dropAssumptions(Predicate<String> which) {
        for (String id : assumed.stream().filter(which).toList()) {
            assumed.remove(id);
            Entity entity = belief.entity(id);
            replace(id, entity == null ? List.of() : zonesOf(entity));
        }
    }

    /** The positions of the feet at which the body is within {@code margin} of a box, or {@code above} its top. */
    private Box space(Box bounds, double margin, double above) {
        Box wide = bounds.widened(margin);
        return new Box(wide.min().plus(0, -body.height(), 0), wide.max().plus(0, above, 0));
    }

    private void replace(String id, List<ObstacleZone> current) {
        List<ObstacleZone> former = zones.getOrDefault(id, List.of());
        if (current.equals(former)) {
            return;
        }
        former.forEach(this::remove);
        current.forEach(this::add);
        stale.remove(id);
        if (current.isEmpty()) {
            zones.remove(id);
        } else {
            zones.put(id, current);
            forgetGuesses(guess -> guess.kind() == ObstacleZone.Kind.BLOCKING_CHARACTER
                    && guess.entity().equals(id)
                    && hasMovedOff(guess, current.get(0)));
        }
    }

    private boolean hasMovedOff(ObstacleZone former, ObstacleZone current) {
        return former.space().centre().distanceTo(current.space().centre()) > body.radius();
    }

    private void add(ObstacleZone zone) {
        zoneRegistry.add(zone);
        newZones.add(zone);
        version += zone.kind().blocks ? 1 : 0;
    }

    private void remove(ObstacleZone zone) {
        zoneRegistry.remove(zone);
        version += zone.kind().blocks ? 1 : 0;
    }

    /**
     * Marks the static obstacles out of view as stale: they may have changed, and are worth a look before giving up.
     */
    public void markUnseenStale() {
        dropAssumptions(any -> true);
        for (List<ObstacleZone> ofEntity : zones.values()) {
            ObstacleZone zone = ofEntity.get(0);
            if (zone.kind() == ObstacleZone.Kind.STATIC
                    && !belief.sees(zone.entity())
                    && stale.put(zone.entity(), zone) == null) {
                version++;
            }
        }
        forgetGuesses(guess -> true);
    }

    /** The stale obstacles that a route runs through or passes close by. */
    public List<String> staleAlong(Predicate<Box> routeCrosses) {
        return stale.values().stream()
                .filter(zone -> routeCrosses.test(zone.space().widened(body.radius())))
                .map(ObstacleZone::entity)
                .toList();
    }

    /** Whether an obstacle that has just changed may still block a line of sight. */
    public boolean maySwingBetween(Vec3 eye, Vec3 spot) {
        return !swings.isEmpty() && swings.stream().anyMatch(swing -> swing.space.meets(eye, spot));
    }

    public void noteInteraction() {
        interactedAt = belief.time();
    }

    public double sinceInteraction() {
        return belief.time() - interactedAt;
    }

    public boolean opensByItself(String obstacle) {
        return selfOpening.contains(obstacle);
    }

    public boolean hasStale() {
        return !stale.isEmpty();
    }

    public boolean isUnsure(ObstacleZone zone) {
        return zone.kind() == ObstacleZone.Kind.INVISIBLE
                || (zone.kind() == ObstacleZone.Kind.BLOCKING_CHARACTER && movingCharacters.contains(zone.entity()));
    }

    public boolean isStale(ObstacleZone zone) {
        return zone.kind() == ObstacleZone.Kind.STATIC && stale.containsKey(zone.entity());
    }

    /**
     * Guesses what has stalled the agent, and blocks routes there: a stale obstacle or a character that it touches, or
     * else something invisible ahead. Merely coming near a stale obstacle proves nothing, as it may have moved behind a
     * wall.
     */
    public void guessWhatBlocks(Vec3 heading) {
        if (stale.values().removeIf(this::touches)) {
            version++;
            return;
        }
        double radius = body.radius();
        Box ahead = Box.around(
                belief.position().plus(heading.times(1.5 * radius)), new Vec3(2 * radius, body.height(), 2 * radius));
        ObstacleZone guess = zones.values().stream()
                .flatMap(List::stream)
                .filter(zone -> zone.kind() == ObstacleZone.Kind.CHARACTER && touches(zone))
                .map(zone -> new ObstacleZone(zone.entity(), ObstacleZone.Kind.BLOCKING_CHARACTER, zone.space()))
                .filter(standing -> !guesses.contains(standing))
                .findFirst()
                .orElse(new ObstacleZone("", ObstacleZone.Kind.INVISIBLE, ahead));
        guesses.add(guess);
        add(guess);
    }

    public void forgetGuesses(Predicate<ObstacleZone> which) {
        if (!guesses.isEmpty()) {
            guesses.stream().filter(which).forEach(this::remove);
            guesses.removeIf(which);
        }
    }

    private boolean touches(ObstacleZone zone) {
        return zone.space().distanceTo(belief.position()) < body.radius();
    }

    /** Whether a static obstacle other than {@code except} stands between two points on the floor. */
    public boolean separates(Vec3 from, Vec3 to, String except) {
        double up = body.height() / 2;
        for (Map.Entry<String, List<ObstacleZone>> entry : zones.entrySet()) {
            boolean obstacle = entry.getValue().get(0).kind() == ObstacleZone.Kind.STATIC
                    && !entry.getKey().equals(except);
            Entity entity = obstacle ? belief.entity(entry.getKey()) : null;
            if (entity != null
                    && !assumed.contains(entity.id())
                    && entity.bounds().meets(from.plus(0, up, 0), to.plus(0, up, 0))) {
                return true;
            }
        }
        return false;
    }

    /** The space that a character in view keeps the agent out of. */
    public Box spaceOf(String character) {
        return Objects.requireNonNull(zones.get(character)).get(0).space();
    }

    /** Whether a straight walk would touch a static hazard. */
    public boolean touchesHazard(Vec3 from, Vec3 to) {
        return zones.values().stream()
                .flatMap(List::stream)
                .anyMatch(zone -> zone.kind() == ObstacleZone.Kind.HAZARD
                        && !charactersSeenAt.containsKey(zone.entity())
                        && zone.space().meets(from, to));
    }
}
