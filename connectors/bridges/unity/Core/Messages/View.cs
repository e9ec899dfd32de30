using System.Collections.Generic;

namespace Iv4xr
{
/// <summary>What an agent can perceive now.</summary>
public sealed class View : Message
{
    public View(Point feet)
    {
        Feet = feet;
    }

    public Point Feet { get; }
    public bool Alive { get; set; } = true;
    public Values Properties { get; } = new Values();
    public IList<Entity> Entities { get; } = new List<Entity>();

    /// <summary>The ids of entities that the agent can tell no longer exist.</summary>
    public IList<string> Gone { get; } = new List<string>();

    /// <summary>The full side lengths of its box. The default is the size of the body.</summary>
    public Point Size { get; set; }

    /// <summary>The centre of its box, if its position is not the middle of the bottom.</summary>
    public Point Centre { get; set; }

    public Point Velocity { get; set; }

    /// <summary>A direction of length 1.</summary>
    public Point Facing { get; set; }

    /// <summary>The direction in the world that is to the right on the screen.</summary>
    public Point ScreenRight { get; set; }

    public CellsInView Cells { get; set; }

    internal Outcome Outcome { get; set; }

    internal override Values Members()
    {
        return new Values {
            ["position"] = Feet,
            ["size"] = Size,
            ["centre"] = Centre,
            ["velocity"] = Velocity,
            ["facing"] = Facing,
            ["screenRight"] = ScreenRight,
            ["alive"] = Alive,
            ["properties"] = Properties,
            ["entities"] = Entities,
            ["gone"] = Gone,
            ["cells"] = Cells,
            ["outcome"] = Outcome?.Word,
            ["reason"] = Outcome?.Reason,
        };
    }
}
}
