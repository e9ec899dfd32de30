package dev.iv4xr.specs.rules;

import dev.iv4xr.engine.world.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.projog.core.kb.KnowledgeBase;
import org.projog.core.kb.KnowledgeBaseUtils;
import org.projog.core.kb.ProjogProperties;
import org.projog.core.parser.SentenceParser;
import org.projog.core.predicate.AbstractSingleResultPredicate;
import org.projog.core.predicate.PredicateKey;
import org.projog.core.term.Term;
import org.projog.core.term.TermType;
import org.projog.core.term.Variable;

/**
 * A knowledge base with only the built-in predicates that have no effects. Every goal is known before it runs, and is
 * wrapped in calls that count its steps.
 */
final class PrologSandbox {
    /** A goal that cannot be allowed. */
    static final class Refusal extends RuntimeException {
        /** The word to point at. */
        final String word;

        Refusal(String word, String problem) {
            super(problem, null, false, false);
            this.word = word;
        }
    }

    private static final String ADMIT = "$admit";
    private static final String CHARGE = "$charge";
    private static final String WHOLE = "$whole";
    /** These work on 100.0 as written, where an integer might overflow. */
    private static final Set<String> COMPARISONS = Set.of("=:=", "=\\=", "<", "=<", ">", ">=");
    /** For each predicate that computes a number, the argument that receives it. */
    private static final Map<String, Integer> RESULTS = Map.of("is/2", 0, "sum_list/2", 1);

    private static final Set<String> PURE = Set.of(
            ("true fail var nonvar atom number atomic integer float compound is_list = == \\== =:= =\\= < =< > >= "
                            + "@< @> @>= @=< \\= compare between is arg =.. atom_chars number_chars atom_concat length reverse member memberchk "
                            + "min_list max_list sum_list append subtract subset keysort flatten sort msort delete select nth0 nth1 last "
                            + "atomic_list_concat pairs_keys pairs_values unify_with_occurs_check")
                    .split(" ", -1));
    /** For each control construct, the arguments that are goals. */
    private static final Map<String, List<Integer>> CONTROL = Map.of(
            ",/2",
            List.of(0, 1),
            ";/2",
            List.of(0, 1),
            "->/2",
            List.of(0, 1),
            "\\+/1",
            List.of(0),
            "not/1",
            List.of(0),
            "once/1",
            List.of(0),
            "findall/3",
            List.of(1),
            "bagof/3",
            List.of(1),
            "setof/3",
            List.of(1),
            "!/0",
            List.of());

    final KnowledgeBase base = KnowledgeBaseUtils.createKnowledgeBase();
    private final Set<PredicateKey> callable = new TreeSet<>(BeliefPredicates.keys());

    PrologSandbox(Supplier<PrologQuery> current) {
        bootstrap();
        BeliefPredicates.install(base, current);
        install(ADMIT, call -> current.get().admit(call));
        install(CHARGE, call -> current.get().charge(call));
        base.getPredicates().addPredicateFactory(new PredicateKey(WHOLE, 2), new AbstractSingleResultPredicate() {
            @Override
            protected boolean evaluate(Term number, Term result) {
                return result.unify(PrologTerms.withWholeNumbers(number.getTerm()));
            }
        });
    }

    private void install(String name, Consumer<Term> action) {
        base.getPredicates().addPredicateFactory(new PredicateKey(name, 1), new AbstractSingleResultPredicate() {
            @Override
            protected boolean evaluate(Term call) {
                action.accept(call);
                return true;
            }
        });
    }

