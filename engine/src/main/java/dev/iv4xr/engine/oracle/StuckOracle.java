package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** Detects a walk that gets stuck although the layout shows a free route and no character is in the way. */
public final class StuckOracle implements AgentWatcher {
    /** In body radii: a character this near to the stall may have caused it. */
    private static final double BESIDE = 10;

    private final AgentOracle watch;
    private int givenUp;
    private @Nullable Vec3 place;
    private boolean excused;

    public StuckOracle(AgentOracle watch) {
        this.watch = watch;
    }

    @Override
    public void before(Command command) {
        GroundMap groundMap = watch.scope().groundMap();
        // The agent may try other ways, and give up far from what stopped it.
        Vec3 latest = groundMap.stallPlace();
        if (latest != null && !latest.equals(place)) {
            place = latest;
            excused = watch.belief().now().entities().stream()
                    .anyMatch(entity -> entity.is(Role.MOBILE)
                            && entity.bounds().distanceTo(latest)
                                    < BESIDE * watch.body().radius());
        }
        if (groundMap.walksGivenUp() > givenUp && place != null && !excused) {
            String problem =
                    "the agent can get no further from " + watch.scope().show(place) + ", though the way seems free";
            if (watch.scope().agent().offer().obeysMove()) {
                watch.reportAndEndPlay("", place, problem);
            } else {
                // It steers by what it has guessed about the controls, so the fault may well be its own.
                watch.scope().log().report(Event.Kind.WARNING, watch.oracle().name(), problem);
            }
        }
        givenUp = groundMap.walksGivenUp();
    }

    @Override
    public void end(boolean completed) {
        before(Command.IDLE);
    }
}
