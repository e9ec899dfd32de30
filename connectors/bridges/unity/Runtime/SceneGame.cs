using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Iv4xr.Scenes
{
/// <summary>The loaded scenes as a game. Subclass it for actions, options and facts of your own.</summary>
public class SceneGame : Game
{
    private const double StepSeconds = 0.1;

    private readonly string firstScene;
    private readonly float timeScale = Time.timeScale;
    private readonly NavMeshExport navMesh;
    private readonly SceneFollower follower;
    private readonly double spawnSeconds;
    private readonly Dictionary<string, Sighting> lastSeen = new Dictionary<string, Sighting>();
    private List<string> agentIds = new List<string>();
    private bool resetting;
    private double seconds;
    private double loadedAt;

    public SceneGame(Iv4xrBridge settings)
    {
        firstScene = settings.gameObject.scene.path;
        LockStep = settings.lockStep;
        navMesh = new NavMeshExport(settings.bakeRadius);
        follower = new SceneFollower(navMesh);
        spawnSeconds = settings.spawnSeconds;
    }

    /// <summary>The test's seed, for generators other than UnityEngine.Random. It is set before the scene
    /// loads.</summary>
    public static int Seed { get; private set; }

    public override double Seconds => seconds;

    internal bool LockStep { get; }

    /// <summary>In lock-step each frame has one physics step, so that runs do not differ in how the two
    /// interleave.</summary>
    internal float FrameSeconds { get; } = Time.fixedDeltaTime;

    public override Hello Greet()
    {
        double step = Math.Max(1, Math.Round(StepSeconds / FrameSeconds)) * FrameSeconds;
        var hello = new Hello(Application.productName, LockStep ? step : StepSeconds);
        hello.CanReset = true;
        hello.LockStep = LockStep;
        hello.Screenshots = Screenshots.Possible;
        hello.Navigation = Navigation.Mesh;
        hello.Options.Add(new Parameter("scene", ParameterType.Text) { Default = firstScene });
        return hello;
    }

    public override IEnumerator Reset(int seed, Arguments options)
    {
        string scene = options.Text("scene");
        // Loading an unknown scene only logs an error, and the test would go on in the old scene.
        if (!Application.CanStreamedLevelBeLoaded(scene))
        {
            throw new ArgumentException($"the scene '{scene}' is not in the build's list of scenes");
        }
        resetting = true;
        follower.Restart();
        lastSeen.Clear();
        agentIds = new List<string>();
        Seed = seed;
        UnityEngine.Random.InitState(seed);
        Time.timeScale = timeScale;
        Scene old = SceneManager.GetActiveScene();
        // During an asynchronous load, the old scene would draw from the seed for any number of frames.
        SceneManager.LoadScene(scene);
        while (SceneManager.GetActiveScene() == old || !IsReady())
        {
            yield return null;
        }
        yield return navMesh.Capture();
        follower.Restart();
        resetting = false;
        seconds = 0;
        loadedAt = 0;
    }

    public override Description Describe()
    {
        var agents = Iv4xrAgent.All.OrderBy(agent => agent.Id, StringComparer.Ordinal).ToList();
        if (agents.Count == 0)
        {
            return agentIds.Count > 0 ? new Description(agentIds)
                                      : throw new InvalidOperationException("the scene has no active Iv4xrAgent");
        }
        agentIds = agents.ConvertAll(agent => agent.Id);
        MeshLayout mesh = navMesh.Mesh();
        if (mesh.Vertices.Count == 0 && follower.IsInFirstScene)
        {
            throw new InvalidOperationException("the scene has no NavMesh; bake one");
        }
        return new Description(agentIds) { Body = agents[0].Body(), Layout = mesh };
    }

    public override string ReportScene() => SceneManager.GetActiveScene().path;

    public override ReportedPhase ReportPhase() => follower.IsLoading ? ReportedPhase.Loading : ReportedPhase.Playing;

    public override View Look(string agent)
    {
        Iv4xrAgent body = BodyOf(agent);
        if (body == null)
        {
            // An agent that does not respawn in time has died.
            bool overdue = lastSeen.TryGetValue(agent, out Sighting last) && ReportPhase() == ReportedPhase.Playing
                           && seconds - Math.Max(last.Seconds, loadedAt) > spawnSeconds;
            return overdue ? new View(last.Feet) { Alive = false } : null;
        }
        Physics.SyncTransforms();
        View view = body.Look();
        lastSeen[agent] = new Sighting { Feet = view.Feet, Seconds = seconds };
        return view;
    }

    public override void Walk(string agent, Point aim)
    {
        Iv4xrAgent body = BodyOf(agent);
        if (body != null)
        {
            body.Aim = aim?.ToVector();
        }
    }

    public override Outcome Use(string agent, string entity)
    {
        Iv4xrAgent user = BodyOf(agent);
        if (user == null)
        {
            return Outcome.Refused("the agent has no body");
        }
        Iv4xrEntity target = Iv4xrEntity.ById().TryGetValue(entity, out Iv4xrEntity found) ? found : null;
        if (target == null || target.Usable == null)
        {
            return Outcome.Refused("there is no such thing to use");
        }
        Physics.SyncTransforms();
        return user.Reaches(target) ? target.Usable.Use(user.gameObject) : Outcome.Refused("it is out of reach");
    }

    public override byte[] Screenshot(string agent) => Screenshots.Take();

    /// <summary>Polled in each frame after a load. Override it if the level takes longer to build or to spawn its
    /// agents.</summary>
    protected virtual bool IsReady() => true;

    /// <summary>Throws if there is none.</summary>
    protected static Iv4xrAgent Find(string agent)
    {
        Iv4xrAgent found = BodyOf(agent);
        if (found == null)
        {
            throw new InvalidOperationException($"the agent '{agent}' has no body just now");
        }
        return found;
    }

    /// <summary>It ignores the time scale, since the runner takes a stopped clock for a frozen game.</summary>
    internal void CountFrame()
    {
        seconds += LockStep ? FrameSeconds : Time.unscaledDeltaTime;
        if (!resetting)
        {
            follower.Update(IsReady);
            loadedAt = follower.IsLoading ? seconds : loadedAt;
        }
    }

    /// <summary>Returns null if there is none. Unity adds a suffix to the name of a spawned prefab.</summary>
    private static Iv4xrAgent BodyOf(string agent) => Iv4xrAgent.All.Find(each => each.Id == agent
                                                                                  || each.Id == agent + "(Clone)");

    private struct Sighting
    {
        public Point Feet;
        public double Seconds;
    }
}
}
