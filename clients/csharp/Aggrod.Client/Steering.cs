using System;
using System.Numerics;
using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>Turns a direction that is held into as few intents as keep the player walking.</summary>
    internal sealed class Steering
    {
        /// <summary>A steer lasts 2 s.</summary>
        private const double RepeatSeconds = 1;
        /// <summary>For one who stands though a key is held, as after a stun or at a closed door.</summary>
        private const double RetrySeconds = 0.25;
        /// <summary>A stick that is held still trembles by about this much.</summary>
        private const float Tremble = 0.02f;

        private readonly double gapSeconds;
        private Vector2 sent;
        private double sentAt = double.NegativeInfinity;
        private bool isStopOwed;
        /// <summary>Counts stops and takeovers, so that a late reply to an old stop cannot end a newer walk.</summary>
        private int turn;

        public Steering(double perSecond) => gapSeconds = 1 / perSecond;

        public Vector2 Held { get; private set; }

        public void Hold(Vector2 direction) => Held = direction.Length() > 1 ? Vector2.Normalize(direction) : direction;

        /// <summary>Another intent takes over. Gives what takes its reply, as a stop is owed only if that is refused.</summary>
        public Action<Reply>? LetGo()
        {
            var (wasWalking, takeover) = (sent != Vector2.Zero || isStopOwed, ++turn);
            (Held, sent, isStopOwed) = (default, default, false);
            return wasWalking ? reply => isStopOwed |= takeover == turn && !reply.IsAccepted : null;
        }

        /// <summary>Whether to send <see cref="Held"/> now, and if so whether that only repeats the last.</summary>
        public bool IsDue(double now, bool isWalking, out bool isRepeat)
        {
            var isStill = Held == Vector2.Zero;
            isRepeat = isStill == (sent == Vector2.Zero) && Vector2.Distance(Held, sent) < Tremble;
            if (isRepeat && isStill && !isStopOwed) return false;
            var wait = !isRepeat ? gapSeconds : isWalking && !isStill ? RepeatSeconds : RetrySeconds;
            if (now - sentAt < Math.Max(wait, gapSeconds)) return false;
            (sent, sentAt, isStopOwed) = (Held, now, false);
            return true;
        }

        /// <summary>Gives what takes a stop's reply. One that did not get through would leave the player walking.</summary>
        public Action<Reply> ExpectStop()
        {
            var stop = ++turn;
            return reply => isStopOwed |= stop == turn
                && (reply.IsLost || reply.Refusal is Refusal.RateLimited or Refusal.TryAgain or Refusal.Paused);
        }
    }
}
