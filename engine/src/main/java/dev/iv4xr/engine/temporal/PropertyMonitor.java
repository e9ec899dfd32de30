package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one temporal property for one agent, cycle by cycle, in memory that does not grow with the run. */
public final class PropertyMonitor {
    private final TemporalProperty property;
    private final GoalScope scope;
    private final CycleConditions now;
    private final MonitorCache cache;
    private final FormulaTranslator parts = new FormulaTranslator();
    /** The conditions that have had no value yet, each with its latest result. */
    private final Map<Expression, ExpressionResult> unknown = new LinkedHashMap<>();
    /** An id that is asked about and never seen may be a typo. */
    private final Set<String> unseen = new LinkedHashSet<>();

    private @Nullable ResidualFormula left;

    public PropertyMonitor(TemporalProperty property, GoalScope root) {
        this.property = property;
        scope = root.mentioning(id -> {
            if (unseen.size() < 100 && !root.belief().everSaw(id)) {
                unseen.add(id);
            }
        });
        now = new CycleConditions(scope);
        cache = new MonitorCache(scope);
    }

    /**
     * Processes the current cycle, and returns the violation if one is now certain.
     *
     * @throws TestHaltException if a condition is invalid
     */
    public Optional<Failure> step() {
        if (cache.step()) {
            forgetSeen();
            return Optional.empty();
        }
        left = cache.residual().orElse(left);
        now.advance();
        ResidualFormula next;
        try {
            if (left == null) {
                TemporalTerm term = parts.term(property.formula(), true, true);
                parts.conditions.forEach(condition -> unknown.put(condition, now.read(condition)));
                next = term.begin(now, now.cycle());
            } else {
                parts.implications.forEach(implication -> implication.advance(now));
                next = left.resume(now);
            }
        } catch (ResidualFormula.TooWide wide) {
            throw new TestHaltException(failure(Failure.Kind.BUDGET, "cannot be judged: " + wide.getMessage())
                    .asUnanswered());
        }
        left = next;
        unknown.replaceAll((condition, earlier) -> now.read(condition));
        unknown.values().removeIf(ExpressionResult.Value.class::isInstance);
        forgetSeen();
        if (next.isBroken()
                || parts.counts
                || !unknown.isEmpty()
                || !parts.stretches.isEmpty()
                || !parts.implications.stream().allMatch(ImplicationTerm::isSettled)) {
            cache.reset();
        } else {
            cache.learn(next, now);
        }
        return violation(next);
    }

    private void forgetSeen() {
        if (!unseen.isEmpty()) {
            unseen.removeIf(scope.belief()::everSaw);
        }
    }

    /** The violation, if an obligation is still open now that the run is over. */
    public Optional<Failure> end() {
        return violation(cache.residual().orElse(Objects.requireNonNull(left)).end("the test"));
    }

    /** Why the run has not tested the property, if it has not. */
    public Optional<String> whyUntested() {
        return Stream.of(
                        unknown.entrySet().stream().map(entry -> whyUnknown(entry.getKey(), entry.getValue())),
                        unseen.stream().map(scope.belief()::describeUnknown),
                        parts.conditions.stream().flatMap(condition -> now.vacuity(condition).stream()),
                        parts.stretches.stream().flatMap(stretches -> stretches.vacuity().stream()),
                        parts.implications.stream().flatMap(implication -> implication.vacuity().stream()))
                .flatMap(Function.identity())
                .findFirst();
    }

    /** The failure, if the run has not tested the property. */
    public Optional<Failure> vacuity() {
        return whyUntested()
                .filter(reason -> !property.mayBeVacuous())
                .map(reason -> failure(
                        Failure.Kind.VACUOUS,
                        "tested nothing: " + reason + "; add may-be-vacuous: true if that is fine"));
    }

    /** Whether the agent has seen every entity that the property mentions. */
    public boolean sawAll() {
        return unseen.isEmpty() && couldAnswer();
    }

    /** Whether each condition has had a value, if only because it asks whether an entity was seen. */
    public boolean couldAnswer() {
        return unknown.values().stream().noneMatch(ExpressionResult.Unseen.class::isInstance);
    }

    private String whyUnknown(Expression condition, ExpressionResult result) {
        return result instanceof ExpressionResult.Unseen missing
                ? missing.describe(scope.belief())
                : "`" + condition.text() + "` could never be worked out: "
                        + ((ExpressionResult.Invalid) result).message();
    }

    private Optional<Failure> violation(ResidualFormula residual) {
        if (!residual.isBroken()) {
            return Optional.empty();
        }
        Violation violation = residual.violation();
        return Optional.of(failure(
                Failure.Kind.PROPERTY,
                "is violated at cycle " + now.cycle() + ": "
                        + violation.reason().get() + "; the obligation began at cycle " + violation.since()));
    }

    private Failure failure(Failure.Kind kind, String problem) {
        // The path names the agent, unless it is the only one.
        List<String> path = scope.frame().path();
        return scope.failure(
                kind,
                "'" + property.name() + "' " + (path.isEmpty() ? "" : "for " + path.get(0) + " ") + problem,
                property.source(),
                parts.conditions.stream()
                        .flatMap(condition -> condition.explain(scope).stream())
                        .distinct()
                        .limit(20)
                        .toList());
    }
}
