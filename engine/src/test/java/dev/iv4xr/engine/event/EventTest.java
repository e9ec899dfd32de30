package dev.iv4xr.engine.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class EventTest {
    private static final Event.Moment EARLY = new Event.Moment(1, 0.1, "A");
    private static final Event.Moment LATE = new Event.Moment(90, 9, "A");
    private static final Entity THING =
            new Entity("it", "thing", Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(), Map.of(), List.of());

    private static Event.Exchange exchange(Event.Moment moment, List<Entity> inView, Cells cells) {
        Observation view = new Observation(0.1, THING, true, Map.of("gameOver", false), inView, Set.of(), cells);
        return new Event.Exchange(
                moment, Command.IDLE, new Session.Reply(Outcome.DONE, view), List.of(THING), List.of("coin"));
    }

    private static List<Event.Timed> oneOfEach(Event.Moment moment) {
        return List.of(
                new Event.Sample(moment, Vec3.ZERO, "goal", "move", List.of(1.0)),
                new Event.AgentEvent(
                        moment, Event.Kind.GOAL, "name", "detail", 2, new Source(Path.of("a.yaml"), 1, 2, "")),
                exchange(moment, List.of(THING), Cells.NONE));
    }

    @Test
    void anEventMovesInTimeAndKeepsAllElse() {
        assertThat(oneOfEach(EARLY).stream().map(event -> event.at(LATE)).toList())
                .isEqualTo(oneOfEach(LATE));
    }

    @Test
    void aLightTurnDropsOnlyWhatWasInView() {
        Cells cells = new Cells(Map.of(new Grid.Cell(0, 0, 0), Cells.Kind.OPEN), false);

        assertThat(exchange(EARLY, List.of(THING), cells).withoutView())
                .isEqualTo(exchange(EARLY, List.of(), Cells.NONE));
    }
}
