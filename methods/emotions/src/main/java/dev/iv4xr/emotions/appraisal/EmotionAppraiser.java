package dev.iv4xr.emotions.appraisal;

import dev.iv4xr.engine.agent.AgentExtension;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Numbers;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Detects emotion events in what one agent perceives, and updates its emotions. One instance serves one episode. */
final class EmotionAppraiser implements AgentExtension {

    static final Event.Kind EMOTION = new Event.Kind("emotion");
    private final PlayerModel playerModel;
    private final GoalScope root;
    private final Map<String, GoalEmotions> emotionsByGoal = new LinkedHashMap<>();

    /** The events whose condition held when last evaluated, each as its name and its entity's id. */
    private final Set<List<String>> holding = new HashSet<>();

    /** The events whose condition has had no value yet, each with the thing that has not been seen. */
    private final Map<String, ExpressionResult.Unseen> waiting = new LinkedHashMap<>();

    private final Set<String> answered = new HashSet<>();

    EmotionAppraiser(PlayerModel playerModel, GoalScope root) {
        this.playerModel = playerModel;
        this.root = root;
        playerModel
                .goals()
                .forEach((name, playerGoal) -> emotionsByGoal.put(name, new GoalEmotions(playerModel, playerGoal)));
    }

    /** Appraises the current cycle. It halts the test if an expression is wrong. */
    @Override
    public void step() {
        Belief belief = root.belief();
        emotionsByGoal.values().forEach(goalEmotions -> goalEmotions.advance(belief.cycle()));
        publish();
        for (EmotionEvent event : playerModel.events()) {
            if (event.onEntity()) {
                belief.entities().stream()
                        .map(Entity::id)
                        .filter(belief::sees)
                        .forEach(id -> evaluate(event, id, root.binding("it", new EntityRef(id))));
            } else {
                evaluate(event, "", root);
            }
        }
    }

    /** Warns of events that never had a value, since a misspelt entity would silently leave the player calm. */
    @Override
    public void end() {
        waiting.forEach((name, unseen) -> root.agent()
                .log()
                .warn("the event '" + name + "'", "it never happened, because " + unseen.describe(root.belief())));
    }

    private void evaluate(EmotionEvent event, String entity, GoalScope scope) {
        List<String> key = List.of(event.name(), entity);
        if (!answered.contains(event.name())) {
            if (event.condition().read(scope) instanceof ExpressionResult.Unseen unseen) {
                waiting.put(event.name(), unseen);
            } else {
                answered.add(event.name());
                waiting.remove(event.name());
            }
        }
        if (!event.condition().holdsIfSeen(scope)) {
            holding.remove(key);
        } else if (!event.edgeTriggered() || holding.add(key)) {
            String cause = event.name() + (entity.isEmpty() ? "" : " (" + entity + ")");
            event.effects().forEach((goal, effect) -> appraise(goal, effect, cause, scope));
            publish();
        }
    }

    private void appraise(String goal, EmotionEvent.Effect effect, String cause, GoalScope scope) {
        GoalEmotions goalEmotions = Objects.requireNonNull(emotionsByGoal.get(goal));
        for (Emotion emotion : goalEmotions.appraise(effect.on(goalEmotions.likelihood(), scope))) {
            root.agent()
                    .log()
                    .report(
                            EMOTION,
                            emotion.label(),
                            Numbers.text(goalEmotions.intensity(emotion)) + " toward " + goal + ", at " + cause);
        }
    }

    private void publish() {
        Map<String, EmotionalState.TowardGoal> goals = new LinkedHashMap<>();
        emotionsByGoal.forEach((name, goalEmotions) -> goals.put(name, goalEmotions.snapshot()));
        root.agent().publish(new EmotionalState(goals));
    }
}
