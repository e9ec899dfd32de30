package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What trials have shown of a game's controls: which move the agent which way, and which turn it. */
final class ControlModel {
    /** A control that leads at least this much the wanted way is of use. */
    private static final double USEFUL = 0.35;

    /**
     * @param angle the way that it moves the agent, before {@link #rotation} is added
     * @param trial the one that found it
     */
    record Mover(ControlValue input, double angle, ControlTrial.Result trial) {}

    /** @param rate in radians a second */
    record Turner(ControlValue input, double rate) {}

    final List<Mover> movers = new ArrayList<>();
    final List<Turner> turners = new ArrayList<>();
    final Plane plane;

    /** How far the directions have turned since the trials, as they do with a camera. */
    double rotation;

    /** In radians a second, while a camera keeps turning. */
    private double drift;

    private double camera = Double.NaN;
    private double followedAt;
    private double correctedAt = Double.NEGATIVE_INFINITY;

    ControlModel(Plane plane) {
        this.plane = plane;
    }

    void add(ControlTrial.Result trial) {
        if (!trial.moved().equals(Vec3.ZERO)) {
            movers.add(moverOf(trial));
        } else if (trial.turnRate() != 0) {
            turners.add(new Turner(trial.input(), trial.turnRate()));
        }
    }

    /** A control that walls kept from moving the agent most likely leads away from where its counterpart does. */
    void presumeOpposites(List<Control> controls) {
        for (Mover mover : plane.upright() || turnsToWalk() ? List.<Mover>of() : List.copyOf(movers)) {
            ControlHint hint = ControlHint.of(mover.input.control());
            Stream<ControlValue> counterparts = mover.input.isAnalog()
                    ? ControlValue.of(mover.input.control())
                    : hint.opposite().among(controls).stream()
                            .limit(hint.opposite() == hint ? 0 : 1)
                            .flatMap(ControlValue::of);
            if (!leads(mover.angle + rotation + Math.PI)) {
                counterparts
                        .filter(input -> !knows(input))
                        .findFirst()
                        .ifPresent(input -> movers.add(new Mover(input, mover.angle + Math.PI, mover.trial)));
            }
        }
    }

    /** For a trial that has just ended. */
    Mover moverOf(ControlTrial.Result trial) {
        return new Mover(trial.input(), plane.angle(trial.moved()) - rotation, trial);
    }

    boolean knows(ControlValue input) {
        return movers.stream().anyMatch(mover -> mover.input.equals(input))
                || turners.stream().anyMatch(turner -> turner.input.equals(input));
    }

    /** Whether the controls came in opposite pairs and went equally far, so that no wall or camera has disturbed them. */
    boolean isConsistent() {
        return movers.stream()
                .allMatch(mover -> isWhole(mover.trial)
                        && movers.stream().anyMatch(other -> Math.cos(other.angle - mover.angle) < -0.9995));
    }

    /** A shorter move was bent by a wall. */
    private boolean isWhole(ControlTrial.Result trial) {
        return plane.length(trial.moved()) >= 0.98 * stride();
    }

    /** Corrects for walls, and for a camera that turned unreported during the trials, given a second trial of each control. */
    void correctBy(Map<ControlValue, Mover> again, double time) {
        double[] rates = movers.stream()
                .flatMap(first -> Stream.ofNullable(again.get(first.input))
                        .filter(second -> isWhole(first.trial) && isWhole(second.trial))
                        .map(second ->
                                Plane.turn(first.angle, second.angle) / (second.trial.time() - first.trial.time())))
                .mapToDouble(Double::doubleValue)
                .sorted()
                .toArray();
        drift = rates.length == 0 || Math.abs(rates[rates.length / 2]) < 0.02 || seesCamera()
                ? 0
                : rates[rates.length / 2];
        followedAt = time;
        movers.replaceAll(first -> {
            Mover second = again.getOrDefault(first.input, first);
            Mover better =
                    isWhole(second.trial) || plane.length(second.trial.moved()) > plane.length(first.trial.moved())
                            ? second
                            : first;
            return new Mover(better.input, better.angle + drift * (time - better.trial.time()), better.trial);
        });
    }

    private boolean seesCamera() {
        return !Double.isNaN(camera);
    }

    /** Turns the directions with the camera. One that is not reported is taken to go on turning as it has. */
    void followCamera(Observation now) {
        Vec3 right = now.screenRight();
        double yaw = right == null || plane.upright() ? Double.NaN : plane.angle(right);
        rotation += seesCamera() && !Double.isNaN(yaw) ? Plane.turn(camera, yaw) : drift * (now.time() - followedAt);
        camera = yaw;
        followedAt = now.time();
    }

    /** Corrects the directions by the angle between where a control should have led and where it did. */
    void correctBy(double error, double time) {
        if (seesCamera()) {
            // A small error is only a body that lags behind its input.
            rotation += Math.abs(error) > 0.6 ? error : 0;
            return;
        }
        rotation += error;
        // A large error means that the camera has jumped, or has stopped.
        drift = Math.abs(error) > 0.5 ? 0 : drift + error / Math.max(0.3, time - correctedAt);
        correctedAt = time;
    }

    /** Whether some control moves the agent roughly this way. */
    boolean leads(double angle) {
        return movers.stream().anyMatch(mover -> Math.cos(mover.angle + rotation - angle) >= USEFUL);
    }

    boolean leadsEveryWay() {
        return IntStream.range(0, 16).allMatch(way -> leads(way * Math.PI / 8));
    }

    /** Whether the agent turns and then goes forward, as a tank does. */
    boolean turnsToWalk() {
        return !movers.isEmpty() && !turners.isEmpty() && !leadsEveryWay();
    }

    /** The shortest press that went farthest, and so met no wall. */
    ControlTrial.Result best() {
        return movers.stream()
                .map(Mover::trial)
                .max(Comparator.<ControlTrial.Result>comparingLong(trial -> -Math.round(trial.heldFor() * 100))
                        .thenComparingDouble(trial -> trial.moved().flatDistanceTo(Vec3.ZERO)))
                .orElseThrow();
    }

    /** How far the shortest press takes the agent. */
    double stride() {
        return plane.length(best().moved());
    }

    /** Whether a press moves the agent by a whole tile, however short it is. */
    boolean movesByTiles(Body body) {
        ControlTrial.Result trial = best();
        return stride() >= 1.5 * body.radius()
                && trial.cameToRest()
                && trial.coast() < 0.7
                && (trial.whileHeld() < 0.6 * stride()
                        || (trial.coast() == 0 && stride() > 2 * body.speed() * trial.heldFor()));
    }

    /** The control that turns the agent by an angle; none if a cycle of it would overshoot by more. */
    Map<String, Double> turnBy(double angle, double cycle) {
        return turners.stream()
                .filter(turner -> turner.rate() * angle > 0)
                .findFirst()
                .filter(turner ->
                        Math.abs(angle) > (turner.input().isAnalog() ? 0.02 : Math.abs(turner.rate()) * cycle / 2))
                .map(turner -> turner.input().held(Math.min(1, angle / (turner.rate() * cycle))))
                .orElse(Map.of());
    }

    /** The part of an offset that the controls can make up for. In a side view, gravity usually decides the height. */
    Vec3 offsetAlongControls(Vec3 offset) {
        return plane.upright() && !leads(Math.copySign(Math.PI / 2, offset.y()))
                ? new Vec3(offset.x(), 0, 0)
                : plane.project(offset);
    }
}
