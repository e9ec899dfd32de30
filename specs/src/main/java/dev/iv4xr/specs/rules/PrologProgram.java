package dev.iv4xr.specs.rules;

import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.projog.core.ProjogException;
import org.projog.core.kb.KnowledgeBaseUtils;
import org.projog.core.parser.ParserException;
import org.projog.core.parser.SentenceParser;
import org.projog.core.predicate.CutException;
import org.projog.core.predicate.Predicate;
import org.projog.core.predicate.PredicateKey;
import org.projog.core.predicate.udp.ClauseModel;
import org.projog.core.term.Atom;
import org.projog.core.term.Term;
import org.projog.core.term.TermType;
import org.projog.core.term.Variable;

/** A test's Prolog program. Tests that share one take turns. */
public final class PrologProgram {
    private static final int MAX_CACHED = 1000;

    private record Query(Term goal, Map<String, Variable> variables, Set<String> lone) {}

    private record Clause(Term head, Term body, PrologSource origin) {}

    private final Set<String> loneVariables = new HashSet<>();
    private final Map<String, Query> queries = new HashMap<>();
    private @Nullable PrologSandbox sandbox;
    private @Nullable PrologQuery current;
    private boolean sound = true;

    /** Records the errors in the clauses. With no clauses, Prolog does not start until a query needs it. */
    public PrologProgram(List<PrologSource> program, Diagnostics diagnostics) {
        Set<PredicateKey> own = new HashSet<>();
        List<Clause> clauses = new ArrayList<>();
        for (PrologSource text : program) {
            attempt(text, diagnostics, () -> parse(text, clauses, diagnostics));
        }
        clauses.forEach(
                clause -> attempt(clause.origin, diagnostics, () -> sandbox().declare(clause.head, own)));
        if (sound) {
            own.forEach(key -> sandbox().base.getPredicates().createOrReturnUserDefinedPredicate(key));
            clauses.forEach(clause -> attempt(clause.origin, diagnostics, () -> add(clause)));
        }
    }

    private PrologSandbox sandbox() {
        if (sandbox == null) {
            sandbox = new PrologSandbox(() -> Objects.requireNonNull(current));
        }
        return sandbox;
    }

    private void attempt(PrologSource text, Diagnostics diagnostics, Runnable work) {
        try {
            work.run();
            return;
        } catch (ParserException e) {
            diagnostics.error(text.at(e.getLineNumber(), e.getColumnNumber()), syntax(e, text.text()));
        } catch (PrologSandbox.Refusal e) {
            diagnostics.error(text.find(e.word), String.valueOf(e.getMessage()));
        } catch (ProjogException | NumberFormatException | StackOverflowError e) {
            diagnostics.error(text.source(), syntax(e, text.text()));
        }
        sound = false;
    }

    private static String syntax(Throwable error, String text) {
        if (text.matches("(?s).*[\u2018\u2019\u201C\u201D].*")) {
            return "this Prolog has curly quotes; use straight ones (')";
        }
        if (text.replaceAll("'[^']*'|%.*", "").contains("\"")) {
            return "this Prolog has text in double quotes; use single ones (')";
        }
        return error instanceof StackOverflowError
                ? "this Prolog is nested too deeply"
                : "this is not valid Prolog: "
                        + String.valueOf(error.getMessage()).replaceFirst("(?s) Line: .*", "");
    }

    private void parse(PrologSource text, List<Clause> clauses, Diagnostics diagnostics) {
        SentenceParser parser = sandbox().parser(text.text());
        for (Term term = sentence(parser); term != null; term = sentence(parser)) {
            if (KnowledgeBaseUtils.isQuestionOrDirectiveFunctionCall(term)) {
                throw new PrologSandbox.Refusal(term.getName(), "rules hold only facts and clauses, not directives");
            }
            boolean isRule =
                    term.getType() == TermType.STRUCTURE && term.getName().equals(":-");
            clauses.add(
                    isRule
                            ? new Clause(term.firstArgument(), term.secondArgument(), text)
                            : new Clause(term, new Atom("true"), text));
            for (String name : PrologTerms.loneVariables(term)) {
                loneVariables.add(name);
                diagnostics.add(new Diagnostic(
                        false,
                        text.find(name),
                        "the variable " + name + " stands only once in its clause, so it matches anything; write '"
                                + name + "' for an id, or _" + name));
            }
        }
    }

