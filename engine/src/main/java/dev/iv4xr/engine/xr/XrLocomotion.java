package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Locomotion;
import dev.iv4xr.engine.agent.Movement;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.XrView;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves an XR player: on foot within the play area, and beyond it by whatever teleport or stick the game has. */
public final class XrLocomotion implements Locomotion {
    /** How near to an entity the player counts as next to it. */
    private static final double NEXT_TO = 0.8;

    private @Nullable XrBody body;

    XrBody body(Agent agent) {
        body = body == null ? new XrBody(agent) : body;
        return body;
    }

    @Override
    public int cost() {
        return -10;
    }

    @Override
    public boolean suits(Offer offer) {
        return offer.has(Capability.XR);
    }

    @Override
    public boolean isAt(NavigationTarget target, Agent agent) {
        XrBody own = body(agent);
        // A stick that is still pushed would take the player on, and a teleport has yet to be judged.
        return own.state() == XrView.State.VISIBLE
                && own.travel.controls().attempt() == null
                && own.posture.last().hands().stream().allMatch(hand -> hand.stickX() == 0 && hand.stickY() == 0)
                && isAt(own, target, List.of(agent.belief().position())).get(0);
    }

    private static List<Boolean> isAt(XrBody body, NavigationTarget target, List<Vec3> places) {
        Entity beside = target.beside();
        Box box = target.bounds();
        double within = beside == null ? target.within() : body.metres(NEXT_TO);
        double above = beside == null
                ? Math.max(within, body.metres(body.player.height()))
                : body.metres(body.player.height() + 1);
        return places.stream()
                .map(feet -> Stances.flatDistance(box, feet) <= within
                        && box.min().y() - feet.y() <= above
                        && feet.y() - box.max().y() <= Math.max(body.metres(0.5), beside == null ? within : 0)
                        && (beside == null || !isWalledOff(body, feet, beside)))
                .toList();
    }

    private static boolean isWalledOff(XrBody body, Vec3 feet, Entity entity) {
        Vec3 eyes = feet.plus(0, body.metres(body.player.eyeHeight()), 0);
        return Stream.of(eyes, feet.plus(0, body.metres(0.6), 0))
                .allMatch(from -> body.surroundings
                        .cast(new Ray(from, entity.bounds().nearestTo(from)), Set.of(entity.id()))
                        .filter(hit -> !body.surroundings.isOn(hit, entity)
                                && Math.abs(hit.normal().y()) < 0.5)
                        .isPresent());
    }

    @Override
    public Movement moveTo(Supplier<NavigationTarget> target, GoalScope scope) {
        return movement(scope, own -> {
            NavigationTarget now = target.get();
            Entity beside = now.beside();
            Stances stances = new Stances(own);
            double within = now.within() / own.metres(1);
            List<Vec3> places = beside != null
                    ? stances.around(beside.bounds(), List.of(0.5, 0.3, 0.7))
                    : stances.around(
                            now.bounds(),
                            within > 1 ? List.of(0.8 * within, 0.5 * within, 0.4) : List.of(0.0, 0.7 * within));
            List<Boolean> good = isAt(own, now, places);
            List<Vec3> spots = IntStream.range(0, places.size())
                    .filter(good::get)
                    .mapToObj(places::get)
                    .distinct()
                    .toList();
            String name = beside == null ? own.show(now.point()) : beside.id();
            return spots.isEmpty()
                    ? Routine.inconclusive("the agent found no floor with room to stand at " + name)
                    : own.relax()
                            .andThen(() -> own.travel.to(new Traveller.Destination(
                                    name,
                                    spots,
                                    () -> isAt(own, now, List.of(own.feet())).get(0))));
        });
    }

    @Override
    public Movement explore(Predicate<Vec3> wanted, GoalScope scope) {
        return movement(scope, own -> tour(own, wanted));
    }

    private static Routine<Boolean> tour(XrBody body, Predicate<Vec3> wanted) {
        return XrGoals.lookRound(body).andThen(() -> {
            FloorSurvey floor = new FloorSurvey(body);
            Optional<Vec3> next = floor.unvisited().stream().filter(wanted).findFirst();
            if (next.isEmpty()) {
                return body.travel.toOtherFloor().andThen(() -> tour(body, wanted));
            }
            body.travel.noteVisit(next.get());
            return body.travel.toPoint(next.get()).andThen(() -> tour(body, wanted));
        });
    }

    @Override
    public Movement face(Supplier<Vec3> point, GoalScope scope) {
        return movement(scope, own -> {
            own.lookAt(point.get());
            return own.move();
        });
    }

    @Override
    public Command stepToward(Vec3 point, GoalScope scope) {
        XrBody own = body(scope.agent());
        Routine<Boolean> step = own.state() == XrView.State.NONE
                ? own.cycle(Command.Xr.SystemAction.ENTER)
                : own.canWalkTo(point) ? own.walkTo(point) : own.cycle(null);
        return ((Routine.Send<Boolean>) step).command();
    }

    /** A step that was cut short may have left a button down. */
    @Override
    public Command idle(Agent agent) {
        if (body != null) {
            body.travel.controls().forgetAttempt();
        }
        return body != null && body.posture.letGo()
                ? ((Routine.Send<Boolean>) body.cycle(null)).command()
                : Command.IDLE;
    }

    private Movement movement(GoalScope scope, Function<XrBody, Routine<Boolean>> start) {
        XrBody own = body(scope.agent());
        Supplier<Routine.Cursor<Boolean>> begin =
                () -> new Routine.Cursor<>(() -> own.enter().andThen(() -> start.apply(own)));
        return new Movement() {
            private Routine.Cursor<Boolean> cursor = begin.get();

            @Override
            public Step next() {
                Routine<Boolean> step = cursor.next();
                if (step instanceof Routine.Send<Boolean> send) {
                    return new Next(send.command());
                }
                cursor = begin.get();
                if (!(step instanceof Routine.Failed<Boolean> failed)) {
                    return ARRIVED;
                }
                return switch (failed.kind()) {
                    case UNREACHABLE -> new Unreachable(failed.message());
                    case STUCK -> new Stuck(failed.message());
                    default -> new GaveUp(failed.message());
                };
            }
        };
    }
}
