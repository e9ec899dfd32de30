using System;
using System.IO;
using System.Text;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Iv4xr
{
internal sealed class Request
{
    private static readonly Encoding StrictUtf8 = new UTF8Encoding(false, true);

    private readonly JToken parameters;

    private Request(object id, string method, JToken parameters)
    {
        Id = id;
        Method = method;
        this.parameters = parameters;
    }

    public object Id { get; }
    public string Method { get; }

    public Arguments Parameters => new Arguments(parameters as JObject ?? new JObject());

    /// <summary>Whether an error in reply to this request stops a test.</summary>
    public bool Plays => Method == "reset" || Method == "observe" || Method == "step";

    /// <summary>Gives null for a blank line or a notification, which get no answer.</summary>
    public static Request Parse(byte[] line)
    {
        JToken json = Read(line);
        if (json == null)
        {
            return null;
        }
        var members = json as JObject;
        if (members?["method"]?.Type != JTokenType.String)
        {
            throw new BadRequestException(ErrorCode.NotARequest, "a request is an object with a 'method'");
        }
        JToken id = members["id"];
        if (id == null)
        {
            return null;
        }
        object value = (id as JValue)?.Value;
        if (!(value is long || value is string))
        {
            throw new BadRequestException(ErrorCode.NotARequest, "'id' must be a whole number or a text");
        }
        return new Request(value, (string)members["method"], members["params"]);
    }

    private static JToken Read(byte[] line)
    {
        try
        {
            using (var reader = new JsonTextReader(new StringReader(StrictUtf8.GetString(line))))
            {
                // Otherwise an id that looks like a date would be sent back reformatted.
                reader.DateParseHandling = DateParseHandling.None;
                reader.MaxDepth = Limits.Nesting;
                JToken json = reader.Read() ? JToken.ReadFrom(reader) : null;
                if (reader.Read())
                {
                    throw new JsonReaderException("more follows the value");
                }
                return json;
            }
        }
        catch (Exception error) when (error is JsonException || error is ArgumentException || error is FormatException
                                      || error is OverflowException)
        {
            throw new BadRequestException(ErrorCode.NotJson, "not JSON: " + error.Message);
        }
    }
}
}
