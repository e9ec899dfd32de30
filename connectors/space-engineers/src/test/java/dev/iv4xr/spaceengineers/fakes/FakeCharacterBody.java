package dev.iv4xr.spaceengineers.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** How the character of a {@link FakeSpaceGame} moves. It turns at other rates than the connector expects. */
final class FakeCharacterBody {
    private static final double TICK = 1.0 / 60;

    Vec3 feet;
    Vec3 velocity = Vec3.ZERO;
    Vec3 forward = FakeSpaceWorld.NORTH;
    Vec3 up = FakeSpaceWorld.UP;
    double pitch;
    boolean jetpack;

    private final FakeSpaceWorld world;
    private JsonNode order;
    private int ticksLeft;

    FakeCharacterBody(FakeSpaceWorld world) {
        this.world = world;
        feet = world.start;
    }

    void obey(JsonNode params) {
        order = params;
        ticksLeft = params.required("ticks").asInt();
    }

    void fly(boolean on) {
        jetpack = on;
        pitch = 0;
        up = FakeSpaceWorld.UP;
        forward = Vec3.ZERO.headingTo(forward);
    }

    void tick() {
        Vec3 push = Vec3.ZERO;
        if (ticksLeft > 0) {
            ticksLeft--;
            push = FakeSpaceWorld.vector(order.required("movement"));
            turn(
                    0.0029 * order.at("/rotation3/Y").asDouble(),
                    -0.00227 * order.at("/rotation3/X").asDouble());
        }
        Vec3 way = FakeSpaceWorld.cross(forward, up)
                .times(push.x())
                .plus(up.times(push.y()))
                .minus(forward.times(push.z()));
        double strength = push.length();
        if (jetpack) {
            velocity = strength > 0 ? velocity.plus(way.times(20 * TICK)) : velocity.times(0.85);
        } else if (isStanding() && velocity.y() <= 0) {
            velocity = Vec3.ZERO.headingTo(way).times(strength < 0.4 ? 3 : strength <= 1.6 ? 4.5 : 10);
        } else {
            velocity = velocity.plus(0, -world.gravity * TICK, 0);
        }
        for (Vec3 part :
                List.of(new Vec3(velocity.x(), 0, 0), new Vec3(0, velocity.y(), 0), new Vec3(0, 0, velocity.z()))) {
            if (fits(feet.plus(part.times(TICK)))) {
                feet = feet.plus(part.times(TICK));
            } else {
                velocity = velocity.minus(part);
            }
        }
    }

    /** In flight the whole body tilts, and on foot only the head. */
    private void turn(double right, double rise) {
        forward = toward(forward, FakeSpaceWorld.cross(forward, up), right);
        if (jetpack) {
            Vec3 back = forward.times(-1);
            forward = toward(forward, up, rise);
            up = toward(up, back, rise);
        } else {
            pitch = Math.max(-1.55, Math.min(1.55, pitch + rise));
        }
    }

    private static Vec3 toward(Vec3 from, Vec3 square, double angle) {
        return from.times(Math.cos(angle)).plus(square.times(Math.sin(angle)));
    }

    boolean isStanding() {
        return !fits(feet.plus(0, -0.02, 0));
    }

    private boolean fits(Vec3 place) {
        return !(world.planet && place.y() < -0.01)
                && IntStream.range(0, 18)
                        .mapToObj(i -> place.plus(0.4 * (i % 3 - 1), i < 9 ? 0.01 : 1.8, 0.4 * (i / 3 % 3 - 1)))
                        .allMatch(point -> world.at(point) == null);
    }

    /** The first point within reach along the line of sight that is in a block, or null. */
    Vec3 sighted(double reach) {
        Vec3 eye = feet.plus(up.times(1.63));
        Vec3 line = toward(forward, up, pitch);
        return IntStream.rangeClosed(0, (int) (reach * 20))
                .mapToObj(i -> eye.plus(line.times(i / 20.0)))
                .filter(point -> world.at(point) != null)
                .findFirst()
                .orElse(null);
    }
}
