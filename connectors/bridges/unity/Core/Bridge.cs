using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;

namespace Iv4xr
{
/// <summary>The game's half of the generic protocol. It serves one runner at a time, on 127.0.0.1.</summary>
public sealed class Bridge : IDisposable
{
    private readonly Methods methods;
    private readonly bool lockStep;
    private readonly LineServer server;
    private readonly LogQueue log = new LogQueue();
    private Request request;
    private IEnumerator<object> job;
    private string fault;
    private volatile bool hadRunner;

    /// <param name="port">0 picks a free one.</param>
    public Bridge(Game game, int port)
    {
        if (game == null)
        {
            throw new ArgumentNullException(nameof(game));
        }
        Hello hello = game.Greet();
        methods = new Methods(game, hello);
        lockStep = hello.LockStep;
        server = new LineServer(port);
    }

    /// <summary>The conventional port for a game that the runner did not launch.</summary>
    public static int UsualPort => 8054;

    public int Port => server.Port;

    public bool Connected => server.Connected;

    /// <summary>The port that the runner gave, or null if it did not launch this process.</summary>
    public static int? LaunchPort()
    {
        string text = Environment.GetEnvironmentVariable("IV4XR_PORT");
        if (string.IsNullOrEmpty(text))
        {
            return null;
        }
        if (!ushort.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out ushort port))
        {
            throw new FormatException($"IV4XR_PORT must be a port, not '{text}'");
        }
        return port;
    }

    /// <summary>Adds to the test's game.log. Any thread may call it.</summary>
    public void Log(string message)
    {
        // Lines that the game logs while it boots are kept for the first runner.
        if (Connected || !hadRunner)
        {
            log.Add(message);
        }
    }

    /// <summary>Fails the test for an error outside the bridge's calls, as in a frame. Any thread may call
    /// it.</summary>
    public void Fail(string reason) => Interlocked.CompareExchange(ref fault, reason ?? "no reason was given", null);

    /// <summary>Answers pending requests. Call it between frames. If there are none, it waits up to this
    /// long.</summary>
    /// <returns>Whether to run a frame: always in real time, and in lock-step only for a step or a reset.</returns>
    public bool Poll(TimeSpan wait)
    {
        Resume();
        AnswerLines();
        // Reading during a job too reveals when the runner has disconnected.
        if (!server.Receive(job == null ? wait : TimeSpan.Zero))
        {
            EndJob();
            if (hadRunner)
            {
                log.Take();
            }
        }
        hadRunner |= Connected;
        AnswerLines();
        return job != null || !lockStep;
    }

    public void Dispose()
    {
        server.Dispose();
        job?.Dispose();
        job = null;
    }

    private void AnswerLines()
    {
        while (job == null && server.HasLine)
        {
            request = null;
            try
            {
                request = Request.Parse(server.TakeLine());
                if (request == null)
                {
                    continue;
                }
                if (request.Method == "reset")
                {
                    // The failure happened in a world that no test is playing.
                    Interlocked.Exchange(ref fault, null);
                }
                job = methods.Job(request).GetEnumerator();
            }
            catch (Exception error)
            {
                Refuse(error);
            }
            Resume();
        }
    }

    private void Resume()
    {
        if (job == null)
        {
            return;
        }
        try
        {
            if (!job.MoveNext())
            {
                throw new InvalidOperationException($"the game gave null for '{request.Method}'");
            }
            string reason = request.Plays ? Interlocked.Exchange(ref fault, null) : null;
            if (reason != null)
            {
                Finish(Replies.Error(request.Id, ErrorCode.GameFailed, reason));
            }
            else if (job.Current != null)
            {
                Finish(Replies.Result(request.Id, job.Current));
            }
            else
            {
                // If the job never ends, these lines may say why.
                SendLog();
            }
        }
        catch (Exception error)
        {
            Refuse(error);
        }
    }

    private void Refuse(Exception error)
    {
        if (error is BadRequestException bad)
        {
            Finish(Replies.Error(request?.Id, bad.Code, bad.Message));
            return;
        }
        log.Add(error.ToString());
        Finish(Replies.Error(request?.Id, ErrorCode.GameFailed, $"{error.GetType().Name}: {error.Message}"));
    }

    private void Finish(byte[] reply)
    {
        EndJob();
        SendLog();
        server.Send(reply);
    }

    private void EndJob()
    {
        try
        {
            job?.Dispose();
        }
        catch (Exception error)
        {
            // This comes from a finally block of a reset that was interrupted.
            log.Add(error.ToString());
        }
        job = null;
    }

    private void SendLog()
    {
        foreach (string message in log.Take())
        {
            server.Send(Replies.Log(message));
        }
    }
}
}
