package dev.iv4xr.engine.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.inference.GameCoverage;
import dev.iv4xr.engine.inference.ModelTracker;
import dev.iv4xr.engine.library.Interact;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.ManualAgent;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AvailableActionsTest {
    private static final Parameter ENTITY = Parameter.required("entity", Parameter.Type.TEXT, "");
    private static final Parameter FORCE = new Parameter("force", Parameter.Type.NUMBER, 2.0, "");
    private static final ActionType KICK = new ActionType("kick", List.of(ENTITY, FORCE), true, "", List.of("flag"));

    private final DoorGame game = DoorGame.corridor("#@.a...X.A.b#", "");
    private final List<ActionSettings.Rule> rules = new ArrayList<>();
    private final List<ActionType> commands = new ArrayList<>();
    private final StateModel model = new StateModel(ModelSnapshot.empty(StateAbstraction.DEFAULT));
    private Expression avoid;

    private AvailableActions of(GoalScope scope) {
        return new AvailableActions(
                scope, new ActionSettings(ActionSettings.DEFAULT_SETTLE, rules, avoid, commands), model);
    }

    private Stream<String> defaults() {
        GoalScope scope = new ManualAgent(game).scope;
        return of(scope).defaults(new ModelTracker(scope, model, new GameCoverage()).region(any -> true)).stream()
                .map(ExplorerAction::label);
    }

    private TestResult perform(ExplorerAction action) {
        return game.play(scope -> of(scope).goalOf(action).start(scope), 50);
    }

    private static Expression itIs(String id) {
        return Goals.expression(
                scope -> new EntityRef(id).equals(scope.bindings().get("it")));
    }

    @Test
    void itOffersWhatTheRolesAndTheConnectorsActionsCallFor() {
        Parameter text = Parameter.required("text", Parameter.Type.TEXT, "");
        commands.addAll(List.of(
                KICK,
                new ActionType("jump", List.of(FORCE), false, ""),
                new ActionType("sign", List.of(ENTITY, text), true, "", List.of("flag"))));

        assertThat(defaults()).containsExactly("act jump", "act kick X", "interact a", "push A");
    }

    @Test
    void itDoesNotPushWhatHurts() {
        game.put("A", "cactus", new Vec3(9, 0, 1), Map.of(), Role.SOLID, Role.HAZARD);

        assertThat(defaults()).containsExactly("interact a");
    }

    @Test
    void anAgentThatCannotWalkReachesAllAndPushesNothing() {
        game.layout = Layout.NONE;

        assertThat(defaults()).containsExactly("interact a");
    }

    @Test
    void avoidSeesTheEntityAndTheNameOfTheAction() {
        commands.add(KICK);
        avoid = itIs("a");
        assertThat(defaults()).containsExactly("act kick X", "push A");

        avoid = Goals.expression(scope ->
                Set.of("kick", "push").contains(((Map<?, ?>) scope.bindings().get("action")).get("name")));
        assertThat(defaults()).containsExactly("interact a");
        assertThat(AvailableActions.nameOf(new ExplorerAction.Derived("keep away", "a")))
                .isEqualTo("keep away");
    }

    @Test
    void aRuleAboutItIsAskedForEachEntityInReachOrInView() {
        rules.add(new ActionSettings.Rule("greet", null, Goal.SUCCEED, true));
        rules.add(new ActionSettings.Rule("wave", itIs("X"), Goal.SUCCEED, true));
        rules.add(new ActionSettings.Rule("rest", null, Goal.SUCCEED, false));
        ManualAgent agent = new ManualAgent(game);
        game.sight = 3;
        agent.look();

        assertThat(of(agent.scope).derived(Set.of("X")))
                .extracting(ExplorerAction::label)
                .containsExactlyInAnyOrder("greet for a", "greet for X", "wave for X", "rest");
    }

    @Test
    void aRulesGoalIsAboutItsEntityAndFailsWhereTheRuleDoesNotApply() {
        Goal useIt = new Interact(scope -> scope.bindings().get("it").toString());
        rules.add(new ActionSettings.Rule("other", null, Goal.SUCCEED, false));
        rules.add(new ActionSettings.Rule("use", itIs("a"), useIt, true));

        assertThat(perform(new ExplorerAction.Derived("use", "a")).passed()).isTrue();
        assertThat(game.uses).containsExactly("a");
        assertThat(Goals.outcome(perform(new ExplorerAction.Derived("use", "X"))))
                .isEqualTo("unreachable in 0");
    }

    @Test
    void anActionOnAnEntityIsDoneBesideItWithItsFallbacks() {
        commands.addAll(List.of(new ActionType("jump", List.of(), false, ""), KICK));
        perform(new ExplorerAction.Act("kick", new TreeMap<>(Map.of("entity", "X"))));

        assertThat(game.feet).isEqualTo(new Vec3(6, 0, 1));
        assertThat(game.commands)
                .endsWith(new Command.Custom(KICK, new Arguments(Map.of("entity", "X", "force", 2.0))));
    }

    @Test
    void inAFreshWorldTheModelRemembersWhereAThingWas() {
        for (int x : new int[] {1, 17}) {
            DoorGame wide = DoorGame.corridor("#........@........#", "");
            wide.sight = 4;
            wide.place('a', new Vec3(x, 0, 1));
            model.noteEntity("a", ModelEntity.of(wide.things.get("a")));
            TestResult result = wide.play(
                    scope -> of(scope).goalOf(new ExplorerAction.Use("a")).start(scope), 50);

            assertThat(Goals.outcome(result)).isEqualTo("passed in 8");
        }
    }
}
