using UnityEngine;

namespace Iv4xr.Scenes
{
/// <summary>Put one in the first scene. Like all of this folder, it has not been tested in Unity itself.</summary>
[DisallowMultipleComponent]
public class Iv4xrBridge : MonoBehaviour
{
    [Tooltip("Listens on 127.0.0.1:8054 without a launch by the runner. Only in the editor and development builds.")]
    public bool alwaysListen;

    [Tooltip("The game stands still between steps, and runs them as fast as it can.")]
    public bool lockStep = true;

    [Tooltip("An exception in any script fails the test as a crash.")]
    public bool failOnException = true;

    [Tooltip("The game seconds that a destroyed agent may take to be spawned again. Then it counts as dead.")]
    public float spawnSeconds = 5;

    [Tooltip("The agent radius that the NavMesh was baked with. If negative, that of the first agent type.")]
    public float bakeRadius = -1;

    /// <summary>Override it to return a subclass with actions, options or facts of your own.</summary>
    protected virtual SceneGame CreateGame() => new SceneGame(this);

    protected virtual void Awake()
    {
        int? port = Bridge.LaunchPort();
        if (!Driver.Exists && (port != null || (alwaysListen && Debug.isDebugBuild)))
        {
            Driver.Create(CreateGame(), port ?? Bridge.UsualPort, failOnException);
        }
    }
}
}
