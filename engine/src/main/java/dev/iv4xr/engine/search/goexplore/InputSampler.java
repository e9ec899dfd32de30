package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.steering.ControlHint;
import dev.iv4xr.engine.steering.ControlValue;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the inputs of one play. It keeps to a heading and a manner for a while, as a player does, since inputs that
 * change in every cycle get nowhere.
 */
final class InputSampler {
    /** A command, and for how many cycles to give it. */
    record Choice(Command command, int cycles) {}

    /** Game seconds at full speed that a long jump covers. */
    static final double LEAP = 1;

    private final SearchSpace space;
    private final Pad pad;
    private final SplittableRandom random;
    private final Set<ControlValue> held = new LinkedHashSet<>();
    private final List<ControlValue> sticky = new ArrayList<>(0);
    /** Whether some control that has done nothing so far may yet move the agent. */
    private final boolean mayMove;

    private final boolean isBlind;
    private final double jumpiness;
    private @Nullable Vec3 heading;
    private @Nullable Vec3 aim;
    private @Nullable String followed;
    private @Nullable Boarding boarding;
    private double waitUntil;
    private boolean hasRidden;
    private int steps;
    private boolean isJumping;
    private boolean pursuesTarget;

    /**
     * @param isPatient whether the play may wait for long, as for a gate on a timer
     */
    InputSampler(
            SearchSpace space, Pad pad, Play play, Selection.Pick pick, boolean isPatient, SplittableRandom random) {
        Vec3 preferred = pick.heading();
        this.space = space;
        this.pad = pad;
        this.random = random;
        mayMove = !pad.leadsEveryWay(space.kind());
        isBlind = pad.movers().isEmpty() || chance(preferred == null ? 0.12 : 0.04);
        jumpiness = chance(space.kind() == Space.Kind.SIDE ? 0.2 : 0.35) ? 0.05 : 0.25 + 0.5 * random.nextDouble();
        isJumping = play.state().step.command() instanceof Command.Input input
                && pad.jumps().stream()
                        .anyMatch(
                                jump -> input.hold().containsKey(jump.control().name()));
        if (preferred != null && chance(0.75)) {
            aim = preferred;
            pursuesTarget = pick.entry().number >= 0;
        } else {
            turn(play);
        }
        pad.boosts().stream().filter(boost -> chance(0.75)).forEach(held::add);
        // What does nothing at the start may be a run or a glide, which takes a longer press.
        pad.others().stream().filter(other -> chance(likelihood(other))).forEach(sticky::add);
        hasRidden = play.isCarried();
        List<FactTable.Lift> lifts = play.state().grounded && !hasRidden && pad.hasGravity()
                ? space.facts().liftsNear(play.now(), LEAP * pad.speed())
                : List.of();
        if (!lifts.isEmpty() && chance(isPatient ? 0.4 : 0.25)) {
            boarding = new Boarding(
                    lifts.get(random.nextInt(lifts.size())),
                    play,
                    random.nextDouble(2, 10) * space.body().radius());
            followed = boarding.lift;
            pursuesTarget = false;
        } else if (play.state().grounded) {
            waitUntil = play.now().time() + firstWait(play, pick.entry().region, isPatient);
        }
    }

