using System;
using System.Numerics;
using Aggrod.V1;

namespace Aggrod.Client
{
    public enum ClientState { Connecting, Playing, Ended }

    /// <summary>One player in one zone. Use it from one thread, and call <see cref="Poll"/> each frame.</summary>
    public sealed class PlayerClient : IDisposable
    {
        /// <summary>So that a socket that never runs dry cannot hold up the game.</summary>
        private const int MessagesPerPollMax = 256;
        /// <summary>A stream that ends sooner than this does not reset the backoff.</summary>
        private const double SettledSeconds = 2;

        private readonly ClientOptions options;
        private readonly Nodes nodes;
        private readonly ServerClock clock = new();
        private readonly Replies replies;
        private readonly MapLoader maps;
        private readonly Steering steering;
        private readonly Predictor predictor;
        private Connection? connection;
        private double connectAt = double.NegativeInfinity;
        private double joinedAt;
        private bool isLeaving;
        private bool isPolling;
        private bool isDisposed;

        /// <summary>It connects on the first Poll, so there is time to listen to its events.</summary>
        /// <exception cref="ArgumentException">The address or another option is bad.</exception>
        public PlayerClient(ClientOptions options)
        {
            this.options = (options ?? throw new ArgumentNullException(nameof(options))).CheckedCopy();
            nodes = new Nodes(options.Address);
            World = new World(Events);
            replies = new Replies(Events);
            maps = new MapLoader(this.options);
            steering = new Steering(options.SteersPerSecond);
            predictor = new Predictor(World);
        }

        public ClientEvents Events { get; } = new();

        /// <summary>While the client connects again, this stays as it last was.</summary>
        public World World { get; }

        public ClientState State { get; private set; }

        /// <summary>Why it has ended, unless that was by Leave or Dispose.</summary>
        public Failure? Failure { get; private set; }

        /// <summary>The zone's level. Null until it has come, and again while a new epoch's is on its way.</summary>
        public GetMapResponse? Map => maps.Map;

        /// <summary>The node that it plays on, or will try next.</summary>
        public Uri Address => nodes.Current;

        /// <summary>Applies what has come, raises its events, sends what is due, and moves every actor on. It never blocks.</summary>
        public void Poll()
        {
            if (isPolling) throw new InvalidOperationException("Poll cannot be called from one of its own events");
            if (isDisposed) return;
            isPolling = true;
            try
            {
                Events.RaiseAll();
                var now = options.Seconds();
                clock.Advance(now, options.DelaySeconds);
                if (State != ClientState.Ended) Exchange(now);
                replies.GiveUp(now, State == ClientState.Playing);
                Draw(now);
                Events.RaiseAll();
            }
            finally
            {
                isPolling = false;
            }
        }

        /// <summary>Walks this way until told another. A length of 1 is full speed, and 0 stops. It can be called each frame.</summary>
        public void Steer(float x, float z)
        {
            if (!float.IsFinite(x) || !float.IsFinite(z)) throw new ArgumentException($"the direction ({x}, {z}) is not a number");
            steering.Hold(new Vector2(x, z));
            SendSteer(options.Seconds());
        }

        public void MoveTo(Vector3 destination, bool findPath = true, Action<Reply>? done = null) =>
            Send(new Intent { MoveTo = new() { Destination = destination.ToVec3(), FindPath = findPath } }, done);

        public void Stop(Action<Reply>? done = null) => Send(new Intent { Stop = new() }, done);

        public void Attack(ulong targetId, Action<Reply>? done = null) =>
            Send(new Intent { Attack = new() { TargetId = targetId } }, done);

        /// <summary>A target of 0 is the player.</summary>
        public void UseSkill(string skill, ulong targetId = 0, Action<Reply>? done = null) =>
            Send(new Intent { UseSkill = new() { Skill = skill, TargetId = targetId } }, done);

        public void Sit(Action<Reply>? done = null) => Send(new Intent { Sit = new() }, done);

        public void UseDoor(string door, bool open, Action<Reply>? done = null) =>
            Send(new Intent { UseDoor = new() { Door = door, Open = open } }, done);

        /// <summary>Talks to a monster or, with an emote, shows it that.</summary>
        public void Interact(ulong targetId, string emote = "", Action<Reply>? done = null) =>
            Send(new Intent { Interact = new() { TargetId = targetId, Emote = emote } }, done);

        public void Recruit(ulong targetId, Action<Reply>? done = null) =>
            Send(new Intent { Recruit = new() { TargetId = targetId } }, done);

