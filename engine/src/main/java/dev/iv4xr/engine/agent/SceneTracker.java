package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Keeps an agent's belief and navigator on the scene that it is in. A game that names no scenes is asked for its ground
 * again whenever it has moved the agent, and other ground then counts as another scene.
 */
final class SceneTracker {
    /** A game may generate levels without end, so the scene that was left longest ago is forgotten. */
    private static final int MOST_SCENES = 32;

    /** @param label the game's name for it, or else one that is the same in every test */
    private record Visited(int number, String name, String label, Arena arena) {}

    private final Session session;
    private final Belief belief;
    private final GroundMap groundMap;
    private final Consumer<Event> events;
    private final Deque<Visited> left = new ArrayDeque<>();
    private Visited current;
    private int count = 1;
    private boolean wasJumping;
    private boolean askedOffGround;

    SceneTracker(Session session, Arena arena, Belief belief, GroundMap groundMap, Consumer<Event> events) {
        this.events = events;
        this.session = session;
        this.belief = belief;
        this.groundMap = groundMap;
        current = visited(0, belief.now().scene(), arena);
    }

    private static Visited visited(int number, String name, Arena arena) {
        Layout layout = arena.layout();
        int ground = (layout instanceof Mesh mesh ? mesh.vertices() : layout).hashCode();
        return new Visited(
                number,
                name,
                name.isEmpty() && number > 0 ? "unnamed-" + HexFormat.of().toHexDigits(ground) : name,
                arena);
    }

    Arena arena() {
        return current.arena;
    }

    String label() {
        return current.label;
    }

    /** Merges the observation into the belief and the navigator, of another scene if need be. */
    void merge(Observation view) {
        Observation last = belief.now();
        boolean jumps = Terrain.isTeleport(last, view, current.arena.body());
        // A fall or a ride is a jump in every cycle.
        boolean arrives = !last.isInScene() || !view.scene().equals(current.name) || (jumps && !wasJumping);
        wasJumping = jumps;
        int before = current.number;
        boolean newGround = view.isInScene() && arrives && follow(view.scene(), session.describe());
        belief.merge(newGround ? withAllCells(view) : view);
        if (newGround) {
            groundMap.enterScene(current.label, current.arena, current.number == before);
        }
        groundMap.update();
        boolean restsOffGround = view.isInScene()
                && view.self().position().equals(last.self().position())
                && groundMap.hasLayout()
                && !groundMap.isOnGround();
        if (restsOffGround && !askedOffGround) {
            refresh();
        }
        askedOffGround = restsOffGround;
    }

    /** Says whether the agent is now on other ground. */
    private boolean follow(String name, Arena arena) {
        if (name.equals(current.name) && isSame(arena, current.arena)) {
            return false;
        }
        // The first scene is the first that the agent is in, not the menu before it.
        if (!belief.hadBody() || (name.equals(current.name) && !name.isEmpty())) {
            current = visited(current.number, name, arena);
            return true;
        }
        Optional<Visited> known = left.stream()
                .filter(scene -> scene.name.equals(name) && (!name.isEmpty() || isSame(scene.arena, arena)))
                .findFirst();
        known.ifPresent(left::remove);
        events.accept(new Event.SceneEnded(current.label, belief.entities(), groundMap.knownGround()));
        left.add(current);
        current = visited(known.map(Visited::number).orElseGet(() -> count++), name, arena);
        belief.enterScene(current.number);
        if (known.isPresent() && !isSame(known.get().arena, arena)) {
            groundMap.forgetScene(current.number);
        }
        if (left.size() > MOST_SCENES) {
            int oldest = left.remove().number;
            belief.forgetScene(oldest);
            groundMap.forgetScene(oldest);
        }
        return true;
    }

    /** A step may have left out the cells that are the same as in the scene before. */
    private Observation withAllCells(Observation view) {
        return current.arena.layout() instanceof Grid
                ? view.seeing(
                        view.self(),
                        view.entities(),
                        view.gone(),
                        session.observe(view.self().id()).cells())
                : view;
    }

    /** Asks for the ground again, as a game may bake it anew at any time. Says whether it has changed. */
    boolean refresh() {
        Arena arena = session.describe();
        // A new grid would forget the cells seen, and a bridge does not send them twice.
        if (arena.layout() instanceof Grid || isSame(arena, current.arena)) {
            return false;
        }
        current = new Visited(current.number, current.name, current.label, arena);
        groundMap.enterScene(current.label, arena, true);
        groundMap.update();
        return true;
    }

    private static boolean isSame(Arena one, Arena other) {
        if (one.layout() instanceof Mesh a && other.layout() instanceof Mesh b) {
            return one.body().equals(other.body())
                    && a.vertices().equals(b.vertices())
                    && Arrays.equals(a.indices(), b.indices())
                    && a.links().equals(b.links());
        }
        return one.body().equals(other.body()) && one.layout().equals(other.layout());
    }
}
