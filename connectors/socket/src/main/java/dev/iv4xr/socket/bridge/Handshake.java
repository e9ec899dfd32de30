package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The game's reply to {@code hello}.
 *
 * @param step the game time of one cycle
 * @param roles by entity type
 */
record Handshake(String game, Offer offer, Duration step, Map<String, Set<Role>> roles) {
    static final int VERSION = 1;
    private static final int MAX_TICKS = 1000;
    private static final Map<String, Control.Kind> CONTROL_KINDS =
            ProtocolValues.words(EnumSet.allOf(Control.Kind.class));

    private static final Map<String, Role> ROLES = ProtocolValues.words(EnumSet.allOf(Role.class));
    /** Entities share their sets of roles, which keeps a crowd in the processor's cache. */
    private static final Map<Set<Role>, Set<Role>> ROLE_SETS = new ConcurrentHashMap<>();

    private static final Map<String, Parameter.Type> TYPES = ProtocolValues.words(EnumSet.complementOf(EnumSet.of(
            Parameter.Type.POSITIVE_NUMBER, Parameter.Type.PROGRAM, Parameter.Type.TEXT_MAP, Parameter.Type.PATH_MAP)));

    static Handshake read(StrictJson json) {
        if (!json.get("version").is((double) VERSION)) {
            throw json.get("version").expected(VERSION + ", the newest that this iv4xr speaks");
        }
        json.knownMembers(
                List.of("version", "game", "capabilities", "step", "options", "actions", "roles", "controls", "ticks"));
        Offer offer = new Offer(
                named(json.get("options"), Handshake::parameter),
                named(json.get("actions"), Handshake::action),
                capabilities(json.get("capabilities")),
                named(json.get("controls"), Handshake::control),
                json.get("ticks").or(1, ticks -> ticks.integer(1, MAX_TICKS)));
        if (!offer.controls().isEmpty() && !offer.has(Capability.CONTROLS)) {
            throw json.get("controls").invalid("need the capability 'controls'");
        }
        if (!offer.options().isEmpty() && !offer.has(Capability.RESET)) {
            throw json.get("options").invalid("come with 'reset', so they need that capability");
        }
        Map<String, Set<Role>> roles = new HashMap<>();
        for (String type : json.get("roles").or(List.<String>of(), StrictJson::names)) {
            roles.put(type, roles(json.get("roles").get(type)));
        }
        return new Handshake(json.get("game").text(), offer, ProtocolValues.duration(json.get("step")), roles);
    }

    static Set<Role> roles(StrictJson json) {
        Set<Role> roles = EnumSet.noneOf(Role.class);
        roles.addAll(json.list(role -> ProtocolValues.choice(role, ROLES)));
        return ROLE_SETS.computeIfAbsent(roles, Set::copyOf);
    }

    private static Set<Capability> capabilities(StrictJson json) {
        Map<String, Capability> known = new TreeMap<>();
        Stream.of(Capability.values()).forEach(capability -> known.put(capability.label(), capability));
        Set<Capability> offered = EnumSet.noneOf(Capability.class);
        for (StrictJson item : json.list(Function.identity())) {
            Capability capability = known.get(item.text());
            if (capability == null) {
                item.warn("has the unknown " + JsonLines.quoted(item.text()) + "; "
                        + Names.suggest(item.text(), known.keySet()));
            } else {
                offered.add(capability);
            }
        }
        // A game that takes a player's input needs no layout, so each of its scenes may have any kind, or none.
        if (!new Offer(List.of(), List.of(), offered).takesInput()
                && Stream.of(Capability.NAVIGATION_MESH, Capability.NAVIGATION_GRAPH, Capability.NAVIGATION_CELLS)
                                .filter(offered::contains)
                                .count()
                        > 1) {
            throw json.invalid("may hold only one of mesh, graph and cells");
        }
        return offered;
    }

    private static <T> List<T> named(StrictJson json, Function<StrictJson, T> reading) {
        Set<String> names = new HashSet<>();
        return json.optionalList(item -> {
            if (!names.add(ProtocolValues.id(item.get("name")))) {
                throw item.get("name")
                        .invalid("repeats " + JsonLines.quoted(item.get("name").text()));
            }
            return reading.apply(item);
        });
    }

    private static Parameter parameter(StrictJson json) {
        json.knownMembers(List.of("name", "type", "default", "description"));
        Parameter.Type type = ProtocolValues.choice(json.get("type"), TYPES);
        return new Parameter(
                json.get("name").text(),
                type,
                json.get("default").exists() ? ProtocolValues.read(type, json.get("default")) : null,
                json.get("description").or("", StrictJson::text));
    }

    private static ActionType action(StrictJson json) {
        json.knownMembers(List.of("name", "parameters", "interaction", "description", "targets"));
        return new ActionType(
                json.get("name").text(),
                named(json.get("parameters"), Handshake::parameter),
                json.get("interaction").or(true, StrictJson::bool),
                json.get("description").or("", StrictJson::text),
                json.get("targets").optionalList(StrictJson::text));
    }

    private static Control control(StrictJson json) {
        json.knownMembers(List.of("name", "kind", "keys"));
        return new Control(
                json.get("name").text(),
                ProtocolValues.choice(json.get("kind"), CONTROL_KINDS),
                json.get("keys").optionalList(StrictJson::text));
    }
}
