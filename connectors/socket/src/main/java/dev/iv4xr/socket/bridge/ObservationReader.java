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
import dev.iv4xr.engine.world.Widget;
import dev.iv4xr.socket.json.StrictJson;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the replies to {@code observe} and {@code step}, for one world. */
final class ObservationReader {
    private static final List<String> REPLY = List.of("time", "scene", "phase", "world", "agents", "widgets", "frames");
    private static final List<String> AGENT = List.of(
            "position",
            "alive",
            "properties",
            "entities",
            "changed",
            "moved",
            "left",
            "gone",
            "cells",
            "outcome",
            "reason",
            "size",
            "centre",
            "velocity",
            "facing",
            "screenRight",
            "grounded",
            "xr");
    private static final List<String> ENTITY = List.of(
            "id", "type", "position", "size", "roles", "properties", "children", "centre", "velocity", "facing");
    private static final List<String> WIDGET =
            List.of("id", "type", "kind", "text", "enabled", "covered", "properties");
    private static final Map<String, Widget.Kind> WIDGET_KINDS = ProtocolValues.words(EnumSet.allOf(Widget.Kind.class));
    private static final List<String> CELLS = List.of("open", "air", "blocked", "flying");
    private static final Map<String, Function<String, Outcome>> OUTCOMES = Map.of(
            "done", reason -> Outcome.DONE, "refused", Outcome.Refused::new, "unconfirmed", Outcome.Unconfirmed::new);
    private static final Map<String, Phase> PHASES = ProtocolValues.words(EnumSet.allOf(Phase.class));
    private static final Set<Role> CHARACTER = Set.of(Role.SOLID, Role.MOBILE);

    /** The engine marks an obstacle in every square of ground that it covers, so its size must be bounded. */
    private static final int MAX_OBSTACLE_RADII = 1000;

    private static final int MAX_CELL_INDEX = 1_000_000_000;

    private final Map<String, Set<Role>> roles;
    private final Map<String, EntitiesInView> inView = new HashMap<>();
    private Vec3 bodySize = Vec3.ZERO;
    private double maxObstacleWidth;

    ObservationReader(Handshake handshake, Body body) {
        roles = handshake.roles();
        setBody(body);
    }

    /** Each scene may have another. */
    void setBody(Body body) {
        bodySize = new Vec3(2 * body.radius(), body.height(), 2 * body.radius());
        maxObstacleWidth = MAX_OBSTACLE_RADII * body.radius();
    }

    static Phase phase(StrictJson reply) {
        return reply.get("phase").or(Phase.PLAYING, phase -> ProtocolValues.choice(phase, PHASES));
    }

    /** @param now the time from the {@link MonotonicGameClock} */
    Observation observation(StrictJson reply, String agent, double now) {
        String scene = reply.knownMembers(REPLY).get("scene").or("", StrictJson::text);
        StrictJson view = reply.get("agents").get(agent);
        if (!hasBody(view)) {
            return Observation.withoutBody(now, agent, reply.get("world").properties(), scene, phase(reply))
                    .showing(widgets(reply));
        }
        view.knownMembers(AGENT);
        Vec3 feet = ProtocolValues.position(view.get("position"));
        List<Entity> entities =
                inView.computeIfAbsent(agent, unused -> new EntitiesInView()).read(view, this::entity);
        return new Observation(
                now,
                new Entity(
                        agent,
                        "Agent",
                        feet,
                        bounds(view, feet, size(view)),
                        CHARACTER,
                        view.get("properties").properties(),
                        List.of(),
                        velocity(view),
                        direction(view.get("facing"))),
                view.get("alive").or(true, StrictJson::bool),
                reply.get("world").properties(),
                without(agent, entities),
                Set.copyOf(view.get("gone").optionalList(ProtocolValues::id)),
                view.get("cells").or(Cells.NONE, ObservationReader::cells),
                scene,
                phase(reply),
                true,
                widgets(reply),
                direction(view.get("screenRight")),
                view.get("grounded").exists() ? view.get("grounded").bool() : null,
                view.get("xr").exists() ? XrMessages.view(view.get("xr")) : null);
    }

    /** Some bridges list the agent among the entities, where it would be an obstacle to itself. */
    private static List<Entity> without(String agent, List<Entity> entities) {
        for (Entity entity : entities) {
            if (entity.id().equals(agent)) {
                return entities.stream()
                        .filter(other -> !other.id().equals(agent))
                        .toList();
            }
        }
        return entities;
    }

