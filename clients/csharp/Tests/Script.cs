using Aggrod.V1;
using Google.Protobuf;

namespace Aggrod.Client.Tests;

/// <summary>A client whose server and time are the test's to play.</summary>
internal sealed class Script : IDisposable
{
    public const ulong Me = 1;
    public const ulong Wolf = 2;

    public Script(Action<ClientOptions>? configure = null)
    {
        var options = new ClientOptions { Address = "a:1", Seconds = () => Seconds, OpenSocket = Open };
        configure?.Invoke(options);
        Client = new PlayerClient(options);
        Client.Poll();
    }

    public PlayerClient Client { get; }
    public World World => Client.World;
    public double Seconds { get; private set; }
    public List<ScriptedSocket> Sockets { get; } = [];
    public ScriptedSocket Socket => Sockets[^1];
    public List<Intent> Intents => Socket.Sent.SelectMany(request => request.Play?.Intents ?? []).ToList();

    /// <summary>The player and a wolf at the origin, with 20 ticks and 6 m to the second.</summary>
    public static Frame Opening(ulong tick = 100, ulong epoch = 7) => new()
    {
        Tick = tick,
        Epoch = epoch,
        Snapshot = new Snapshot { EntityId = Me, Zone = "vale", TickRate = 20, Speed = 6 },
        Events = { Appears(Me, tick), Appears(Wolf, tick) },
    };

    public static Event Appears(ulong id, ulong tick) => new()
    {
        EntityId = id,
        Tick = tick,
        Appeared = new Entity { Id = id, Hp = 10, Position = new Vec3(), Motion = "00_idle", Role = id == Me ? Role.Player : Role.Monster },
    };

    /// <summary>A walk along x.</summary>
    public static Event Walks(ulong id, ulong tick, float from, float to) => new()
    {
        EntityId = id,
        Tick = tick,
        Moved = new Route { StartTick = tick, Speed = 6, Motion = "05_run", Points = { new Vec3 { X = from }, new Vec3 { X = to } } },
    };

    public static Frame At(ulong tick, params Event[] events) => new() { Tick = tick, Epoch = 7, Events = { events } };

    public static Script Joined(Action<ClientOptions>? configure = null)
    {
        var script = new Script(configure);
        script.Give(Opening());
        return script;
    }

    public void Give(Frame frame) => Give(new SocketResponse { Frame = frame });

    public void Give(SocketResponse response)
    {
        Socket.Waiting.Enqueue(response.ToByteArray());
        Client.Poll();
    }

    public void Close(StatusCode code, string address = "") =>
        Give(new SocketResponse { Status = new CallStatus { Code = (uint)code, Message = "why", Address = address } });

    /// <summary>Polls each 10 ms.</summary>
    public void Pass(double seconds, Action? each = null)
    {
        for (var step = 0; step < Math.Round(seconds * 100); step++)
        {
            Seconds += 0.01;
            Client.Poll();
            each?.Invoke();
        }
    }

    /// <summary>Gives how long the next connection was in coming.</summary>
    public double PassToNextSocket()
    {
        var (start, count) = (Seconds, Sockets.Count);
        while (Sockets.Count == count)
        {
            Pass(0.01);
            Check.That(Seconds - start < 60, "it connects again");
        }
        return Seconds - start;
    }

    public void Dispose() => Client.Dispose();

    private ScriptedSocket Open(Uri address)
    {
        Sockets.Add(new ScriptedSocket(address.ToString()));
        return Socket;
    }
}

internal sealed class ScriptedSocket(string address) : ISocket
{
    public string Address => address;
    public List<SocketRequest> Sent { get; } = [];
    public Queue<byte[]> Waiting { get; } = new();
    public string? Failure { get; set; }
    public bool IsDisposed { get; private set; }

    public void Send(byte[] message) => Sent.Add(SocketRequest.Parser.ParseFrom(message));
    public byte[]? Receive() => Waiting.TryDequeue(out var message) ? message : null;
    public void Dispose() => IsDisposed = true;
}
