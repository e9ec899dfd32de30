namespace Iv4xr.Scenes
{
/// <summary>A component beside an <see cref="Iv4xrEntity"/> or <see cref="Iv4xrAgent"/> that reports its state to
/// specs.</summary>
public interface IReporter
{
    void Report(Values properties);
}
}
