using System;
using System.Collections;

namespace Iv4xr
{
/// <summary>
/// A game as the runner sees it. Override as much as the hello promises. All is called from within
/// <see cref="Bridge.Poll"/>, and an exception fails the test that caused it.
/// </summary>
public abstract class Game
{
    /// <summary>Game seconds. They run on in a pause menu, and may jump back, as on loading a save.</summary>
    public abstract double Seconds { get; }

    public abstract Hello Greet();

    public abstract Description Describe();

    /// <summary>Null while the agent has no body.</summary>
    public abstract View Look(string agent);

    /// <summary>The name of the level, or null. When it changes, <see cref="Describe"/> is asked again, and views must
    /// give their cells anew.</summary>
    public virtual string ReportScene() => null;

    public virtual ReportedPhase ReportPhase() => ReportedPhase.Playing;

    /// <summary>Facts about the whole game.</summary>
    public virtual Values World() => new Values();

    /// <summary>Builds the world anew, with all that is random drawn from the seed. A yield waits one frame.</summary>
    public virtual IEnumerator Reset(int seed, Arguments options)
    {
        throw new NotSupportedException("this game cannot be reset");
    }

    /// <summary>Sets the point that the agent walks straight toward, and not past. Null stops it.</summary>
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
