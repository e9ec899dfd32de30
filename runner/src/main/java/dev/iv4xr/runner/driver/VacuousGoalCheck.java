package dev.iv4xr.runner.driver;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TestScript;
import java.util.function.Consumer;

/** Fails a test whose goal did nothing and checked nothing, and marks failures that happened during the setup. */
final class VacuousGoalCheck implements Consumer<Event> {
    private final TestCase test;
    private final TestScript script;
    private boolean inSetup;
    private long setupCycles;
    private boolean anyPlayStep;

    VacuousGoalCheck(TestCase test, TestScript script) {
        this.test = test;
        this.script = script;
        inSetup = script.setup() != null;
    }

    @Override
    public void accept(Event event) {
        if (!(event instanceof Event.AgentEvent step)
                || step.kind() != Event.Kind.GOAL
                || !step.detail().equals("succeeded")) {
            return;
        }
        if (inSetup && step.depth() == 0 && step.name().equals(Failure.SETUP)) {
            inSetup = false;
            setupCycles = step.moment().cycle();
        } else if (!inSetup && !anyPlayStep && step.source() != null) {
            anyPlayStep = script.context().parseState().isPlayStep(step.source());
        }
    }

    TestResult judge(TestResult result) {
        if (inSetup) {
            return result.with(
                    result.failures().stream()
                            .map(failure -> failure.kind() == Failure.Kind.PROPERTY ? failure.duringSetup() : failure)
                            .toList(),
                    result.warnings());
        }
        if (!result.passed()
                || anyPlayStep
                || result.cycles() > setupCycles
                || test.hasOwnCriteria()
                || script.context().parseState().hasOwnOracle()) {
            return result;
        }
        return result.failing(Failure.outsideGame(
                Failure.Kind.VACUOUS,
                "the test did nothing and checked nothing: its goal took no cycle, and came to no step that plays or checks",
                test.source()));
    }
}
