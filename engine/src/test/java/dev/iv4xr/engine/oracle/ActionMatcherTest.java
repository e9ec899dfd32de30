package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.PreviousState;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.ManualAgent;
import dev.iv4xr.engine.world.Vec3;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ActionMatcherTest {
    private static final ActionMatcher ANY = new ActionMatcher(RecordingOracleContext.about(scope -> true));

    private final DoorGame game = new DoorGame("####\n#@a#\n####", "");
    private final GoalScope root = new ManualAgent(game).scope;

    private static Command kick(Map<String, Object> with) {
        return new Command.Custom(new ActionType("kick", List.of(), true, ""), new Arguments(with));
    }

    @Test
    void walkingAndStandingAreNoActions() {
        assertThat(ANY.match(Command.IDLE, root)).isNull();
        assertThat(ANY.match(new Command.Move(Vec3.ZERO), root)).isNull();
    }

    @Test
    void aUseBindsItsEntityAndHowThatWasBefore() {
        Map<String, Object> bound = ANY.match(new Command.Use("a"), root).bindings();

        assertThat(bound)
                .containsEntry("it", new EntityRef("a"))
                .containsEntry("action", Map.of("name", "interact", "with", Map.of()));
        assertThat(((PreviousState) bound.get("prev")).it()).isEqualTo(game.things.get("a"));
    }

    @Test
    void argumentsBecomePlainValues() {
        Command command = kick(Map.of(
                "entity",
                "a",
                "at",
                new Vec3(1, 2, 3),
                "for",
                Duration.ofMillis(1500),
                "force",
                2.0,
                "hard",
                true,
                "sound",
                Path.of("thud")));
        Map<String, Object> plain = Map.of(
                "entity",
                "a",
                "at",
                Map.of("x", 1.0, "y", 2.0, "z", 3.0),
                "for",
                1.5,
                "force",
                2.0,
                "hard",
                true,
                "sound",
                "thud");

        assertThat(ANY.match(command, root).bindings())
                .containsEntry("it", new EntityRef("a"))
                .containsEntry("action", Map.of("name", "kick", "with", plain));
    }

    @Test
    void aConditionAboutItIsFalseOfAnActionOnNothing() {
        ActionMatcher onAnything =
                new ActionMatcher(RecordingOracleContext.result(scope -> RecordingOracleContext.about(
                                any -> true, scope.bindings().get("it").toString())
                        .read(scope)));

        assertThat(onAnything.match(kick(Map.of()), root)).isNull();
        assertThat(onAnything.match(kick(Map.of("entity", "a")), root)).isNotNull();
    }
}
