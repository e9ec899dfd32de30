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
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Switches an agent's belief and ground map when the scene changes. If a game does not name its scenes, it is asked for
 * its layout after each teleport, and a different layout counts as a new scene.
 */
final class SceneSwitcher {
    /** A game may generate levels without end, so the scene that was left longest ago is forgotten. */
    private static final int MAX_SCENES = 32;

    /** @param label the game's name for the scene, or else a generated name that is the same in every test */
    private record Visited(int number, String name, String label, Arena arena) {}

    private final @Nullable Session session;
    private final Belief belief;
    private final GroundMap groundMap;
    private final Consumer<Event> events;
    private final Deque<Visited> left = new ArrayDeque<>();
    private Visited current;
    private int count = 1;
    private boolean wasJumping;
    private boolean askedOffGround;

    SceneSwitcher(@Nullable Session session, Arena arena, Belief belief, GroundMap groundMap, Consumer<Event> events) {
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
        return session == null ? "" : current.label;
    }

    /** Merges an observation into the belief and the ground map, after switching scenes if necessary. */
    void merge(Observation view) {
        Observation last = belief.now();
        boolean jumps = Terrain.isTeleport(last, view, current.arena.body());
        // A fall or a ride looks like a teleport in every cycle, so only the first such cycle counts.
        boolean arrives = !last.isInScene() || !view.scene().equals(current.name) || (jumps && !wasJumping);
        wasJumping = jumps;
        int before = current.number;
        boolean newGround = session != null && view.isInScene() && arrives && follow(view.scene(), session.describe());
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

    /** Switches to the given scene, and returns whether the layout is a different one now. */
    private boolean follow(String name, Arena arena) {
        if (name.equals(current.name) && isSame(arena, current.arena)) {
            return false;
        }
        boolean hasNoLayout =
                arena.layout().equals(Layout.NONE) && current.arena.layout().equals(Layout.NONE);
        // A menu that came before the agent had a body does not count as a scene.
        if (!belief.hadBody() || (name.equals(current.name) && (!name.isEmpty() || hasNoLayout))) {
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
        if (left.size() > MAX_SCENES) {
            int oldest = left.remove().number;
            belief.forgetScene(oldest);
            groundMap.forgetScene(oldest);
        }
        return true;
    }

    /** Asks for all cells in view, because a step may omit those that were the same in the previous scene. */
    private Observation withAllCells(Observation view) {
        return current.arena.layout() instanceof Grid
                ? view.seeing(
                        view.self(),
                        view.entities(),
                        view.gone(),
                        Objects.requireNonNull(session)
                                .observe(view.self().id())
                                .cells())
                : view;
    }

    /** Asks for the layout again, as a game may rebake it at any time. Returns whether it has changed. */
    boolean refresh() {
        Arena arena = session == null ? current.arena : session.describe();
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
        if (!one.space().equals(other.space())) {
            return false;
        }
        if (one.layout() instanceof Mesh a && other.layout() instanceof Mesh b) {
            return one.body().equals(other.body())
                    && a.vertices().equals(b.vertices())
                    && Arrays.equals(a.indices(), b.indices())
                    && a.links().equals(b.links());
        }
        return one.body().equals(other.body()) && one.layout().equals(other.layout());
    }
}
