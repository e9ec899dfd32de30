package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the reply to {@code describe}. */
final class ArenaReader {
    private static final double SMALLEST = 0.01;
    private static final double LARGEST = 1e5;
    private static final int MOST_STEPS_IN_HEIGHT = 64;

    /** In square body radii. The engine's index of a mesh grows with it. */
    private static final double LARGEST_MESH = 2e8;

    private ArenaReader() {}

    /** @param mayLackGround whether the scene may be one in which nobody walks, such as a menu */
    static Arena read(Json json, Offer offer, boolean mayLackGround) {
        json.having(List.of("agents", "body", "mesh", "graph", "cells"));
        List<String> agents = json.get("agents").list(Values::id);
        if (agents.isEmpty() || Set.copyOf(agents).size() < agents.size()) {
            throw json.get("agents").wrong("must list at least one id, and none twice");
        }
        // A game without navigation has no use for a body.
        boolean walks = offer.navigates() && (!mayLackGround || hasGround(json));
        Body body = walks || json.get("body").exists() ? body(json.get("body")) : new Body(0.5, 2, 1.8, 10, 1, 1, 0.1);
        return new Arena(agents, body, walks || !offer.navigates() ? layout(json, offer, body) : Layout.NONE);
    }

    private static boolean hasGround(Json json) {
        return json.get("cells").exists()
                || json.get("mesh").or(false, mesh -> mesh.get("vertices").size() > 0)
                || json.get("graph").or(false, graph -> graph.get("nodes").size() > 0);
    }

    private static Body body(Json json) {
        json.having(List.of("radius", "height", "eyeHeight", "sight", "reach", "speed", "precision"));
        double radius = length(json.get("radius"));
        double height = length(json.get("height"));
        return new Body(
                radius,
                height,
                json.get("eyeHeight").or(0.9 * height, eye -> eye.number(0, LARGEST)),
                length(json.get("sight")),
                length(json.get("reach")),
                length(json.get("speed")),
                json.get("precision").or(radius / 4, precision -> precision.number(1e-6, LARGEST)));
    }

    private static double length(Json json) {
        return json.number(SMALLEST, LARGEST);
    }

    private static Layout layout(Json json, Offer offer, Body body) {
        if (offer.has(Capability.NAVIGATION_MESH)) {
            return mesh(json.get("mesh"), body);
        }
        if (offer.has(Capability.NAVIGATION_GRAPH)) {
            return graph(json.get("graph"));
        }
        if (offer.has(Capability.NAVIGATION_CELLS)) {
            return grid(json.get("cells"));
        }
        Stream.of("mesh", "graph", "cells")
                .filter(json::has)
                .forEach(name -> json.get(name).stray("is ignored, as 'hello' does not list it in capabilities"));
        return Layout.NONE;
    }

    private static List<Vec3> points(Json json) {
        if (json.size() == 0) {
            throw json.wrong("must not be empty");
        }
        return json.list(Values::point);
    }

    private static Mesh mesh(Json json, Body body) {
        json.having(List.of("vertices", "triangles", "inset", "links"));
        List<Vec3> vertices = points(json.get("vertices"));
        Mesh mesh = new Mesh(
                vertices,
                tuples(json.get("triangles"), 3, vertices.size()),
                json.get("inset").or(0.0, inset -> inset.number(0, LARGEST)),
                json.get("links").optionalList(ArenaReader::link));
        if (mesh.span(body.radius()) > LARGEST_MESH) {
            throw json.wrong("is past the limit of 200 million square body radii; are both in the same unit?");
        }
        return mesh;
    }

    private static Mesh.Link link(Json json) {
        if (json.size() != 2) {
            throw json.expected("an array of 2 points");
        }
        return new Mesh.Link(Values.point(json.at(0)), Values.point(json.at(1)));
    }

    private static Graph graph(Json json) {
        json.having(List.of("nodes", "edges", "oneWay"));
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

    /** Arrays of indices, end to end. */
    private static int[] tuples(Json json, int length, int count) {
        int[] indices = new int[json.size() * length];
        for (int i = 0; i < indices.length; i++) {
            Json tuple = json.at(i / length);
            if (tuple.size() != length) {
                throw tuple.expected("an array of " + length + " indices");
            }
            indices[i] = tuple.at(i % length).whole(0, count - 1);
        }
        return indices;
    }

    private static Grid grid(Json json) {
        json.having(List.of("size", "origin", "diagonal", "climb", "drop", "changing"));
        return new Grid(
                length(json.get("size")),
                json.get("origin").or(Vec3.ZERO, Values::point),
                json.get("diagonal").or(false, Json::bool),
                json.get("climb").or(0, cells -> cells.whole(0, MOST_STEPS_IN_HEIGHT)),
                json.get("drop").or(0, cells -> cells.whole(0, MOST_STEPS_IN_HEIGHT)),
                json.get("changing").or(false, Json::bool));
    }
}
