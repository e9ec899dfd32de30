using System.Collections.Generic;

namespace Iv4xr
{
/// <summary>Points have y up in a flat game too: y is 0 when seen from above, and z is 0 from the side.</summary>
public enum SceneSpace
{
    ThreeD,
    TopDown,
    Side
}

/// <summary>The agents and the layout of a world.</summary>
public sealed class Description : Message
{
    public Description(IEnumerable<string> agents)
    {
        Agents = new List<string>(agents);
    }

    public IList<string> Agents { get; }
    public Body Body { get; set; }

    /// <summary>It must be of the kind that the hello declared.</summary>
    public Layout Layout { get; set; }

    public SceneSpace Space { get; set; }

    /// <summary>In a flat game, whether the editor's y grows downward.</summary>
    public bool YDown { get; set; }

    /// <summary>Lines for iv4xr inspect to show.</summary>
    public IList<string> Notes { get; } = new List<string>();

    internal override Values Members()
    {
        var members = new Values { ["agents"] = Agents, ["body"] = Body, ["notes"] = Notes };
        if (Space != SceneSpace.ThreeD)
        {
            members["space"] = Space == SceneSpace.Side ? "side" : "top-down";
            members["yDown"] = YDown;
        }
        if (Layout != null)
        {
            members[Words.Of(Layout.Kind)] = Layout;
        }
        return members;
    }
}
}
