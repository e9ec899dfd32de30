using System.Collections.Generic;

namespace Iv4xr
{
/// <summary>A button or an axis that a player has.</summary>
public sealed class GameControl : Message
{
    /// <param name="keys">The names of the keys bound to it, such as W or Left.</param>
    public GameControl(string name, params string[] keys)
    {
        Name = name;
        Keys = new List<string>(keys);
    }

    public string Name { get; }
    public IList<string> Keys { get; }

    /// <summary>An axis goes from -1 to 1, and a button is 0 or 1.</summary>
    public bool IsAxis { get; set; }

    internal override Values Members()
    {
        return new Values { ["name"] = Name, ["kind"] = IsAxis ? "axis" : "button", ["keys"] = Keys };
    }
}
}