    /** In game seconds; mostly none. */
    private double firstWait(Play play, Archive.Region region, boolean isPatient) {
        boolean needsTiming =
                space.facts().nearestPlatform(play.now(), 12 * space.body().radius()) != null
                        || (region.deaths > 3 && 3 * region.deaths > region.tries && (isPatient || chance(0.4)));
        if (!chance(play.isCarried() ? 0.6 : needsTiming ? 0.35 : isPatient ? 0.2 : 0.06)) {
            return 0;
        }
        return random.nextDouble(isPatient && chance(0.06) ? 30 : needsTiming || isPatient ? 3 : 1.2);
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    /** Picks another heading: toward something in view, or just any. */
    private void turn(Play play) {
        List<Entity> entities = play.now().entities();
        Vec3 feet = play.state().position();
        aim = null;
        pursuesTarget = false;
        followed = null;
        if (!entities.isEmpty() && !space.objective().isSurvival() && chance(0.3)) {
            Entity nearest = entities.get(random.nextInt(entities.size()));
            for (int i = 0; i < 3; i++) {
                Entity other = entities.get(random.nextInt(entities.size()));
                nearest = other.position().distanceTo(feet) < nearest.position().distanceTo(feet) ? other : nearest;
            }
            followed = nearest.is(Role.HAZARD) ? null : nearest.id();
        }
        double angle = 2 * Math.PI * random.nextDouble();
        heading = chance(0.08)
                ? null
                : space.kind() == Space.Kind.SIDE
                        ? new Vec3(Math.cos(angle), Math.sin(angle), 0)
                        : new Vec3(
                                Math.cos(angle),
                                pad.hasGravity() || space.kind() == Space.Kind.TOP_DOWN ? 0 : random.nextDouble(-1, 1),
                                Math.sin(angle));
    }

    /** Heads for the next target, if the play has pursued the last one and got it. */
    void retarget(Play play) {
        State state = play.state();
        boolean hasScored = state.parent != null && state.progress.score() > state.parent.progress.score();
        pursuesTarget |= hasScored;
        Vec3 target = pursuesTarget ? state.progress.target(state.position()) : null;
        if (target != null) {
            aim = target;
            followed = null;
        }
    }

    boolean isWaiting(Play play) {
        if (!hasRidden && play.state().grounded && play.isCarried()) {
            hasRidden = true;
            waitUntil = chance(0.7) ? play.now().time() + random.nextDouble(5) : waitUntil;
            turn(play);
        }
        return play.now().time() < waitUntil || (boarding != null && boarding.isWaiting(play));
    }

    Choice next(Play play) {
        if (!play.now().isInScene() || isWaiting(play)) {
            isJumping = false;
            return new Choice(
                    Command.IDLE,
                    pad.cycles(Math.min(
                            0.5,
                            Math.max(
                                    boarding == null ? 0.1 : 0.2,
                                    waitUntil - play.now().time()))));
        }
        Command action = space.objective().actsWithout().isPresent() && chance(0.15) ? action(play) : null;
        if (action != null) {
            return new Choice(action, 1);
        }
        Map<String, Double> hold = new HashMap<>();
        // A short first step moves the point of a take-off by a little.
        double seconds = steps++ == 0 && chance(0.4) ? random.nextDouble(0.1) : random.nextDouble(0.07, 0.35);
        if (isBlind) {
            List<ControlValue> all = pad.all();
            all.forEach(press -> toggle(press, Math.min(0.25, 1.5 / all.size()), 0.3));
        } else {
            seconds *= steer(play, hold);
            seconds = jump(play, hold) ? seconds : Math.min(seconds, 0.05);
            pad.boosts().forEach(boost -> toggle(boost, 0.15, 0.05));
            pad.others().forEach(other -> toggle(other, likelihood(other), 0.5));
        }
        held.forEach(press -> press.addTo(hold));
        sticky.forEach(press -> press.addTo(hold));
        if (hold.isEmpty()) {
            return new Choice(Command.IDLE, pad.cycles(seconds));
        }
        // A press that is shorter than a cycle makes a small step.
        int ticks = space.offer().ticks();
        return ticks > 1
                        && play.state().grounded
                        && chance(0.06)
                        && space.objective().allows(new Command.Input(hold, 1, null))
                ? new Choice(new Command.Input(hold, random.nextInt(1, ticks), null), 1)
                : new Choice(new Command.Input(hold), pad.cycles(seconds));
    }

    private double likelihood(ControlValue other) {
        if (ControlHint.isForMenus(other.control()) || ControlHint.isForNumberedPlayer(other.control())) {
            return 0.005;
        }
        return (pad.turns() && ControlHint.of(other.control()) == ControlHint.TURN) || mayMove ? 0.25 : 0.08;
    }

    private void toggle(ControlValue press, double toHold, double toLetGo) {
        if (held.contains(press) ? chance(toLetGo) : chance(toHold)) {
            if (!held.remove(press)) {
                held.add(press);
            }
        }
    }

    /** Returns by what to scale the step's length: near its aim, the agent takes short ones. */
    private double steer(Play play, Map<String, Double> hold) {
        if ((boarding == null || hasRidden) && chance(aim != null ? 0.05 : 0.12)) {
            turn(play);
        }
        Vec3 feet = play.state().position();
        for (Entity entity : followed == null ? List.<Entity>of() : play.now().entities()) {
            aim = !entity.id().equals(followed)
                    ? aim
                    : boarding == null || hasRidden ? entity.position() : topOf(entity);
        }
        // Aiming from where its speed carries it keeps a heavy body from circling its aim.
        Vec3 drift = Objects.requireNonNullElse(play.now().self().velocity(), Vec3.ZERO)
                .times(0.15);
        Vec3 direction = aim == null ? heading : aim.minus(feet).minus(drift);
        if (direction != null && !chance(0.05)) {
            pad.steer(direction, play.now(), hold);
        }
        return aim != null && aim.flatDistanceTo(feet) < 0.4 * pad.speed() ? 0.5 : 1;
    }

    private static Vec3 topOf(Entity entity) {
        Vec3 centre = entity.bounds().centre();
        return new Vec3(centre.x(), entity.bounds().max().y(), centre.z());
    }

    /** Returns false if it lets go of the jump only to press it again. */
    private boolean jump(Play play, Map<String, Double> hold) {
        if (pad.jumps().isEmpty()) {
            return true;
        }
        State state = play.state();
        boolean mustLetGo = isJumping && state.grounded;
        if (isJumping) {
            isJumping = !state.grounded && chance(state.falling > 0 ? 0.25 : 0.8);
        } else {
            Vec3 ahead = aim == null ? Vec3.ZERO : aim.minus(state.position());
            boolean isBelowAim = ahead.y() > space.body().height() && ahead.flatDistanceTo(Vec3.ZERO) < 2 * ahead.y();
            double eagerness = isBelowAim ? Math.max(0.5, jumpiness) : jumpiness;
            isJumping = chance(state.grounded ? eagerness : eagerness / 2);
        }
        if (isJumping) {
            pad.jumps()
                    .get(chance(0.8) ? 0 : random.nextInt(pad.jumps().size()))
                    .addTo(hold);
        }
        return !mustLetGo;
    }

    /** A use of an entity within reach, or one of the game's actions; null if there is none. */
    private @Nullable Command action(Play play) {
        Set<String> ruledOut = space.objective().actsWithout().orElse(Set.of());
        List<Entity> near = play.now().entities().stream()
                .filter(entity -> entity.bounds().distanceTo(play.state().position())
                        <= space.body().reach())
                .toList();
        List<Command> commands = new ArrayList<>();
        near.stream()
                .filter(entity -> entity.is(Role.USABLE))
                .forEach(entity -> commands.add(new Command.Use(entity.id())));
        for (ActionType type : space.offer().actions()) {
            if (isTried(type) && !ruledOut.contains(type.name())) {
                if (type.parameters().isEmpty()) {
                    commands.add(new Command.Custom(type, Arguments.NONE));
                } else {
                    near.forEach(entity -> commands.add(
                            new Command.Custom(type, new Arguments(Map.of(ActionType.ENTITY, entity.id())))));
                }
            }
        }
        commands.removeIf(command -> !space.objective().allows(command));
        return commands.isEmpty() ? null : commands.get(random.nextInt(commands.size()));
    }

    /** An action is tried if it needs no value but an entity, and does not look as if it quits or cheats. */
    static boolean isTried(ActionType type) {
        return type.parameters().stream().allMatch(parameter -> parameter.name().equals(ActionType.ENTITY))
                && ControlHint.of(new Control(type.name(), Control.Kind.BUTTON, List.of())) != ControlHint.SYSTEM;
    }
}
