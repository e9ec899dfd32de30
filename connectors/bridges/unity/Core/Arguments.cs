using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace Iv4xr
{
/// <summary>The options of a reset, or the arguments of an action. One that is missing or mistyped throws.</summary>
public sealed class Arguments
{
    private readonly JObject members;

    internal Arguments(JObject members)
    {
        this.members = members;
    }

    internal IEnumerable<string> Names => members.Properties().Select(member => member.Name);

    /// <summary>A text or a path.</summary>
    public string Text(string name) => (string)Get(name, JTokenType.String, "a text");

    /// <summary>A number, or a duration in seconds.</summary>
    public double Number(string name) => Finite(members[name], name, "a number");

    public bool Flag(string name) => (bool)Get(name, JTokenType.Boolean, "true or false");

    public Point Position(string name)
    {
        const string Shape = "three numbers";
        double[] axes = Get(name, JTokenType.Array, Shape).Select(axis => Finite(axis, name, Shape)).ToArray();
        if (axes.Length != 3)
        {
            throw Wrong(name, Shape);
        }
        return new Point(axes[0], axes[1], axes[2]);
    }

    internal bool Has(string name) => members[name] != null && members[name].Type != JTokenType.Null;

    internal int Whole(string name)
    {
        double number = Number(name);
        if (number % 1 != 0 || number < int.MinValue || number > int.MaxValue)
        {
            throw Wrong(name, "a whole number of 32 bits");
        }
        return (int)number;
    }

    internal Arguments Nested(string name) => new Arguments((JObject)Get(name, JTokenType.Object, "an object"));

    internal IList<string> Texts(string name)
    {
        const string Shape = "a list of texts";
        JToken list = Get(name, JTokenType.Array, Shape);
        if (list.Any(item => item.Type != JTokenType.String))
        {
            throw Wrong(name, Shape);
        }
        return list.Select(item => (string)item).ToList();
    }

    internal static BadRequestException Wrong(string name, string shape)
    {
        return new BadRequestException(ErrorCode.BadParameters, $"'{name}' must be {shape}");
    }

    private JToken Get(string name, JTokenType type, string shape)
    {
        JToken value = members[name];
        if (value?.Type != type)
        {
            throw Wrong(name, shape);
        }
        return value;
    }

    private static double Finite(JToken value, string name, string shape)
    {
        // The parser lets NaN through, though JSON has none.
        double number =
            value?.Type == JTokenType.Integer || value?.Type == JTokenType.Float ? (double)value : double.NaN;
        if (double.IsNaN(number) || double.IsInfinity(number))
        {
            throw Wrong(name, shape);
        }
        return number;
    }
}
}
