package dev.iv4xr.engine.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Link;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.model.Fact;
import dev.iv4xr.engine.model.Snapshot;
import dev.iv4xr.engine.model.State;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Wiring;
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
    private final Playtest closet = new Playtest("#@.a..A..X#", "a:A");

    private static long count(List<String> labels, String start) {
        return labels.stream().filter(label -> label.startsWith(start)).count();
    }

    @Test
    void itInfersTheWholeModelOfASmallLevelAndStops() throws InterruptedException {
        closet.play();
        Chart chart = closet.model.chart();

        assertThat(closet.transitions())
                .containsExactlyInAnyOrder("0 interact a 1", "1 interact a 0", "0 push A refused");
        assertThat(chart.states())
                .allMatch(State::complete)
                .extracting(State::reachable)
                .containsExactly(new TreeSet<>(Set.of("A", "a")), new TreeSet<>(Set.of("A", "X", "a")));
        assertThat(new Wiring(chart).links()).containsExactly(new Link("a", "A", "isOpen", true));
        assertThat(closet.expedition.sequences()).isOne();
        assertThat(closet.expedition.isOver()).isFalse();
        assertThat(closet.expedition.hasActed()).isTrue();
        assertThat(closet.expedition.actions()).isEqualTo(closet.chosen().size());
        assertThat(closet.expedition.coverage().measures())
                .containsAllEntriesOf(Map.of("area", 1.0, "walked", 1.0, "used", 1.0, "squares", 9.0))
                .containsAllEntriesOf(Map.of("entitiesSeen", 3.0, "states", 2.0, "transitions", 2.0));
    }

    @Test
    void eachChoiceIsLoggedWithWhatWasOnOffer() throws InterruptedException {
        Event.Choice first = closet.play().choices().get(0);

        assertThat(first.offered()).containsExactly("interact a", "push A", "walk about");
        assertThat(first)
                .extracting(Event.Choice::sequence, Event.Choice::state, Event.Choice::chosen, Event.Choice::picture)
                .containsExactly(1, 0, "interact a", "0.png");
        assertThat(closet.model.chart().snapshots()).containsKey(new Snapshot(0, new Vec3(1, 0, 1), Map.of()));
    }

    @Test
    void itPushesEachSolidThingAndEachWallOnce() throws InterruptedException {
        List<String> legs = closet.play().legs();

        assertThat(count(legs, "push A")).isOne();
        assertThat(legs)
                .filteredOn(leg -> leg.startsWith("push ("))
                .doesNotHaveDuplicates()
                .hasSize(2 * 9 + 2);
        assertThat(closet.trail().legs()).noneMatch(Trail.Leg::failed);
    }

    @Test
    void afterAUseItWaitsForTheEffectAndLooksRound() throws InterruptedException {
        closet.actions = 1;
        closet.sequences = 1;
        closet.play();

        assertThat(closet.legs()).containsExactly("explore", "interact a", "wait", "explore");
        assertThat(closet.trail().legs().get(2).deed()).isEqualTo(new Deed.Wait(4));
        assertThat(closet.trail()).extracting(Trail::state, Trail::sinceChoice).containsExactly(0, 3);
    }

    @Test
    void aMoveThatItHasMadeBeforeNeedsNoSecondLook() throws InterruptedException {
        closet.strategy = Strategy.Kind.RANDOM;
        closet.sequences = 1;
        List<String> legs = closet.play().legs();

        assertThat(count(legs, "interact a")).isGreaterThan(2);
        assertThat(count(legs, "explore")).isEqualTo(3);
    }

    @Test
    void itGoesToSeeADoorThatMayHaveChangedOutOfSight() throws InterruptedException {
        Playtest far = new Playtest("#a@.......A#", "a:A");
        far.eachWorld = game -> game.sight = 4;
        far.actions = 1;
        far.sequences = 1;
        far.play();

        assertThat(far.legs()).containsSequence("interact a", "wait", "observe A");
        assertThat(far.model.state(1).get(new Fact("A", "isOpen"))).isEqualTo(true);
    }

    @Test
    void itMakesNoDetourForASwitchAPlainThingOrACharacter() throws InterruptedException {
        Playtest far = new Playtest("#@b.X.......a#", "");
        far.eachWorld = game -> {
            game.sight = 4;
            game.put("cat", "cat", new Vec3(3, 0, 1), Map.of("isOn", true), Role.MOBILE);
        };
        far.play();

        assertThat(far.legs()).contains("interact a").noneMatch(leg -> leg.startsWith("observe"));
        assertThat(far.model.state(0).reachable()).containsExactly("X", "a", "b");
    }

    @Test
    void aRefusalLeadsToTheSameState() throws InterruptedException {
        closet.eachWorld = game -> game.onUse = id -> DoorGame.REFUSED;
        closet.play();

        assertThat(closet.transitions()).containsExactly("0 interact a refused", "0 push A refused");
        assertThat(closet.trail().legs()).containsOnlyOnce(new Trail.Leg(new Deed.Use("a"), true));
    }

    @Test
    void aDropIsATransitionThatComesLast() throws InterruptedException {
        Playtest cliff = new Playtest("#a@.........#", "");
        cliff.eachWorld = game -> game.ledge = 6;
        cliff.play();

        assertThat(cliff.chosen().get(0)).isEqualTo("interact a");
        assertThat(cliff.transitions())
                .contains("0 interact a 1", "1 interact a 0")
                .filteredOn(step -> step.contains("go-to (6, -1, 1)"))
                .hasSize(2);
        assertThat(cliff.model.chart().states()).hasSize(4);
        assertThat(cliff.expedition.coverage().measures()).containsEntry("walked", 1.0);
    }

    @Test
    void whatCannotBeUndoneTakesFreshWorldsToTryInEachOrder() throws InterruptedException {
        Playtest gems = new Playtest("#@ab#", "");
        gems.eachWorld = game -> game.onUse = id -> {
            game.remove(id);
            return Outcome.DONE;
        };
        gems.play();

        assertThat(gems.games).extracting(game -> String.join("", game.uses)).containsExactly("ab", "ba");
        assertThat(gems.model.chart().states()).hasSize(4);
    }

    @Test
    void theNextNightBeginsWithWhatTheLastLeftUntried() throws InterruptedException {
        Playtest first = new Playtest("#@ab#", "");
        first.actions = 1;
        first.sequences = 1;
        Playtest second = new Playtest("#@ab#", "");
        second.model = new StateModel(first.play().model.chart());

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
        assertThat(closet.legs()).containsExactly("act shout", "wait");
        assertThat(closet.expedition.coverage().maps()).isEmpty();
    }

    @Test
    void aRuleGivesAnActionOrIsToldAsIdle() throws InterruptedException {
        closet.rules.add(new Brief.Rule("rest", null, Goals.pause(1), false));
        closet.rules.add(new Brief.Rule("never", Goals.expression(scope -> false), Goals.pause(1), false));
        closet.play();

        assertThat(closet.chosen()).contains("rest").doesNotContain("never");
        assertThat(closet.expedition.idleRules()).containsExactly("never");
        assertThat(closet.transitions()).noneMatch(step -> step.contains("rest"));
    }

    @Test
    void theOtherStrategiesFindTheSameModel() throws InterruptedException {
        for (Strategy.Kind kind : List.of(Strategy.Kind.RANDOM, Strategy.Kind.Q_LEARNING)) {
            Playtest other = new Playtest("#@.a..A..X#", "a:A");
            other.strategy = kind;

            assertThat(other.play().transitions())
                    .containsExactlyInAnyOrder("0 interact a 1", "1 interact a 0", "0 push A refused");
            assertThat(other.legs()).anyMatch(leg -> leg.startsWith("go-to"));
        }
    }

    @Test
    void aWalkThatFailsLeavesItsStateIncomplete() throws InterruptedException {
        Playtest stuck = new Playtest("#@.........#", "");
        stuck.eachWorld = game -> {
            game.sight = 4;
            game.blocked = point -> true;
        };
        stuck.actions = 0;
        stuck.sequences = 1;

        assertThat(stuck.play().model.state(0).complete()).isFalse();
        assertThat(stuck.expedition.hasActed()).isFalse();
    }
}
