using System;
using System.Collections.Generic;
using System.Numerics;
using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>Shows the player's own movement at once: the server's route, then the intents that have no result yet.</summary>
    internal sealed class Predictor
    {
        private const int GuessesMax = 128;
        /// <summary>How long a steer lasts. Nothing is predicted for longer with no word from the server.</summary>
        private const double GuessSeconds = 2;
        /// <summary>A correction is spread over about this long, unless it is as far as a teleport.</summary>
        private const double EasingSeconds = 0.1;
        private const float TeleportMetres = 8;

        private readonly List<(uint Sequence, double SentTick, Intent? Intent)> guesses = new();
        private readonly World world;
        /// <summary>How many ticks after its sending the last walk began: about a round trip.</summary>
        private double lead;
        private Vector3 correction;
        private double drawnAt;

        public Predictor(World world) => this.world = world;

        public bool IsWaiting => guesses.Count > 0;

        /// <summary>A repeat adds nothing to the route under way, which unlike a guess knows the walls.</summary>
        public void Note(Intent intent, bool isRepeat, double tick)
        {
            if (intent.Steer == null && intent.MoveTo == null && intent.Stop == null) return;
            if (guesses.Count == GuessesMax) guesses.RemoveAt(0);
            guesses.Add((intent.Sequence, tick, isRepeat ? null : intent));
        }

        /// <summary>Call it once the frame is applied, with what <see cref="At"/> gave before.</summary>
        public void Reconcile(Frame frame, Vector3? before, double tick)
        {
            if (frame.Snapshot != null) guesses.Clear();
            var latest = double.NegativeInfinity;
            foreach (var result in frame.Results)
            {
                var index = guesses.FindIndex(guess => guess.Sequence == result.Sequence);
                if (index < 0) continue;
                var sentTick = guesses[index].SentTick;
                var isAccepted = result.Refusal == Refusal.Unspecified;
                if (isAccepted && sentTick >= latest)
                    (latest, lead) = (sentTick, Math.Clamp(result.Tick - sentTick, 0, GuessSeconds * world.TickRate));
                // A walk that has begun replaces all that were asked for before it.
                guesses.RemoveRange(isAccepted ? 0 : index, isAccepted ? index + 1 : 1);
            }
            guesses.RemoveAll(guess => tick - guess.SentTick > 2 * GuessSeconds * world.TickRate);
            correction += before - At(tick)?.Place ?? -correction;
            if (correction.Length() > TeleportMetres || IsTeleport(frame)) correction = default;
        }

        public void Draw(double tick, double now)
        {
            correction *= (float)Math.Exp(Math.Min(drawnAt - now, 0) / EasingSeconds);
            drawnAt = now;
            if (At(tick) is var (place, heading)) world.Me!.Draw(place + correction, heading);
        }

        public (Vector3 Place, float? Heading)? At(double tick)
        {
            if (world.Me is not { } me) return null;
            if (world.IsPaused) return me.Track.LatestAt(world.Tick, world.TickRate);
            var speed = SpeedOf(me);
            var index = speed > 0 ? NextGuess(0) : guesses.Count;
            var shown = me.Track.LatestAt(Until(index, tick) + lead, world.TickRate);
            while (index < guesses.Count)
            {
                var (_, from, intent) = guesses[index];
                index = NextGuess(index + 1);
                var seconds = Math.Clamp((Until(index, tick) - from) / world.TickRate, 0, GuessSeconds);
                shown = Walk(shown.Place, intent!, speed * (float)seconds);
            }
            return shown;
        }

        private static (Vector3, float?) Walk(Vector3 from, Intent intent, float metres)
        {
            if (intent.Steer is { } steer)
            {
                var direction = new Vector3(steer.X, 0, steer.Z);
                direction /= Math.Max(direction.Length(), 1);
                return float.IsFinite(direction.Length()) ? (from + direction * metres, direction.Degrees()) : (from, null);
            }
            if (intent.MoveTo?.Destination == null) return (from, null);
            var way = intent.MoveTo.Destination.ToVector() - from;
            var length = way.Length();
            if (!float.IsFinite(length)) return (from, null);
            return metres < length ? (from + way * (metres / length), way.Degrees()) : (from + way, null);
        }

        private int NextGuess(int index)
        {
            while (index < guesses.Count && guesses[index].Intent == null) index++;
            return index;
        }

        private double Until(int index, double tick) => index < guesses.Count ? Math.Min(guesses[index].SentTick, tick) : tick;

        private float SpeedOf(Actor me)
        {
            if (!me.IsAlive || me.IsHeld || me.FindStatus("root") != null) return 0;
            var speed = world.Snapshot!.Speed;
            for (var index = 0; index < me.State.Statuses.Count; index++)
                if (me.State.Statuses[index] is { Effect: "slow" or "haste", HasFactor: true } status) speed *= status.Factor;
            return speed;
        }

        private bool IsTeleport(Frame frame)
        {
            foreach (var change in frame.Events)
                if (change.EntityId == world.Snapshot!.EntityId && change.Stopped is { Teleported: true }) return true;
            return false;
        }
    }
}
