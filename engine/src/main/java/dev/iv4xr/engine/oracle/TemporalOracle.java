package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.engine.temporal.PropertyMonitor;
import dev.iv4xr.engine.temporal.TemporalProperty;
import java.util.List;

/** A temporal property as an oracle: a violation is a finding, and play goes on. */
public record TemporalOracle(TemporalProperty property) implements Oracle.Rule {
    @Override
    public AgentWatcher watch(AgentOracle watch) {
        String agent = watch.belief().now().self().id();
        if (property.agent() != null && !property.agent().equals(agent)) {
            watch.context().notApplied(watch.oracle(), "the test has no agent '" + property.agent() + "'");
            return new AgentWatcher() {};
        }
        LastAction action = new LastAction(watch.scope());
        return new AgentWatcher() {
            private PropertyMonitor monitor = new PropertyMonitor(property, watch.scope());
            private boolean violated;
            private boolean isBroken;

            @Override
            public void before(Command command) {
                action.note(command);
            }

            @Override
            public void after(Command command, Outcome outcome) {
                if (!isBroken) {
                    monitor.step().ifPresent(this::report);
                } else if (property.formula() instanceof Formula.Always) {
                    // It may come to hold again, and then be broken by another bug.
                    monitor = new PropertyMonitor(property, watch.scope());
                    isBroken = monitor.step().isPresent();
                }
            }

            @Override
            public void end(boolean completed) {
                if (!isBroken && completed && monitor.couldAnswer()) {
                    monitor.end().ifPresent(violation -> report(violation, "at the end"));
                }
                if (!violated) {
                    monitor.whyUntested()
                            .ifPresentOrElse(reason -> watch.context().notApplied(watch.oracle(), reason), watch::pass);
                }
            }

            private void report(Failure violation) {
                report(violation, action.asCase());
            }

            private void report(Failure violation, String how) {
                violated = true;
                isBroken = true;
                watch.reportCases(watch.belief().now().scene(), List.of(how), violation);
            }
        };
    }
}
