package dev.iv4xr.emotions;

import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.runtime.CelFunctionBinding;
import dev.iv4xr.emotions.appraisal.Emotion;
import dev.iv4xr.emotions.appraisal.EmotionalState;
import dev.iv4xr.emotions.appraisal.PlayerModel;
import dev.iv4xr.engine.agent.DerivedState;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.PreviousState;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.expression.ExpressionFunctions;
import dev.iv4xr.specs.expression.ExpressionOutline;
import dev.iv4xr.specs.expression.ExpressionScope;
import dev.iv4xr.specs.expression.ExpressionValues;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds the functions {@code emotion} and {@code likelihood} to expressions. */
public final class EmotionExpressionFunctions implements ExpressionFunctions {
    private static final String EMOTION = "emotion";
    private static final String LIKELIHOOD = "likelihood";

    @Override
    public List<String> names() {
        return List.of(EMOTION, LIKELIHOOD);
    }

    @Override
    public boolean hasOwnHeatmap(String function) {
        return function.equals(EMOTION);
    }

    @Override
    public void declare(CelCompilerBuilder builder, CelType previous) {
        // Dynamic like the game's own numbers, so that == accepts a whole number too.
        CelType number = SimpleType.DYN;
        CelType text = SimpleType.STRING;
        builder.addFunctionDeclarations(
                CelFunctionDecl.newFunctionDeclaration(
                        EMOTION,
                        CelOverloadDecl.newGlobalOverload("emotion_any", number, text),
                        CelOverloadDecl.newGlobalOverload("emotion", number, text, text),
                        CelOverloadDecl.newMemberOverload("prev_emotion_any", number, previous, text),
                        CelOverloadDecl.newMemberOverload("prev_emotion", number, previous, text, text)),
                CelFunctionDecl.newFunctionDeclaration(
                        LIKELIHOOD,
                        CelOverloadDecl.newGlobalOverload("likelihood", number, text),
                        CelOverloadDecl.newMemberOverload("prev_likelihood", number, previous, text)));
    }

    @Override
    @SuppressWarnings("Immutable") // An EmotionalState never changes.
    public List<CelFunctionBinding> bindings(GoalScope scope) {
        EmotionalState now = emotions(scope.agent().derived());
        EmotionalState before = emotions(
                scope.bindings().get(PreviousState.NAME) instanceof PreviousState previous
                        ? previous.derived()
                        : scope.agent().derivedBefore());
        return List.of(
                CelFunctionBinding.from("emotion_any", String.class, emotion -> intensity(now, emotion, null)),
                CelFunctionBinding.from(
                        "emotion", String.class, String.class, (emotion, goal) -> intensity(now, emotion, goal)),
                CelFunctionBinding.from(
                        "prev_emotion_any",
                        Map.class,
                        String.class,
                        (prev, emotion) -> intensity(before, emotion, null)),
                CelFunctionBinding.from(
                        "prev_emotion",
                        List.of(Map.class, String.class, String.class),
                        args -> intensity(before, (String) args[1], (String) args[2])),
                CelFunctionBinding.from(
                        "likelihood",
                        String.class,
                        goal -> towardGoal(now, goal).likelihood()),
                CelFunctionBinding.from(
                        "prev_likelihood",
                        Map.class,
                        String.class,
                        (prev, goal) -> towardGoal(before, goal).likelihood()));
    }

    /** @param goal null for the goal toward which the emotion is strongest */
    private static double intensity(EmotionalState emotions, String emotion, @Nullable String goal) {
        emotionProblem(emotion).ifPresent(problem -> {
            throw new ExpressionValues.BadValueException(problem);
        });
        return (goal == null ? goalsOf(emotions).values().stream() : Stream.of(towardGoal(emotions, goal)))
                .mapToDouble(towardGoal -> towardGoal.intensity(emotion))
                .max()
                .orElseThrow();
    }

    private static EmotionalState.TowardGoal towardGoal(EmotionalState emotions, String goal) {
        EmotionalState.TowardGoal towardGoal = goalsOf(emotions).get(goal);
        if (towardGoal == null) {
            throw new ExpressionValues.BadValueException(
                    noGoal(goal, emotions.goals().keySet()));
        }
        return towardGoal;
    }

    private static Map<String, EmotionalState.TowardGoal> goalsOf(EmotionalState emotions) {
        if (emotions.goals().isEmpty()) {
            throw new ExpressionValues.BadValueException("no emotions are appraised for this agent");
        }
        return emotions.goals();
    }

    private static EmotionalState emotions(DerivedState derived) {
        return derived.find(EmotionalState.class).orElse(EmotionalState.NONE);
    }

    @Override
    public Optional<String> problem(CelExpr.CelCall call, ExpressionScope expressionScope) {
        if (call.target()
                .filter(owner -> !owner.identOrDefault().name().equals(PreviousState.NAME))
                .isPresent()) {
            return Optional.of("only prev may stand before ." + call.function() + "(...)");
        }
        Set<String> goals = PlayerModel.goalsIn(expressionScope.extensions());
        if (goals.isEmpty() && !expressionScope.open()) {
            return Optional.of(
                    call.function() + "(...) needs 'emotions' in the file or the test: the player's goals and events");
        }
        List<CelExpr> args = call.args();
        boolean named = call.function().equals(EMOTION);
        Optional<String> emotion = named ? ExpressionOutline.text(args.get(0)) : Optional.empty();
        Optional<String> goal =
                named && args.size() == 1 ? Optional.empty() : ExpressionOutline.text(args.get(args.size() - 1));
        return emotion.flatMap(EmotionExpressionFunctions::emotionProblem)
                .or(() -> goal.filter(name -> !expressionScope.open() && !goals.contains(name))
                        .map(name -> noGoal(name, goals)));
    }

    private static Optional<String> emotionProblem(String emotion) {
        return Emotion.LABELS.contains(emotion)
                ? Optional.empty()
                : Optional.of("there is no emotion '" + emotion + "'; " + Names.suggest(emotion, Emotion.LABELS));
    }

    private static String noGoal(String goal, Set<String> goals) {
        return "the player has no goal '" + goal + "'; " + Names.suggest(goal, goals);
    }
}
