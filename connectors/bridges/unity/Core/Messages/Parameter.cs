namespace Iv4xr
{
public enum ParameterType
{
    Text,
    Number,
    Boolean,
    Duration,
    Path,
    Position
}

/// <summary>An option of the game, or an argument of an action.</summary>
public sealed class Parameter : Message
{
    public Parameter(string name, ParameterType type)
    {
        Name = name;
        Type = type;
    }

    public string Name { get; }
    public ParameterType Type { get; }
    public string Description { get; set; }

    /// <summary>If there is no default, a spec must give the value.</summary>
    public object Default { get; set; }

    internal override Values Members()
    {
        return new Values {
            ["name"] = Name,
            ["type"] = Words.Of(Type),
            ["description"] = Description,
            ["default"] = Default,
        };
    }
}
}