    private static List<Widget> widgets(StrictJson reply) {
        Set<String> ids = new HashSet<>();
        return reply.get("widgets").optionalList(json -> {
            Widget.Kind kind = json.knownMembers(WIDGET)
                    .get("kind")
                    .or(Widget.Kind.BUTTON, name -> ProtocolValues.choice(name, WIDGET_KINDS));
            return new Widget(
                    ProtocolValues.uniqueId(json.get("id"), ids, "widget"),
                    json.get("type").or(kind.label(), StrictJson::text),
                    kind,
                    json.get("text").or("", StrictJson::text),
                    json.get("enabled").or(true, StrictJson::bool),
                    json.get("covered").or(false, StrictJson::bool),
                    json.get("properties").properties());
        });
    }

    /** Reads the reply to {@code census}. */
    List<Entity> census(StrictJson reply) {
        Set<String> ids = new HashSet<>();
        return reply.knownMembers(List.of("entities")).get("entities").list(entity -> entity(entity, ids));
    }

    /** A view that holds only the outcome of a command means that the agent has no body. */
    private static boolean hasBody(StrictJson view) {
        return view.exists() && (view.has("position") || view.has("entities") || !view.has("outcome"));
    }

    /** A use, an action, a click and typing must report their outcome. Assuming success could pass a test that did nothing. */
    static Outcome outcome(StrictJson reply, String agent, Command command, boolean hadBody) {
        StrictJson view = reply.get("agents").get(agent);
        boolean cannotFail = command instanceof Command.Move
                || command instanceof Command.Idle
                || command instanceof Command.Input
                || command instanceof Command.Xr;
        if (!view.exists()) {
            // Using an exit may remove the agent's body in the same step.
            return hadBody || cannotFail
                    ? Outcome.DONE
                    : new Outcome.Unconfirmed("the game's reply has no view of the agent");
        }
        if (!view.get("outcome").exists() && cannotFail) {
            return Outcome.DONE;
        }
        return ProtocolValues.choice(view.get("outcome"), OUTCOMES)
                .apply(view.get("reason").or("the game gave no reason", StrictJson::text));
    }

    private Entity entity(StrictJson json, Set<String> ids) {
        String id = ProtocolValues.uniqueId(json.knownMembers(ENTITY).get("id"), ids, "entity");
        String type = json.get("type").text();
        Vec3 position = ProtocolValues.position(json.get("position"));
        Vec3 size = size(json);
        Set<Role> its = json.get("roles").or(roles.getOrDefault(type, Set.of()), Handshake::roles);
        if (Math.max(size.x(), size.z()) > maxObstacleWidth
                && (its.contains(Role.SOLID) || its.contains(Role.HAZARD))) {
            throw json.get("size")
                    .invalid("is past the limit of " + MAX_OBSTACLE_RADII + " body radii for a solid or a hazard");
        }
        return new Entity(
                id,
                type,
                position,
                bounds(json, position, size),
                its,
                json.get("properties").properties(),
                json.get("children").optionalList(child -> entity(child, ids)),
                velocity(json),
                direction(json.get("facing")));
    }

    private Vec3 size(StrictJson json) {
        return json.get("size").or(bodySize, given -> ProtocolValues.triple(given, 0, ProtocolValues.MAX_COORDINATE));
    }

    private static Box bounds(StrictJson json, Vec3 position, Vec3 size) {
        StrictJson centre = json.get("centre");
        return Box.around(centre.exists() ? ProtocolValues.position(centre) : position.plus(0, size.y() / 2, 0), size);
    }

    /** One that is not finite counts as not told. The position will soon be lost too, which an oracle reports. */
    private static @Nullable Vec3 velocity(StrictJson json) {
        Vec3 velocity = json.get("velocity").exists() ? ProtocolValues.position(json.get("velocity")) : null;
        return velocity != null && velocity.isFinite() ? velocity : null;
    }

    private static @Nullable Vec3 direction(StrictJson json) {
        Vec3 direction = json.exists() ? ProtocolValues.position(json) : Vec3.ZERO;
        double length = direction.length();
        return length > 0 ? direction.times(1 / length) : null;
    }

    private static Cells cells(StrictJson json) {
        json.knownMembers(CELLS);
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        for (Cells.Kind kind : Cells.Kind.values()) {
            json.get(kind.name().toLowerCase(Locale.ROOT))
                    .optionalList(ObservationReader::cell)
                    .forEach(cell -> kinds.put(cell, kind));
        }
        return new Cells(kinds, json.get("flying").or(false, StrictJson::bool));
    }

    private static Grid.Cell cell(StrictJson json) {
        ProtocolValues.requireThree(json);
        return new Grid.Cell(
                json.at(0).integer(-MAX_CELL_INDEX, MAX_CELL_INDEX),
                json.at(1).integer(-MAX_CELL_INDEX, MAX_CELL_INDEX),
                json.at(2).integer(-MAX_CELL_INDEX, MAX_CELL_INDEX));
    }
}
