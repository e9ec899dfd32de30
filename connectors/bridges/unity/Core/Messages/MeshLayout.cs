using System.Collections.Generic;

namespace Iv4xr
{
public sealed class MeshLayout : Layout
{
    private readonly List<int[]> triangles = new List<int[]>();

    private readonly List<Point[]> links = new List<Point[]>();

    public IList<Point> Vertices { get; } = new List<Point>();

    /// <summary>How far the mesh's edges already are from walls.</summary>
    public double Inset { get; set; }

    internal override Navigation Kind => Navigation.Mesh;

    public void AddTriangle(int first, int second, int third) => triangles.Add(new[] { first, second, third });

    /// <summary>Adds a one-way off-mesh link, such as a jump.</summary>
    public void AddLink(Point start, Point end) => links.Add(new[] { start, end });

    internal override Values Members()
    {
        return new Values { ["vertices"] = Vertices, ["triangles"] = triangles, ["inset"] = Inset, ["links"] = links };
    }
}
}
