package dev.iv4xr.spaceengineers;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.spaceengineers.perception.PerceptionSettings;
import dev.iv4xr.spaceengineers.protocol.CubeGrid;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The options that a spec may give under {@code sut.with}. */
final class SpaceOptions {
    static final List<Parameter> PARAMETERS = List.of(
            new Parameter(
                    "scenario",
                    Parameter.Type.TEXT,
                    "",
                    "The full path of a saved world's folder, on the game's machine."),
            new Parameter(
                    "navigation",
                    Parameter.Type.TEXT,
                    "cells",
                    "'cells', worked out from the blocks, or the game's own 'graph'."),
            new Parameter("radius", Parameter.Type.POSITIVE_NUMBER, 25.0, "The plugin's ObservationRadius, in metres."),
            new Parameter(
                    "airspace",
                    Parameter.Type.POSITIVE_NUMBER,
                    10.0,
                    "How many metres beyond all blocks a flight may lead."),
            new Parameter(
                    "passable",
                    Parameter.Type.TEXT,
                    "InteriorLight Passage LargeSciFiButtonTerminal",
                    "The types and categories of block that the character fits through."),
            new Parameter("step", Parameter.Type.DURATION, Duration.ofMillis(100), "The game time that a cycle waits."),
            new Parameter(
                    "time-scale",
                    Parameter.Type.POSITIVE_NUMBER,
                    1.0,
                    "Game seconds in one second: the game's simulation speed."),
            new Parameter(
                    "load-timeout",
                    Parameter.Type.DURATION,
                    Duration.ofMinutes(2),
                    "In place of 'timeout' while the scenario loads."));

    private static final List<String> NAVIGATIONS = List.of("cells", "graph");
    private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z]:)?[/\\\\].*");
    private static final double MIN_RADIUS = 2 * CubeGrid.LARGE;

    private SpaceOptions() {}

    static List<Preview.Problem> problems(Arguments options) {
        List<Preview.Problem> problems = new ArrayList<>();
        String scenario = options.text("scenario");
        if (!scenario.isEmpty() && !ABSOLUTE.matcher(scenario).matches()) {
            problems.add(new Preview.Problem(
                    true, "scenario", null, "the game needs the full path of the world's folder on its own machine"));
        }
        String navigation = options.text("navigation");
        if (!NAVIGATIONS.contains(navigation)) {
            problems.add(new Preview.Problem(
                    true,
                    "navigation",
                    null,
                    "unknown navigation '" + navigation + "'; " + Names.suggest(navigation, NAVIGATIONS)));
        }
        if (options.number("radius") < MIN_RADIUS) {
            problems.add(new Preview.Problem(
                    true, "radius", null, "the radius must be at least " + Numbers.text(MIN_RADIUS)));
        }
        return problems;
    }

    static PerceptionSettings settings(Arguments options) {
        return new PerceptionSettings(
                options.number("radius"),
                options.text("navigation").equals("graph"),
                options.number("airspace"),
                Pattern.compile("[\\s,]+")
                        .splitAsStream(options.text("passable"))
                        .collect(Collectors.toSet()));
    }
}