    /** Projog's default would run a script of that name from the working folder, and install every predicate. */
    private void bootstrap() {
        try (InputStream in = Objects.requireNonNull(
                KnowledgeBase.class.getResourceAsStream("/" + ProjogProperties.DEFAULT_BOOTSTRAP_SCRIPT))) {
            SentenceParser parser = parser(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            for (Term directive = parser.parseSentence(); directive != null; directive = parser.parseSentence()) {
                if (isWanted(directive.firstArgument())) {
                    base.getPredicates().getPredicate(directive.firstArgument()).evaluate();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isWanted(Term directive) {
        if (directive.getName().equals("op")) {
            return true;
        }
        PredicateKey key = PredicateKey.createFromNameAndArity(directive.firstArgument());
        if (!directive.getName().equals("pj_add_predicate")) {
            return directive.getName().equals("pj_add_arithmetic_operator")
                    && !key.getName().equals("random");
        }
        if (PURE.contains(key.getName())) {
            return callable.add(key);
        }
        // The last two are needed by the rest of the script. No rule can call them.
        return CONTROL.containsKey(signature(key))
                || Set.of("op", "pj_add_arithmetic_operator").contains(key.getName());
    }

    SentenceParser parser(String text) {
        return SentenceParser.getInstance(text, base.getOperands());
    }

    private static String signature(PredicateKey key) {
        return key.getName() + "/" + key.getNumArgs();
    }

    private static PredicateKey keyOf(Term term, String purpose) {
        if (term.getType() != TermType.ATOM && term.getType() != TermType.STRUCTURE) {
            throw new Refusal(
                    term.toString(),
                    term + " cannot be " + purpose + "; write a predicate's name, which begins in lower case");
        }
        return PredicateKey.createForTerm(term);
    }

    /** Lets goals call the predicates of these heads. */
    void declare(Term head, Set<PredicateKey> own) {
        PredicateKey key = keyOf(head, "the head of a clause");
        if (!own.contains(key)
                && (!callable.add(key)
                        || CONTROL.containsKey(signature(key))
                        || Set.of("op", "forall", ADMIT, CHARGE, WHOLE).contains(key.getName())
                        || key.getName().startsWith("pj_"))) {
            throw new Refusal(key.getName(), signature(key) + " is built in; give the rule another name");
        }
        own.add(key);
    }

    /** The goal with each call counted, before it and after each of its solutions. */
    Term bounded(Term goal) {
        PredicateKey key = keyOf(goal, "a goal");
        if (signature(key).equals("forall/2")) {
            return bounded(PrologTerms.structure(
                    "\\+",
                    PrologTerms.structure(
                            ",", goal.firstArgument(), PrologTerms.structure("\\+", goal.secondArgument()))));
        }
        List<Integer> inner = CONTROL.get(signature(key));
        if (inner != null) {
            Term[] arguments = new Term[key.getNumArgs()];
            Arrays.setAll(arguments, i -> inner.contains(i) ? bounded(goal.getArgument(i)) : goal.getArgument(i));
            return inner.isEmpty() ? goal : PrologTerms.structure(key.getName(), arguments);
        }
        if (!callable.contains(key)) {
            List<String> known = callable.stream().map(PrologSandbox::signature).toList();
            throw new Refusal(
                    key.getName(),
                    "there is no predicate " + signature(key)
                            + Names.likelyMeant(signature(key), known)
                                    .map(meant -> "; did you mean " + meant + "?")
                                    .orElse("; rules cannot use files, call or assert"));
        }
        return PrologTerms.structure(
                ",",
                PrologTerms.structure(ADMIT, goal),
                PrologTerms.structure(",", call(goal, key), PrologTerms.structure(CHARGE, goal)));
    }

    private static Term call(Term goal, PredicateKey key) {
        Integer result = RESULTS.get(signature(key));
        if (result != null) {
            Term[] arguments = {goal.firstArgument(), goal.secondArgument()};
            arguments[result] = new Variable("_Number");
            return PrologTerms.structure(
                    ",",
                    PrologTerms.structure(key.getName(), arguments),
                    PrologTerms.structure(
                            WHOLE, arguments[result], PrologTerms.withWholeNumbers(goal.getArgument(result))));
        }
        Term call = COMPARISONS.contains(key.getName()) ? goal : PrologTerms.withWholeNumbers(goal);
        // A cyclic term would make Projog loop for ever.
        return signature(key).equals("=/2")
                ? PrologTerms.structure("unify_with_occurs_check", call.firstArgument(), call.secondArgument())
                : call;
    }
}
