namespace Iv4xr
{
public enum WidgetKind
{
    Button,
    Field,
    Label
}

/// <summary>A part of the user interface that is showing.</summary>
public sealed class GameWidget : Message
{
    /// <param name="text">What it shows. In a field, this is what has been typed.</param>
    public GameWidget(string id, WidgetKind kind, string text)
    {
        Id = id;
        Kind = kind;
        Text = text;
    }

    public string Id { get; }
    public WidgetKind Kind { get; }
    public string Text { get; }

    /// <summary>The game's name for its class.</summary>
    public string Type { get; set; }

    public bool Enabled { get; set; } = true;

    /// <summary>Whether a click on it would reach something else.</summary>
    public bool Covered { get; set; }

    public Values Properties { get; } = new Values();

    internal override Values Members()
    {
        return new Values {
            ["id"] = Id,
            ["kind"] = Words.Of(Kind),
            ["type"] = Type,
            ["text"] = Text,
            ["enabled"] = Enabled,
            ["covered"] = Covered,
            ["properties"] = Properties,
        };
    }
}
}
