package dev.iv4xr.specs.language;

import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.expression.ExpressionScope;
import dev.iv4xr.specs.rules.PrologProgram;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Everything that reading a value of a spec depends on.
 *
 * @param game null if the connector is unknown, or if only the running game can say what it offers
 * @param bound the variable names that enclosing goals have bound
 */
public record ParseContext(
        Diagnostics diagnostics, Params params, @Nullable Target game, Set<String> bound, TestParseState parseState) {
    /** The game that a test is played on, and what it offers. */
    public record Target(String name, Offer offer) {}

    /** With no params, game or named goals. */
    public static ParseContext blank(Diagnostics diagnostics) {
        TestParseState bare = new TestParseState(
                new NamedSteps(),
                new PrologProgram(List.of(), diagnostics),
                null,
                new HashSet<>(),
                TestParseState.MAX_NODES);
        return new ParseContext(diagnostics, new Params(Map.of()), null, Set.of(), bare);
    }

    public ParseContext on(String name, Offer offer) {
        return new ParseContext(diagnostics, params, new Target(name, offer), bound, parseState);
    }

    public ParseContext with(Params other) {
        return new ParseContext(diagnostics, other, game, bound, parseState);
    }

    public ParseContext with(TestParseState other) {
        return new ParseContext(diagnostics, params, game, bound, other);
    }

    /** A copy with fresh diagnostics, for reading more steps after the plan has been made. */
    public ParseContext withFreshDiagnostics() {
        return new ParseContext(new Diagnostics(), params, game, bound, parseState.forRereading());
    }

    /** @param name empty to bind nothing */
    public ParseContext binding(String name) {
        if (name.isEmpty()) {
            return this;
        }
        Set<String> more = new TreeSet<>(bound);
        more.add(name);
        return new ParseContext(diagnostics, params, game, more, parseState);
    }

    ParseContext keepingOnly(String name) {
        return new ParseContext(diagnostics, params, game, bound.contains(name) ? Set.of(name) : Set.of(), parseState);
    }

    ExpressionScope vocabulary() {
        return new ExpressionScope(bound, params.values(), params.isOpen(), parseState.rules, parseState.extensions());
    }
}
