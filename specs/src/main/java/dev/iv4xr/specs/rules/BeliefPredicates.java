package dev.iv4xr.specs.rules;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Names;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.projog.core.kb.KnowledgeBase;
import org.projog.core.predicate.Predicate;
import org.projog.core.predicate.PredicateFactory;
import org.projog.core.predicate.PredicateKey;
import org.projog.core.term.Term;
import org.projog.core.term.TermType;
import org.projog.core.term.Variable;

/** The Prolog predicates that query an agent's belief. They read it when called, so they are never out of date. */
final class BeliefPredicates {
    private interface Table {
        /** @param pattern the call, whose bound arguments narrow the search */
        Stream<List<Object>> rows(Term pattern, PrologQuery inquiry);
    }

    private static final Map<PredicateKey, Table> TABLES = Map.ofEntries(
            table(
                    "agent",
                    1,
                    (pattern, inquiry) -> Stream.of(List.of(inquiry.self().id()))),
            table("entity", 2, BeliefPredicates::types),
            table(
                    "visible",
                    1,
                    (pattern, inquiry) -> inquiry.asked(pattern.firstArgument())
                            .filter(entity -> inquiry.scope.belief().sees(entity.id()))
                            .map(entity -> List.of(entity.id()))),
            table("property", 3, BeliefPredicates::properties),
            table(
                    "position",
                    4,
                    (pattern, inquiry) -> inquiry.needed(pattern.firstArgument())
                            .map(inquiry::read)
                            .map(entity -> List.of(
                                    entity.id(),
                                    entity.position().x(),
                                    entity.position().y(),
                                    entity.position().z()))),
            table(
                    "child",
                    2,
                    (pattern, inquiry) -> inquiry.needed(pattern.firstArgument())
                            .flatMap(parent -> parent.children().stream()
                                    .map(child -> List.of(inquiry.read(parent).id(), child.id())))),
            table("distance", 3, BeliefPredicates::distances),
            table(
                    "reachable",
                    1,
                    (pattern, inquiry) -> inquiry.needed(pattern.firstArgument())
                            .filter(inquiry::isReachable)
                            .map(entity -> List.of(entity.id()))),
            table("world", 2, (pattern, inquiry) -> named("world", inquiry.world(), pattern)),
            table(
                    "variable",
                    2,
                    (pattern, inquiry) -> named("vars", inquiry.scope.agent().variables(), pattern)));

    private BeliefPredicates() {}

    private static Map.Entry<PredicateKey, Table> table(String name, int arity, Table table) {
        return Map.entry(new PredicateKey(name, arity), table);
    }

    static Set<PredicateKey> keys() {
        return TABLES.keySet();
    }

    static void install(KnowledgeBase base, Supplier<PrologQuery> current) {
        TABLES.forEach((key, table) -> base.getPredicates().addPredicateFactory(key, new PredicateFactory() {
            @Override
            public Predicate getPredicate(Term call) {
                Term pattern = call.getTerm();
                PrologQuery inquiry = current.get();
                // Rows are counted one by one, so that a huge table hits the step limit.
                List<List<Object>> rows =
                        table.rows(pattern, inquiry).map(inquiry::counted).toList();
                return matching(pattern, rows.iterator());
            }

            @Override
            public boolean isRetryable() {
                return true;
            }
        }));
    }

    private static Predicate matching(Term pattern, Iterator<List<Object>> rows) {
        return new Predicate() {
            @Override
            public boolean evaluate() {
                while (rows.hasNext()) {
                    pattern.backtrack();
                    List<Object> row = rows.next();
                    if (IntStream.range(0, row.size())
                            .allMatch(i -> pattern.getArgument(i).unify(PrologTerms.of(row.get(i))))) {
                        return true;
                    }
                }
                pattern.backtrack();
                return false;
            }

            @Override
            public boolean couldReevaluationSucceed() {
                return rows.hasNext();
            }
        };
    }

    private static Stream<List<Object>> pairs(Map<String, Object> values) {
        return new TreeMap<>(values).entrySet().stream().map(entry -> List.of(entry.getKey(), entry.getValue()));
    }

    /** With _ as its last argument, a fact only asks whether something exists, as seen and has do. */
    private static boolean isProbe(Term pattern) {
        return pattern.getArgument(pattern.getNumberOfArguments() - 1) instanceof Variable last && last.isAnonymous();
    }

    private static Stream<List<Object>> types(Term pattern, PrologQuery inquiry) {
        String type = PrologTerms.nameOf(pattern.secondArgument());
        if (type != null) {
            inquiry.refuseMisspeltType(type);
        }
        String id = PrologTerms.nameOf(pattern.firstArgument());
        if (id != null && !isProbe(pattern)) {
            inquiry.requireEverSeen(id);
        }
        return inquiry.asked(pattern.firstArgument()).map(entity -> List.of(entity.id(), entity.type()));
    }

    private static Stream<List<Object>> named(String owner, Map<String, Object> values, Term pattern) {
        String name = PrologTerms.nameOf(pattern.firstArgument());
        if (name != null
                && !values.containsKey(name)
                && (!isProbe(pattern) || Names.slipFor(name, values.keySet()).isPresent())) {
            throw PrologQuery.broken(
                    owner + " has no '" + name + "'; " + Names.suggest(name, new TreeSet<>(values.keySet())));
        }
        if (name != null) {
            refuseOtherKind(name, values.get(name), pattern.secondArgument());
        }
        return pairs(values);
    }

    /** A boolean or a number never unifies with text, so text such as ture or '100' is reported as an error. */
    private static void refuseOtherKind(String name, @Nullable Object value, Term wanted) {
        boolean isTruth =
                wanted.getType() == TermType.ATOM && Set.of("true", "false").contains(wanted.getName());
        if (!wanted.getType().isVariable()
                && (value instanceof Boolean
                        ? !isTruth
                        : value instanceof Number
                                && !(value instanceof BigInteger)
                                && !wanted.getType().isNumeric())) {
            throw PrologQuery.broken(name + " is " + (value instanceof Boolean ? "true or false" : "a number")
                    + ", so it can never be " + (wanted.getType() == TermType.ATOM ? "'" + wanted + "'" : wanted));
        }
    }

    private static Stream<List<Object>> properties(Term pattern, PrologQuery inquiry) {
        String name = PrologTerms.nameOf(pattern.secondArgument());
        if (name != null) {
            inquiry.requireProperty(name, isProbe(pattern));
        }
        return inquiry.needed(pattern.firstArgument())
                .flatMap(entity -> pairs(entity.properties())
                        .filter(pair -> name == null || pair.get(0).equals(name))
                        .map(pair -> {
                            if (name != null) {
                                refuseOtherKind(name, pair.get(1), pattern.getArgument(2));
                            }
                            return List.of(inquiry.read(entity).id(), pair.get(0), pair.get(1));
                        }));
    }

    private static Stream<List<Object>> distances(Term pattern, PrologQuery inquiry) {
        List<Entity> others =
                inquiry.needed(pattern.secondArgument()).map(inquiry::read).toList();
        return inquiry.needed(pattern.firstArgument())
                .map(inquiry::read)
                .flatMap(one -> others.stream()
                        .map(other ->
                                List.of(one.id(), other.id(), one.position().distanceTo(other.position()))));
    }
}
