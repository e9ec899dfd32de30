using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;
using Newtonsoft.Json;

namespace Iv4xr
{
/// <summary>Serialises a whole line before any of it is sent, and throws on what the protocol cannot carry.</summary>
internal static class JsonLine
{
    public static byte[] Of(Values members)
    {
        using (var text = new StringWriter(CultureInfo.InvariantCulture))
        {
            Write(new JsonTextWriter(text), members, 0);
            text.Write('\n');
            byte[] line = Encoding.UTF8.GetBytes(text.ToString());
            if (line.Length > Limits.LineBytes)
            {
                throw new InvalidDataException("the reply is past the limit of 64 MB");
            }
            return line;
        }
    }

    private static void Write(JsonWriter json, object value, int depth)
    {
        if (depth > Limits.Nesting)
        {
            throw new InvalidDataException("the reply is nested too deeply; does a value hold itself?");
        }
        if (value is Message message)
        {
            json.WriteStartObject();
            foreach (KeyValuePair<string, object> member in message.Members())
            {
                if (member.Value != null)
                {
                    json.WritePropertyName(member.Key);
                    Write(json, member.Value, depth + 1);
                }
            }
            json.WriteEndObject();
        }
        else if (value is IDictionary map)
        {
            json.WriteStartObject();
            foreach (DictionaryEntry entry in map)
            {
                json.WritePropertyName(Convert.ToString(entry.Key, CultureInfo.InvariantCulture));
                Write(json, entry.Value, depth + 1);
            }
            json.WriteEndObject();
        }
        else if (value is Point point)
        {
            Write(json, new[] { point.X, point.Y, point.Z }, depth);
        }
        else if (value is IEnumerable items && !(value is string))
        {
            json.WriteStartArray();
            foreach (object item in items)
            {
                Write(json, item, depth + 1);
            }
            json.WriteEndArray();
        }
        else
        {
            WritePlain(json, value);
        }
    }

    private static void WritePlain(JsonWriter json, object value)
    {
        if (value is double || value is float)
        {
            // The library would send the text "NaN", which a spec could take for a good value.
            double number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
            if (double.IsNaN(number) || double.IsInfinity(number))
            {
                throw Unfit(json, number.ToString(CultureInfo.InvariantCulture));
            }
        }
        else if (value != null && !(value is IConvertible))
        {
            throw Unfit(json, "a " + value.GetType().Name);
        }
        json.WriteValue(value is Enum ? value.ToString() : value);
    }

    private static InvalidDataException Unfit(JsonWriter json, string what)
    {
        // The writer's path advances to a list item only after that item is written.
        json.WriteNull();
        return new InvalidDataException($"{json.Path} is {what}, which cannot be sent");
    }
}
}
