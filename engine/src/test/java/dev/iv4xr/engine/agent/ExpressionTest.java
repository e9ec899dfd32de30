package dev.iv4xr.engine.agent;

import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.navigation.GroundMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExpressionTest {
    private final List<String> mentioned = new ArrayList<>();
    private final GoalScope scope = new ScriptedGame()
            .show(
                    "A",
                    thing(
                            "door",
                            Map.of("open", true, "locked", false, "width", 2.5, "depth", Double.POSITIVE_INFINITY)))
            .scope()
            .mentioning(mentioned::add);

    @Test
    void aGuardAboutSomethingUnseenIsFalseAndMentionsIt() {
        assertThat(property("door", "open").holdsIfSeen(scope)).isTrue();
        assertThat(property("door", "locked").holdsIfSeen(scope)).isFalse();
        assertThat(property("gate", "open").holdsIfSeen(scope)).isFalse();
        assertThat(mentioned).containsExactly("gate");
    }

    @Test
    void aConditionAboutSomethingUnseenStopsTheTestWithNoAnswer() {
        assertThatThrownBy(() -> property("gate", "open").holds(scope))
                .hasMessage("cannot work out `gate.open`: 'gate' was never seen (nearest ids seen: door)")
                .isInstanceOfSatisfying(
                        TestHaltException.class,
                        halt -> assertThat(halt.failure().unanswered()).isTrue());
    }

    @Test
    void aGuardThatIsWrongStopsTheTest() {
        assertThatThrownBy(() -> property("door", "opne").holdsIfSeen(scope))
                .hasMessage("cannot work out `door.opne`: no such property");
        assertThatThrownBy(() -> property("door", "width").holdsIfSeen(scope))
                .hasMessageEndingWith("it gives 2.5, not true or false");
    }

    @Test
    void aNumberMustBeFinite() {
        assertThat(property("door", "width").number(scope)).isEqualTo(2.5);
        assertThatThrownBy(() -> property("door", "depth").number(scope))
                .hasMessageEndingWith("it gives Infinity, not a finite number");
        assertThatThrownBy(() -> property("door", "open").number(scope))
                .hasMessageEndingWith("it gives true, not a finite number");
    }

    @Test
    void anUnknownRouteGivesItsOwnReason() {
        assertThat(ExpressionResult.Unseen.route("door", new GroundMap.Reachability.Unknown("it is dark"))
                        .describe(scope.belief()))
                .isEqualTo("it is not known whether 'door' can be reached: it is dark");
    }
}
