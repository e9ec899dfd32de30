package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.json.Json;
import dev.iv4xr.socket.json.JsonText;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the replies to {@code observe} and {@code step}, for one world. */
final class SightReader {
    private static final List<String> REPLY = List.of("time", "scene", "phase", "world", "agents");
    private static final List<String> AGENT =
            List.of("position", "alive", "properties", "entities", "gone", "cells", "outcome", "reason");
    private static final List<String> ENTITY =
            List.of("id", "type", "position", "size", "roles", "properties", "children");
    private static final List<String> CELLS = List.of("open", "air", "blocked", "flying");
    private static final Map<String, Function<String, Outcome>> OUTCOMES = Map.of(
            "done", reason -> Outcome.DONE, "refused", Outcome.Refused::new, "unconfirmed", Outcome.Unconfirmed::new);
    private static final Map<String, Phase> PHASES =
            Stream.of(Phase.values()).collect(Collectors.toMap(Phase::label, phase -> phase));
    private static final Set<Role> CHARACTER = Set.of(Role.SOLID, Role.MOBILE);

    /** In body radii. The engine cuts an obstacle into every square of ground that it covers. */
    private static final int WIDEST_OBSTACLE = 1000;

    private static final int FARTHEST_CELL = 1_000_000_000;

    private final Map<String, Set<Role>> roles;
    private final Vec3 bodySize;
    private final double widest;

    SightReader(Hello hello, Body body) {
        roles = hello.roles();
        bodySize = new Vec3(2 * body.radius(), body.height(), 2 * body.radius());
        widest = WIDEST_OBSTACLE * body.radius();
    }

    static Phase phase(Json reply) {
        return reply.get("phase").or(Phase.PLAYING, phase -> Values.choice(phase, PHASES));
    }

    /** @param now the time, as the {@link GameClock} gives it */
    Observation observation(Json reply, String agent, double now) {
        String scene = reply.having(REPLY).get("scene").or("", Json::text);
        Json view = reply.get("agents").get(agent);
        if (!hasBody(view)) {
            return Observation.withoutBody(now, agent, reply.get("world").properties(), scene, phase(reply));
        }
        view.having(AGENT);
        Vec3 feet = Values.position(view.get("position"));
        Set<String> ids = new HashSet<>();
        List<Entity> entities = view.get("entities").list(entity -> entity(entity, ids));
        if (ids.contains(agent)) {
            // A bridge that lists everything would have the agent stand in its own way.
            entities.removeIf(entity -> entity.id().equals(agent));
        }
        return new Observation(
                now,
                new Entity(
                        agent,
                        "Agent",
                        feet,
                        standing(feet, bodySize),
                        CHARACTER,
                        view.get("properties").properties(),
                        List.of()),
                view.get("alive").or(true, Json::bool),
                reply.get("world").properties(),
                entities,
                Set.copyOf(view.get("gone").optionalList(Values::id)),
                view.get("cells").or(Cells.NONE, SightReader::cells),
                scene,
                phase(reply),
                true);
    }

    /** A view with nothing but the outcome of a command is that of an agent without a body. */
    private static boolean hasBody(Json view) {
        return view.exists() && (view.has("position") || view.has("entities") || !view.has("outcome"));
    }

    /** A use or an action must say how it went: taking silence for success could pass a test that did nothing. */
    static Outcome outcome(Json reply, String agent, Command command, boolean hadBody) {
        Json view = reply.get("agents").get(agent);
        if (!view.exists()) {
            // A use of an exit may take the body away in the same step.
            return hadBody || !Command.acts(command)
                    ? Outcome.DONE
                    : new Outcome.Unconfirmed("the game's reply has no view of the agent");
        }
        if (!view.get("outcome").exists() && (command instanceof Command.Move || command instanceof Command.Idle)) {
            return Outcome.DONE;
        }
        return Values.choice(view.get("outcome"), OUTCOMES)
                .apply(view.get("reason").or("the game gave no reason", Json::text));
    }

    private Entity entity(Json json, Set<String> ids) {
        String id = Values.id(json.having(ENTITY).get("id"));
        if (!ids.add(id)) {
            throw json.get("id").wrong("repeats " + JsonText.quoted(id) + "; each entity needs an id of its own");
        }
        String type = json.get("type").text();
        Vec3 position = Values.position(json.get("position"));
        Vec3 size = json.get("size").or(bodySize, given -> Values.triple(given, 0, Values.FARTHEST));
        Set<Role> its = json.get("roles").or(roles.getOrDefault(type, Set.of()), Hello::roles);
        if (Math.max(size.x(), size.z()) > widest && (its.contains(Role.SOLID) || its.contains(Role.HAZARD))) {
            throw json.get("size")
                    .wrong("is past the limit of " + WIDEST_OBSTACLE + " body radii for a solid or a hazard");
        }
        return new Entity(
                id,
                type,
                position,
                standing(position, size),
                its,
                json.get("properties").properties(),
                json.get("children").optionalList(child -> entity(child, ids)));
    }

    private static Box standing(Vec3 position, Vec3 size) {
        return Box.around(position.plus(0, size.y() / 2, 0), size);
    }

    private static Cells cells(Json json) {
        json.having(CELLS);
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        for (Cells.Kind kind : Cells.Kind.values()) {
            json.get(kind.name().toLowerCase(Locale.ROOT))
                    .optionalList(SightReader::cell)
                    .forEach(cell -> kinds.put(cell, kind));
        }
        return new Cells(kinds, json.get("flying").or(false, Json::bool));
    }

    private static Grid.Cell cell(Json json) {
        Values.requireThree(json);
        return new Grid.Cell(
                json.at(0).whole(-FARTHEST_CELL, FARTHEST_CELL),
                json.at(1).whole(-FARTHEST_CELL, FARTHEST_CELL),
                json.at(2).whole(-FARTHEST_CELL, FARTHEST_CELL));
    }
}
