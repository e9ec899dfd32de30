package dev.iv4xr.benchmarks.engine;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalFrame;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Mailbox;
import dev.iv4xr.engine.agent.TestTotals;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.engine.temporal.PropertyMonitor;
import dev.iv4xr.engine.temporal.TemporalProperty;
import dev.iv4xr.engine.world.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;

/** always(p implies eventually q), where p holds in every tenth state and q nine states later. Time for all states. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class MonitorSteps extends JmhSettings {
    @Param({"10000", "100000", "1000000"})
    public int states;

    private record Tenth(int rest) implements Expression {
        private static final ExpressionResult YES = new ExpressionResult.Value(true, Set.of());
        private static final ExpressionResult NO = new ExpressionResult.Value(false, Set.of());

        @Override
        public ExpressionResult read(GoalScope scope) {
            return scope.belief().cycle() % 10 == rest ? YES : NO;
        }

        @Override
        public List<String> explain(GoalScope scope) {
            return List.of();
        }

        @Override
        public String text() {
            return "cycle % 10 == " + rest;
        }

        @Override
        public @Nullable Source source() {
            return null;
        }
    }

    /** It includes the merge of an empty observation for each state, which is what moves the monitor's clock. */
    @Benchmark
    public void monitor() {
        EmptySession world = new EmptySession();
        Observation view = world.observe(EmptySession.AGENT);
        Agent agent = new Agent(
                null,
                Offer.NONE,
                world.arena(),
                view,
                1,
                new TestTotals(event -> {}),
                new Mailbox(EmptySession.AGENT, null, new ArrayList<>()));
        Formula formula = new Formula.Always(new Formula.Implies(
                new Formula.Condition(new Tenth(0)), new Formula.Eventually(new Formula.Condition(new Tenth(9)))));
        PropertyMonitor monitor = new PropertyMonitor(
                new TemporalProperty("answered", formula, null, false, null),
                GoalScope.of(agent, GoalFrame.root("", null)));
        boolean violated = false;
        for (int state = 0; state < states; state++) {
            violated |= monitor.step().isPresent();
            agent.belief().merge(view);
        }
        if (violated || monitor.end().isPresent() || monitor.vacuity().isPresent()) {
            throw new IllegalStateException("the property should hold");
        }
    }
}
