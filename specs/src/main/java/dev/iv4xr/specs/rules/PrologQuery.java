package dev.iv4xr.specs.rules;

import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Names;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.projog.core.ProjogException;
import org.projog.core.math.Numeric;
import org.projog.core.term.Term;
import org.projog.core.term.TermType;

/** One query in progress: whose belief it asks, what it has read, and how many steps it has left. */
final class PrologQuery {
    /** Ends a query early. Projog passes on its own kind of exception unchanged. */
    static final class Stop extends ProjogException {
        final transient ExpressionResult reading;

        Stop(ExpressionResult reading) {
            super("stopped");
            this.reading = reading;
        }
    }

    private static final int MAX_STEPS = 1_000_000;
    /** A call costs a step, and another for this many parts of its arguments. */
    private static final int PARTS_IN_A_STEP = 10;

    final GoalScope scope;
    final Set<String> entitiesRead = new LinkedHashSet<>();
    private final Belief belief;

    private long partsLeft = (long) MAX_STEPS * PARTS_IN_A_STEP;

    PrologQuery(GoalScope scope) {
        this.scope = scope;
        belief = scope.belief();
    }

    static Stop broken(String problem) {
        return new Stop(new ExpressionResult.Invalid(problem));
    }

    private void spend(long parts) {
        partsLeft -= parts;
        if (partsLeft < 0) {
            throw broken("the query is past the limit of one million steps; does a rule call itself without end?");
        }
    }

    <T> T counted(T row) {
        spend(PARTS_IN_A_STEP);
        return row;
    }

    /** Checks the size of a call beforehand, since some built-in predicates build long lists within one step. */
    void admit(Term call) {
        charge(call);
        switch (call.getName() + "/" + call.getNumberOfArguments()) {
            case "length/2" -> spendOnItems(call.secondArgument());
            case "nth0/3", "nth1/3" -> {
                if (end(call.secondArgument()).getType().isVariable()) {
                    spendOnItems(call.firstArgument());
                }
            }
            case "append/3" -> refuseSameOpenEnd(call, 0, 2);
            case "select/3" -> refuseSameOpenEnd(call, 1, 2);
            case "reverse/2" -> refuseSameOpenEnd(call, 0, 1);
            default -> {}
        }
    }

    private void spendOnItems(Term count) {
        if (count.getBound() instanceof Numeric number) {
            spend(Math.max(0, Math.min(Integer.MAX_VALUE, number.getLong())) * PARTS_IN_A_STEP);
        }
    }

    /** Two lists with the same unbound tail would grow together, in a search that never yields a solution to count. */
    private static void refuseSameOpenEnd(Term call, int one, int other) {
        Term end = end(call.getArgument(one));
        if (end.getType().isVariable() && end.equals(end(call.getArgument(other)))) {
            throw broken(
                    "two lists of " + call.getName() + " end in the same unbound variable, so its search has no end");
        }
    }

    private static Term end(Term list) {
        Term rest = list.getBound();
        while (rest.getType() == TermType.LIST) {
            rest = rest.secondArgument().getBound();
        }
        return rest;
    }

    /** Charging for size also stops terms that double in each call, or contain themselves. */
    void charge(Term call) {
        spend(PARTS_IN_A_STEP);
        Deque<Term> left = new ArrayDeque<>(List.of(call));
        for (Term term = left.poll(); term != null; term = left.poll()) {
            spend(1 + (term.getType() == TermType.ATOM ? term.getName().length() / PARTS_IN_A_STEP : 0));
            for (int i = 0; !term.getType().isVariable() && i < term.getNumberOfArguments(); i++) {
                left.push(term.getArgument(i));
            }
        }
    }

    Entity self() {
        return belief.now().self();
    }

    Map<String, Object> world() {
        Map<String, Object> facts = new HashMap<>(belief.now().world());
        facts.put("cycle", belief.cycle());
        facts.put("time", belief.now().time());
        facts.putIfAbsent("scene", belief.now().scene());
        facts.putIfAbsent("phase", belief.now().phase().label());
        return facts;
    }

    /** The entities that an argument can stand for. An id that is not known gives none. */
    Stream<Entity> asked(Term argument) {
        String id = PrologTerms.nameOf(argument);
        if (id == null) {
            return belief.entities().stream();
        }
        scope.mentions().accept(id);
        scope.agent().vacuityWarnings().askedForId(id);
        return Stream.ofNullable(belief.entity(id));
    }

    /**
     * As {@link #asked}, but including the agent itself, for facts that are unknown, not false, for an unseen entity.
     */
    Stream<Entity> needed(Term argument) {
        String id = PrologTerms.nameOf(argument);
        if (id == null) {
            return Stream.concat(Stream.of(self()), belief.entities().stream());
        }
        Entity entity = id.equals(self().id()) ? self() : belief.entity(id);
        if (entity == null) {
            throw unseen(id);
        }
        return Stream.of(entity);
    }

    /** Notes that the answer depends on this entity's state. */
    Entity read(Entity entity) {
        if (belief.knows(entity.id())) {
            entitiesRead.add(entity.id());
        }
        return entity;
    }

    boolean isReachable(Entity entity) {
        spend(1000 * PARTS_IN_A_STEP);
        GroundMap.Reachability reach = scope.agent()
                .groundMap()
                .reachability(NavigationTarget.nextTo(entity, scope.agent().body()));
        if (reach instanceof GroundMap.Reachability.Known known) {
            entitiesRead.addAll(known.staleEntities());
            return known.possible();
        }
        throw new Stop(ExpressionResult.Unseen.route(entity.id(), (GroundMap.Reachability.Unknown) reach));
    }

    /** To Prolog a misspelt name is simply false, which a negation would turn into a pass. */
    void requireProperty(String name, boolean mayBeAbsent) {
        Set<String> known = belief.propertyNames();
        if (known.contains(name)) {
            return;
        }
        String problem = "nothing seen has a property '" + name + "'";
        Names.slipFor(name, known).ifPresent(meant -> {
            throw broken(problem + "; did you mean '" + meant + "'?");
        });
        if (!mayBeAbsent) {
            throw new Stop(
                    new ExpressionResult.Unseen(name, problem + "; " + Names.suggest(name, new TreeSet<>(known))));
        }
    }

    void refuseMisspeltType(String type) {
        scope.agent().vacuityWarnings().askedForType(type).ifPresent(problem -> {
            throw broken(problem);
        });
    }

    void requireEverSeen(String id) {
        if (!belief.everSaw(id) && !id.equals(self().id())) {
            throw unseen(id);
        }
    }

    private Stop unseen(String id) {
        scope.agent().vacuityWarnings().askedForId(id);
        return new Stop(new ExpressionResult.Unseen(id, null));
    }

    /** An id with a capital is a variable to Prolog, and would match anything. */
    void refuseIdsAsVariables(Set<String> loneVariables) {
        for (Entity entity : loneVariables.isEmpty() ? List.<Entity>of() : belief.entities()) {
            for (String name : List.of(entity.id(), entity.type())) {
                if (loneVariables.contains(name)) {
                    throw broken("Prolog takes " + name + " for a variable; write '" + name
                            + "' in quotes, or rename the variable");
                }
            }
        }
    }
}
