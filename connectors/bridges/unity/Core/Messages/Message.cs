namespace Iv4xr
{
/// <summary>A part of a reply. Each lists its own members, since code stripping breaks reflection.</summary>
public abstract class Message
{
    /// <summary>Members that are null are not sent.</summary>
    internal abstract Values Members();
}
}