    private static @Nullable Term sentence(SentenceParser parser) {
        try {
            return parser.parseSentence();
        } catch (NullPointerException e) {
            // Projog reads past the end of a text that stops at an operator.
            throw new PrologSandbox.Refusal("", "this Prolog ends in the middle of a term");
        } catch (ProjogException | NumberFormatException e) {
            throw e;
        } catch (RuntimeException e) {
            // Projog has no exception of its own for some mistakes, such as empty brackets after an operator.
            throw new ProjogException(e.getMessage(), e);
        }
    }

    private void add(Clause clause) {
        sandbox()
                .base
                .getPredicates()
                .createOrReturnUserDefinedPredicate(PredicateKey.createForTerm(clause.head))
                .addLast(ClauseModel.createClauseModel(PrologTerms.structure(
                        ":-",
                        PrologTerms.withWholeNumbers(clause.head),
                        sandbox().bounded(clause.body))));
    }

    /** What is wrong with a query, if anything. */
    public synchronized Optional<String> problem(String query) {
        try {
            // If the rules have errors, those have been reported, and more would only mislead.
            if (sound) {
                query(query);
            }
            return Optional.empty();
        } catch (PrologQuery.Stop stop) {
            return Optional.of(((ExpressionResult.Invalid) stop.reading).message());
        }
    }

    private Query query(String text) {
        if (queries.size() > MAX_CACHED) {
            queries.clear();
        }
        return queries.computeIfAbsent(text, this::compile);
    }

    private Query compile(String text) {
        try {
            SentenceParser parser = sandbox().parser(text.strip().replaceFirst("\\.$", "") + " .");
            Term goal = sentence(parser);
            Map<String, Variable> variables = new TreeMap<>(parser.getParsedTermVariables());
            if (goal == null || parser.hasNext()) {
                throw new PrologSandbox.Refusal("", "a query is one goal; join several with commas");
            }
            return new Query(sandbox().bounded(goal), variables, PrologTerms.loneVariables(goal));
        } catch (PrologSandbox.Refusal e) {
            throw PrologQuery.broken(String.valueOf(e.getMessage()));
        } catch (ProjogException | NumberFormatException | StackOverflowError e) {
            throw PrologQuery.broken(syntax(e, text));
        }
    }

    /**
     * The distinct solutions, each a map from the names of the query's variables to their values.
     *
     * @param given values for some of the variables
     * @param all false to stop at the first
     */
    public synchronized ExpressionResult ask(String text, Map<String, Object> given, boolean all, GoalScope scope) {
        PrologQuery inquiry = new PrologQuery(scope);
        current = inquiry;
        try {
            Query query = query(text);
            Set<String> lone = new HashSet<>(loneVariables);
            query.lone.stream().filter(name -> !given.containsKey(name)).forEach(lone::add);
            inquiry.refuseIdsAsVariables(lone);
            return new ExpressionResult.Value(solve(query, given, all), inquiry.entitiesRead);
        } catch (PrologQuery.Stop stop) {
            return stop.reading;
        } catch (ProjogException | ArithmeticException | StackOverflowError e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            return new ExpressionResult.Invalid(
                    cause instanceof StackOverflowError
                            ? "the query is past the limit of how deep rules can call each other; does one call itself without end?"
                            : "Prolog stopped: " + cause.getMessage());
        } finally {
            current = null;
        }
    }

    private List<Object> solve(Query query, Map<String, Object> given, boolean all) {
        Map<Variable, Term> fresh = new HashMap<>();
        given.forEach((name, value) -> {
            if (!query.variables.containsKey(name)) {
                throw PrologQuery.broken(
                        "the query has no variable " + name + "; " + Names.suggest(name, query.variables.keySet()));
            }
            fresh.put(query.variables.get(name), PrologTerms.of(value));
        });
        Term goal = query.goal.copy(fresh);
        Set<Object> solutions = new LinkedHashSet<>();
        try {
            Predicate search = sandbox().base.getPredicates().getPredicate(goal);
            for (boolean more = true; more && search.evaluate(); more = all && search.couldReevaluationSucceed()) {
                solutions.add(solution(query, fresh));
            }
        } catch (CutException cut) {
            // This is how Projog signals that a cut has ruled out further solutions.
        }
        return List.copyOf(solutions);
    }

    private Map<String, Object> solution(Query query, Map<Variable, Term> fresh) {
        Map<String, Object> values = new TreeMap<>();
        query.variables.forEach((name, variable) -> {
            Term term = fresh.getOrDefault(variable, variable).getTerm();
            if (!name.startsWith("_") && !term.getType().isVariable()) {
                values.put(name, PrologTerms.value(term, sandbox().base.getTermFormatter()));
            }
        });
        return values;
    }
}
