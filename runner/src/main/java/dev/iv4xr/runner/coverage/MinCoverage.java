package dev.iv4xr.runner.coverage;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.specs.expression.ExpressionValues;
import dev.iv4xr.specs.plan.TrackingSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Judges the measures of a test against its {@code min-coverage}. */
public final class MinCoverage {
    public static final String UNSEEN_EDGES = "squaresAtUnseenEdge";

    private static final String AREA = "area";
    private static final String USED = "used";
    private static final Set<String> SHARES_OF_THE_LEVEL = Set.of(AREA, "walked", USED);
    /** With a smaller share of the ground seen, there may be many usable entities that were never seen. */
    private static final double AREA_FOR_USED = 0.9;

    private MinCoverage() {}

    public static List<Failure> shortfalls(TrackingSettings tracking, Map<String, Double> measures) {
        List<Failure> failures = new ArrayList<>();
        tracking.minimums().forEach((name, least) -> {
            Double measure = measures.get(name);
            String said =
                    "the coverage '" + name + "' is " + (measure == null ? "unknown" : ExpressionValues.show(measure));
            if (measure == null || measure < least) {
                Failure failure = Failure.outsideGame(
                        Failure.Kind.CHECK,
                        said + ", where " + ExpressionValues.show(least) + " is the least",
                        tracking.source());
                failures.add(measure == null ? failure.asUnanswered() : failure);
            } else if (SHARES_OF_THE_LEVEL.contains(name)) {
                doubt(name, tracking, measures)
                        .ifPresent(doubt -> failures.add(Failure.outsideGame(
                                Failure.Kind.INCONCLUSIVE,
                                said + " only of what was seen, and " + doubt,
                                tracking.source())));
            }
        });
        return failures;
    }

    private static Optional<String> doubt(String name, TrackingSettings tracking, Map<String, Double> measures) {
        double edges = measures.getOrDefault(UNSEEN_EDGES, 0.0);
        if (edges > 0) {
            return Optional.of(
                    "unseen ground begins beside " + ExpressionValues.show(edges) + " of its squares; let the agent get"
                            + " there, have the game report walls as blocked, or ask for a count such as squaresSeen");
        }
        double area = measures.getOrDefault("squares", 0.0) == 0 ? 1 : measures.getOrDefault(AREA, 0.0);
        return name.equals(USED) && !tracking.minimums().containsKey(AREA) && area < AREA_FOR_USED
                ? Optional.of("that is " + ExpressionValues.show(area)
                        + " of the ground; let the agent see more, or say with" + " 'area' how much is enough")
                : Optional.empty();
    }
}
