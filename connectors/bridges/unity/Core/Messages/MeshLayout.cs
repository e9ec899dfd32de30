using System.Collections.Generic;

namespace Iv4xr
{
public sealed class MeshLayout : Layout
{
    private readonly List<int[]> triangles = new List<int[]>();

    private readonly List<Point[]> links = new List<Point[]>();

    public IList<Point> Vertices { get; } = new List<Point>();

    /// <summary>How far its edges already keep from walls.</summary>
    public double Inset { get; set; }

    internal override Navigation Kind => Navigation.Mesh;

    public void AddTriangle(int first, int second, int third) => triangles.Add(new[] { first, second, third });

    /// <summary>A way that is no walk over the triangles, such as a jump. It leads one way.</summary>
    public void AddLink(Point start, Point end) => links.Add(new[] { start, end });

    internal override Values Members()
    {
        return new Values { ["vertices"] = Vertices, ["triangles"] = triangles, ["inset"] = Inset, ["links"] = links };
    }
}
}
