package dev.iv4xr.specs.rules;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.projog.core.math.Numeric;
import org.projog.core.term.Atom;
import org.projog.core.term.DecimalFraction;
import org.projog.core.term.IntegerNumber;
import org.projog.core.term.ListFactory;
import org.projog.core.term.ListUtils;
import org.projog.core.term.StructureFactory;
import org.projog.core.term.Term;
import org.projog.core.term.TermFormatter;
import org.projog.core.term.TermType;
import org.projog.core.term.Variable;

/** Converts between the values of expressions and Prolog's terms. */
final class PrologTerms {
    private PrologTerms() {}

    /** Whole numbers become integers, since 100 and 100.0 do not unify. A map becomes a list of Key=Value. */
    static Term of(Object value) {
        if (value instanceof Long whole) {
            return new IntegerNumber(whole);
        }
        // Prolog's integers end at 2^63, so beyond that an atom of the digits keeps numbers apart.
        if (value instanceof Number number && !(value instanceof BigInteger)) {
            double exact = number.doubleValue();
            return exact == Math.rint(exact) && Math.abs(exact) < 1e18
                    ? new IntegerNumber(number.longValue())
                    : new DecimalFraction(exact);
        }
        if (value instanceof List<?> items) {
            return ListFactory.createList(items.stream().map(PrologTerms::of).toList());
        }
        if (value instanceof Map<?, ?> map) {
            return ListFactory.createList(new TreeMap<>(map)
                    .entrySet().stream()
                            .map(entry -> structure("=", of(entry.getKey()), of(entry.getValue())))
                            .toList());
        }
        return new Atom(value.toString());
    }

    /** The term with numbers such as 100.0 as integers, as the facts have them. */
    static Term withWholeNumbers(Term term) {
        if (term instanceof DecimalFraction number) {
            return of(number.getDouble());
        }
        if (term.getType() == TermType.LIST) {
            List<Term> items = new ArrayList<>();
            Term rest = term;
            for (; rest.getType() == TermType.LIST; rest = rest.secondArgument()) {
                items.add(withWholeNumbers(rest.firstArgument()));
            }
            return ListFactory.createList(items.toArray(Term[]::new), withWholeNumbers(rest));
        }
        Term[] arguments = new Term[term.getType() == TermType.STRUCTURE ? term.getNumberOfArguments() : 0];
        Arrays.setAll(arguments, i -> withWholeNumbers(term.getArgument(i)));
        return arguments.length == 0 ? term : structure(term.getName(), arguments);
    }

    static Term structure(String name, Term... arguments) {
        return StructureFactory.createStructure(name, arguments);
    }

    /** An atom's name or a whole number's digits, as an id may be either; null for anything else. */
    static @Nullable String nameOf(Term term) {
        return term.getType() == TermType.ATOM || term.getType() == TermType.INTEGER ? term.getName() : null;
    }

    static Object value(Term term, TermFormatter formatter) {
        if (term instanceof Numeric number) {
            return term.getType() == TermType.INTEGER ? (Object) number.getLong() : (Object) number.getDouble();
        }
        if (term.getType() == TermType.ATOM) {
            String name = term.getName();
            return name.equals("true") || name.equals("false") ? (Object) Boolean.valueOf(name) : name;
        }
        List<Term> items = ListUtils.toJavaUtilList(term);
        return items == null
                ? formatter.formatTerm(term)
                : items.stream().map(item -> value(item, formatter)).toList();
    }

    /** The names of the variables that stand in it only once, and do not begin with _. */
    static Set<String> loneVariables(Term root) {
        Map<String, Integer> counts = new TreeMap<>();
        Deque<Term> left = new ArrayDeque<>(List.of(root));
        for (Term term = left.poll(); term != null; term = left.poll()) {
            if (term instanceof Variable variable) {
                counts.merge(variable.getId(), 1, Integer::sum);
            } else {
                IntStream.range(0, term.getNumberOfArguments())
                        .mapToObj(term::getArgument)
                        .forEach(left::push);
            }
        }
        counts.entrySet()
                .removeIf(entry -> entry.getValue() > 1 || entry.getKey().startsWith("_"));
        return counts.keySet();
    }
}
