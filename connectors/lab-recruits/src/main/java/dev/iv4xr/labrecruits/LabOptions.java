package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Preview;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * The options that both Lab Recruits connectors take, so that a spec runs unchanged on either.
 *
 * @param agentSpeed distance in one physics step
 * @param step the game time of one cycle
 */
public record LabOptions(Path level, double viewDistance, double agentSpeed, Duration step) {

    public static final double VIEW_DISTANCE = 10;
    public static final double AGENT_SPEED = 0.13;
    /** A faster agent would pass through walls. */
    public static final double MAX_AGENT_SPEED = 1;

    public static final List<Parameter> PARAMETERS = List.of(
            Parameter.required("level", Parameter.Type.PATH, "The level's CSV file."),
            new Parameter("view-distance", Parameter.Type.POSITIVE_NUMBER, VIEW_DISTANCE, "How far an agent sees."),
            new Parameter(
                    "agent-speed", Parameter.Type.POSITIVE_NUMBER, AGENT_SPEED, "How far an agent walks in 20 ms."),
            new Parameter("step", Parameter.Type.DURATION, Duration.ofMillis(60), "The game time of one cycle."));

    private static final Duration MAX_STEP = Duration.ofSeconds(10);

    public static LabOptions from(Arguments options) {
        return new LabOptions(
                options.get("level", Path.class),
                options.number("view-distance"),
                options.number("agent-speed"),
                options.get("step", Duration.class));
    }

    public List<Preview.Problem> problems() {
        List<Preview.Problem> problems = new ArrayList<>();
        if (agentSpeed > MAX_AGENT_SPEED) {
            problems.add(new Preview.Problem(
                    true,
                    "agent-speed",
                    null,
                    "agent-speed is the distance in 20 ms, and the limit is 1; the default is 0.13"));
        }
        if (step.compareTo(MAX_STEP) > 0 || step.toNanos() % LabConstants.PHYSICS_STEP.toNanos() != 0) {
            problems.add(new Preview.Problem(
                    true, "step", null, "step must be a multiple of the game's 20ms, and at most 10s"));
        }
        return problems;
    }

    Body body() {
        // The game allows a press from 1.5, but that would reach through a closed door.
        double reach = 1;
        // An agent moves in whole physics steps, so it may miss its target by half a step.
        double precision = agentSpeed / 2 + 0.03;
        return new Body(
                LabConstants.RADIUS,
                LabConstants.HEIGHT,
                LabConstants.EYE_HEIGHT,
                viewDistance,
                reach,
                agentSpeed / LabConstants.STEP_SECONDS,
                precision);
    }
}
