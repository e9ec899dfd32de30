package dev.iv4xr.cli.toys;

import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.kind.TestDriver;
import dev.iv4xr.runner.kind.TestKind;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ValueTypes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A toy kind of test: {@code restarts: {times: N}} passes if the agent starts in one place in N fresh worlds. */
public final class RestartsKind implements TestKind<Long> {

    private static final Key<Long> TIMES = Key.required("times", ValueTypes.POSITIVE_COUNT, "How many worlds to open.");

    @Override
    public Key<Fields> key() {
        return Key.optional("restarts", ValueTypes.fields("restarts", List.of(TIMES)), "Opens fresh worlds.");
    }

    @Override
    public Long read(Input input) {
        return input.fields().get(TIMES);
    }

    @Override
    public TestDriver driver(Long times, TestContext context) {
        return () -> {
            Set<Vec3> starts = new HashSet<>();
            for (int i = 1; i <= times; i++) {
                Session world = context.game().open(context.script().options(), context.seed() + i);
                starts.add(world.observe(world.arena().agents().get(0)).self().position());
                context.send(new Event.Log("world " + i));
            }
            TestResult result = TestResult.unfinished(0, 0);
            return starts.size() == 1
                    ? result
                    : result.failing(Failure.outsideGame(
                            Failure.Kind.CHECK,
                            "it starts at " + starts,
                            context.test().source()));
        };
    }
}
