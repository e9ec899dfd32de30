using System.Collections.Generic;

namespace Iv4xr
{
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

    internal override Values Members()
    {
        var members = new Values { ["agents"] = Agents, ["body"] = Body };
        if (Layout != null)
        {
            members[Words.Of(Layout.Kind)] = Layout;
        }
        return members;
    }
}
}
