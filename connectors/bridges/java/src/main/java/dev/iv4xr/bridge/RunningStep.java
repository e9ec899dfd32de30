package dev.iv4xr.bridge;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A step whose commands the game has been given, and whose ticks are passing. */
final class RunningStep {
    private final BridgedGame game;
    private final long ticks;
    private final Map<String, CommandResult> results = new LinkedHashMap<>();

    /** For an input that ends early, the tick after which its agent lets go. */
    private final Map<String, Long> releases = new LinkedHashMap<>();

    private long passed;

    RunningStep(BridgedGame game, ParameterValues commands, long ticks) {
        this.game = game;
        this.ticks = ticks;
        commands.names()
                .forEach(agent -> results.put(
                        agent,
                        Objects.requireNonNull(
                                obey(agent, commands.nested(agent)), "the game gave null as a command's result")));
    }

    Map<String, CommandResult> results() {
        return results;
    }

    /** Notes that a tick has passed, and returns whether it was the last. */
    boolean countTick() {
        passed++;
        releases.forEach((agent, tick) -> {
            if (tick == passed) {
                hold(agent, Collections.emptyMap());
            }
        });
        return passed >= ticks;
    }

    /** Stops its agents, once their runner has gone. */
    void stopAgents() {
        results.keySet().forEach(agent -> {
            walk(agent, null);
            hold(agent, Collections.emptyMap());
        });
    }

    private CommandResult obey(String agent, ParameterValues command) {
        String verb = command.text("do");
        walk(agent, verb.equals("move") ? command.position("to") : null);
        hold(agent, verb.equals("input") ? held(agent, command) : Collections.emptyMap());
        switch (verb) {
            case "idle":
            case "move":
            case "input":
                return CommandResult.DONE;
            case "use":
                return game.use(agent, command.text("entity"));
            case "act":
                return game.act(agent, command.text("name"), command.nested("with"));
            case "click":
                return click(agent, command);
            case "type":
                return type(agent, command);
            default:
                throw new BadRequestException(BadRequestException.BAD_PARAMETERS, "there is no command '" + verb + "'");
        }
    }

    private Map<String, Double> held(String agent, ParameterValues input) {
        if (input.has("ticks")) {
            releases.put(agent, input.wholeNumber("ticks"));
        }
        ParameterValues hold = input.nested("hold");
        Map<String, Double> controls = new LinkedHashMap<>();
        hold.names().forEach(name -> controls.put(name, hold.number(name)));
        return controls;
    }

    private void walk(String agent, @Nullable Point to) {
        if (to != null || game instanceof BridgedGame.Walking) {
            GameQueries.as(game, BridgedGame.Walking.class).walk(agent, to);
        }
    }

    private void hold(String agent, Map<String, Double> controls) {
        if (!controls.isEmpty() || game instanceof BridgedGame.Controls) {
            GameQueries.as(game, BridgedGame.Controls.class).hold(agent, controls);
        }
    }

    private CommandResult click(String agent, ParameterValues command) {
        if (command.has("at")) {
            return GameQueries.as(game, BridgedGame.Pointer.class)
                    .clickAt(
                            agent,
                            command.position("at"),
                            command.has("button") && command.text("button").equals("right"));
        }
        BridgedGame.Widgets ui = GameQueries.as(game, BridgedGame.Widgets.class);
        String obstacle = obstacle(ui, command.text("widget"), false);
        return obstacle == null ? ui.click(agent, command.text("widget")) : CommandResult.refused(obstacle);
    }

    private CommandResult type(String agent, ParameterValues command) {
        BridgedGame.Widgets ui = GameQueries.as(game, BridgedGame.Widgets.class);
        String widget = command.has("widget") ? command.text("widget") : null;
        String obstacle = widget == null ? null : obstacle(ui, widget, true);
        return obstacle == null ? ui.type(agent, command.text("text"), widget) : CommandResult.refused(obstacle);
    }

    private static @Nullable String obstacle(BridgedGame.Widgets ui, String id, boolean typing) {
        for (WidgetInfo widget : ui.widgets()) {
            if (widget.id.equals(id)) {
                return widget.obstacle(typing);
            }
        }
        return "no such widget is showing";
    }
}
