using Aggrod.V1;
using Google.Protobuf;
using static Aggrod.Client.Tests.Script;

namespace Aggrod.Client.Tests;

internal static class ConnectionTests
{
    public static void BadOptionsAreRefused()
    {
        static void Make(ClientOptions options) => new PlayerClient(options).Dispose();
        Check.Throws<ArgumentException>("\"ftp://a\" is not an address", () => Make(new() { Address = "ftp://a" }));
        Check.Throws<ArgumentException>("is not an address", () => Make(new() { Address = "" }));
        Check.Throws<ArgumentException>("SilenceSeconds", () => Make(new() { SilenceSeconds = 0.5 }));
        Check.Throws<ArgumentException>("DelaySeconds", () => Make(new() { DelaySeconds = double.NaN }));
        Check.Throws<ArgumentException>("not both", () => Make(new() { Token = "a", GetToken = () => Task.FromResult("b") }));
    }

    public static void ItBacksOffThroughTheOtherNodesUntilAStreamLasts()
    {
        using var script = new Script();
        script.Give(new SocketResponse { CallId = 1, ListZones = new ListZonesResponse { Nodes = { "http://a:1", "http://b:2" } } });
        double Break()
        {
            var last = script.Socket;
            last.Failure = "refused";
            var wait = script.PassToNextSocket();
            Check.That(last.IsDisposed && last.Address != script.Socket.Address);
            return wait;
        }
        foreach (var most in new[] { 0.25, 0.5, 1, 2, 4, 4 }) Check.Near(most * 0.75, Break(), most / 4 + 0.03);
        script.Give(Opening());
        Check.That(Break() > 1.9);
        script.Give(Opening());
        script.Pass(3);
        Check.That(Break() < 0.3);
    }

    public static void ARedirectIsFollowedAtOnceButNotInACircleOrOutOfTls()
    {
        using var script = new Script(options => options.Address = "https://a");
        script.Close(StatusCode.Unavailable, "https://b:2");
        Check.That(script.PassToNextSocket() < 0.02);
        Check.Equal("wss://b:2/ws", script.Socket.Address);
        script.Close(StatusCode.Unavailable, "https://a");
        Check.That(script.PassToNextSocket() > 0.1);
        script.Close(StatusCode.Unavailable, "http://c:3");
        Check.Equal(StatusCode.FailedPrecondition, script.Client.Failure?.Code);
    }

    public static void HeartbeatsAreAcknowledgedAndSilenceIsLeft()
    {
        using var script = Joined();
        for (ulong tick = 120; tick <= 300; tick += 20)
        {
            script.Pass(1);
            script.Give(At(tick));
            Check.Equal(tick, script.Socket.Sent[^1].Play.AckTick);
        }
        Check.Equal(1, script.Sockets.Count);
        Check.Near(5.2, script.PassToNextSocket(), 0.2);
    }

    public static void ABrokenStreamIsLeft()
    {
        foreach (var message in new[] { [0xff], new SocketResponse { Frame = At(1) }.ToByteArray() })
        {
            using var script = new Script();
            Failure? why = null;
            script.Client.Events.Reconnecting += failure => why = failure;
            script.Socket.Waiting.Enqueue(message);
            script.Client.Poll();
            Check.Equal(StatusCode.DataLoss, why?.Code);
        }
    }

    public static void EachConnectionGetsAFreshTokenAndAFailedOneIsTriedAgain()
    {
        var calls = 0;
        using var script = Joined(options => options.GetToken = () =>
            ++calls == 2 ? throw new IOException("no login") : Task.FromResult($"token {calls}"));
        var reasons = new List<string>();
        script.Client.Events.Reconnecting += failure => reasons.Add(failure.Message);
        script.Close(StatusCode.Unavailable);
        script.PassToNextSocket();
        Check.SameSet(["token 1", "token 3"], script.Sockets.Select(socket => socket.Sent[0].Token));
        Check.SameSet(["why", "GetToken has failed: no login"], reasons);
    }

