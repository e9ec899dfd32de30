using System;
using System.Collections;
using UnityEngine.SceneManagement;

namespace Iv4xr.Scenes
{
/// <summary>Detects a change of scene, and captures the new NavMesh before agents play on.</summary>
internal sealed class SceneFollower
{
    private readonly NavMeshExport navMesh;
    private Scene followed;
    private IEnumerator capture;
    private bool hadAgent;

    public SceneFollower(NavMeshExport navMesh)
    {
        this.navMesh = navMesh;
        Restart();
    }

    /// <summary>A scene that has had no agent yet is taken for a loading screen.</summary>
    public bool IsLoading => followed != SceneManager.GetActiveScene() || capture != null || !hadAgent;

    /// <summary>Whether it is still the scene in which the test began.</summary>
    public bool IsInFirstScene { get; private set; }

    /// <summary>Marks the active scene as the one in which a test begins.</summary>
    public void Restart()
    {
        EndCapture();
        followed = SceneManager.GetActiveScene();
        hadAgent = true;
        IsInFirstScene = true;
    }

    /// <summary>Call this in each frame of a test.</summary>
    /// <param name="isReady">Whether the active scene has been built.</param>
    public void Update(Func<bool> isReady)
    {
        if (followed != SceneManager.GetActiveScene() && isReady())
        {
            EndCapture();
            followed = SceneManager.GetActiveScene();
            capture = navMesh.Capture();
            hadAgent = false;
            IsInFirstScene = false;
        }
        if (capture != null && !capture.MoveNext())
        {
            EndCapture();
        }
        hadAgent |= Iv4xrAgent.All.Count > 0;
    }

    /// <summary>Disposing of a capture turns carving on again.</summary>
    private void EndCapture()
    {
        (capture as IDisposable)?.Dispose();
        capture = null;
    }
}
}
