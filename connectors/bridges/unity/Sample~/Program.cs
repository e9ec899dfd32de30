using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using Iv4xr;

namespace Milling
{
/// <summary>Usage: mono Mill.exe [--lock-step | --real-time] [--mesh | --graph | --cells]</summary>
public static class Program
{
    private const double FrameSeconds = 0.02;

    public static void Main(string[] flags)
    {
        Navigation navigation = flags.Contains("--graph") ? Navigation.Graph : Navigation.Mesh;
        Play(new MillGame(flags.Contains("--cells") ? Navigation.Cells : navigation, !flags.Contains("--real-time")));
    }

    public static void Play(MillGame game)
    {
        bool lockStep = game.Greet().LockStep;
        using (var bridge = new Bridge(game, Bridge.LaunchPort() ?? Bridge.UsualPort))
        {
            game.Happened += bridge.Log;
            Console.WriteLine($"Mill runs frames of {FrameSeconds} s and listens on 127.0.0.1:{bridge.Port}");
            var clock = Stopwatch.StartNew();
            while (true)
            {
                if (!bridge.Poll(TimeSpan.FromSeconds(FrameSeconds)))
                {
                    continue;
                }
                if (!lockStep)
                {
                    Thread.Sleep(2);
                }
                double seconds = lockStep ? FrameSeconds : clock.Elapsed.TotalSeconds;
                clock.Restart();
                try
                {
                    game.RunFrame(seconds);
                }
                catch (Exception error)
                {
                    // Like an engine, the loop survives an exception in a frame, but the test must fail.
                    bridge.Log(error.ToString());
                    bridge.Fail(error.Message);
                }
            }
        }
    }
}
}
