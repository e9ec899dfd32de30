package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.conformance.CensusChecks;
import dev.iv4xr.engine.conformance.CheckedViews;
import dev.iv4xr.engine.conformance.XrSessionChecks;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.XrView;
import dev.iv4xr.socket.transport.RequestChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conformance checks that play in a world. Each returns the problem, if there is one. */
record GameplayChecks(Session session, Handshake handshake, RequestChannel channel) {
    private static final int STEPS = 5;
    private static final int MAX_WALK_STEPS = 50;
    private static final int MAX_LOADING_STEPS = 300;

    String agent() {
        return session.arena().agents().get(0);
    }

    Session.Reply step(Command command) {
        return Objects.requireNonNull(session.step(Map.of(agent(), command)).get(agent()));
    }

    Vec3 feetAfter(Command command) {
        return step(command).observation().self().position();
    }

    private static Optional<String> require(boolean holds, String advice) {
        return holds ? Optional.empty() : Optional.of(advice);
    }

    /** Waits out a loading screen, on which the other checks cannot run. */
    GameplayChecks afterLoading() {
        Observation view = session.observe(agent());
        if (!CheckedViews.isReady(view)) {
            for (int i = 0; i < MAX_LOADING_STEPS && !CheckedViews.isReady(view); i++) {
                view = step(Command.IDLE).observation();
            }
            session.describe();
        }
        return this;
    }

    boolean isPlaying() {
        Observation view = session.observe(agent());
        return view.isInScene() && view.phase() != Phase.MENU;
    }

    Optional<String> observe() {
        if (!session.arena().agents().stream().allMatch(agent -> CheckedViews.isReady(session.observe(agent)))) {
            return Optional.of(
                    "an agent has no view in 'agents', or the phase stays 'loading'; begin in a scene that can be played, or with the phase 'menu'");
        }
        List<Entity> seen = session.arena().agents().stream()
                .map(session::observe)
                .flatMap(view -> Stream.concat(Stream.of(view.self()), view.entities().stream()))
                .toList();
        if (seen.stream().anyMatch(entity -> !entity.position().isFinite())) {
            return Optional.of("a position is NaN or infinite");
        }
        Space space = session.arena().space();
        if (!seen.stream().allMatch(entity -> space.contains(entity.position()))) {
            return Optional.of("in a " + space.kind().label() + " scene, every position's "
                    + (space.kind() == Space.Kind.SIDE ? "z" : "y") + " must be 0; y is up in flat games too");
        }
        Observation first = session.observe(agent());
        if (!first.widgets().isEmpty() && !handshake.offer().has(Capability.UI)) {
            return Optional.of("'widgets' need the capability 'ui'");
        }
        if (first.xr() != null && !handshake.offer().has(Capability.XR)) {
            return Optional.of("'xr' in a view needs the capability 'xr'");
        }
        if (first.widgets().stream()
                .anyMatch(widget -> seen.stream().anyMatch(entity -> entity.id().equals(widget.id())))) {
            return Optional.of("a widget has the id of an entity");
        }
        return require(
                !(session.arena().layout() instanceof Grid)
                        || !first.hasBody()
                        || !first.cells().kinds().isEmpty(),
                "'observe' must list every cell in view, even those that were sent before");
    }

    Optional<String> timePasses(Command command) {
        double before = session.observe(agent()).time();
        double after = before;
        for (int i = 0; i < STEPS; i++) {
            after = step(command).observation().time();
        }
        double due = STEPS * handshake.step().toNanos() / 1e9;
        return require(
                handshake.offer().has(Capability.LOCK_STEP)
                        ? Math.abs(after - before - due) <= due / 10
                        : after > before && after - before < 100 * due,
                STEPS + " steps should add about " + Numbers.text(due) + " to 'time', but added "
                        + Numbers.text(after - before) + "; report game time in seconds");
    }

    Optional<String> allAgentsStep() {
        session.step(
                session.arena().agents().stream().collect(Collectors.toMap(agent -> agent, agent -> Command.IDLE)));
        return Optional.empty();
    }

