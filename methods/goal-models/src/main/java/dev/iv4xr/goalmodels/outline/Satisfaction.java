package dev.iv4xr.goalmodels.outline;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How far the tests of a run satisfy a node, edge or case of a goal model. */
public enum Satisfaction {
    SATISFIED,
    PARTLY_SATISFIED,
    /** A softgoal that is both helped and hurt. */
    MIXED,
    PARTLY_DENIED,
    DENIED,
    /** Something was tested, but too little to decide. */
    INCOMPLETE,
    UNTESTED;

    /** Converts a test's status in results.json. A test with no verdict says nothing about the game. */
    static Satisfaction ofTest(String status) {
        return switch (status) {
            case "passed" -> SATISFIED;
            case "flaky" -> INCOMPLETE;
            case "failed", "expected-failure" -> DENIED;
            default -> UNTESTED;
        };
    }

    static Satisfaction all(List<Satisfaction> parts) {
        return parts.contains(DENIED) ? DENIED : agreed(parts);
    }

    static Satisfaction any(List<Satisfaction> parts) {
        return parts.contains(SATISFIED) ? SATISFIED : agreed(parts);
    }

    private static Satisfaction agreed(List<Satisfaction> parts) {
        return parts.isEmpty() ? UNTESTED : Set.copyOf(parts).size() == 1 ? parts.get(0) : INCOMPLETE;
    }

    /**
     * A softgoal's satisfaction from its contributions. These are only partial evidence, so it is never fully
     * satisfied.
     */
    static Satisfaction weighed(List<Satisfaction> helping, List<Satisfaction> hurting) {
        Satisfaction whole =
                all(Stream.concat(helping.stream(), hurting.stream()).toList());
        if (whole == DENIED) {
            return helping.contains(SATISFIED) ? PARTLY_DENIED : DENIED;
        }
        if (whole != SATISFIED) {
            return whole;
        }
        return hurting.isEmpty() ? PARTLY_SATISFIED : helping.isEmpty() ? PARTLY_DENIED : MIXED;
    }
}
