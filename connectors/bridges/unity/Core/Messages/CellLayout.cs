namespace Iv4xr
{
/// <summary>The settings of a grid. Its cells are reported in the views.</summary>
public sealed class CellLayout : Layout
{
    public double Size { get; set; } = 1;

    /// <summary>Where the feet are in the cell 0, 0, 0.</summary>
    public Point Origin { get; set; }

    public bool Diagonal { get; set; }
    public int Climb { get; set; }
    public int Drop { get; set; }

    /// <summary>Whether an interaction may change cells out of sight.</summary>
    public bool Changing { get; set; }

    internal override Navigation Kind => Navigation.Cells;

    internal override Values Members()
    {
        return new Values {
            ["size"] = Size,
            ["origin"] = Origin,
            ["diagonal"] = Diagonal,
            ["climb"] = Climb,
            ["drop"] = Drop,
            ["changing"] = Changing,
        };
    }
}
}
