package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.exploration.ExplorationSettings;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.learning.LearningTask;
import dev.iv4xr.engine.learning.TrainingSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a test is played. */
public sealed interface Mode {

    /** The goal of each rule for more actions as plain values, by the rule's name. */
    default Map<String, Object> derive() {
        return Map.of();
    }

    /** Each agent follows its goal, once. */
    record Goals() implements Mode {}

    /** The agent explores with no goal. */
    record Scriptless(ExplorationSettings settings, Map<String, Object> derive) implements Mode {}

    /**
     * The agent is trained, and then tried.
     *
     * @param policy the file that it starts from and extends, if any
     * @param then played at the end of each trial
     * @param expect conditions on the figures of all episodes
     */
    record Learning(
            LearningTask task,
            TrainingSettings training,
            @Nullable Path policy,
            Goal then,
            List<Expression> expect,
            Map<String, Object> derive)
            implements Mode {}
}
