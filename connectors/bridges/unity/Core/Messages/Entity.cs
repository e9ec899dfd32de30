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
            ["roles"] = Words.Each(Roles),
            ["properties"] = Properties,
            ["children"] = Children,
        };
    }
}
}
