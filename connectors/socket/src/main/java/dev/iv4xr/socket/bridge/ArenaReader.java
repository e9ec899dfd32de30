package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.json.StrictJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the reply to {@code describe}. */
final class ArenaReader {
    private static final double MIN_LENGTH = 0.01;
    private static final double MAX_LENGTH = 1e5;
    private static final int MAX_CLIMB_CELLS = 64;

    /** In square body radii. It bounds the memory of the engine's spatial index. */
    private static final double MAX_MESH_AREA = 2e8;

    private static final Map<String, Space.Kind> SPACES =
            Stream.of(Space.Kind.values()).collect(Collectors.toMap(Space.Kind::label, kind -> kind));

    private ArenaReader() {}

    /**
     * @param mayLackGround whether the scene may be one in which nobody walks, such as a menu
     * @param assumed the body to use if the game gives none and needs none
     */
    static Arena read(StrictJson json, Offer offer, boolean mayLackGround, Body assumed) {
        json.knownMembers(List.of("agents", "body", "mesh", "graph", "cells", "space", "yDown", "notes"));
        List<String> agents = json.get("agents").list(ProtocolValues::id);
        if (agents.isEmpty() || Set.copyOf(agents).size() < agents.size()) {
            throw json.get("agents").invalid("must list at least one id, and none twice");
        }
        // A game without navigation has no use for a body.
        boolean walks = offer.navigates() && (!(mayLackGround || offer.takesInput()) || hasGround(json));
        Body body = walks || json.get("body").exists() ? body(json.get("body")) : assumed;
        return new Arena(
                agents,
                body,
                walks || !offer.navigates() ? layout(json, offer, body) : Layout.NONE,
                space(json),
                json.get("notes").optionalList(StrictJson::text));
    }

    private static Space space(StrictJson json) {
        Space.Kind kind = json.get("space").or(Space.Kind.THREE_D, name -> ProtocolValues.choice(name, SPACES));
        return new Space(kind, kind != Space.Kind.THREE_D && json.get("yDown").or(false, StrictJson::bool));
    }

    private static boolean hasGround(StrictJson json) {
        return json.get("cells").exists()
                || json.get("mesh").or(false, mesh -> mesh.get("vertices").size() > 0)
                || json.get("graph").or(false, graph -> graph.get("nodes").size() > 0);
    }

    private static Body body(StrictJson json) {
        json.knownMembers(List.of("radius", "height", "eyeHeight", "sight", "reach", "speed", "precision"));
        double radius = length(json.get("radius"));
        double height = length(json.get("height"));
        return new Body(
                radius,
                height,
                json.get("eyeHeight").or(0.9 * height, eye -> eye.number(0, MAX_LENGTH)),
                length(json.get("sight")),
                length(json.get("reach")),
                length(json.get("speed")),
                json.get("precision").or(radius / 4, precision -> precision.number(1e-6, MAX_LENGTH)));
    }

    private static double length(StrictJson json) {
        return json.number(MIN_LENGTH, MAX_LENGTH);
    }

    private static Layout layout(StrictJson json, Offer offer, Body body) {
        Predicate<Capability> given = kind -> offer.has(kind)
                && (!offer.takesInput() || json.get(kind.label()).exists());
        if (given.test(Capability.NAVIGATION_MESH)) {
            return mesh(json.get("mesh"), body);
        }
        if (given.test(Capability.NAVIGATION_GRAPH)) {
            return graph(json.get("graph"));
        }
        if (given.test(Capability.NAVIGATION_CELLS)) {
            return grid(json.get("cells"));
        }
        Stream.of("mesh", "graph", "cells")
                .filter(json::has)
                .forEach(name -> json.get(name).warn("is ignored, as 'hello' does not list it in capabilities"));
        return Layout.NONE;
    }

    private static List<Vec3> points(StrictJson json) {
        if (json.size() == 0) {
            throw json.invalid("must not be empty");
        }
        return json.list(ProtocolValues::point);
    }

    private static Mesh mesh(StrictJson json, Body body) {
        json.knownMembers(List.of("vertices", "triangles", "inset", "links"));
        List<Vec3> vertices = points(json.get("vertices"));
        Mesh mesh = new Mesh(
                vertices,
                tuples(json.get("triangles"), 3, vertices.size()),
                json.get("inset").or(0.0, inset -> inset.number(0, MAX_LENGTH)),
                json.get("links").optionalList(ArenaReader::link));
        if (mesh.span(body.radius()) > MAX_MESH_AREA) {
            throw json.invalid("is past the limit of 200 million square body radii; are both in the same unit?");
        }
        return mesh;
    }

    private static Mesh.Link link(StrictJson json) {
        if (json.size() != 2) {
            throw json.expected("an array of 2 points");
        }
        return new Mesh.Link(ProtocolValues.point(json.at(0)), ProtocolValues.point(json.at(1)));
    }

    private static Graph graph(StrictJson json) {
        json.knownMembers(List.of("nodes", "edges", "oneWay"));
        List<Vec3> nodes = points(json.get("nodes"));
        List<Graph.Edge> edges = new ArrayList<>();
        int[] both = tuples(json.get("edges"), 2, nodes.size());
        for (int i = 0; i < both.length; i += 2) {
            edges.add(new Graph.Edge(both[i], both[i + 1]));
            edges.add(new Graph.Edge(both[i + 1], both[i]));
        }
        int[] oneWay = json.get("oneWay").or(new int[0], list -> tuples(list, 2, nodes.size()));
        for (int i = 0; i < oneWay.length; i += 2) {
            edges.add(new Graph.Edge(oneWay[i], oneWay[i + 1]));
        }
        return new Graph(nodes, edges);
    }

    /** Reads an array of index tuples into one flat array. */
    private static int[] tuples(StrictJson json, int length, int count) {
        int[] indices = new int[json.size() * length];
        for (int i = 0; i < indices.length; i++) {
            StrictJson tuple = json.at(i / length);
            if (tuple.size() != length) {
                throw tuple.expected("an array of " + length + " indices");
            }
            indices[i] = tuple.at(i % length).integer(0, count - 1);
        }
        return indices;
    }

    private static Grid grid(StrictJson json) {
        json.knownMembers(List.of("size", "origin", "diagonal", "climb", "drop", "changing"));
        return new Grid(
                length(json.get("size")),
                json.get("origin").or(Vec3.ZERO, ProtocolValues::point),
                json.get("diagonal").or(false, StrictJson::bool),
                json.get("climb").or(0, cells -> cells.integer(0, MAX_CLIMB_CELLS)),
                json.get("drop").or(0, cells -> cells.integer(0, MAX_CLIMB_CELLS)),
                json.get("changing").or(false, StrictJson::bool));
    }
}
