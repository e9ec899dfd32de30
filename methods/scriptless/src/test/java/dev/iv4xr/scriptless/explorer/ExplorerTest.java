package dev.iv4xr.scriptless.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.actions.ActionSettings;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.model.CausalLinks;
import dev.iv4xr.engine.model.ConcreteState;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ExplorerTest {
    private final ExplorationFixture closet = new ExplorationFixture("#@.a..A..X#", "a:A");

    private static long count(List<String> labels, String start) {
        return labels.stream().filter(label -> label.startsWith(start)).count();
    }

    @Test
    void itInfersTheWholeModelOfASmallLevelAndStops() throws InterruptedException {
        closet.play();
        ModelSnapshot snapshot = closet.model.snapshot();

        assertThat(closet.transitions())
                .containsExactlyInAnyOrder("0 interact a 1", "1 interact a 0", "0 push A refused");
        assertThat(snapshot.states())
                .allMatch(NavigableState::complete)
                .extracting(NavigableState::reachable)
                .containsExactly(new TreeSet<>(Set.of("A", "a")), new TreeSet<>(Set.of("A", "X", "a")));
        assertThat(new CausalLinks(snapshot).links()).containsExactly(new CausalLink("a", "A", "isOpen", true));
        assertThat(closet.exploration.sequences()).isOne();
        assertThat(closet.exploration.isOver()).isFalse();
        assertThat(closet.exploration.hasActed()).isTrue();
        assertThat(closet.exploration.actions()).isEqualTo(closet.chosen().size());
        assertThat(closet.exploration.coverage().measures())
                .containsAllEntriesOf(Map.of("area", 1.0, "walked", 1.0, "used", 1.0, "squares", 9.0))
                .containsAllEntriesOf(Map.of("entitiesSeen", 3.0, "states", 2.0, "transitions", 2.0));
    }

    @Test
    void eachChoiceIsLoggedWithWhatWasOnOffer() throws InterruptedException {
        ActionChosen first = closet.play().choices().get(0);

        assertThat(first.offered()).containsExactly("interact a", "push A", "walk about");
        assertThat(first)
                .extracting(ActionChosen::sequence, ActionChosen::state, ActionChosen::chosen, ActionChosen::picture)
                .containsExactly(1, 0, "interact a", "0.png");
        assertThat(closet.model.snapshot().concreteStates())
                .containsKey(new ConcreteState(0, new Vec3(1, 0, 1), Map.of()));
    }

    @Test
    void itPushesEachSolidThingAndEachWallOnce() throws InterruptedException {
        List<String> labels = closet.play().performed();

        assertThat(count(labels, "push A")).isOne();
        assertThat(labels)
                .filteredOn(label -> label.startsWith("push ("))
                .doesNotHaveDuplicates()
                .hasSize(2 * 9 + 2);
        assertThat(closet.history().entries()).noneMatch(ActionHistory.Entry::failed);
    }

    @Test
    void afterAUseItWaitsForTheEffectAndLooksRound() throws InterruptedException {
        closet.actions = 1;
        closet.sequences = 1;
        closet.play();

        assertThat(closet.performed()).containsExactly("explore", "interact a", "wait", "explore");
        assertThat(closet.history().entries().get(2).action()).isEqualTo(new ExplorerAction.Wait(4));
        assertThat(closet.history())
                .extracting(ActionHistory::state, ActionHistory::sinceChoice)
                .containsExactly(0, 3);
    }

    @Test
    void aMoveThatItHasMadeBeforeNeedsNoSecondLook() throws InterruptedException {
        closet.strategy = ExplorationStrategy.Kind.RANDOM;
        closet.sequences = 1;
        List<String> labels = closet.play().performed();

        assertThat(count(labels, "interact a")).isGreaterThan(2);
        assertThat(count(labels, "explore")).isEqualTo(3);
    }

    @Test
    void itGoesToSeeADoorThatMayHaveChangedOutOfSight() throws InterruptedException {
        ExplorationFixture far = new ExplorationFixture("#a@.......A#", "a:A");
        far.eachWorld = game -> game.sight = 4;
        far.actions = 1;
        far.sequences = 1;
        far.play();

        assertThat(far.performed()).containsSequence("interact a", "wait", "observe A");
        assertThat(far.model.state(1).get(new EntityProperty("A", "isOpen"))).isEqualTo(true);
    }

    @Test
    void itMakesNoDetourForASwitchAPlainThingOrACharacter() throws InterruptedException {
        ExplorationFixture far = new ExplorationFixture("#@b.X.......a#", "");
        far.eachWorld = game -> {
            game.sight = 4;
            game.put("cat", "cat", new Vec3(3, 0, 1), Map.of("isOn", true), Role.MOBILE);
        };
        far.play();

        assertThat(far.performed()).contains("interact a").noneMatch(label -> label.startsWith("observe"));
        assertThat(far.model.state(0).reachable()).containsExactly("X", "a", "b");
    }

    @Test
    void aRefusalLeadsToTheSameState() throws InterruptedException {
        closet.eachWorld = game -> game.onUse = id -> DoorGame.REFUSED;
        closet.play();

        assertThat(closet.transitions()).containsExactly("0 interact a refused", "0 push A refused");
        assertThat(closet.history().entries())
                .containsOnlyOnce(new ActionHistory.Entry(new ExplorerAction.Use("a"), true));
    }

    @Test
    void aDropIsATransitionThatComesLast() throws InterruptedException {
        ExplorationFixture cliff = new ExplorationFixture("#a@.........#", "");
        cliff.eachWorld = game -> game.ledge = 6;
        cliff.play();

        assertThat(cliff.chosen().get(0)).isEqualTo("interact a");
        assertThat(cliff.transitions())
                .contains("0 interact a 1", "1 interact a 0")
                .filteredOn(step -> step.contains("go-to (6, -1, 1)"))
                .hasSize(2);
        assertThat(cliff.model.snapshot().states()).hasSize(4);
        assertThat(cliff.exploration.coverage().measures()).containsEntry("walked", 1.0);
    }

    @Test
    void whatCannotBeUndoneTakesFreshWorldsToTryInEachOrder() throws InterruptedException {
        ExplorationFixture gems = new ExplorationFixture("#@ab#", "");
        gems.eachWorld = game -> game.onUse = id -> {
            game.remove(id);
            return Outcome.DONE;
        };
        gems.play();

        assertThat(gems.games).extracting(game -> String.join("", game.uses)).containsExactly("ab", "ba");
        assertThat(gems.model.snapshot().states()).hasSize(4);
    }

    @Test
    void theNextNightBeginsWithWhatTheLastLeftUntried() throws InterruptedException {
        ExplorationFixture first = new ExplorationFixture("#@ab#", "");
        first.actions = 1;
        first.sequences = 1;
        ExplorationFixture second = new ExplorationFixture("#@ab#", "");
        second.model = new StateModel(first.play().model.snapshot());

        assertThat(first.chosen()).containsExactly("interact a");
        assertThat(second.play().chosen()).startsWith("interact b");
    }

    @Test
    void anAgentThatCannotWalkStillActs() throws InterruptedException {
        closet.eachWorld = game -> game.layout = Layout.NONE;
        closet.commands.add(new ActionType("shout", List.of(), true, ""));
        closet.avoid = Goals.expression(scope -> scope.bindings().get("it").equals(new EntityRef("a")));
        closet.play();

        assertThat(closet.transitions()).containsExactly("0 act shout 0");
        assertThat(closet.performed()).containsExactly("act shout", "wait");
        assertThat(closet.exploration.coverage().maps()).isEmpty();
    }

    @Test
    void aRuleGivesAnActionOrIsToldAsIdle() throws InterruptedException {
        closet.rules.add(new ActionSettings.Rule("rest", null, Goals.pause(1), false));
        closet.rules.add(new ActionSettings.Rule("never", Goals.expression(scope -> false), Goals.pause(1), false));
        closet.play();

        assertThat(closet.chosen()).contains("rest").doesNotContain("never");
        assertThat(closet.exploration.idleRules()).containsExactly("never");
        assertThat(closet.transitions()).noneMatch(step -> step.contains("rest"));
    }

    @Test
    void theOtherStrategiesFindTheSameModel() throws InterruptedException {
        for (ExplorationStrategy.Kind kind :
                List.of(ExplorationStrategy.Kind.RANDOM, ExplorationStrategy.Kind.Q_LEARNING)) {
            ExplorationFixture other = new ExplorationFixture("#@.a..A..X#", "a:A");
            other.strategy = kind;

            assertThat(other.play().transitions())
                    .containsExactlyInAnyOrder("0 interact a 1", "1 interact a 0", "0 push A refused");
            assertThat(other.performed()).anyMatch(label -> label.startsWith("go-to"));
        }
    }

    @Test
    void aWalkThatFailsLeavesItsStateIncomplete() throws InterruptedException {
        ExplorationFixture stuck = new ExplorationFixture("#@.........#", "");
        stuck.eachWorld = game -> {
            game.sight = 4;
            game.blocked = point -> true;
        };
        stuck.actions = 0;
        stuck.sequences = 1;

        assertThat(stuck.play().model.state(0).complete()).isFalse();
        assertThat(stuck.exploration.hasActed()).isFalse();
    }

    @Test
    void groundThatOneInspectionCannotCoverIsExploredLaterAndWhatLiesThereIsUsed() throws InterruptedException {
        ExplorationFixture road = new ExplorationFixture("#@" + ".".repeat(1500) + "a#", "");
        road.eachWorld = game -> game.sight = 5;
        road.budget = 2000;
        road.actions = 6;
        road.sequences = 1;

        assertThat(road.play().games.get(0).uses).contains("a");
    }
}
