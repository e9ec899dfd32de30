package dev.iv4xr.reports.heatmap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lays a scene out for maps, which are drawn with x to the right and z downward, in cells of side 1. A 3D scene stays as
 * it is. A flat one is laid on the floor at height 0, the way up that its editor shows it.
 *
 * @param cell the side of a heatmap's cell, in the game's units
 */
public record Projection(Space space, double cell) {
    public static final Projection THREE_D = new Projection(Space.THREE_D, 1);

    /** Smaller cells would lose digits in the files. */
    private static final double SMALLEST_CELL = 0.125;

    /** A flat game's unit may be a pixel or a tile, so its cell is the power of two that a body's radius fits in. */
    public static Projection of(Space space, Body body) {
        return space.isFlat()
                ? new Projection(
                        space,
                        Math.max(SMALLEST_CELL, Math.scalb(1.0, Math.getExponent(Math.nextDown(body.radius())) + 1)))
                : THREE_D;
    }

    /** That of a map.json. */
    public static Projection of(JsonNode map) {
        double cell = map.path("cell").asDouble();
        return Space.named(map.path("space").asText(), map.path("yDown").asBoolean())
                .filter(space -> space.isFlat() && cell >= SMALLEST_CELL)
                .map(space -> new Projection(space, cell))
                .orElse(THREE_D);
    }

    /** Adds what {@link #of(JsonNode)} reads. */
    public ObjectNode addTo(ObjectNode map) {
        return isFlat()
                ? map.put("space", space.kind().label())
                        .put("yDown", space.yDown())
                        .put("cell", cell)
                : map;
    }

    public boolean isFlat() {
        return space.isFlat();
    }

    private double down() {
        return space.yDown() ? 1 : -1;
    }

    /** Where the point with these editor coordinates is on the map. */
    Vec3 fromEditor(List<Double> point) {
        return isFlat()
                ? new Vec3(point.get(0) / cell, 0, down() * point.get(1) / cell)
                : new Vec3(point.get(0), point.get(1), point.get(2));
    }

    /** The editor's coordinates of a point of the map. */
    List<Double> toEditor(Vec3 point) {
        return isFlat()
                ? List.of(point.x() * cell, 0 + down() * point.z() * cell)
                : List.of(point.x(), point.y(), point.z());
    }

    /** The box between two corners, given in the editor's coordinates. */
    Box fromEditor(List<Double> corner, List<Double> opposite) {
        Vec3 one = fromEditor(corner);
        Vec3 other = fromEditor(opposite);
        return new Box(one, one).joined(new Box(other, other));
    }

    /** The editor's coordinates of the corners of a box of the map, the lesser first. */
    List<List<Double>> toEditor(Box box) {
        Vec3 min = box.min();
        Vec3 max = box.max();
        return isFlat() && !space.yDown()
                ? List.of(toEditor(new Vec3(min.x(), 0, max.z())), toEditor(new Vec3(max.x(), 0, min.z())))
                : List.of(toEditor(min), toEditor(max));
    }

    public Vec3 project(Vec3 point) {
        return isFlat() ? fromEditor(space.toEditor(point)) : point;
    }

    public Event.SceneEnded project(Event.SceneEnded scene) {
        return isFlat()
                ? new Event.SceneEnded(
                        scene.scene(),
                        scene.entities().stream().map(this::project).toList(),
                        project(scene.ground()))
                : scene;
    }

    private Entity project(Entity entity) {
        List<List<Double>> corners = space.toEditor(entity.bounds());
        return new Entity(
                entity.id(),
                entity.type(),
                project(entity.position()),
                fromEditor(corners.get(0), corners.get(1)),
                entity.roles(),
                entity.properties(),
                List.of());
    }

    private Mesh project(Mesh ground) {
        boolean side = space.kind() == Space.Kind.SIDE;
        // Level ground would be a line from the side, so its far edge is drawn half a cell lower.
        return new Mesh(
                ground.vertices().stream()
                        .map(vertex -> project(vertex).plus(0, 0, side && vertex.z() > 0 ? 0.5 : 0))
                        .toList(),
                ground.indices(),
                side ? 0 : ground.inset() / cell);
    }

    /** The same squares as the map shows them. Where one is behind another, the better covered counts. */
    public Event.GroundCovered project(Event.GroundCovered covered) {
        return isFlat()
                ? new Event.GroundCovered(
                        covered.scene(),
                        covered.squares(),
                        project(covered.all()),
                        project(covered.seen()),
                        project(covered.walked()))
                : covered;
    }

    private Set<Grid.Cell> project(Set<Grid.Cell> squares) {
        return squares.stream()
                .map(square -> new Grid.Cell(
                        square.x(),
                        0,
                        space.kind() == Space.Kind.SIDE ? -square.y() : space.yDown() ? square.z() : -square.z()))
                .collect(Collectors.toSet());
    }
}
