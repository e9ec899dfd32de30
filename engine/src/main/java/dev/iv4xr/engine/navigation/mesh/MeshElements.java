package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.terrain.FloodFill;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.navigation.terrain.TerrainElements;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The terrain elements of a mesh, which are its pieces. */
record MeshElements(MeshTerrain terrain, SeenPatches seenPatches) implements TerrainElements<SurfacePiece> {
    @Override
    public List<SurfacePiece> here() {
        WalkableSurface.Place here = terrain.here();
        return here == null ? List.of() : List.of(here.piece());
    }

    @Override
    public Vec3 point(SurfacePiece piece) {
        return piece.shape.centre();
    }

    @Override
    public List<SurfacePiece> next(SurfacePiece piece) {
        List<SurfacePiece> next = new ArrayList<>(6);
        terrain.surface.portals(piece).forEach(portal -> next.add(portal.to()));
        return next;
    }

    @Override
    public boolean isTwoWay(SurfacePiece from, SurfacePiece to) {
        return true;
    }

    @Override
    public List<ObstacleZone> zones(SurfacePiece piece) {
        return piece.zones;
    }

    @Override
    public boolean isWorthExploring(SurfacePiece piece) {
        return !seenPatches.hasSeen(piece);
    }

    @Override
    public List<SurfacePiece> atUnseenEdge(Set<SurfacePiece> joined) {
        return Stream.concat(terrain.gaps().atDoors(joined).stream(), terrain.gaps().atThinWalls(joined).stream())
                .toList();
    }

    @Override
    public boolean isKnown(SurfacePiece piece) {
        return seenPatches.hasSeen(piece);
    }

    @Override
    public boolean touches(SurfacePiece piece, TargetArea targetArea, boolean twoWay) {
        return new TargetDestination(targetArea).spotOn(piece) != null;
    }

    /** The walking distance from any point to the goal. Where no route exists, it is the straight-line distance. */
    ToDoubleFunction<Vec3> walkingDistanceTo(Vec3 goal) {
        WalkableSurface.Place end = terrain.surface.locate(goal);
        Grid cells = Grid.of(terrain.surface.square(), Vec3.ZERO);
        Map<Grid.Cell, Double> lengths = new HashMap<>();
        FloodFill.from(end == null ? List.of() : List.of(end.piece()), this, piece -> true)
                .forEach((piece, length) -> lengths.putIfAbsent(cells.cellAt(point(piece)), length));
        return from -> lengths.getOrDefault(cells.cellAt(from), from.distanceTo(goal));
    }
}