    Optional<String> unknownUseIsRefused() {
        // A bridge need not answer a use for an agent without a body.
        boolean hasBody = session.observe(agent()).hasBody();
        Outcome outcome = step(new Command.Use("no-such-entity")).outcome();
        return require(
                hasBody ? outcome instanceof Outcome.Refused : !outcome.equals(Outcome.DONE),
                "using 'no-such-entity' must have the outcome 'refused', or a test can pass without having done anything");
    }

    Optional<String> unknownWidgetIsRefused() {
        return require(
                Stream.of(new Command.Click("no-such-widget"), new Command.Type("x", "no-such-widget"))
                        .allMatch(command -> step(command).outcome() instanceof Outcome.Refused),
                "a 'click' and a 'type' on 'no-such-widget' must have the outcome 'refused', also for an agent without a body");
    }

    Optional<String> censusHoldsView() {
        Observation before = session.observe(agent());
        List<Entity> all = session.census(null);
        Observation after = session.observe(agent());
        if (handshake.offer().has(Capability.LOCK_STEP) && before.time() != after.time()) {
            return Optional.of("'census' must take no time");
        }
        return new CensusChecks(session).holdsView(before, all, after);
    }

    Optional<String> standsStill() {
        Observation before = session.observe(agent());
        channel.pause(TimeUnit.MILLISECONDS.toNanos(200));
        Observation after = session.observe(agent());
        return require(
                before.time() == after.time() && difference(before, after).isEmpty(),
                "two observations with no step between them differ; pause the game between steps, or drop 'lock-step'");
    }

    Optional<String> walks() {
        Observation start = session.observe(agent());
        Vec3 from = start.self().position();
        Body body = session.arena().body();
        List<Vec3> aims = nearbyTargets(start);
        if (aims.isEmpty()) {
            return Optional.of("the agent at " + from + " has no ground around it; report the layout in the same"
                    + " coordinates, with y up, and with cells, those in view from the first observation on");
        }
        for (Vec3 aim : aims) {
            // An engine may need a frame before the agent starts to move.
            step(new Command.Move(aim));
            if (feetAfter(new Command.Move(aim)).distanceTo(from) > 0) {
                return stops(body).or(() -> arrives(aim, body));
            }
        }
        return Optional.of("the agent stayed at " + from + " when told to move to " + aims
                + "; walk toward 'to' for the length of the step");
    }

    private Optional<String> stops(Body body) {
        step(Command.IDLE);
        Vec3 resting = feetAfter(Command.IDLE);
        step(Command.IDLE);
        return require(
                feetAfter(Command.IDLE).flatDistanceTo(resting) <= body.precision(),
                "the agent walked on while idle; any other command ends a move");
    }

    /** An obstacle may stop the agent, so only overshooting the target is a fault. */
    private Optional<String> arrives(Vec3 aim, Body body) {
        double least = Double.POSITIVE_INFINITY;
        Vec3 last = session.observe(agent()).self().position();
        for (int i = 0; i < MAX_WALK_STEPS && least > body.precision(); i++) {
            Vec3 now = feetAfter(new Command.Move(aim));
            if (aim.minus(last).dot(aim.minus(now)) < 0 && now.flatDistanceTo(aim) > body.precision()) {
                return Optional.of("told to move to " + aim + ", the agent went past it to " + now
                        + "; 'to' is a point, not a direction: stop there, or raise the body's 'precision'");
            }
            least = now.equals(last) && i > 1 ? 0 : now.flatDistanceTo(aim);
            last = now;
        }
        return Optional.empty();
    }

    private List<Vec3> nearbyTargets(Observation start) {
        Layout layout = session.arena().layout();
        Stream<Vec3> places;
        if (layout instanceof Grid grid) {
            places = start.cells().kinds().entrySet().stream()
                    .filter(cell -> cell.getValue() == Cells.Kind.OPEN
                            || (start.cells().flying() && cell.getValue() == Cells.Kind.AIR))
                    .map(cell -> grid.centre(cell.getKey()));
        } else if (layout instanceof Mesh mesh) {
            places = IntStream.range(0, mesh.triangles())
                    .mapToObj(i -> mesh.corner(i, 0)
                            .plus(mesh.corner(i, 1))
                            .plus(mesh.corner(i, 2))
                            .times(1.0 / 3));
        } else {
            places = ((Graph) layout).nodes().stream();
        }
        Vec3 feet = start.self().position();
        return places.filter(place ->
                        place.flatDistanceTo(feet) > 2 * session.arena().body().precision())
                .sorted(Comparator.comparingDouble(feet::distanceTo))
                .limit(4)
                .toList();
    }

