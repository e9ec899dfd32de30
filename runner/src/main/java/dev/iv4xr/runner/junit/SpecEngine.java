package dev.iv4xr.runner.junit;

import dev.iv4xr.runner.TestScheduler;
import dev.iv4xr.runner.context.GamePool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/** Runs specs for any JUnit Platform launcher. */
public final class SpecEngine implements TestEngine {

    @Override
    public String getId() {
        return "iv4xr";
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId uniqueId) {
        EngineDescriptor root = new EngineDescriptor(uniqueId, "iv4xr");
        new SpecDiscovery(request, root).discover();
        return root;
    }

    @Override
    public void execute(ExecutionRequest request) {
        TestDescriptor root = request.getRootTestDescriptor();
        EngineExecutionListener listener = request.getEngineExecutionListener();
        Progress progress = new Progress(listener);
        List<SpecTestDescriptor> tests = root.getChildren().stream()
                .flatMap(group -> group.getChildren().stream())
                .map(SpecTestDescriptor.class::cast)
                .toList();
        listener.executionStarted(root);
        int jobs = tests.stream().mapToInt(SpecTestDescriptor::jobs).max().orElse(1);
        try (GamePool pool = new GamePool(jobs)) {
            TestScheduler.run(tests.stream().map(SpecTestDescriptor::test).toList(), jobs, pool.spareJobs(), index -> {
                SpecTestDescriptor test = tests.get(index);
                String skip = test.test().skip();
                progress.enter(test);
                if (skip == null) {
                    listener.executionStarted(test);
                    listener.executionFinished(test, test.execute(pool));
                } else {
                    test.skip();
                    listener.executionSkipped(test, skip);
                }
                progress.leave(test);
            });
        }
        listener.executionFinished(root, TestExecutionResult.successful());
    }

    /** Reports a spec file as started with its first test, and as finished with its last. */
    private static final class Progress {
        private final EngineExecutionListener listener;
        private final Map<TestDescriptor, Integer> unfinished = new HashMap<>();

        Progress(EngineExecutionListener listener) {
            this.listener = listener;
        }

        synchronized void enter(SpecTestDescriptor test) {
            TestDescriptor group = test.getParent().orElseThrow();
            if (unfinished.putIfAbsent(group, group.getChildren().size()) == null) {
                listener.executionStarted(group);
            }
        }

        synchronized void leave(SpecTestDescriptor test) {
            TestDescriptor group = test.getParent().orElseThrow();

            if (unfinished.merge(group, -1, Integer::sum) == 0) {
                listener.executionFinished(group, TestExecutionResult.successful());
            }
        }
    }
}
