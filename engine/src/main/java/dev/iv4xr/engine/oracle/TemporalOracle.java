package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.temporal.PropertyMonitor;
import dev.iv4xr.engine.temporal.TemporalProperty;

/** A temporal property as an oracle: a violation is a finding, and play goes on. */
public record TemporalOracle(TemporalProperty property) implements Oracle.Rule {
    @Override
    public AgentWatcher watch(AgentOracle watch) {
        String agent = watch.belief().now().self().id();
        if (property.agent() != null && !property.agent().equals(agent)) {
            watch.context().notApplied(watch.oracle(), "the test has no agent '" + property.agent() + "'");
            return new AgentWatcher() {};
        }
        PropertyMonitor monitor = new PropertyMonitor(property, watch.scope());
        return new AgentWatcher() {
            private boolean violated;

            @Override
            public void after(Command command, Outcome outcome) {
                if (!violated) {
                    monitor.step().ifPresent(this::report);
                }
            }

            @Override
            public void end(boolean completed) {
                if (!violated && completed && monitor.couldAnswer()) {
                    monitor.end().ifPresent(this::report);
                }
                if (!violated) {
                    monitor.whyUntested()
                            .ifPresentOrElse(reason -> watch.context().notApplied(watch.oracle(), reason), watch::pass);
                }
            }

            private void report(Failure violation) {
                violated = true;
                watch.report("", violation);
            }
        };
    }
}
