package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The floor that an XR player can walk to just now, and where it ends. Its points are in the world. */
public final class FloorSurvey {
    /** How far apart the places of a tour are. */
    private static final double SPACING = 3;

    /** A tour of a floor with no end stays this near to some entity. */
    private static final double OUTSKIRTS = 4;

    private final XrBody body;
    private final FloorSearch floor;

    public FloorSurvey(XrBody body) {
        this.body = body;
        floor = new FloorSearch(body, any -> true);
        floor.walkTo(List.of());
    }

    /** The middles of its squares, the nearest first. */
    public List<Vec3> points() {
        return floor.points();
    }

    public double squareSize() {
        return body.metres(FloorSearch.SQUARE);
    }

    /** Those that are far from all the places from which the player has looked round. */
    public List<Vec3> unvisited() {
        List<Box> things = body.belief().entities().stream()
                .map(Entity::bounds)
                .filter(box -> box.size().length() < body.metres(10))
                .toList();
        return points().stream()
                .filter(point ->
                        body.travel.visits().stream().allMatch(visit -> visit.distanceTo(point) > body.metres(SPACING)))
                .filter(point -> floor.isComplete()
                        || things.stream().anyMatch(box -> box.distanceTo(point) < body.metres(OUTSKIRTS)))
                .toList();
    }

    /** Teleports that a game should refuse or make safe, a few metres apart: through each wall, and over each edge. */
    public List<Ray> probes() {
        List<Ray> probes = new ArrayList<>();
        for (FloorSearch.Border border : floor.borders()) {
            Vec3 from = floor.stepBack(border);
            Ray probe = new Ray(from, border.at().plus(border.heading().times(body.metres(1.6))));
            boolean isNew = probes.stream()
                    .noneMatch(other -> other.from().distanceTo(from) < body.metres(SPACING)
                            && other.from().headingTo(other.to()).dot(border.heading()) > 0.5);
            if (isNew
                    && floor.has(from)
                    && (border.ground() == Surroundings.Ground.DROP
                            || (border.ground() == Surroundings.Ground.WALL
                                    && body.surroundings
                                            .wallBetween(from, probe.to())
                                            .isPresent()))) {
                probes.add(probe);
            }
        }
        return probes;
    }

    /** Ways to other floor across a gap or up a ledge. */
    public List<Ray> leaps() {
        return floor.leaps(Traveller.RANGE);
    }
}
