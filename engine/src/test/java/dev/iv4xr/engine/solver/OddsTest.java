package dev.iv4xr.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.navigation.ObstacleShape;
import dev.iv4xr.engine.solver.EffectOdds.Stance;
import org.junit.jupiter.api.Test;

class OddsTest {
    /** With a radius of a quarter, a plan that is e times less likely is worth a walk of 20. */
    private static final double RISK = 20;

    private DoorGame game;
    private Lesson lesson;
    private ObstacleShape shut;

    private void enter(String row, String wiring) {
        String wall = "#".repeat(row.length());
        game = new DoorGame(wall + "\n" + row + "\n" + wall, wiring);
        shut = ObstacleShape.of(game.things.get("A"));
        lesson = new Lesson(game);
    }

    /** The cost of counting on the door to be open with these switches on. */
    private double against(Stance stance, String on) {
        return lesson.odds(stance).against(shut, lesson.with(on));
    }

    private boolean mayChange(Stance stance, String switches) {
        return lesson.odds(stance).mayChange("A", lesson.knowledge.fixture("A"), lesson.numbers(switches));
    }

    /** Makes the uses with the door out of sight, and comes back. */
    private void useUnseen(String switches) {
        game.sight = 0;
        lesson.use(switches);
        game.sight = 40;
        lesson.puppet.look();
    }

    @Test
    void theChanceOfALinkFallsOffWithDistance() {
        enter("#a@.......bA#", "");
        EffectOdds odds = lesson.odds(Stance.HOPEFUL);

        assertThat(odds.chance("A", "A")).isCloseTo(0.6, within(1e-9));
        assertThat(odds.chance("a", "A")).isCloseTo(0.15 + 0.45 / Math.E, within(1e-9));
        assertThat(Math.exp(-odds.gamble() / RISK)).isCloseTo(0.15, within(1e-9));
    }

    @Test
    void whatIsKnownIsFreeOrImpossibleInEveryStance() {
        enter("#@ab.A#", "a:A");
        lesson.use("ba");

        for (Stance stance : Stance.values()) {
            assertThat(against(stance, "ab")).isZero();
            assertThat(against(stance, "b")).isInfinite();
        }
    }

    @Test
    void aHopeCostsByItsLikeliestCauseAlone() {
        enter("#a@.......bA#", "");
        EffectOdds odds = lesson.odds(Stance.HOPEFUL);

        assertThat(Math.exp(-against(Stance.HOPEFUL, "a") / RISK)).isCloseTo(odds.chance("a", "A"), within(1e-9));
        assertThat(Math.exp(-against(Stance.HOPEFUL, "ab") / RISK)).isCloseTo(odds.chance("b", "A"), within(1e-9));
        assertThat(against(Stance.SCEPTICAL, "a")).isEqualTo(against(Stance.HOPEFUL, "a"));
        assertThat(against(Stance.CERTAIN, "a")).isInfinite();
    }

    @Test
    void aKnownLinkIsLikelyToWorkDespiteAnUnknownOne() {
        enter("#a@.......bA#", "b:A");
        lesson.use("bb");
        double stray = lesson.odds(Stance.HOPEFUL).chance("a", "A");

        assertThat(Math.exp(-against(Stance.HOPEFUL, "ab") / RISK)).isCloseTo(1 - stray, within(1e-9));
    }

    @Test
    void toPresumeIsToTrustThatOnlySuspectsChangeWhatHasChanged() {
        enter("#@abc.A#", "a:A");
        useUnseen("ab");

        assertThat(against(Stance.CERTAIN, "abc")).isInfinite();
        assertThat(against(Stance.PRESUMING, "abc")).isZero();
        assertThat(against(Stance.PRESUMING, "a")).isInfinite();
    }

    @Test
    void toBeBoldIsToTrustThatWhatNeverChangedNeverDoes() {
        enter("#@ab.A#", "");
        game.flip("A");
        lesson.puppet.look();

        assertThat(against(Stance.PRESUMING, "a")).isInfinite();
        assertThat(against(Stance.BOLD, "a")).isZero();
    }

    @Test
    void ofAnIrregularDoorOnlyTheVerySameUsesAreCertain() {
        enter("#@abc.A#", "");
        game.onUse = id -> {
            game.flip(id);
            game.set("A", "isOpen", game.is("a") && game.is("b"));
            return Outcome.DONE;
        };
        lesson.use("aba");

        assertThat(against(Stance.CERTAIN, "ab")).isZero();
        assertThat(against(Stance.CERTAIN, "abc")).isInfinite();
        assertThat(against(Stance.PRESUMING, "abc")).isInfinite();
        assertThat(against(Stance.BOLD, "abc")).isZero();
    }

    @Test
    void aScepticHopesForEveryCombinationOfUpToFourUsables() {
        enter("#@abcd.A#", "");
        lesson.use("aabb");

        assertThat(against(Stance.HOPEFUL, "ab")).isInfinite();
        assertThat(against(Stance.SCEPTICAL, "ab")).isFinite();
        assertThat(mayChange(Stance.HOPEFUL, "ab")).isFalse();
        assertThat(mayChange(Stance.HOPEFUL, "ac")).isTrue();
        assertThat(mayChange(Stance.SCEPTICAL, "ab")).isTrue();
    }

    @Test
    void amongMoreUsablesAScepticCombinesTwoToSixThatAffectTheEntity() {
        enter("#@abcdefgh.A#", "");
        game.set("A", "hum", 0.0);
        lesson.puppet.look();
        game.onUse = id -> {
            game.set("A", "hum", (double) game.cycle);
            return Outcome.DONE;
        };

        lesson.use("a");
        assertThat(mayChange(Stance.SCEPTICAL, "a")).isFalse();
        lesson.use("b");
        assertThat(mayChange(Stance.SCEPTICAL, "a")).isTrue();
        lesson.use("cdef");
        assertThat(mayChange(Stance.SCEPTICAL, "a")).isTrue();
        lesson.use("g");
        assertThat(mayChange(Stance.SCEPTICAL, "a")).isFalse();
    }
}
