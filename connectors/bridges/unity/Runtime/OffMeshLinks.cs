using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Iv4xr.Scenes
{
/// <summary>
/// Finds the off-mesh links that join the islands of a NavMesh. Unity does not list generated links, so they are read
/// from its paths: a link is a leg that cannot be walked in a straight line.
/// </summary>
internal static class OffMeshLinks
{
    /// <summary>Only the largest islands are used, since the number of paths grows with the square of this.</summary>
    private const int MostIslands = 30;

    private const float Slack = 0.5f;

    public static void AddTo(MeshLayout mesh, NavMeshTriangulation triangles)
    {
        List<Vector3> islands = Islands(triangles);
        var found = new HashSet<KeyValuePair<Vector3, Vector3>>();
        var path = new NavMeshPath();
        foreach (Vector3 start in islands)
        {
            foreach (Vector3 end in islands)
            {
                if (NavMesh.CalculatePath(start, end, NavMesh.AllAreas, path))
                {
                    Vector3[] corners = path.corners;
                    found.UnionWith(corners.Zip(corners.Skip(1), Leg).Where(IsLink));
                }
            }
        }
        foreach (var link in found)
        {
            mesh.AddLink(link.Key.ToPoint(), link.Value.ToPoint());
        }
    }

    private static KeyValuePair<Vector3, Vector3> Leg(Vector3 start,
                                                      Vector3 end) => new KeyValuePair<Vector3, Vector3>(start, end);

    private static bool IsLink(KeyValuePair<Vector3, Vector3> leg)
    {
        NavMeshHit hit;
        Vector3 offset = leg.Value - leg.Key;
        // A NavMesh ray cast works in plan view, so it misses a ladder.
        bool steep = 2 * offset.y * offset.y > (offset.magnitude * offset.magnitude) + Slack;
        return steep
               || (NavMesh.Raycast(leg.Key, leg.Value, out hit, NavMesh.AllAreas)
                   && (hit.position - leg.Value).magnitude > Slack);
    }

    /// <summary>Returns one point on each connected set of triangles.</summary>
    private static List<Vector3> Islands(NavMeshTriangulation triangles)
    {
        var parents = new Dictionary<Vector3, Vector3>();
        List<Vector3> corners = triangles.indices.Select(index => triangles.vertices[index]).ToList();
        for (int i = 0; i < corners.Count; i++)
        {
            Vector3 root = Root(parents, corners[i]);
            parents[root] = Root(parents, corners[i - (i % 3)]);
        }
        return Enumerable.Range(0, corners.Count / 3)
            .GroupBy(triangle => Root(parents, corners[3 * triangle]))
            .OrderByDescending(island => island.Count())
            .Take(MostIslands)
            .Select(island => 3 * island.First())
            .Select(first => (corners[first] + corners[first + 1] + corners[first + 2]) * (1f / 3))
            .ToList();
    }

    private static Vector3 Root(Dictionary<Vector3, Vector3> parents, Vector3 corner)
    {
        Vector3 root = corner;
        Vector3 parent;
        while (parents.TryGetValue(root, out parent) && !parent.Equals(root))
        {
            root = parent;
        }
        parents[corner] = root;
        return root;
    }
}
}
