package dev.iv4xr.engine.connector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CommandTest {
    private static Command.Custom hit(Map<String, Object> arguments) {
        return new Command.Custom(new ActionType("hit", List.of(), true, ""), new Arguments(arguments));
    }

    @Test
    void allButStandingAndWalkingAct() {
        assertThat(List.of(Command.IDLE, new Command.Move(Vec3.ZERO), new Command.Use("lever"), hit(Map.of())))
                .extracting(Command::acts, Command::entityOf)
                .containsExactly(tuple(false, null), tuple(false, null), tuple(true, "lever"), tuple(true, null));
    }

    @Test
    void anActionIsDoneToTheEntityThatItsArgumentNames() {
        assertThat(hit(Map.of("entity", "troll")))
                .extracting(Command.Custom::name, Command::entityOf)
                .containsExactly("hit", "troll");
        assertThat(Command.entityOf(hit(Map.of("entity", 7.0)))).isNull();
    }

    @Test
    void eachKindAnswersForItself() {
        assertThat(List.of(Command.IDLE, new Command.Move(Vec3.ZERO), new Command.Use("lever"), hit(Map.of())))
                .extracting(Command::name, Command::isInteraction, Command::usedEntity, Command::destination)
                .containsExactly(
                        tuple("idle", false, null, null),
                        tuple("move", false, null, Vec3.ZERO),
                        tuple("interact", true, "lever", null),
                        tuple("hit", true, null, null));
    }
}
