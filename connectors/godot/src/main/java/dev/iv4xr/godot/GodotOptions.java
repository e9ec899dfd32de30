package dev.iv4xr.godot;

import static dev.iv4xr.socket.bridge.TextOptions.problem;
import static dev.iv4xr.socket.bridge.TextOptions.text;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.socket.bridge.TextOptions;
import dev.iv4xr.socket.json.JsonLines;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a spec gives under {@code sut.with}. */
record GodotOptions(Arguments arguments) {
    private static final String NODES = " Node paths, names, groups, classes or types.";

    private static final List<Parameter> OF_ADDON = List.of(
            text("scene", "The scene to start in, if not the main one."),
            text("agent", "The player, if the wrong node is found." + NODES),
            text("entities", "More nodes to report as entities." + NODES),
            text("ignore", "Nodes to leave out." + NODES),
            text("usable", "Entities that can be used." + NODES),
            text("hazard", "Entities that do harm." + NODES),
            text("healing", "Entities that raise health." + NODES),
            text("exit", "Entities that end the game or leave the scene." + NODES),
            text("solid", "Entities that block the way." + NODES),
            text("space", "3d, top-down or side, if the wrong one is found."),
            text("navigation", "What agents plan their walks on: mesh, cells or none."),
            text("xr", "False to play an XR project on the screen, or true if it is not found to be one."),
            text("sight", "How far an agent sees, in the game's units."),
            text("reach", "How near an agent must stand to use something, in the game's units."));

    static final List<Parameter> ALL = Stream.concat(
                    Stream.of(
                            new Parameter(
                                    "project", Parameter.Type.PATH, Path.of("."), "The folder with project.godot."),
                            new Parameter(
                                    "binary",
                                    Parameter.Type.PROGRAM,
                                    "",
                                    "The engine, if it is not in GODOT_BIN or GODOT, or on the PATH."),
                            text(
                                    "headless",
                                    "True for no window and no screenshots. By default, it is false if DISPLAY or WAYLAND_DISPLAY is set.")),
                    OF_ADDON.stream())
            .toList();

    Path project() {
        Path given = arguments.get("project", Path.class).toAbsolutePath().normalize();
        return given.endsWith(GodotProject.FILE) ? given.resolveSibling("") : given;
    }

    Optional<String> binary() {
        return given("binary");
    }

    Optional<Boolean> headless() {
        return given("headless").map(Boolean::parseBoolean);
    }

    private Optional<String> given(String name) {
        return TextOptions.given(arguments, name);
    }

    /** Those that were given for the add-on, as a JSON object. */
    String addonJson() {
        Map<String, Object> members = new LinkedHashMap<>();
        OF_ADDON.forEach(option -> given(option.name()).ifPresent(text -> members.put(option.name(), text)));
        return JsonLines.text(members);
    }

    List<Preview.Problem> problems() {
        return Stream.of(
                        projectProblem(),
                        choiceProblem("headless", "true", "false"),
                        choiceProblem("space", "3d", "top-down", "side"),
                        choiceProblem("navigation", "mesh", "cells", "none"),
                        choiceProblem("xr", "true", "false"),
                        distanceProblem("sight"),
                        distanceProblem("reach"))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Preview.Problem> projectProblem() {
        Path folder = project();
        if (!Files.isRegularFile(folder.resolve(GodotProject.FILE))) {
            return problem(
                    "project",
                    "there is no " + GodotProject.FILE + " in " + folder
                            + "; give the game's folder as 'project' under 'with'");
        }
        GodotProject project;
        try {
            project = GodotProject.read(folder);
        } catch (IOException e) {
            return problem("project", "cannot read the project: " + e);
        }
        if (project.isForGodot3()) {
            return problem(
                    "project",
                    "this is a project for Godot 3 or older, and the godot connector needs Godot 4; use the socket connector with the Godot 3 add-on");
        }
        if (project.hasOwnMainLoop()) {
            // The engine's flag --script puts the add-on in its place.
            return problem(
                    "project",
                    "the project has a main loop of its own, which the godot connector would replace; use the socket connector with the add-on as an AutoLoad");
        }
        if (given("scene").isEmpty() && !project.hasMainScene()) {
            return problem("project", "the project has no main scene; name one as 'scene' under 'with'");
        }
        return given("scene")
                .filter(scene -> scene.matches(".*\\.t?scn")
                        && !new File(folder.toFile(), scene.replaceFirst("^res://", "")).isFile())
                .flatMap(scene -> problem("scene", "the project has no scene " + scene));
    }

    private Optional<Preview.Problem> choiceProblem(String name, String... words) {
        return TextOptions.choiceProblem(name, given(name).orElse(""), words);
    }

    private Optional<Preview.Problem> distanceProblem(String name) {
        return given(name)
                .filter(text -> !text.matches("\\d{1,7}(\\.\\d+)?") || Double.parseDouble(text) == 0)
                .flatMap(text -> problem(name, "expected a number above 0, but found '" + text + "'"));
    }
}
