package dev.iv4xr.emotions.appraisal;

import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Event;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * The player's goal has a significance of 10 and starts at a likelihood of 50. Emotions do not fade unless a test says
 * so.
 */
class EmotionAppraiserTest {
    private final ScriptedGame game = new ScriptedGame();

    private static Map<String, EmotionEvent.Effect> by(double change) {
        return Map.of(
                "win", (likelihood, scope) -> new EventImpact(likelihood + change, 0, EventImpact.GoalOutcome.OPEN));
    }

    private static PlayerModel player(double decay, Set<Emotion> initial, EmotionEvent... events) {
        return new PlayerModel(
                Map.of("win", new PlayerModel.PlayerGoal(10, 50, initial)),
                List.of(events),
                Map.of(),
                Map.of(Emotion.HOPE, decay, Emotion.FEAR, decay),
                1000);
    }

    private List<String> aroused(EmotionEvent... events) {
        game.play(EpisodeBuilder.of(pause(3)).extension(player(0, Set.of(), events)));
        return game.agentEvents(EmotionAppraiser.EMOTION);
    }

    @Test
    void aWhenHappensInEachCycleInWhichItHolds() {
        assertThat(aroused(new EmotionEvent("hurt", after(2), false, false, by(-10))))
                .containsExactly("2 A fear 600 toward win, at hurt", "3 A fear 700 toward win, at hurt");
    }

    @Test
    void aBecomesHappensAtTheStartAndEachTimeThatItTurnsTrue() {
        Expression lit = expression(scope -> scope.belief().cycle() != 2);
        assertThat(aroused(new EmotionEvent("lit", lit, true, false, by(10))))
                .containsExactly("0 A hope 600 toward win, at lit", "3 A hope 700 toward win, at lit");
    }

    @Test
    void anEventOnEntitiesIsAskedOfEachThatIsInView() {
        game.show("A", door(true), thing("wolf", Map.of())).at(1, () -> game.show("A", door(true)));
        Expression wolf = expression(scope -> scope.bindings().get("it").equals(new EntityRef("wolf")));
        assertThat(aroused(new EmotionEvent("near", wolf, false, true, by(-10))))
                .containsExactly("0 A fear 600 toward win, at near (wolf)");
    }

    @Test
    void anEventSeesWhatThoseBeforeItInItsCycleHaveStirred() {
        Expression afraid = expression(scope -> scope.agent()
                        .derived()
                        .find(EmotionalState.class)
                        .orElse(EmotionalState.NONE)
                        .goals()
                        .get("win")
                        .intensity("fear")
                > 0);
        assertThat(aroused(
                        new EmotionEvent("hurt", after(1), true, false, by(-10)),
                        new EmotionEvent("brave", afraid, true, false, by(5))))
                .containsExactly("1 A fear 600 toward win, at hurt", "1 A hope 450 toward win, at brave");
    }

    @Test
    void feelingsFadeWithNoEvent() {
        Expression felt = expression(scope -> scope.agent()
                .derived()
                .find(EmotionalState.class)
                .orElse(EmotionalState.NONE)
                .goals()
                .get("win"));
        game.play(EpisodeBuilder.of(pause(1)).column("felt", felt).extension(player(400, Set.of(Emotion.HOPE))));
        // 500 / e is 183.9.
        assertThat(game.events(Event.Sample.class))
                .flatExtracting(Event.Sample::values)
                .containsExactly(
                        new EmotionalState.TowardGoal(50, Map.of("hope", 500.0)),
                        new EmotionalState.TowardGoal(50, Map.of("hope", 184.0)));
    }
}
