package dev.iv4xr.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.solver.EffectPredictor.Assumption;
import org.junit.jupiter.api.Test;

class EffectPredictorTest {
    /** With a radius of a quarter, a plan that is e times less likely is worth a walk of 20. */
    private static final double RISK = 20;

    private DoorGame game;
    private KnowledgeFixture fixture;
    private ObstacleShape shut;

    private void enter(String row, String wiring) {
        String wall = "#".repeat(row.length());
        game = new DoorGame(wall + "\n" + row + "\n" + wall, wiring);
        shut = ObstacleShape.of(game.things.get("A"));
        fixture = new KnowledgeFixture(game);
    }

    /** The cost of counting on the door to be open with these switches on. */
    private double against(Assumption assumption, String on) {
        return fixture.predictor(assumption).riskOf(shut, fixture.with(on));
    }

    private boolean mayChange(Assumption assumption, String switches) {
        return fixture.predictor(assumption).mayChange("A", fixture.knowledge.obstacle("A"), fixture.numbers(switches));
    }

    /** Makes the uses with the door out of sight, and comes back. */
    private void useUnseen(String switches) {
        game.sight = 0;
        fixture.use(switches);
        game.sight = 40;
        fixture.agent.look();
    }

    @Test
    void theChanceOfALinkFallsOffWithDistance() {
        enter("#a@.......bA#", "");
        EffectPredictor predictor = fixture.predictor(Assumption.OPTIMISTIC);

        assertThat(predictor.chance("A", "A")).isCloseTo(0.6, within(1e-9));
        assertThat(predictor.chance("a", "A")).isCloseTo(0.15 + 0.45 / Math.E, within(1e-9));
        assertThat(Math.exp(-predictor.typicalRisk() / RISK)).isCloseTo(0.15, within(1e-9));
    }

    @Test
    void whatIsKnownIsFreeOrImpossibleUnderEveryAssumption() {
        enter("#@ab.A#", "a:A");
        fixture.use("ba");

        for (Assumption assumption : Assumption.values()) {
            assertThat(against(assumption, "ab")).isZero();
            assertThat(against(assumption, "b")).isInfinite();
        }
    }

    @Test
    void anUnknownEffectCostsByItsLikeliestCauseAlone() {
        enter("#a@.......bA#", "");
        EffectPredictor predictor = fixture.predictor(Assumption.OPTIMISTIC);

        assertThat(Math.exp(-against(Assumption.OPTIMISTIC, "a") / RISK))
                .isCloseTo(predictor.chance("a", "A"), within(1e-9));
        assertThat(Math.exp(-against(Assumption.OPTIMISTIC, "ab") / RISK))
                .isCloseTo(predictor.chance("b", "A"), within(1e-9));
        assertThat(against(Assumption.COMBINATIONS_MATTER, "a")).isEqualTo(against(Assumption.OPTIMISTIC, "a"));
        assertThat(against(Assumption.KNOWN_ONLY, "a")).isInfinite();
    }

    @Test
    void aKnownLinkIsLikelyToWorkDespiteAnUnknownOne() {
        enter("#a@.......bA#", "b:A");
        fixture.use("bb");
        double stray = fixture.predictor(Assumption.OPTIMISTIC).chance("a", "A");

        assertThat(Math.exp(-against(Assumption.OPTIMISTIC, "ab") / RISK)).isCloseTo(1 - stray, within(1e-9));
    }

    @Test
    void toPresumeIsToTrustThatOnlySuspectsChangeWhatHasChanged() {
        enter("#@abc.A#", "a:A");
        useUnseen("ab");

        assertThat(against(Assumption.KNOWN_ONLY, "abc")).isInfinite();
        assertThat(against(Assumption.SUSPECTS_ONLY, "abc")).isZero();
        assertThat(against(Assumption.SUSPECTS_ONLY, "a")).isInfinite();
    }

    @Test
    void toBeBoldIsToTrustThatWhatNeverChangedNeverDoes() {
        enter("#@ab.A#", "");
        game.flip("A");
        fixture.agent.look();

        assertThat(against(Assumption.SUSPECTS_ONLY, "a")).isInfinite();
        assertThat(against(Assumption.UNCHANGED_STAYS, "a")).isZero();
    }

    @Test
    void ofAnIrregularDoorOnlyTheVerySameUsesAreCertain() {
        enter("#@abc.A#", "");
        game.onUse = id -> {
            game.flip(id);
            game.set("A", "isOpen", game.is("a") && game.is("b"));
            return Outcome.DONE;
        };
        fixture.use("aba");

        assertThat(against(Assumption.KNOWN_ONLY, "ab")).isZero();
        assertThat(against(Assumption.KNOWN_ONLY, "abc")).isInfinite();
        assertThat(against(Assumption.SUSPECTS_ONLY, "abc")).isInfinite();
        assertThat(against(Assumption.UNCHANGED_STAYS, "abc")).isZero();
    }

    @Test
    void ifCombinationsMatterItTriesEveryCombinationOfUpToFourUsables() {
        enter("#@abcd.A#", "");
        fixture.use("aabb");

        assertThat(against(Assumption.OPTIMISTIC, "ab")).isInfinite();
        assertThat(against(Assumption.COMBINATIONS_MATTER, "ab")).isFinite();
        assertThat(mayChange(Assumption.OPTIMISTIC, "ab")).isFalse();
        assertThat(mayChange(Assumption.OPTIMISTIC, "ac")).isTrue();
        assertThat(mayChange(Assumption.COMBINATIONS_MATTER, "ab")).isTrue();
    }

    @Test
    void amongMoreUsablesAScepticCombinesTwoToSixThatAffectTheEntity() {
        enter("#@abcdefgh.A#", "");
        game.set("A", "hum", 0.0);
        fixture.agent.look();
        game.onUse = id -> {
            game.set("A", "hum", (double) game.cycle);
            return Outcome.DONE;
        };

        fixture.use("a");
        assertThat(mayChange(Assumption.COMBINATIONS_MATTER, "a")).isFalse();
        fixture.use("b");
        assertThat(mayChange(Assumption.COMBINATIONS_MATTER, "a")).isTrue();
        fixture.use("cdef");
        assertThat(mayChange(Assumption.COMBINATIONS_MATTER, "a")).isTrue();
        fixture.use("g");
        assertThat(mayChange(Assumption.COMBINATIONS_MATTER, "a")).isFalse();
    }
}
