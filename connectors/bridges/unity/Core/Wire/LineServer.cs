using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Sockets;

namespace Iv4xr
{
/// <summary>Lines to and from one peer at a time. It listens on loopback only, as a peer has full control.</summary>
internal sealed class LineServer : IDisposable
{
    /// <summary>A peer that has stopped reading must not freeze the game forever.</summary>
    private const int SendMilliseconds = 30000;

    private readonly TcpListener listener;
    private readonly byte[] chunk = new byte[1 << 16];

    /// <summary>Null stands for a line that was too long.</summary>
    private readonly Queue<byte[]> lines = new Queue<byte[]>();

    private MemoryStream partial = new MemoryStream();
    private bool tooLong;
    private volatile Socket peer;

    public LineServer(int port)
    {
        listener = new TcpListener(IPAddress.Loopback, port);
        listener.Start();
    }

    public int Port => ((IPEndPoint)listener.LocalEndpoint).Port;

    public bool Connected => peer != null;

    public bool HasLine => lines.Count > 0;

    public byte[] TakeLine()
    {
        byte[] line = lines.Dequeue();
        if (line == null)
        {
            throw new BadRequestException(ErrorCode.NotARequest, "the line is past the limit of 64 MB");
        }
        return line;
    }

    /// <returns>Whether the peer of the last call is still there.</returns>
    public bool Receive(TimeSpan wait)
    {
        int microseconds = (int)Math.Max(0, Math.Min(int.MaxValue, wait.TotalMilliseconds * 1000));
        try
        {
            if (peer == null)
            {
                Accept(microseconds);
                return false;
            }
            if (!peer.Poll(microseconds, SelectMode.SelectRead))
            {
                return true;
            }
            int count = peer.Receive(chunk);
            Split(count);
            if (count > 0)
            {
                return true;
            }
        }
        catch (SocketException)
        {
            // A runner that was killed is treated like one that disconnected.
        }
        HangUp();
        return false;
    }

    public void Send(byte[] line)
    {
        try
        {
            for (int sent = 0; peer != null && sent < line.Length;)
            {
                sent += peer.Send(line, sent, line.Length - sent, SocketFlags.None);
            }
        }
        catch (SocketException)
        {
            HangUp();
        }
    }

    public void Dispose()
    {
        HangUp();
        partial.Dispose();
        listener.Stop();
    }

    private void Accept(int microseconds)
    {
        if (listener.Server.Poll(microseconds, SelectMode.SelectRead))
        {
            peer = listener.AcceptSocket();
            peer.NoDelay = true;
            peer.SendTimeout = SendMilliseconds;
        }
    }

    private void Split(int count)
    {
        for (int start = 0; start < count;)
        {
            int feed = Array.IndexOf(chunk, (byte)'\n', start, count - start);
            int length = (feed < 0 ? count : feed) - start;
            tooLong |= partial.Length + length > Limits.LineBytes;
            if (!tooLong)
            {
                partial.Write(chunk, start, length);
            }
            if (feed >= 0)
            {
                lines.Enqueue(tooLong ? null : partial.ToArray());
                StartLine();
            }
            start += length + 1;
        }
    }

    private void StartLine()
    {
        partial = new MemoryStream();
        tooLong = false;
    }

    private void HangUp()
    {
        peer?.Close();
        peer = null;
        lines.Clear();
        StartLine();
    }
}
}
