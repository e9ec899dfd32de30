namespace Iv4xr
{
/// <summary>What the game is doing. Agents wait while it is loading.</summary>
public enum ReportedPhase
{
    Playing,
    Loading,
    Menu,
    Won,
    Lost,
}
}
