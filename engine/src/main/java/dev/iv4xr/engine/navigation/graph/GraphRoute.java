package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.terrain.Route;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** A route over a {@link WalkGraph}, which runs straight from point to point. */
public final class GraphRoute implements Route {
    private final List<Vec3> points;
    private final int lastNode;
    private final List<ObstacleZone> blockers;
    private final boolean guess;
    private final double hazardCost;
    private final double tolerance;
    private final double slack;
    private final double[] lengthAfter;
    private int next;

    public GraphRoute(
            List<Vec3> points,
            int lastNode,
            List<ObstacleZone> blockers,
            boolean guess,
            double hazardCost,
            double tolerance,
            double slack) {
        this.slack = slack;
        this.hazardCost = hazardCost;
        this.points = points;
        this.lastNode = lastNode;
        this.blockers = blockers;
        this.guess = guess;
        this.tolerance = tolerance;
        lengthAfter = new double[points.size()];
        for (int i = points.size() - 2; i >= 0; i--) {
            lengthAfter[i] = lengthAfter[i + 1] + points.get(i).distanceTo(points.get(i + 1));
        }
    }

    static boolean isAt(Vec3 point, Vec3 feet, double tolerance, double slack) {
        return feet.flatDistanceTo(point) <= tolerance && Math.abs(feet.y() - point.y()) < slack;
    }

    /** In three dimensions, since an edge may be a ladder. */
    public static Vec3 nearestOn(Vec3 from, Vec3 to, Vec3 point) {
        Vec3 along = to.minus(from);
        double square = along.dot(along);
        double share = square == 0 ? 0 : along.dot(point.minus(from)) / square;
        return Polygon.between(from, to, Math.max(0, Math.min(1, share)));
    }

    int lastNode() {
        return lastNode;
    }

    @Override
    public void advance(Vec3 feet) {
        while (next + 1 < points.size() && isAt(aim(), feet, tolerance, slack)) {
            next++;
        }
    }

    @Override
    public Vec3 aim() {
        return points.get(next);
    }

    @Override
    public Vec3 end() {
        return points.get(points.size() - 1);
    }

    @Override
    public boolean isFinished(Vec3 feet) {
        return next == points.size() - 1 && isAt(aim(), feet, tolerance, slack);
    }

    @Override
    public double remaining(Vec3 feet) {
        return feet.distanceTo(aim()) + lengthAfter[next];
    }

    @Override
    public boolean crosses(Box space, Vec3 feet) {
        return IntStream.range(next, points.size())
                .anyMatch(i -> space.meets(i == next ? feet : points.get(i - 1), points.get(i)));
    }

    @Override
    public List<ObstacleZone> blockers() {
        return blockers;
    }

    @Override
    public boolean isGuess() {
        return guess;
    }

    @Override
    public double hazardCost() {
        return hazardCost;
    }
}
