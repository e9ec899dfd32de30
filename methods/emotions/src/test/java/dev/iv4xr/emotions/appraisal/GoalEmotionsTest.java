package dev.iv4xr.emotions.appraisal;

import static dev.iv4xr.emotions.appraisal.Emotion.DISAPPOINTMENT;
import static dev.iv4xr.emotions.appraisal.Emotion.DISTRESS;
import static dev.iv4xr.emotions.appraisal.Emotion.FEAR;
import static dev.iv4xr.emotions.appraisal.Emotion.HOPE;
import static dev.iv4xr.emotions.appraisal.Emotion.JOY;
import static dev.iv4xr.emotions.appraisal.Emotion.SATISFACTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.emotions.appraisal.EventImpact.GoalOutcome;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each number is worked out from the formulas, for a goal of significance 10 that starts at a likelihood of 50. */
class GoalEmotionsTest {

    private static final PlayerModel CALM =
            new PlayerModel(Map.of(), List.of(), Map.of(), Map.of(), PlayerModel.DEFAULT_MEMORY);
    private GoalEmotions goalEmotions = goalEmotions(CALM);

    private static GoalEmotions goalEmotions(PlayerModel playerModel, Emotion... initial) {
        return new GoalEmotions(playerModel, new PlayerModel.PlayerGoal(10, 50, Set.of(initial)));
    }

    private static PlayerModel player(Map<Emotion, Double> thresholds, Map<Emotion, Double> decay) {
        return new PlayerModel(Map.of(), List.of(), thresholds, decay, 1000);
    }

    private void event(double likelihood, double desirability) {
        goalEmotions.appraise(new EventImpact(likelihood, desirability, GoalOutcome.OPEN));
    }

    private void passTo(long from, long to) {
        LongStream.rangeClosed(from, to).forEach(goalEmotions::advance);
    }

    private Map<Emotion, Integer> felt() {
        return Stream.of(Emotion.values())
                .filter(emotion -> goalEmotions.intensity(emotion) != 0)
                .collect(Collectors.toMap(emotion -> emotion, emotion -> (int) goalEmotions.intensity(emotion)));
    }

    @Test
    void hopeAndFearFollowTheLikelihoodAndCoexist() {
        event(50, 800);
        assertThat(felt()).isEmpty();
        event(60, 800);
        assertThat(felt()).isEqualTo(Map.of(HOPE, 600));
        event(57, -10);
        assertThat(felt()).isEqualTo(Map.of(HOPE, 600, FEAR, 430));
    }

    @Test
    void certaintyDisplacesItsProspectAndTheOtherWayRound() {
        event(60, 0);
        event(130, 800);
        assertThat(felt()).isEqualTo(Map.of(JOY, 800));
        event(20, 0);
        event(-5, -10);
        assertThat(felt()).isEqualTo(Map.of(JOY, 800, DISTRESS, 10));
        event(1, 0);
        assertThat(felt()).isEqualTo(Map.of(HOPE, 10, DISTRESS, 10));
        event(0.5, 0);
        assertThat(felt()).isEqualTo(Map.of(HOPE, 10, FEAR, 995));
    }

    @Test
    void anEmotionDecaysFromItsOnsetAtItsOwnRate() {
        goalEmotions = goalEmotions(player(Map.of(), Map.of(FEAR, 0.5)), HOPE, FEAR);
        passTo(0, 139);
        // 500 e^-0.695 is 249.5, and 500 e^-0.17375 is 420.3.
        assertThat(felt()).isEqualTo(Map.of(HOPE, 250, FEAR, 420));
        passTo(140, 1381);
        assertThat(felt()).containsEntry(HOPE, 1);
        goalEmotions.advance(1382);
        assertThat(felt()).doesNotContainKey(HOPE);
    }

    @Test
    void theStrongerOfTheOldAndTheNewStays() {
        event(80, 0);
        event(30, 0);
        passTo(0, 100);
        // 800 e^-0.5 is 485.2, which is more than 400 and less than 490.
        event(40, 0);
        assertThat(felt()).containsEntry(HOPE, 485);
        event(49, 0);
        passTo(101, 200);
        assertThat(felt()).containsEntry(HOPE, 297);
    }

    @Test
    void theThresholdIsTakenOffAndWhatStaysUnderItDisplacesNothing() {
        goalEmotions = goalEmotions(player(Map.of(HOPE, 550.0, JOY, 800.0), Map.of()));
        event(55, 0);
        assertThat(felt()).isEmpty();
        event(70, 0);
        event(100, 800);
        assertThat(felt()).isEqualTo(Map.of(HOPE, 150));
    }

    @Test
    void oneEventCanSettleAGoalThatWasHopedForAndNothingStirsItAfterwards() {
        goalEmotions = goalEmotions(CALM, HOPE);
        assertThat(goalEmotions.appraise(new EventImpact(50, 30, GoalOutcome.ACHIEVED)))
                .containsExactly(JOY, SATISFACTION);
        event(10, -900);
        assertThat(felt()).isEqualTo(Map.of(JOY, 30, SATISFACTION, 1000));

        goalEmotions = goalEmotions(CALM, HOPE);
        goalEmotions.appraise(new EventImpact(50, -10, GoalOutcome.FAILED));
        assertThat(felt()).isEqualTo(Map.of(HOPE, 500, DISTRESS, 10, DISAPPOINTMENT, 1000));
    }

    @Test
    void satisfactionNeedsBothJoyAndHope() {
        goalEmotions.appraise(new EventImpact(50, 30, GoalOutcome.ACHIEVED));
        assertThat(felt()).isEqualTo(Map.of(JOY, 30));

        goalEmotions = goalEmotions(CALM, HOPE);
        goalEmotions.appraise(new EventImpact(50, 0, GoalOutcome.ACHIEVED));
        assertThat(felt()).isEqualTo(Map.of(HOPE, 500));
    }

    @ParameterizedTest
    @CsvSource({"1010, 1000", "1011, 0"})
    void hopeIsRememberedForAThousandCyclesAfterItEnds(long end, double satisfaction) {
        event(60, 0);
        passTo(0, 10);
        event(100, 800);
        passTo(11, end);
        goalEmotions.appraise(new EventImpact(100, 0, GoalOutcome.ACHIEVED));
        assertThat(goalEmotions.intensity(SATISFACTION)).isEqualTo(satisfaction);
    }

    @ParameterizedTest
    @CsvSource({"100", "0"})
    void whatIsCertainStirsNeitherHopeNorFear(double likelihood) {
        event(likelihood, 0);
        assertThat(felt()).isEmpty();
        goalEmotions = new GoalEmotions(CALM, new PlayerModel.PlayerGoal(10, likelihood, Set.of(HOPE, FEAR)));
        assertThat(felt()).isEmpty();
    }

    @Test
    void disappointmentNeedsDistress() {
        goalEmotions = goalEmotions(CALM, HOPE);
        assertThat(goalEmotions.appraise(new EventImpact(50, 0, GoalOutcome.FAILED)))
                .isEmpty();
    }

    @Test
    void onlyAnEmotionThatIsAtLeastAsStrongIsStirredAgain() {
        event(100, 800);
        assertThat(goalEmotions.appraise(new EventImpact(100, 799, GoalOutcome.OPEN)))
                .isEmpty();
        assertThat(goalEmotions.appraise(new EventImpact(100, 800, GoalOutcome.OPEN)))
                .containsExactly(JOY);
    }
}
