package dev.iv4xr.engine.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.model.Abstraction;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.solver.DoorGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A scriptless test with one explorer, on fresh worlds of a level that is one row long. */
final class Playtest {
    final List<DoorGame> games = new ArrayList<>();
    final List<Brief.Rule> rules = new ArrayList<>();
    final List<ActionType> commands = new ArrayList<>();
    StateModel model = new StateModel(Chart.empty(Abstraction.USUAL));
    Strategy.Kind strategy = Strategy.Kind.UNVISITED;
    Consumer<DoorGame> eachWorld = game -> {};
    Expression avoid;
    long sequences = 5;
    long actions = 40;
    long budget = 500;
    Expedition expedition;
    /** That of the latest sequence. */
    Outing outing;

    private final String row;
    private final String wiring;

    Playtest(String row, String wiring) {
        this.row = row;
        this.wiring = wiring;
    }

    static DoorGame corridor(String row, String wiring) {
        String wall = "#".repeat(row.length());
        return new DoorGame(wall + "\n" + row + "\n" + wall, wiring);
    }

    Brief brief() {
        return new Brief(sequences, actions, strategy, null, Brief.SETTLE, rules, avoid, commands, false);
    }

    Playtest play() throws InterruptedException {
        expedition = new Expedition(brief(), model, budget, Duration.ofMinutes(1));
        for (OptionalInt next = expedition.next(); next.isPresent(); next = expedition.next()) {
            assertThat(games).hasSizeLessThan(20);
            DoorGame game = corridor(row, wiring);
            games.add(game);
            eachWorld.accept(game);
            outing = new Outing(expedition, next.getAsInt(), game.events::add, state -> state + ".png", true);
            assertThat(game.play(outing.goal(), budget, scope -> outing).failures())
                    .allMatch(failure -> failure.kind() == Failure.Kind.DIED);
            expedition.finish();
        }
        return this;
    }

    List<Event.Choice> choices() {
        return games.stream()
                .flatMap(game -> game.events(Event.Choice.class).stream())
                .toList();
    }

    List<String> chosen() {
        return choices().stream().map(Event.Choice::chosen).toList();
    }

    Trail trail() {
        return outing.trail(games.get(0).arena().body());
    }

    List<String> legs() {
        return trail().legs().stream().map(leg -> leg.deed().label()).toList();
    }

    List<String> transitions() {
        return transitions(model);
    }

    static List<String> transitions(StateModel model) {
        return model.chart().transitions().keySet().stream()
                .map(step -> step.from() + " " + step.deed().label() + " " + (step.refused() ? "refused" : step.to()))
                .toList();
    }
}
