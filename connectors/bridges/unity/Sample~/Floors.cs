using System;
using System.Collections.Generic;
using System.Linq;
using Iv4xr;

namespace Milling
{
/// <summary>The mill's floor as a mesh, a graph and cells. A real game needs only one of them.</summary>
internal static class Floors
{
    public static Layout Of(Mill mill, Navigation navigation)
    {
        if (navigation == Navigation.Cells)
        {
            return new CellLayout { Diagonal = true };
        }
        List<Point> tiles = Tiles(mill).Where(tile => mill.IsFloor((int)tile.X, (int)tile.Z)).ToList();
        return navigation == Navigation.Graph ? Graph(tiles) : Mesh(tiles);
    }

    public static CellsInView InView(Mill mill)
    {
        var cells = new CellsInView();
        foreach (Point tile in Tiles(mill).Where(tile => mill.Sees((int)tile.X, (int)tile.Z)))
        {
            if (mill.IsFloor((int)tile.X, (int)tile.Z))
            {
                cells.AddOpen((int)tile.X, 0, (int)tile.Z);
            }
            else
            {
                cells.AddBlocked((int)tile.X, 0, (int)tile.Z);
            }
        }
        return cells;
    }

    /// <summary>Includes a blocked rim, so that a map with no outer wall is still finite.</summary>
    private static IEnumerable<Point> Tiles(Mill mill)
    {
        IEnumerable<int> columns = Enumerable.Range(-1, mill.Width + 2);
        return Enumerable.Range(-1, mill.Depth + 2).SelectMany(z => columns.Select(x => new Point(x, 0, z)));
    }

    private static Layout Mesh(List<Point> tiles)
    {
        var mesh = new MeshLayout();
        foreach (Point tile in tiles)
        {
            int first = mesh.Vertices.Count;
            for (int corner = 0; corner < 4; corner++)
            {
                mesh.Vertices.Add(new Point(tile.X - 0.5 + (corner & 1), 0, tile.Z - 0.5 + (corner >> 1)));
            }
            mesh.AddTriangle(first, first + 1, first + 2);
            mesh.AddTriangle(first + 1, first + 3, first + 2);
        }
        return mesh;
    }

    private static Layout Graph(List<Point> tiles)
    {
        var graph = new GraphLayout();
        foreach (Point tile in tiles)
        {
            for (int earlier = 0; earlier < graph.Nodes.Count; earlier++)
            {
                if ((int)(Math.Abs(tile.X - tiles[earlier].X) + tile.Z - tiles[earlier].Z) == 1)
                {
                    graph.AddEdge(earlier, graph.Nodes.Count);
                }
            }
            graph.Nodes.Add(tile);
        }
        return graph;
    }
}
}
