using System;
using System.Collections.Generic;
using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>What a game can listen to. Each is raised within Poll, once the whole frame that tells of it is applied.</summary>
    public sealed class ClientEvents
    {
        // It holds one message's worth at most, as it is emptied before the next is read.
        private readonly Queue<Action> waiting = new();

        internal ClientEvents() { }

        /// <summary>A snapshot has come: on each connection, each new life and new content, and after falling behind.</summary>
        public event Action<Snapshot>? Joined;

        /// <summary>A connection has ended or been redirected, and another will be tried.</summary>
        public event Action<Failure>? Reconnecting;

        /// <summary>The client has stopped for good. The failure is null after a Leave.</summary>
        public event Action<Failure?>? Ended;

        public event Action<GetMapResponse>? MapLoaded;

        /// <summary>The reply to each steer, which the client sends by itself.</summary>
        public event Action<Reply>? Steered;

        /// <summary>Once for each actor, before any other event about it.</summary>
        public event Action<Actor>? Appeared;

        /// <summary>The server has told all of an actor again, so anything in its State may have changed.</summary>
        public event Action<Actor>? Renewed;

        /// <summary>Also, as OutOfView, for one that a snapshot no longer has.</summary>
        public event Action<Actor, Removal>? Removed;

        public event Action<Actor, Route>? Moved;
        public event Action<Actor, Stopped>? Stopped;
        public event Action<Actor, Stance>? StanceChanged;
        public event Action<Actor, Swung>? Swung;
        public event Action<Actor>? Interrupted;

        /// <summary>The actor is the victim.</summary>
        public event Action<Actor, Hit>? Hit;

        public event Action<Actor, Healed>? Healed;
        public event Action<Actor, StatusGained>? StatusGained;
        public event Action<Actor, StatusLost>? StatusLost;
        public event Action<Actor, Died>? Died;
        public event Action<Actor, Decision>? Decided;
        public event Action<Actor, Emoted>? Emoted;
        public event Action<Actor, Facing>? Turned;
        public event Action<Actor, Resource>? ResourceChanged;
        public event Action<Actor, Word>? Word;
        public event Action<Mark>? MarkAdded;
        public event Action<Mark>? MarkRemoved;

        /// <summary>Also for each door when it is first told of.</summary>
        public event Action<DoorState>? DoorChanged;

        internal void Later(Action action) => waiting.Enqueue(action);

        /// <summary>If a handler throws, the rest wait for the next call.</summary>
        internal void RaiseAll()
        {
            while (waiting.TryDequeue(out var action)) action();
        }

        internal void Clear() => waiting.Clear();

        internal void RaiseSteered(Reply reply) => Steered?.Invoke(reply);

        internal void TellJoined(Snapshot snapshot) => Later(() => Joined?.Invoke(snapshot));
        internal void TellReconnecting(Failure failure) => Later(() => Reconnecting?.Invoke(failure));
        internal void TellEnded(Failure? failure) => Later(() => Ended?.Invoke(failure));
        internal void TellMap(GetMapResponse map) => Later(() => MapLoaded?.Invoke(map));
        internal void TellAppeared(Actor actor) => Later(() => Appeared?.Invoke(actor));
        internal void TellRenewed(Actor actor) => Later(() => Renewed?.Invoke(actor));
        internal void TellRemoved(Actor actor, Removal why) => Later(() => Removed?.Invoke(actor, why));
        internal void TellMarkAdded(Mark mark) => Later(() => MarkAdded?.Invoke(mark));
        internal void TellMarkRemoved(Mark mark) => Later(() => MarkRemoved?.Invoke(mark));
        internal void TellDoor(DoorState door) => Later(() => DoorChanged?.Invoke(door));
        internal void Tell(Actor actor, Event change) => Later(() => Raise(actor, change));

        private void Raise(Actor actor, Event change)
        {
            if (change.Moved != null) Moved?.Invoke(actor, change.Moved);
            else if (change.Stopped != null) Stopped?.Invoke(actor, change.Stopped);
            else if (change.Stance != null) StanceChanged?.Invoke(actor, change.Stance);
            else if (change.Swung != null) Swung?.Invoke(actor, change.Swung);
            else if (change.Interrupted != null) Interrupted?.Invoke(actor);
            else if (change.Hit != null) Hit?.Invoke(actor, change.Hit);
            else if (change.Healed != null) Healed?.Invoke(actor, change.Healed);
            else if (change.StatusGained != null) StatusGained?.Invoke(actor, change.StatusGained);
            else if (change.StatusLost != null) StatusLost?.Invoke(actor, change.StatusLost);
            else if (change.Died != null) Died?.Invoke(actor, change.Died);
            else if (change.Decision != null) Decided?.Invoke(actor, change.Decision);
            else if (change.Emoted != null) Emoted?.Invoke(actor, change.Emoted);
            else if (change.Turned != null) Turned?.Invoke(actor, change.Turned);
            else if (change.Resource != null) ResourceChanged?.Invoke(actor, change.Resource);
            else if (change.Word != null) Word?.Invoke(actor, change.Word);
        }
    }
}
