package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Predicts the state of obstacles and conditions after some uses. It gives the risk of a wrong prediction as a cost:
 * the distance that would be worth walking to be sure instead.
 */
final class EffectPredictor {
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** In body radii. A step that works with probability p costs as much as a walk of this times -ln(p). */
    private static final double RISK = 80;
    /** In body radii: a use is thought likelier to affect an entity within about this distance. */
    private static final double NEARBY = 40;

    /** In body radii: the detour that is worth taking to avoid one hazard. */
    private static final double HARM = 200;

    private static final double MIN_CHANCE = 0.15;
    private static final double MAX_CHANCE = 0.6;
    /** With at most this many usable entities, every combination is tried before giving up. */
    static final int FEW = 4;

    /** What to assume where the effect of a use is not known. */
    enum Assumption {
        /** An unknown effect may be the wanted one. */
        OPTIMISTIC,
        /** As {@link #OPTIMISTIC}, and a combination of uses may do what none of them does alone. */
        COMBINATIONS_MATTER,
        /** Only what is known counts. */
        KNOWN_ONLY,
        /** As {@link #KNOWN_ONLY}, but what has been seen to change is changed only by the suspected uses. */
        SUSPECTS_ONLY,
        /** As {@link #SUSPECTS_ONLY}, and what has never been seen to change never does. */
        UNCHANGED_STAYS
    }

    private final SolverKnowledge knowledge;
    private final Assumption assumption;
    private final double radius;
    private final BitSet available = new BitSet();
    private final Map<String, BitSet> combined = new HashMap<>();
    private final Map<String, Boolean> regular = new HashMap<>();
    /** For each entity, the chance that each use changes it; 0 until it is computed. */
    private final Map<String, double[]> chances = new HashMap<>();

    EffectPredictor(SolverKnowledge knowledge, Assumption assumption, double radius) {
        this.knowledge = knowledge;
        this.assumption = assumption;
        this.radius = radius;
        knowledge.available().forEach(entity -> available.set(knowledge.number(entity.id())));
    }

    /** The typical cost of trying something that may well not work. */
    double typicalRisk() {
        return -Math.log(MIN_CHANCE) * RISK * radius;
    }

    /** The variable's value with these toggles, or null if that is not known. */
    @Nullable
    Object predict(String entity, ObservedVariable variable, BitSet toggles) {
        // A condition such as "the mixed colour is right" has two values, and can look like the effect of the last use
        // alone.
        if ((assumption == Assumption.KNOWN_ONLY || assumption == Assumption.SUSPECTS_ONLY)
                && !(variable.isRegular() && regular.computeIfAbsent(entity, knowledge::isRegular))) {
            return variable.recall(toggles, knowledge.everyUse());
        }
        if (assumption == Assumption.UNCHANGED_STAYS
                || (assumption == Assumption.SUSPECTS_ONLY
                        && !variable.suspects().isEmpty())) {
            Object known = variable.predict(toggles);
            return known == null ? variable.recall(toggles, variable.suspects()) : known;
        }
        BitSet relevant = combined(entity);
        return relevant.isEmpty() ? variable.predict(toggles) : variable.recall(toggles, relevant);
    }

    /**
     * The uses whose combinations {@link #predict} looks up. With these fixed, each other use always or never
     * flips the prediction.
     */
    BitSet combinedFor(String entity, ObservedVariable variable) {
        BitSet relevant = combined(entity);
        return relevant.isEmpty() ? variable.combined() : relevant;
    }

    private BitSet combined(String entity) {
        return assumption == Assumption.COMBINATIONS_MATTER
                ? combined.computeIfAbsent(entity, this::findCombined)
                : new BitSet();
    }

    private BitSet findCombined(String entity) {
        if (available.cardinality() <= FEW) {
            return available;
        }
        // With many usable entities, a regular door is assumed to stay regular, as trying its combinations would take
        // hours.
        BitSet suspects = knowledge.isRegular(entity) ? new BitSet() : knowledge.suspects(entity);
        return suspects.cardinality() <= ObservedVariable.MAX_COMBINED && suspects.cardinality() > 1
                ? suspects
                : new BitSet();
    }

    /** The cost of relying on an obstacle not having this shape. */
    double riskOf(ObstacleShape shape, BitSet toggles) {
        if (knowledge.isHazard(shape)) {
            return HARM * radius;
        }
        return riskOf(shape.entity(), knowledge.obstacle(shape.entity()), shape, toggles);
    }

    /** The cost of relying on a variable not having this value. */
    double riskOf(String entity, ObservedVariable variable, Object unwanted, BitSet toggles) {
        Object predicted = predict(entity, variable, toggles);
        if (predicted != null
                || (assumption != Assumption.OPTIMISTIC && assumption != Assumption.COMBINATIONS_MATTER)) {
            return predicted == null || predicted.equals(unwanted) ? NEVER : 0;
        }
        boolean expected = unwanted.equals(variable.latest());
        // Take the likeliest cause, not the sum: trying two things at once would leave it open which one worked.
        double surprise = MIN_CHANCE;
        BitSet since = variable.since(toggles);
        double[] known = chances.computeIfAbsent(
                entity, unused -> new double[knowledge.everyUse().length()]);
        for (int use = since.nextSetBit(0); use >= 0; use = since.nextSetBit(use + 1)) {
            Optional<Boolean> link = variable.link(use);
            expected ^= link.orElse(false);
            if (link.isEmpty()) {
                known[use] = known[use] == 0 ? chance(knowledge.usable(use), entity) : known[use];
                surprise = Math.max(surprise, known[use]);
            }
        }
        return -Math.log(expected ? surprise : 1 - surprise) * RISK * radius;
    }

    double chance(String usable, String entity) {
        return MIN_CHANCE
                + (MAX_CHANCE - MIN_CHANCE) * Math.exp(-knowledge.distance(usable, entity) / (NEARBY * radius));
    }

    /** Whether any of these uses may change a variable. */
    boolean mayChange(String entity, ObservedVariable variable, BitSet uses) {
        return uses.stream().anyMatch(use -> variable.link(use).orElse(true))
                || (assumption == Assumption.COMBINATIONS_MATTER
                        && combined(entity).intersects(uses));
    }
}
