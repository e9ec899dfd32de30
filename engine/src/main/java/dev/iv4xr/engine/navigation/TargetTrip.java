package dev.iv4xr.engine.navigation;

import java.util.function.Supplier;

/** Walks to a target that may move. */
final class TargetTrip implements Trip {
    private final Terrain terrain;
    private final Supplier<Target> target;
    private final Journey<Way> journey;
    private Target planned;

    TargetTrip(Terrain terrain, Supplier<Target> target) {
        this.terrain = terrain;
        this.target = target;
        planned = target.get();
        journey = new Journey<>(
                terrain,
                ignored -> terrain.toward(new Vicinity(terrain, planned)).find(ignored));
    }

    @Override
    public Stride next() {
        Target now = target.get();
        if (now.point().distanceTo(planned.point()) > terrain.body.precision()) {
            planned = now;
            journey.replan();
        }
        return journey.next();
    }
}