    public static void TheMapIsJoinedFromPartsAndFetchedAgainOnlyForANewEpoch()
    {
        var calls = 0;
        using var script = Joined(options => options.GetToken = () => Task.FromResult($"token {++calls}"));
        List<SocketRequest> Asked() => script.Socket.Sent.FindAll(request => request.StreamMap != null);
        void Answer(uint call, params byte[][] parts)
        {
            foreach (var grid in parts.Select(cells => new Grid { Cells = ByteString.CopyFrom(cells) }).Prepend(new Grid { Width = 3 }))
                script.Give(new SocketResponse { CallId = call, StreamMap = new() { Part = new() { Grid = grid } } });
            script.Give(new SocketResponse { CallId = call, Status = new CallStatus() });
        }
        Answer(Asked().Single().CallId, [0, 1], [3]);
        Check.Equal(new Grid { Width = 3, Cells = ByteString.CopyFrom(0, 1, 3) }, script.Client.Map?.Grid);
        script.Give(Opening(102));
        Check.Equal(1, Asked().Count);

        script.Give(Opening(104, epoch: 8));
        script.Give(Opening(106, epoch: 9));
        Answer(Asked()[1].CallId, [1, 1, 1]);
        Check.That(script.Client.Map == null);
        script.Give(new SocketResponse { CallId = Asked()[2].CallId, Status = new() { Code = (uint)StatusCode.ResourceExhausted } });
        script.Pass(1.1);
        Check.Equal("token 4", Asked()[3].Token);
        Answer(Asked()[3].CallId, [2, 2, 2]);
        Check.Equal(ByteString.CopyFrom(2, 2, 2), script.Client.Map?.Grid.Cells);
    }

    public static void ASlowMapIsWaitedForLongerAndAskedForAgainAfterABreak()
    {
        using var script = Joined();
        script.Give(new SocketResponse { CallId = script.Socket.Sent[^1].CallId, StreamMap = new() { Part = new() } });
        Check.Near(30.2, script.PassToNextSocket(), 0.2);
        script.Give(Opening());
        Check.Equal("vale", script.Socket.Sent[^1].StreamMap?.Zone);
    }

    public static void EachIntentGetsOneReply()
    {
        using var script = Joined();
        var replies = new List<string>();
        Action<Reply> Note(string name) => reply => replies.Add($"{name} {reply}");
        script.Client.Sit(Note("sit"));
        script.Client.Recruit(Wolf, Note("recruit"));
        script.Client.Interact(Wolf, "wave", Note("wave"));
        var frame = At(102);
        frame.Results.Add(new IntentResult { Sequence = script.Intents[1].Sequence, Refusal = Refusal.WrongTarget });
        frame.Results.Add(new IntentResult { Sequence = script.Intents[0].Sequence, Tick = 101 });
        script.Give(frame);
        Check.SameSet(["sit Accepted", "recruit WrongTarget"], replies);
        Check.That(script.Intents.TrueForAll(intent => intent.ActorId == Me));
        for (ulong tick = 120; tick < 340; tick += 20)
        {
            script.Pass(1);
            script.Give(At(tick));
        }
        Check.Equal("wave Lost", replies[^1]);
        script.Client.Dismiss(Wolf, Note("dismiss"));
        script.Close(StatusCode.Unavailable);
        script.Client.Attack(Wolf, Note("attack"));
        Check.Equal(4, replies.Count);
        script.Client.Poll();
        Check.SameSet(["dismiss Lost", "attack TryAgain"], replies.Skip(3));
        Check.Throws<InvalidOperationException>("have no reply yet", () =>
        {
            for (var count = 0; count < 2000; count++) script.Client.Stop();
        });
    }

    public static void AHandlerThatThrowsLosesNoOtherEvent()
    {
        using var script = new Script();
        var seen = new List<ulong>();
        script.Client.Events.Appeared += actor =>
        {
            seen.Add(actor.Id);
            if (actor.Id == Me) script.Client.Poll();
        };
        Check.Throws<InvalidOperationException>("its own events", () => script.Give(Opening()));
        script.Client.Poll();
        Check.SameSet([Me, Wolf], seen);
    }
}
