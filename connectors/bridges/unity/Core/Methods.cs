using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Iv4xr
{
/// <summary>Turns requests into calls to the game. Each job yields null to wait a frame, and finally its
/// result.</summary>
internal sealed class Methods
{
    /// <summary>The fraction by which a step may fall short, so that rounding does not add a frame.</summary>
    private const double Slack = 1e-4;

    private readonly Game game;
    private Hello hello;

    public Methods(Game game, Hello hello)
    {
        this.game = game;
        this.hello = hello;
    }

    public IEnumerable<object> Job(Request request)
    {
        Arguments given = request.Parameters;
        switch (request.Method)
        {
        case "hello":
            hello = game.Greet();
            return AtOnce(hello);
        case "reset":
            return Reset(given.Whole("seed"), given.Nested("options"));
        case "describe":
            return AtOnce(game.Describe());
        case "observe":
            return AtOnce(Sight(given.Texts("agents"), new Dictionary<string, Outcome>()));
        case "step":
            return Step(given.Nested("commands"), given.Number("seconds"));
        case "census":
            return AtOnce(Census(given.Has("type") ? given.Text("type") : null));
        case "screenshot":
            return AtOnce(new Values { ["png"] = Convert.ToBase64String(game.Screenshot(given.Text("agent"))) });
        default:
            throw new BadRequestException(ErrorCode.NoSuchMethod, $"there is no method '{request.Method}'");
        }
    }

    private static IEnumerable<object> AtOnce(object result)
    {
        yield return result;
    }

    private Values Census(string type)
    {
        return new Values { ["entities"] =
                                game.ReportCensus().Where(each => type == null || each.Type == type).ToList() };
    }

    private IEnumerable<object> Reset(int seed, Arguments options)
    {
        foreach (object frame in Frames(game.Reset(seed, options)))
        {
            yield return frame;
        }
        yield return new Values();
    }

    private static IEnumerable<object> Frames(IEnumerator routine)
    {
        using (routine as IDisposable)
        {
            while (routine.MoveNext())
            {
                // Treating an engine's wait object as one frame would start the test in a half-built world.
                if (routine.Current != null && !(routine.Current is IEnumerator))
                {
                    throw new NotSupportedException(
                        $"a reset may yield null or an IEnumerator, but not a {routine.Current.GetType().Name}");
                }
                foreach (object frame in routine.Current is IEnumerator inner ? Frames(inner) : AtOnce(null))
                {
                    yield return frame;
                }
            }
        }
    }

    private IEnumerable<object> Step(Arguments commands, double seconds)
    {
        if (seconds < 0)
        {
            throw Arguments.Wrong("seconds", "zero or more");
        }
        var orders = new Commands(game, hello);
        var outcomes = new Dictionary<string, Outcome>();
        foreach (string agent in commands.Names)
        {
            outcomes[agent] = orders.Obey(agent, commands.Nested(agent));
        }
        double began = game.Seconds;
        double due = began + seconds * (1 - Slack);
        while (game.Seconds < due)
        {
            double before = game.Seconds;
            yield return null;
            orders.Release(game.Seconds - began + seconds * Slack);
            // The clock may jump back, and may stand still in a menu or while a level loads.
            if (game.Seconds < before || (game.Seconds <= before && game.ReportPhase() != ReportedPhase.Playing))
            {
                break;
            }
        }
        yield return Sight(commands.Names, outcomes);
    }

    private Values Sight(IEnumerable<string> agents, IDictionary<string, Outcome> outcomes)
    {
        var views = new Values();
        foreach (string agent in agents)
        {
            View view = game.Look(agent);
            Outcome outcome = outcomes.TryGetValue(agent, out Outcome given) ? given : null;
            if (view != null)
            {
                view.Outcome = outcome;
                views[agent] = view;
            }
            else if (outcome != null)
            {
                views[agent] = new Values { ["outcome"] = outcome.Word, ["reason"] = outcome.Reason };
            }
        }
        return new Values {
            ["time"] = game.Seconds,
            ["scene"] = game.ReportScene(),
            ["phase"] = game.ReportPhase().ToString().ToLowerInvariant(),
            ["world"] = game.World(),
            ["agents"] = views,
            ["widgets"] = hello.Widgets ? game.ReportWidgets().ToList() : null,
        };
    }
}
}
