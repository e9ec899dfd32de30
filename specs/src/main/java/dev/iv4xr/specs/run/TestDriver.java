package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.specs.plan.Mode;
import dev.iv4xr.specs.plan.TestScript;

/** One way to play a test. */
@FunctionalInterface
public interface TestDriver {
    /**
     * @throws GameException if the game cannot be started
     * @throws Mistake if it cannot do what the test needs
     */
    TestResult play(TestContext context);

    /** As the test's spec says. */
    TestDriver AS_WRITTEN = context -> {
        GameHandle game = context.game();
        TestScript script = game.bind(context.test());
        if (script.mode() instanceof Mode.Learning learning) {
            return new LearningDriver(context, script, learning).play(game);
        }
        return script.mode() instanceof Mode.Scriptless scriptless
                ? new ScriptlessDriver(context, script, scriptless).play(game)
                : new GoalDriver(context, game, script).play();
    };
}
