namespace Iv4xr
{
/// <summary>The size, senses and speed that all agents share.</summary>
public sealed class Body : Message
{
    public double Radius { get; set; }
    public double Height { get; set; }
    public double Sight { get; set; }
    public double Reach { get; set; }
    public double Speed { get; set; }
    public double? EyeHeight { get; set; }

    /// <summary>How far from the target of a move an agent may stop.</summary>
    public double? Precision { get; set; }

    internal override Values Members()
    {
        return new Values {
            ["radius"] = Radius,
            ["height"] = Height,
            ["sight"] = Sight,
            ["reach"] = Reach,
            ["speed"] = Speed,
            ["eyeHeight"] = EyeHeight,
            ["precision"] = Precision,
        };
    }
}
}
