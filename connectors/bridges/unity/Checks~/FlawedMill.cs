using System;
using System.Collections;
using System.Collections.Generic;
using Iv4xr;

namespace Milling
{
/// <summary>The sample for the tests of failures. Each kind of "break" plants one flaw until the next reset.</summary>
internal sealed class FlawedMill : MillGame
{
    private const string Pixel =
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

    private string flaw;

    private FlawedMill() : base(Navigation.Mesh, true)
    {
    }

    public static void Main() => Program.Play(new FlawedMill());

    public override Hello Greet()
    {
        Hello hello = base.Greet();
        hello.Screenshots = true;
        hello.Options.Add(new Parameter("waits", ParameterType.Boolean) { Default = false });
        hello.Actions.Add(new GameAction("break", new Parameter("how", ParameterType.Text)));
        return hello;
    }

    public override IEnumerator Reset(int seed, Arguments options)
    {
        flaw = null;
        yield return options.Flag("waits") ? (object)TimeSpan.FromSeconds(1) : null;
        yield return base.Reset(seed, options);
    }

    public override Outcome Act(string agent, string name, Arguments arguments)
    {
        flaw = arguments.Text("how");
        if (flaw == "action")
        {
            throw new InvalidOperationException("the wheel came off");
        }
        return flaw == "silence" ? null : Outcome.Done;
    }

    public override void RunFrame(double seconds)
    {
        if (flaw == "frame")
        {
            throw new InvalidOperationException("the millstone cracked");
        }
        base.RunFrame(flaw == "freeze" || flaw == "menu" ? 0 : seconds);
    }

    public override Values World()
    {
        Values world = base.World();
        world["odd"] = Oddity(world);
        world["token"] = 9007199254740993L;
        world["note"] = "";
        return world;
    }

    public override View Look(string agent) => flaw == "menu" ? null : base.Look(agent);

    public override string ReportScene() => flaw == "menu" ? "title" : null;

    public override ReportedPhase ReportPhase() => flaw == "menu" ? ReportedPhase.Menu : ReportedPhase.Playing;

    public override byte[] Screenshot(string agent) => Convert.FromBase64String(Pixel);

    private object Oddity(Values world)
    {
        switch (flaw)
        {
        case "nan":
            return float.NaN;
        case "infinity":
            return new Point(0, double.PositiveInfinity, 0);
        case "loop":
            return world;
        case "object":
            return new Random();
        case "huge":
            return new string('€', 22 << 20);
        default:
            return new object[] { 0.1f, 2.5m, 3L, Kind.Gate, new Dictionary<int, bool> { [7] = true } };
        }
    }
}
}
