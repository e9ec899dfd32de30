using System;
using UnityEngine;

namespace Iv4xr.Scenes
{
/// <summary>Polls the bridge once all other scripts have had their frame. It outlives every scene.</summary>
[DefaultExecutionOrder(32000)]
[AddComponentMenu("")]
internal sealed class Driver : MonoBehaviour
{
    private static readonly TimeSpan Patience = TimeSpan.FromMilliseconds(20);
    private static Driver instance;

    private SceneGame game;
    private Bridge bridge;
    private Pace ownPace;
    private bool failOnException;
    private bool forwardLog;

    public static bool Exists => instance != null;

    public static bool Connected => Exists && instance.bridge.Connected;

    public static void Create(SceneGame game, int port, bool failOnException)
    {
        var bridge = new Bridge(game, port);
        instance = new GameObject("iv4xr").AddComponent<Driver>();
        DontDestroyOnLoad(instance.gameObject);
        instance.game = game;
        instance.bridge = bridge;
        instance.failOnException = failOnException;
        instance.forwardLog = Bridge.LaunchPort() == null || !LogsToConsole();
        Application.logMessageReceivedThreaded += instance.OnLog;
        Application.runInBackground = true;
        Debug.Log($"iv4xr is listening on 127.0.0.1:{bridge.Port}");
    }

    /// <summary>The output of a launched game already reaches game.log.</summary>
    private static bool LogsToConsole()
    {
        string[] words = Environment.GetCommandLineArgs();
        int flag = Array.FindIndex(words, word => word.Equals("-logFile", StringComparison.OrdinalIgnoreCase));
        return flag >= 0 && flag + 1 < words.Length && words[flag + 1] == "-";
    }

    private void LateUpdate()
    {
        game.CountFrame();
        while (!bridge.Poll(game.LockStep && bridge.Connected ? Patience : TimeSpan.Zero) && bridge.Connected)
        {
            // Blocking the main thread stops every script, whichever clock it uses.
        }
        if (bridge.Connected && ownPace == null)
        {
            ownPace = Pace.Impose(game.LockStep ? game.FrameSeconds : 0);
        }
        else if (!bridge.Connected && ownPace != null)
        {
            Release();
        }
    }

    private void OnDestroy()
    {
        Application.logMessageReceivedThreaded -= OnLog;
        Release();
        bridge.Dispose();
    }

    private void Release()
    {
        ownPace?.Restore();
        ownPace = null;
        Iv4xrAgent.All.ForEach(agent => agent.Aim = null);
    }

    private void OnLog(string message, string stackTrace, LogType type)
    {
        if (forwardLog)
        {
            bridge.Log(type == LogType.Log || type == LogType.Warning ? message : message + "\n" + stackTrace);
        }
        if (failOnException && type == LogType.Exception)
        {
            bridge.Fail(message);
        }
    }
}
}
