namespace Iv4xr
{
/// <summary>Builds the JSON-RPC lines that the game sends.</summary>
internal static class Replies
{
    public static byte[] Result(object id, object result) => Line(new Values { ["id"] = id, ["result"] = result });

    public static byte[] Error(object id, ErrorCode code, string message)
    {
        var error = new Values { ["code"] = (int)code, ["message"] = Limits.Brief(message) };
        return Line(new Values { ["id"] = id, ["error"] = error });
    }

    public static byte[] Log(string message)
    {
        return Line(new Values { ["method"] = "log", ["params"] = new Values { ["message"] = message } });
    }

    private static byte[] Line(Values members)
    {
        members["jsonrpc"] = "2.0";
        return JsonLine.Of(members);
    }
}
}
