using System;
using System.Collections.Generic;
using System.Linq;
using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>What the player can see, rebuilt from frames. It changes only within Poll. Do not change its messages.</summary>
    public sealed class World
    {
        private readonly Dictionary<ulong, Actor> actors = new();
        private readonly Dictionary<ulong, Mark> marks = new();
        private readonly Dictionary<string, bool> doors = new();
        private readonly ClientEvents events;

        internal World(ClientEvents events) => this.events = events;

        /// <summary>The latest, with the zone's name and the player's speed and skills. Null before the first.</summary>
        public Snapshot? Snapshot { get; private set; }

        public ulong Epoch { get; private set; }

        /// <summary>That of the latest frame. All that is here is as it was then.</summary>
        public ulong Tick { get; private set; }

        /// <summary>The tick at which others are drawn. It runs on smoothly between frames.</summary>
        public double DrawnTick { get; private set; }

        public bool IsPaused { get; private set; }

        /// <summary>Seconds of game time to a real one, when it is not paused.</summary>
        public float Speed { get; private set; } = 1;

        public IReadOnlyDictionary<ulong, Actor> Actors => actors;

        /// <summary>The player's present life.</summary>
        public Actor? Me => Find(Snapshot?.EntityId ?? 0);

        /// <summary>Their times are counted down, so key on their ids. See the protocol for growth and carriers.</summary>
        public IReadOnlyDictionary<ulong, Mark> Marks => marks;

        /// <summary>Whether each door is open.</summary>
        public IReadOnlyDictionary<string, bool> Doors => doors;

        /// <summary>The time of day, or null in a zone that has none.</summary>
        public Clock? Clock { get; private set; }

        /// <summary>With <see cref="ClientOptions.WithThreat"/>, the aggro list of the monster that the player fights.</summary>
        public ThreatMeter? Threat { get; private set; }

        public OwnStanding? Standing { get; private set; }

        internal uint TickRate => Snapshot?.TickRate ?? 1;

        public Actor? Find(ulong id) => actors.TryGetValue(id, out var actor) ? actor : null;

        /// <summary>What is left as it is drawn, of the RemainingMs of a mark, cast or status. For smooth bars.</summary>
        public double DrawnMs(uint remainingMs) => Math.Max(remainingMs - (DrawnTick - Tick) * 1000 / TickRate, 0);

        internal void Apply(Frame frame)
        {
            // After a restart the same id may be someone else's.
            if (frame.Snapshot != null && frame.Epoch != Epoch) Forget(new HashSet<ulong>(), new HashSet<ulong>());
            Age(MsBetween(Tick, frame.Tick));
            (Tick, Epoch) = (frame.Tick, frame.Epoch);
            (IsPaused, Speed) = (frame.Pace?.Paused ?? false, frame.Pace is { Speed: > 0 } pace ? pace.Speed : 1);
            if (frame.Snapshot != null) StartOver(frame);
            foreach (var change in frame.Events) Apply(change);
            foreach (var actor in actors.Values) actor.Settle(this);
            ApplyMarks(frame);
            foreach (var door in frame.Doors)
            {
                if (doors.TryGetValue(door.Id, out var wasOpen) && wasOpen == door.Open) continue;
                doors[door.Id] = door.Open;
                events.TellDoor(door);
            }
            Clock = frame.Clock ?? Clock;
            if (frame.Threat != null) Threat = frame.Threat.MonsterId == 0 ? null : frame.Threat;
            Standing = frame.Standing ?? Standing;
        }

        internal void Draw(double tick)
        {
            DrawnTick = tick;
            foreach (var actor in actors.Values)
            {
                var (place, heading) = actor.Track.At(tick, TickRate);
                actor.Draw(place, heading);
            }
        }

        /// <summary>Each tick's time is rounded by itself, so that rounding never adds up.</summary>
        private uint MsBetween(ulong from, ulong to) =>
            to > from ? (uint)Math.Min(to * 1000 / TickRate - from * 1000 / TickRate, uint.MaxValue) : 0;

        private void Age(uint ms)
        {
            foreach (var actor in actors.Values) actor.Age(ms);
            foreach (var mark in marks.Values) mark.RemainingMs -= Math.Min(mark.RemainingMs, ms);
            if (Clock is not { DayLengthMs: > 0 } clock) return;
            var hours = clock.Hour + 24.0 * ms / clock.DayLengthMs;
            (clock.Day, clock.Hour) = (clock.Day + (ulong)(hours / 24), hours % 24);
        }

        /// <summary>Whoever the snapshot has again is kept, so that a game need not make its objects anew.</summary>
        private void StartOver(Frame frame)
        {
            (Snapshot, Clock, Threat, Standing) = (frame.Snapshot, null, null, null);
            Forget(
                new HashSet<ulong>(frame.Events.Where(change => change.Appeared != null).Select(change => change.EntityId)),
                new HashSet<ulong>(frame.Marks.Select(mark => mark.Id)));
            foreach (var id in doors.Keys.Except(frame.Doors.Select(door => door.Id)).ToList()) doors.Remove(id);
            events.TellJoined(frame.Snapshot);
        }

        private void Forget(HashSet<ulong> actorsKept, HashSet<ulong> marksKept)
        {
            foreach (var id in actors.Keys.Where(id => !actorsKept.Contains(id)).ToList()) Remove(id, Removal.OutOfView);
            foreach (var id in marks.Keys.Where(id => !marksKept.Contains(id)).ToList()) RemoveMark(id);
        }

        private void Apply(Event change)
        {
            var actor = Find(change.EntityId);
            if (change.Appeared is { } entity)
            {
                if (actor == null) events.TellAppeared(actors[change.EntityId] = new Actor(entity, Tick));
                else
                {
                    actor.Renew(entity, Tick);
                    events.TellRenewed(actor);
                }
            }
            else if (change.Removed != null) Remove(change.EntityId, change.Removed.Why);
            else if (actor != null)
            {
                actor.Apply(change, MsBetween(change.Tick, Tick), this);
                events.Tell(actor, change);
            }
        }

        private void ApplyMarks(Frame frame)
        {
            foreach (var mark in frame.Marks)
            {
                if (marks.TryGetValue(mark.Id, out var known)) (known.RemainingMs, known.Shape) = (mark.RemainingMs, mark.Shape);
                else events.TellMarkAdded(marks[mark.Id] = mark);
            }
            foreach (var id in frame.MarksGone) RemoveMark(id);
            foreach (var mark in marks.Values.Where(mark => mark.RemainingMs == 0).ToList()) RemoveMark(mark.Id);
        }

        private void Remove(ulong id, Removal why)
        {
            if (actors.Remove(id, out var actor)) events.TellRemoved(actor, why);
        }

        private void RemoveMark(ulong id)
        {
            if (marks.Remove(id, out var mark)) events.TellMarkRemoved(mark);
        }
    }
}