    Optional<String> resetsLike(Supplier<GameplayChecks> reset) {
        Observation first = play().get(0);
        first.entities().stream()
                .filter(entity -> entity.is(Role.USABLE))
                .limit(3)
                .forEach(this::tryToUse);
        Observation again = reset.get().session.observe(agent());
        Vec3 start = first.self().position();
        if (again.self().position().flatDistanceTo(start)
                > session.arena().body().precision()) {
            return Optional.of("after a reset with the same seed the agent is at "
                    + again.self().position() + ", not at " + start + "; build the world anew");
        }
        if (!handshake.offer().has(Capability.LOCK_STEP)) {
            // In real time, entities may have changed by themselves.
            return Optional.empty();
        }
        return first.entities().stream()
                .filter(entity -> entity.is(Role.USABLE)
                        && !entity.is(Role.MOBILE)
                        && !again.entities().contains(entity))
                .findFirst()
                .map(entity -> "after a use and a reset, '" + entity.id() + "' is not as it was; build the world anew");
    }

    /** Walks straight at the entity, which may not reach it, and uses it. */
    private void tryToUse(Entity entity) {
        for (int i = 0;
                i < MAX_WALK_STEPS
                        && handshake.offer().navigates()
                        && handshake.offer().obeysMove();
                i++) {
            if (feetAfter(new Command.Move(entity.position())).distanceTo(entity.position())
                    < session.arena().body().reach() / 2) {
                break;
            }
        }
        step(new Command.Use(entity.id()));
    }

    Optional<String> repeatsLike(Supplier<GameplayChecks> reset) {
        List<Observation> first = play();
        List<Observation> second = reset.get().play();
        for (int i = 0; i < first.size(); i++) {
            Optional<String> part = difference(first.get(i), second.get(i));
            if (i == 0) {
                // Only 'observe' must list all cells, so they are compared only there.
                part = part.or(
                        () -> require(first.get(0).cells().equals(second.get(0).cells()), "'cells'"));
            }
            if (part.isPresent()) {
                return Optional.of("after " + i + " steps, two plays differ in " + part.get()
                        + "; reset all state, and draw all that is random from the seed");
            }
        }
        return Optional.empty();
    }

    /** A move of the head in XR, a move to a place nearby, or else idling. */
    Command walkFrom(Observation start) {
        if (handshake.offer().has(Capability.XR)) {
            return XrSessionChecks.play();
        }
        return nearbyTargets(start).stream()
                .findFirst()
                .filter(aim -> handshake.offer().obeysMove())
                .<Command>map(Command.Move::new)
                .orElse(Command.IDLE);
    }

    private List<Observation> play() {
        List<Observation> seen = new ArrayList<>(List.of(session.observe(agent())));
        Command command = walkFrom(seen.get(0));
        for (int i = 0; i < STEPS; i++) {
            seen.add(step(command).observation());
        }
        return seen;
    }

    static Optional<String> difference(Observation a, Observation b) {
        return require(
                        a.self().equals(b.self())
                                && a.alive() == b.alive()
                                && Objects.equals(a.grounded(), b.grounded()),
                        "the agent")
                .or(() -> require(a.phase() == b.phase() && a.scene().equals(b.scene()), "'phase' or 'scene'"))
                .or(() -> require(Objects.equals(withoutPulses(a.xr()), withoutPulses(b.xr())), "'xr'"))
                .or(() -> require(a.world().equals(b.world()), "'world'"))
                .or(() -> require(a.entities().equals(b.entities()), "'entities', or their order"))
                .or(() -> require(a.widgets().equals(b.widgets()), "'widgets'"));
    }

    /** Pulses are counted since the last view, so they depend on how often the runner looks. */
    private static @Nullable XrView withoutPulses(@Nullable XrView xr) {
        return xr == null ? null : new XrView(xr.state(), xr.space(), 0);
    }

    Optional<String> screenshot() {
        session.screenshot(agent());
        return Optional.empty();
    }
}
