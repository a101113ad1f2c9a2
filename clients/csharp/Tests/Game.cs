using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Aggrod.Client.Tests;

/// <summary>A client on a real socket, polled as a game would.</summary>
internal sealed class Game : IDisposable
{
    public static readonly TimeSpan Patience = TimeSpan.FromSeconds(90);

    public Game(string address, string token, Action<ClientOptions>? configure = null)
    {
        var options = new ClientOptions { Address = address, Token = token, OpenSocket = uri => new Gate(this, new DotNetSocket(uri)) };
        configure?.Invoke(options);
        Client = new PlayerClient(options);
        Client.Events.Reconnecting += Failures.Add;
    }

    public PlayerClient Client { get; }
    public World World => Client.World;
    public Actor Me => World.Me!;
    public List<Failure> Failures { get; } = [];

    /// <summary>Holds back all that the server says.</summary>
    public bool IsDeaf { get; set; }

    public void Until(Func<bool> condition, [CallerArgumentExpression(nameof(condition))] string what = "")
    {
        var waited = Stopwatch.StartNew();
        for (Client.Poll(); !condition(); Client.Poll())
        {
            Check.That(waited.Elapsed < Patience && Client.State != ClientState.Ended,
                $"{what}; the client is {Client.State} {Client.Failure} after [{string.Join("; ", Failures)}]");
            Thread.Sleep(15);
        }
    }

    public void UntilPlaying() => Until(() => Client.State == ClientState.Playing && Client.Map != null);

    public Failure? UntilEnded()
    {
        Until(() => Client.State == ClientState.Ended);
        return Client.Failure;
    }

    public string Ask(Action<Action<Reply>> send)
    {
        Reply? reply = null;
        send(answer => reply = answer);
        Until(() => reply != null);
        return reply!.ToString();
    }

    public bool IsOn(Server server) => Client.Address.Port == new Uri(server.Address).Port;

    public void Dispose() => Client.Dispose();

    private sealed class Gate(Game game, DotNetSocket socket) : ISocket
    {
        public string? Failure => socket.Failure;

        public void Send(byte[] message) => socket.Send(message);
        public byte[]? Receive() => game.IsDeaf ? null : socket.Receive();
        public void Dispose() => socket.Dispose();
    }
}