        public void Dismiss(ulong targetId, Action<Reply>? done = null) =>
            Send(new Intent { Dismiss = new() { TargetId = targetId } }, done);

        /// <summary>Leaves the zone with no grace time. Go on polling until the Ended event.</summary>
        public void Leave()
        {
            if (State == ClientState.Connecting) End(null);
            if (State != ClientState.Playing || isLeaving) return;
            isLeaving = true;
            Transmit(new Intent { Leave = new() });
        }

        /// <summary>Drops the connection, and raises nothing more. The player stays in the zone for its grace time.</summary>
        public void Dispose()
        {
            End(Failure);
            isDisposed = true;
            Events.Clear();
        }

        private void Send(Intent intent, Action<Reply>? done)
        {
            if (intent.MoveTo != null || intent.Stop != null || intent.Sit != null) done = steering.LetGo() + done;
            Submit(intent, false, done);
        }

        private void Submit(Intent intent, bool isRepeat, Action<Reply>? done)
        {
            if (isDisposed) throw new ObjectDisposedException(nameof(PlayerClient));
            var canSend = State == ClientState.Playing && !isLeaving;
            intent.Sequence = replies.Expect(options.Seconds(), canSend, done);
            if (!canSend) return;
            // What was meant for one life must not be done by the next.
            intent.ActorId = World.Snapshot!.EntityId;
            predictor.Note(intent, isRepeat, clock.Now);
            Transmit(intent);
        }

        private void Transmit(Intent intent) => connection!.Send(new SocketRequest { Play = new PlayRequest { Intents = { intent } } });

        private void SendSteer(double now)
        {
            if (State != ClientState.Playing || isLeaving) return;
            if (!steering.IsDue(now, predictor.IsWaiting || World.Me?.State.Route != null, out var isRepeat)) return;
            var intent = new Intent { Steer = new() { X = steering.Held.X, Z = steering.Held.Y } };
            Submit(intent, isRepeat, (steering.Held == Vector2.Zero ? steering.ExpectStop() : null) + Events.RaiseSteered);
        }

        private void Exchange(double now)
        {
            if (connection == null && now < connectAt) return;
            var current = connection ??= new Connection(options, nodes, now);
            for (var count = 0; count < MessagesPerPollMax && current.Receive(now, maps.IsComing) is { } response; count++)
            {
                if (response.Frame != null) Apply(response.Frame, now);
                else if (maps.Take(response, current, now)) Events.TellMap(maps.Map!);
                Events.RaiseAll();
                if (State == ClientState.Ended) return;
            }
            if (current.End != null) Recover(current.End, current.Redirect, now);
            if (State != ClientState.Playing) return;
            if (now - joinedAt > SettledSeconds) nodes.NoteSuccess();
            current.Acknowledge(now);
            maps.Ask(current, now);
            SendSteer(now);
        }

        private void Apply(Frame frame, double now)
        {
            var isNewStream = State != ClientState.Playing;
            var isNewTime = isNewStream || frame.Epoch != World.Epoch || frame.Tick < World.Tick;
            var (me, before) = (World.Me, predictor.At(clock.Now)?.Place);
            if (isNewStream) (State, joinedAt) = (ClientState.Playing, now);
            World.Apply(frame);
            var rate = World.IsPaused ? 0 : (double)World.TickRate * World.Speed;
            if (isNewTime) clock.Restart(frame.Tick, now, options.DelaySeconds * rate);
            clock.Note(frame.Tick, rate, now);
            predictor.Reconcile(frame, World.Me == me ? before : null, clock.Now);
            foreach (var result in frame.Results) replies.Take(result);
            maps.Want(World.Snapshot!.Zone, frame.Epoch);
            Draw(now);
        }

        private void Draw(double now)
        {
            World.Draw(clock.Drawn);
            predictor.Draw(clock.Now, now);
        }

        private void Recover(Failure failure, Uri? redirect, double now)
        {
            if (isLeaving || failure.Code == StatusCode.Ok) End(null);
            else if (!failure.IsPassing) End(failure);
            else
            {
                connection!.Dispose();
                (connection, State, connectAt) = (null, ClientState.Connecting, now + nodes.MoveOn(redirect));
                maps.NoteLostConnection();
                Events.TellReconnecting(failure);
            }
        }

        private void End(Failure? failure)
        {
            if (State == ClientState.Ended) return;
            connection?.Dispose();
            (connection, State, Failure) = (null, ClientState.Ended, failure);
            // A game may stop polling at Ended, so the last replies go first.
            replies.GiveUp(options.Seconds(), false);
            Events.TellEnded(failure);
        }
    }
}
