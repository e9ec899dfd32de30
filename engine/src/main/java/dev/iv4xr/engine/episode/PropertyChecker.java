package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.temporal.PropertyMonitor;
import dev.iv4xr.engine.temporal.TemporalProperty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks a test's temporal properties. A property that names no agent is checked for each agent that is not a mock. */
final class PropertyChecker {
    private record Watch(AgentRunner runner, PropertyMonitor monitor) {}

    private final Map<TemporalProperty, List<Watch>> watches = new LinkedHashMap<>();

    PropertyChecker(List<TemporalProperty> properties, List<AgentRunner> runners) {
        for (TemporalProperty property : properties) {
            watches.put(
                    property,
                    runners.stream()
                            .filter(runner -> property.agent() == null
                                    ? !runner.assignment.mock()
                                    : runner.assignment.agent().equals(property.agent()))
                            .map(runner -> new Watch(runner, new PropertyMonitor(property, runner.root)))
                            .toList());
        }
    }

    /** Returns the violations that became certain in this cycle. */
    List<Failure> step() {
        List<Failure> failures = new ArrayList<>(0);
        watches.forEach((property, ofAgents) -> {
            for (Watch watch : ofAgents) {
                try {
                    watch.monitor.step().ifPresent(failure -> failures.add(fail(property, watch, failure)));
                } catch (TestHaltException halt) {
                    failures.add(fail(property, watch, halt.failure()));
                }
            }
        });
        return failures;
    }

    /** The failures that remain when all goals have succeeded. */
    List<Failure> end() {
        List<Failure> failures = new ArrayList<>();
        watches.forEach((property, ofAgents) -> end(property, ofAgents).ifPresent(failures::add));
        return failures;
    }

    /** Agents that never saw a property's entities are left out. It is vacuous only if no agent has tested it. */
    private static Optional<Failure> end(TemporalProperty property, List<Watch> all) {
        boolean anySawAll = all.stream().anyMatch(watch -> watch.monitor.sawAll());
        List<Watch> informed = all.stream()
                .filter(watch -> anySawAll ? watch.monitor.sawAll() : watch.monitor.couldAnswer())
                .toList();
        for (Watch watch : informed.isEmpty() && property.mayBeVacuous() ? all : informed) {
            Optional<Failure> open = watch.monitor.end();
            if (open.isPresent()) {
                return Optional.of(fail(property, watch, open.get()));
            }
        }
        Watch first = informed.isEmpty() ? all.get(0) : informed.get(0);
        if (all.stream().allMatch(watch -> watch.monitor.vacuity().isPresent())) {
            return first.monitor.vacuity().map(failure -> fail(property, first, failure));
        }
        first.runner.agent.log().checkPassed(property.name());
        return Optional.empty();
    }

    private static Failure fail(TemporalProperty property, Watch watch, Failure failure) {
        watch.runner.agent.log().checkFailed(property.name(), failure);
        return failure;
    }
}
