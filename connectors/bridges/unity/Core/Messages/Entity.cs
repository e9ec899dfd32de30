using System.Collections.Generic;

namespace Iv4xr
{
public sealed class Entity : Message
{
    /// <param name="position">The middle of the bottom of its box.</param>
    public Entity(string id, string type, Point position)
    {
        Id = id;
        Type = type;
        Position = position;
    }

    public string Id { get; }
    public string Type { get; }
    public Point Position { get; }

    /// <summary>The full side lengths of its box. The default is the size of the body.</summary>
    public Point Size { get; set; }

    /// <summary>The centre of its box, if its position is not the middle of the bottom.</summary>
    public Point Centre { get; set; }

    public Point Velocity { get; set; }

    /// <summary>A direction of length 1.</summary>
    public Point Facing { get; set; }

    public Roles Roles { get; set; }
    public Values Properties { get; } = new Values();
    public IList<Entity> Children { get; } = new List<Entity>();

    internal override Values Members()
    {
        return new Values {
            ["id"] = Id,
            ["type"] = Type,
            ["position"] = Position,
            ["size"] = Size,
            ["centre"] = Centre,
            ["velocity"] = Velocity,
            ["facing"] = Facing,
            ["roles"] = Words.Each(Roles),
            ["properties"] = Properties,
            ["children"] = Children,
        };
    }
}
}
