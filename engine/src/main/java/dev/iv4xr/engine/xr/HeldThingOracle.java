package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.oracle.AgentOracle;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Detects a thing that a teleport takes out of the hand that holds it, or that falls through the floor when it is let go. */
public final class HeldThingOracle implements AgentWatcher {
    /** Game seconds for which it follows a thing that was let go. */
    private static final double FALLING = 6;

    /** In metres below the floor. */
    private static final double OUT_OF_WORLD = 2;

    private final AgentOracle watch;
    private final XrBody body;

    /** Where each held thing was first seen in a hand. */
    private final Map<String, Vec3> takenAt = new HashMap<>();

    /** Those that have moved freely with the hand, unlike a lever or a handle. */
    private final Set<String> carried = new HashSet<>();

    private TravelControls.@Nullable Attempt lastAttempt;
    private Grips.@Nullable Release release;
    private double floor = Double.NaN;

    private HeldThingOracle(AgentOracle watch) {
        this.watch = watch;
        body = XrBody.of(watch.scope().agent());
    }

    public static AgentWatcher of(AgentOracle watch) {
        return watch.scope().agent().offer().has(Capability.XR) ? new HeldThingOracle(watch) : new AgentWatcher() {};
    }

    @Override
    public void after(Command command, Outcome outcome) {
        if (body.belief().hasJustArrived()) {
            carried.clear();
            floor = Double.NaN;
        }
        TravelControls.Attempt attempt = body.travel.controls().attempt();
        takenAt.keySet().retainAll(body.grips.held());
        carried.retainAll(body.grips.held());
        body.grips.all().forEach((side, grip) -> judgeGrip(side, grip.entity(), attempt != null));
        lastAttempt = attempt;
        judgeRelease();
    }

    private void judgeGrip(Side side, String id, boolean isTeleporting) {
        Entity entity = body.belief().entity(id);
        if (entity != null && body.grips.isInHand(side)) {
            if (takenAt.computeIfAbsent(id, unused -> entity.position()).distanceTo(entity.position())
                            > body.metres(0.15)
                    && entity.bounds().distanceTo(body.hand(side)) < body.metres(0.1)) {
                carried.add(id);
            }
        } else if (!isTeleporting && carried.remove(id) && hasTeleported()) {
            watch.reportAndEndPlay(
                    id,
                    null,
                    "'" + id + "' "
                            + (entity == null
                                    ? "vanished"
                                    : "stayed behind at "
                                            + body.show(entity.position().rounded()))
                            + " in a teleport, although the hand kept hold of it");
        }
    }

    /** An attempt may only have been the trial of a control that does something else. */
    private boolean hasTeleported() {
        return lastAttempt != null && body.travel.controls().hasLeft(lastAttempt.from());
    }

    private void judgeRelease() {
        Grips.Release latest = body.grips.lastRelease();
        if (latest == null) {
            return;
        }
        if (!latest.equals(release)) {
            release = latest;
            floor = body.surroundings
                    .cast(
                            new Ray(
                                    new Vec3(
                                            latest.place().x(),
                                            body.feet().y() + body.metres(0.1),
                                            latest.place().z()),
                                    new Vec3(
                                            latest.place().x(),
                                            body.feet().y() - body.metres(0.5),
                                            latest.place().z())),
                            Set.of(latest.entity()))
                    .map(hit -> hit.point().y())
                    .orElse(Double.NaN);
        }
        Entity entity = body.belief().entity(latest.entity());
        if (entity != null
                && body.time() - latest.time() <= FALLING
                && entity.bounds().max().y() < floor - body.metres(OUT_OF_WORLD)
                && entity.position().flatDistanceTo(latest.place()) < body.metres(0.5)) {
            floor = Double.NaN;
            watch.reportAndEndPlay(
                    entity.id(),
                    null,
                    "'" + entity.id() + "' fell through the floor after it was let go at "
                            + body.show(latest.place().rounded()));
        }
    }
}
