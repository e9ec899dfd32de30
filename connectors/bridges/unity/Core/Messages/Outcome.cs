namespace Iv4xr
{
/// <summary>How a use or an action went.</summary>
public sealed class Outcome
{
    private Outcome(string word, string reason)
    {
        Word = word;
        Reason = reason;
    }

    public static Outcome Done { get; } = new Outcome("done", null);

    internal string Word { get; }
    internal string Reason { get; }

    /// <summary>Refuse only if nothing happened, since the agent may then try again.</summary>
    public static Outcome Refused(string reason) => new Outcome("refused", reason);

    public static Outcome Unconfirmed(string reason) => new Outcome("unconfirmed", reason);
}
}
