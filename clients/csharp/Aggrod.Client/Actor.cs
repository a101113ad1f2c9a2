using System;
using System.Numerics;
using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>An entity in view. The object stays the same until its Removed event, so a game can key on it.</summary>
    public sealed class Actor
    {
        private const string Idle = "00_idle";
        /// <summary>The server does not say how much is left of a recovery that began out of view.</summary>
        private const uint UnknownRecoveryMs = 500;

        private Swung? swing;
        private uint swingLeftMs;
        private string swingMotion = "";
        private (string Status, string Motion) held = ("", "");

        internal Actor(Entity entity, ulong tick)
        {
            State = entity;
            Renew(entity, tick);
            (Position, Facing) = (entity.Position.ToVector(), State.Facing.Degrees);
        }

        public ulong Id => State.Id;

        /// <summary>All that is known of it at <see cref="World.Tick"/>, with its times counted down. Do not change it.</summary>
        public Entity State { get; private set; }

        /// <summary>Where to draw it now: interpolated or, for the player, predicted.</summary>
        public Vector3 Position { get; private set; }

        /// <summary>Which way to draw it, in degrees from x towards z.</summary>
        public float Facing { get; private set; }

        /// <summary>Whether <see cref="Position"/> is on the move. For the player that is sooner than State.Motion says.</summary>
        public bool IsWalking { get; private set; }

        public bool IsAlive => State.Hp > 0;

        internal Track Track { get; } = new();

        internal bool IsHeld => FindStatus("stun") != null || FindStatus("sleep") != null || FindStatus("fear") != null;

        /// <summary>Whether it faces only as it was last told to.</summary>
        private bool IsFacingFixed => State.HasTurnRate || State.Facing.HoldMs > 0;

        internal Status? FindStatus(string effect)
        {
            for (var index = 0; index < State.Statuses.Count; index++)
                if (State.Statuses[index].Effect == effect) return State.Statuses[index];
            return null;
        }

        internal void Renew(Entity entity, ulong tick)
        {
            State = entity;
            entity.Stance ??= new Stance();
            entity.Facing ??= new Facing();
            if (entity.Route != null) Track.Walk(entity.Route);
            else Track.Stand(tick, entity.Position.ToVector());
            held = FindStatus("stun") is { } stun ? (stun.Id, entity.Motion) : ("", "");
            // A swing that was seen to begin is known better than an appearance tells it.
            if (swingLeftMs > 0 && swingMotion == entity.Motion) return;
            var isSwinging = entity.Cast != null || (held.Status.Length == 0 && entity.Motion != (entity.Route?.Motion ?? Idle));
            (swing, swingMotion) = (null, entity.Motion);
            swingLeftMs = isSwinging ? (entity.Cast?.RemainingMs ?? 0) + UnknownRecoveryMs : 0;
        }

        /// <summary>Applies an event that came <paramref name="agoMs"/> before its frame's tick.</summary>
        internal void Apply(Event change, uint agoMs, World world)
        {
            if (change.Moved is { } route)
            {
                State.Route = route;
                Track.Walk(route);
                if (!IsFacingFixed) Face(Track.Along(route, route.StartTick, world.TickRate).Heading);
            }
            else if (change.Stopped is { } stopped)
            {
                State.Route = null;
                Track.Stand(change.Tick, stopped.Position.ToVector());
            }
            else if (change.Stance is { } stance) State.Stance = stance;
            else if (change.Swung is { } swung) BeginSwing(swung, agoMs, world);
            else if (change.Interrupted != null) (swing, swingLeftMs, State.Cast) = (null, 0, null);
            else if (change.Hit is { } hit) State.Hp = hit.Hp;
            else if (change.Healed is { } healed) State.Hp = healed.Hp;
            else if (change.StatusGained is { Status: { } } gained) Gain(gained, agoMs);
            else if (change.StatusLost is { } lost) Lose(lost.StatusId);
            else if (change.Died is { } died) Die(died);
            else if (change.Turned is { } turned) State.Facing = new Facing { Degrees = turned.Degrees, HoldMs = Less(turned.HoldMs, agoMs) };
            else if (change.Resource is { } resource) SetResource(resource.Clone(), agoMs);
        }

        /// <summary>Lets game time pass.</summary>
        internal void Age(uint ms)
        {
            State.FadeInMs = Less(State.FadeInMs, ms);
            State.Facing.HoldMs = Less(State.Facing.HoldMs, ms);
            swingLeftMs = Less(swingLeftMs, ms);
            foreach (var status in State.Statuses) status.RemainingMs = Less(status.RemainingMs, ms);
            foreach (var resource in State.Resources) Regenerate(resource, ms);
            if (State.Cast is { } cast && (cast.RemainingMs = Less(cast.RemainingMs, ms)) == 0) State.Cast = null;
        }

        /// <summary>Works out what no event tells, once all of a frame's have been applied.</summary>
        internal void Settle(World world)
        {
            var (place, heading) = Track.LatestAt(world.Tick, world.TickRate);
            State.Position = place.ToVec3();
            if (State.Route is { Points: { Count: > 1 } points } && !IsFacingFixed && heading == null)
                Face((place - points[^2].ToVector()).Degrees());
            if (State.Route is { Points: { Count: > 0 } all } && heading == null && place == all[^1].ToVector()) State.Route = null;
            if (!IsFacingFixed) Face(heading ?? (FacedTarget(world)?.Track.LatestAt(world.Tick, world.TickRate).Place - place)?.Degrees());
            if (swing != null) State.Cast = CastOf(swing);
            if (!IsAlive) return;
            State.Motion = held.Motion.Length > 0 ? held.Motion : swingLeftMs > 0 ? swingMotion : State.Route?.Motion ?? Idle;
        }

        internal void Draw(Vector3 place, float? heading)
        {
            (Position, IsWalking) = (place, heading != null);
            Facing = heading is { } degrees && !IsFacingFixed ? degrees : State.Facing.Degrees;
        }

        private static uint Less(uint ms, uint passed) => ms > passed ? ms - passed : 0;

        private static void Regenerate(Resource resource, uint ms) =>
            resource.Value = Math.Clamp(resource.Value + resource.Regen * (ms / 1000.0), 0, resource.Maximum);

        private Actor? FacedTarget(World world) => IsHeld || !IsAlive ? null : world.Find(State.Stance.TargetId);

        private void Face(float? degrees) => State.Facing.Degrees = degrees ?? State.Facing.Degrees;

        private void BeginSwing(Swung swung, uint agoMs, World world)
        {
            (swing, swingMotion) = (swung, swung.Motion);
            swingLeftMs = Less(swung.WindUpMs + swung.RecoveryMs, agoMs);
            if (State.Role != Role.Player || world.Find(swung.TargetId) is not { } target) return;
            Face((target.Track.LatestAt(world.Tick, world.TickRate).Place - Track.LatestAt(world.Tick, world.TickRate).Place).Degrees());
        }

        private Cast? CastOf(Swung swung)
        {
            var passedMs = swung.WindUpMs + swung.RecoveryMs - swingLeftMs;
            var isChannel = passedMs >= swung.WindUpMs;
            var remainingMs = Less(swung.WindUpMs + (isChannel ? swung.ChannelMs : 0), passedMs);
            return remainingMs == 0 ? null : new Cast
            {
                Skill = swung.Skill,
                TargetId = swung.TargetId,
                Channel = isChannel,
                LengthMs = isChannel ? swung.ChannelMs : swung.WindUpMs,
                RemainingMs = remainingMs,
                Interruptible = swung.Interruptible,
            };
        }

        private void Gain(StatusGained gained, uint agoMs)
        {
            var status = gained.Status.Clone();
            status.RemainingMs = Less(status.RemainingMs, agoMs);
            if (gained.Motion.Length > 0) held = (status.Id, gained.Motion);
            for (var index = 0; index < State.Statuses.Count; index++)
            {
                if (State.Statuses[index].Id != status.Id) continue;
                State.Statuses[index] = status;
                return;
            }
            State.Statuses.Add(status);
        }

        private void Lose(string id)
        {
            for (var index = State.Statuses.Count - 1; index >= 0; index--)
                if (State.Statuses[index].Id == id) State.Statuses.RemoveAt(index);
            if (held.Status == id) held = FindStatus("stun") is { } other ? (other.Id, held.Motion) : ("", "");
        }

        private void Die(Died died)
        {
            (State.Hp, State.Motion, State.Altitude) = (0, died.Motion, 0);
            (swing, swingLeftMs, State.Cast) = (null, 0, null);
        }

        private void SetResource(Resource resource, uint agoMs)
        {
            Regenerate(resource, agoMs);
            for (var index = 0; index < State.Resources.Count; index++)
            {
                if (State.Resources[index].Id != resource.Id) continue;
                State.Resources[index] = resource;
                return;
            }
            State.Resources.Add(resource);
        }
    }
}
