using System.Collections.Generic;

namespace Iv4xr
{
public sealed class CellsInView : Message
{
    private readonly List<int[]> open = new List<int[]>();
    private readonly List<int[]> air = new List<int[]>();
    private readonly List<int[]> blocked = new List<int[]>();

    public bool Flying { get; set; }

    /// <summary>Cells in which a body can stand.</summary>
    public void AddOpen(int x, int y, int z) => open.Add(new[] { x, y, z });

    /// <summary>Cells in which a body fits, but would fall.</summary>
    public void AddAir(int x, int y, int z) => air.Add(new[] { x, y, z });

    public void AddBlocked(int x, int y, int z) => blocked.Add(new[] { x, y, z });

    internal override Values Members()
    {
        return new Values { ["open"] = open, ["air"] = air, ["blocked"] = blocked, ["flying"] = Flying };
    }
}
}
