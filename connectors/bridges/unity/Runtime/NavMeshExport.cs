using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.AI;
using UnityEngine.SceneManagement;

namespace Iv4xr.Scenes
{
/// <summary>
/// Exports the NavMesh without the holes that entities carve. The runner would mistake a closed door's hole for a wall,
/// and a must-fail would pass on it.
/// </summary>
internal sealed class NavMeshExport
{
    /// <summary>A change of carving shows only after the next update of the NavMesh.</summary>
    private const int CarvingFrames = 2;

    private readonly float bakeRadius;
    private MeshLayout captured;
    private Scene capturedIn;

    public NavMeshExport(float bakeRadius)
    {
        this.bakeRadius = bakeRadius;
    }

    /// <summary>Each yield waits one frame.</summary>
    public IEnumerator Capture()
    {
        List<NavMeshObstacle> carvers = Carvers();
        carvers.ForEach(obstacle => obstacle.carving = false);
        try
        {
            for (int frame = 0; frame < CarvingFrames; frame++)
            {
                yield return null;
            }
            captured = Triangulate();
            capturedIn = SceneManager.GetActiveScene();
        }
        finally
        {
            carvers.FindAll(obstacle => obstacle != null).ForEach(obstacle => obstacle.carving = true);
        }
        for (int frame = 0; frame < CarvingFrames; frame++)
        {
            yield return null;
        }
    }

    /// <summary>Returns the current NavMesh, unless entities carve it. It is empty in a scene that has none.</summary>
    public MeshLayout Mesh()
    {
        if (Carvers().Count == 0)
        {
            return Triangulate();
        }
        if (captured == null || capturedIn != SceneManager.GetActiveScene())
        {
            throw new InvalidOperationException("entities carve the NavMesh, so the test must start with a reset");
        }
        return captured;
    }

    private static List<NavMeshObstacle> Carvers()
    {
        var obstacles =
            Iv4xrEntity.ById().Values.SelectMany(entity => entity.GetComponentsInChildren<NavMeshObstacle>());
        return obstacles.Where(obstacle => obstacle.carving).ToList();
    }

    private MeshLayout Triangulate()
    {
        NavMeshTriangulation triangles = NavMesh.CalculateTriangulation();
        // A baked mesh keeps this far from walls already. Narrowing it again would close its doorways.
        var mesh = new MeshLayout { Inset = bakeRadius < 0 ? NavMesh.GetSettingsByIndex(0).agentRadius : bakeRadius };
        Array.ForEach(triangles.vertices, vertex => mesh.Vertices.Add(vertex.ToPoint()));
        for (int i = 0; i < triangles.indices.Length; i += 3)
        {
            mesh.AddTriangle(triangles.indices[i], triangles.indices[i + 1], triangles.indices[i + 2]);
        }
        OffMeshLinks.AddTo(mesh, triangles);
        return mesh;
    }
}
}
