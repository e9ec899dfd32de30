package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.socket.json.Json;
import dev.iv4xr.socket.json.JsonText;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a game says of itself in the handshake.
 *
 * @param step the game time of one cycle
 * @param roles by entity type
 */
record Hello(String game, Offer offer, Duration step, Map<String, Set<Role>> roles) {
    static final int VERSION = 1;

    private static final Map<String, Role> ROLES = Map.of(
            "solid",
            Role.SOLID,
            "mobile",
            Role.MOBILE,
            "hazard",
            Role.HAZARD,
            "usable",
            Role.USABLE,
            "healing",
            Role.HEALING,
            "exit",
            Role.EXIT);
    private static final Map<String, Parameter.Type> TYPES = Map.of(
            "text", Parameter.Type.TEXT,
            "number", Parameter.Type.NUMBER,
            "boolean", Parameter.Type.BOOLEAN,
            "duration", Parameter.Type.DURATION,
            "path", Parameter.Type.PATH,
            "position", Parameter.Type.POSITION);

    static Hello read(Json json) {
        if (!json.get("version").is((double) VERSION)) {
            throw json.get("version").expected(VERSION + ", the newest that this iv4xr speaks");
        }
        json.having(List.of("version", "game", "capabilities", "step", "options", "actions", "roles"));
        Offer offer = new Offer(
                named(json.get("options"), Hello::parameter),
                named(json.get("actions"), Hello::action),
                capabilities(json.get("capabilities")));
        if (!offer.options().isEmpty() && !offer.has(Capability.RESET)) {
            throw json.get("options").wrong("come with 'reset', so they need that capability");
        }
        Map<String, Set<Role>> roles = new HashMap<>();
        for (String type : json.get("roles").or(List.<String>of(), Json::names)) {
            roles.put(type, roles(json.get("roles").get(type)));
        }
        return new Hello(json.get("game").text(), offer, Values.duration(json.get("step")), roles);
    }

    static Set<Role> roles(Json json) {
        return Set.copyOf(json.list(role -> Values.choice(role, ROLES)));
    }

    private static Set<Capability> capabilities(Json json) {
        Map<String, Capability> known = new TreeMap<>();
        Stream.of(Capability.values()).forEach(capability -> known.put(capability.label(), capability));
        Set<Capability> offered = EnumSet.noneOf(Capability.class);
        for (Json item : json.list(Function.identity())) {
            Capability capability = known.get(item.text());
            if (capability == null) {
                item.stray("has the unknown " + JsonText.quoted(item.text()) + "; "
                        + Names.suggest(item.text(), known.keySet()));
            } else {
                offered.add(capability);
            }
        }
        if (Stream.of(Capability.NAVIGATION_MESH, Capability.NAVIGATION_GRAPH, Capability.NAVIGATION_CELLS)
                        .filter(offered::contains)
                        .count()
                > 1) {
            throw json.wrong("may hold only one of mesh, graph and cells");
        }
        return offered;
    }

    private static <T> List<T> named(Json json, Function<Json, T> reading) {
        Set<String> names = new HashSet<>();
        return json.optionalList(item -> {
            if (!names.add(Values.id(item.get("name")))) {
                throw item.get("name")
                        .wrong("repeats " + JsonText.quoted(item.get("name").text()));
            }
            return reading.apply(item);
        });
    }

    private static Parameter parameter(Json json) {
        json.having(List.of("name", "type", "default", "description"));
        Parameter.Type type = Values.choice(json.get("type"), TYPES);
        return new Parameter(
                json.get("name").text(),
                type,
                json.get("default").exists() ? Values.read(type, json.get("default")) : null,
                json.get("description").or("", Json::text));
    }

    private static ActionType action(Json json) {
        json.having(List.of("name", "parameters", "interaction", "description", "targets"));
        return new ActionType(
                json.get("name").text(),
                named(json.get("parameters"), Hello::parameter),
                json.get("interaction").or(true, Json::bool),
                json.get("description").or("", Json::text),
                json.get("targets").optionalList(Json::text));
    }
}
