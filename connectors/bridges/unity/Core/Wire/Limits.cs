namespace Iv4xr
{
internal static class Limits
{
    public const int LineBytes = 64 << 20;
    public const int Nesting = 100;

    private const int LongestText = 16 << 10;

    /// <summary>Truncates a message, so that no log line or error exceeds the line limit.</summary>
    public static string Brief(string text)
    {
        return text.Length <= LongestText ? text : text.Substring(0, LongestText) + "...";
    }
}
}
