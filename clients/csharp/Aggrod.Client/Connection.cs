using System;
using Aggrod.V1;
using Google.Protobuf;

namespace Aggrod.Client
{
    /// <summary>One try at one node: gets a token, joins, acknowledges, and notices the end, however it comes.</summary>
    internal sealed class Connection : IDisposable
    {
        public const uint ZonesCall = 1;
        private const double AckEverySeconds = 0.2;
        /// <summary>On a slow line, heartbeats wait behind a part of a map, which can be 1 MiB.</summary>
        private const double MapPartSeconds = 30;

        private readonly ClientOptions options;
        private readonly Nodes nodes;
        private readonly TokenRequest token;
        private ISocket? socket;
        private double heardAt;
        private double ackedAt = double.NegativeInfinity;
        private ulong? toAck;

        public Connection(ClientOptions options, Nodes nodes, double now) =>
            (this.options, this.nodes, token) = (options, nodes, new TokenRequest(options, now));

        /// <summary>Set once it has ended. The code is Ok after a leave.</summary>
        public Failure? End { get; private set; }

        public Uri? Redirect { get; private set; }

        /// <summary>Whether a snapshot has come.</summary>
        public bool HasJoined { get; private set; }

        public void Fail(Failure failure) => End ??= failure;

        public void Send(SocketRequest request) => socket?.Send(request.ToByteArray());

        /// <summary>The next answer, or null when there is none for now.</summary>
        public SocketResponse? Receive(double now, bool isMapComing)
        {
            if (socket == null && End == null) Open(now);
            if (socket == null || End != null) return null;
            // Read first, or a last message could slip in between an empty queue and the failure.
            var failure = socket.Failure;
            if (socket.Receive() is { } bytes)
            {
                heardAt = now;
                return Read(bytes);
            }
            var patience = Math.Max(options.SilenceSeconds, isMapComing ? MapPartSeconds : 0);
            if (failure != null) FailHere(StatusCode.Unavailable, failure);
            else if (now - heardAt > patience) FailHere(StatusCode.DeadlineExceeded, $"it has been silent for {patience} s");
            return null;
        }

        public void Acknowledge(double now)
        {
            if (toAck is not { } tick || now - ackedAt < AckEverySeconds) return;
            Send(new SocketRequest { Play = new PlayRequest { AckTick = tick } });
            (toAck, ackedAt) = (null, now);
        }

        public void Dispose() => socket?.Dispose();

        private void Open(double now)
        {
            End = token.FailureAt(now);
            if (token.Token is not { } text) return;
            (socket, heardAt) = (options.OpenSocket(nodes.Current), now);
            // When this node stops, only the others can say where its zones have gone.
            Send(new SocketRequest { Token = text, CallId = ZonesCall, ListZones = new ListZonesRequest() });
            var join = new JoinRequest
            {
                Zone = options.Zone,
                Player = options.Player,
                PlayerClass = options.PlayerClass,
                WithThreat = options.WithThreat,
            };
            Send(new SocketRequest { Play = new PlayRequest { Join = join } });
        }

        private SocketResponse? Read(byte[] bytes)
        {
            SocketResponse response;
            try
            {
                response = SocketResponse.Parser.ParseFrom(bytes);
            }
            catch (InvalidProtocolBufferException error)
            {
                FailHere(StatusCode.DataLoss, "a message cannot be read: " + error.Message);
                return null;
            }
            if (response.ListZones is { } zones) nodes.Learn(zones.Nodes);
            else if (response.Status is { } status && response.CallId == 0) Close(status);
            else if (response.Frame is { } frame)
            {
                HasJoined |= frame.Snapshot != null;
                toAck = frame.Tick;
                if (!HasJoined) FailHere(StatusCode.DataLoss, "the stream did not open with a snapshot");
                else if (frame.Snapshot?.TickRate == 0) FailHere(StatusCode.DataLoss, "a snapshot has no tick rate");
            }
            return End == null ? response : null;
        }

        private void Close(CallStatus status)
        {
            if (status.Address.Length > 0 && (Redirect = nodes.Accept(status.Address)) == null)
                FailHere(StatusCode.FailedPrecondition, $"it redirects to \"{status.Address}\", which is no address or lacks TLS");
            Fail(new Failure((StatusCode)status.Code, status.Message));
        }

        private void FailHere(StatusCode code, string reason) => Fail(new Failure(code, $"{nodes.Current}: {reason}"));
    }
}
