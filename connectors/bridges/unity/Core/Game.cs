using System;
using System.Collections;

namespace Iv4xr
{
/// <summary>
/// A game as the runner sees it. Override the methods for the capabilities that the hello declares. They are all called
/// from <see cref="Bridge.Poll"/>, and an exception fails the current test.
/// </summary>
public abstract class Game
{
    /// <summary>Game seconds. They run on in a pause menu, and may jump back, as on loading a save.</summary>
    public abstract double Seconds { get; }

    public abstract Hello Greet();

    public abstract Description Describe();

    /// <summary>Null while the agent has no body.</summary>
    public abstract View Look(string agent);

    /// <summary>The name of the level, or null. When it changes, <see cref="Describe"/> is called again, and views must
    /// resend their cells.</summary>
    public virtual string ReportScene() => null;

    public virtual ReportedPhase ReportPhase() => ReportedPhase.Playing;

    /// <summary>Facts about the whole game.</summary>
    public virtual Values World() => new Values();

    /// <summary>Rebuilds the world, and draws everything random from the seed. A yield waits one frame.</summary>
    public virtual IEnumerator Reset(int seed, Arguments options)
    {
        throw new NotSupportedException("this game cannot be reset");
    }

    /// <summary>Sets the point that the agent walks straight toward, without overshooting. Null stops it.</summary>
    public virtual void Walk(string agent, Point aim)
    {
        if (aim != null)
        {
            throw new NotSupportedException("agents cannot walk in this game");
        }
    }

    public virtual Outcome Use(string agent, string entity) => Outcome.Refused("nothing in this game can be used");

    public virtual Outcome Act(string agent, string name, Arguments arguments)
    {
        throw new NotSupportedException($"this game has no action '{name}'");
    }

    /// <summary>A PNG file.</summary>
    public virtual byte[] Screenshot(string agent)
    {
        throw new NotSupportedException("this game takes no screenshots");
    }
}
}
