package dev.iv4xr.engine.ability;

import static dev.iv4xr.engine.Goals.interact;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.ability.KeyInteractor.KEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class InteractorTest {
    private final HopGame game =
            new HopGame(FloorGame.hall().add("lever", new Vec3(2, 0, 2), new Vec3(0.2, 1, 0.2), Role.USABLE));

    @Test
    void aRefusedUseFallsThroughToTheNextWayWhichIsThenKept() {
        TestResult result = game.play(seq(interact("lever"), interact("lever")), KEY);

        assertThat(result.passed()).isTrue();
        assertThat(result.interactions()).isEqualTo(2);
        assertThat(game.received).containsExactly("interact", "toy-key", "toy-key", "toy-key", "toy-key");
    }

    @Test
    void aWayIsNotTriedInAGameThatDoesNotOfferIt() {
        assertThat(reasons(game.play(interact("lever"))))
                .containsExactly("goal: using 'lever' had no effect: press the key");
        assertThat(game.received).containsOnly("interact");
    }

    @Test
    void theGoalFailsOnceEveryWayIsRefused() {
        game.floor.onUse = id -> new Outcome.Refused("locked");

        assertThat(reasons(game.play(interact("lever"), KEY)))
                .containsExactly("goal: using 'lever' had no effect: locked");
    }

    @Test
    void watchersSeeAUseAndTheRecordingGetsTheRealCommand() {
        List<Command> done = new ArrayList<>();
        AgentWatcher watcher = new AgentWatcher() {
            @Override
            public void after(Command command, Outcome outcome) {
                if (command.isInteraction() && outcome instanceof Outcome.Done) {
                    done.add(command);
                }
            }
        };

        game.play(EpisodeBuilder.of(interact("lever")).watcher(scope -> watcher), KEY);

        assertThat(done).containsExactly(new Command.Use("lever"));
        assertThat(game.floor.events.stream()
                        .filter(Event.Exchange.class::isInstance)
                        .map(event -> ((Event.Exchange) event).command())
                        .filter(Objects::nonNull)
                        .map(Command::name))
                .containsExactlyElementsOf(game.received);
    }
}
