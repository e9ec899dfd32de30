using System;
using System.Linq;

namespace Iv4xr
{
[Flags]
public enum Roles
{
    None = 0,
    Solid = 1,
    Mobile = 2,
    Hazard = 4,
    Usable = 8,
    Healing = 16,
    Exit = 32
}

internal static class Words
{
    public static string Of(Enum value) => value.ToString().ToLowerInvariant();

    public static string[] Each(Roles roles)
    {
        var all = Enum.GetValues(typeof(Roles)).Cast<Roles>();
        return all.Where(role => (roles & role) != 0).Select(role => Of(role)).ToArray();
    }
}
}
