using System;
using System.Collections.Generic;

namespace Aggrod.Client
{
    /// <summary>Estimates the server's tick between frames, as it would be seen with no jitter.</summary>
    internal sealed class ServerClock
    {
        private const double MemorySeconds = 3;
        private const int SamplesMax = 256;
        /// <summary>A quiet zone sends only a heartbeat a second. Much longer without one, and it may have stopped.</summary>
        private const double ForesightSeconds = 1.5;
        /// <summary>An error is made up by running this much faster or slower, unless it is large enough for a jump.</summary>
        private const double Slew = 0.1;
        private const double JumpSeconds = 0.5;

        private readonly Queue<(double At, ulong Tick)> samples = new();
        private ulong latest;
        private double ticksPerSecond;
        private double advancedAt;
        private double delayTicks;

        public double Now { get; private set; }

        /// <summary>The tick at which others are drawn.</summary>
        public double Drawn => Now - delayTicks;

        public bool IsPaused => ticksPerSecond == 0;

        /// <summary>For a new stream, whose zone may have gone back to a checkpoint.</summary>
        public void Restart(ulong tick, double now, double delay)
        {
            samples.Clear();
            (Now, advancedAt, delayTicks) = (tick, now, delay);
        }

        /// <summary>Notes a frame. The rate is in ticks a real second, and 0 in a pause.</summary>
        public void Note(ulong tick, double rate, double now)
        {
            if (rate != ticksPerSecond) samples.Clear();
            (latest, ticksPerSecond) = (tick, rate);
            samples.Enqueue((now, tick));
            while (samples.Count > SamplesMax || now - samples.Peek().At > MemorySeconds) samples.Dequeue();
            if (IsPaused) (Now, delayTicks) = (tick, 0);
        }

        public void Advance(double now, double delaySeconds)
        {
            var step = (now - advancedAt) * ticksPerSecond;
            advancedAt = now;
            if (IsPaused) return;
            // The frame that was held up least says most about the server's time.
            var estimate = double.NegativeInfinity;
            foreach (var (at, tick) in samples) estimate = Math.Max(estimate, tick + (now - at) * ticksPerSecond);
            var error = estimate - (Now + step);
            Now += step + (Math.Abs(error) > JumpSeconds * ticksPerSecond ? error : Math.Clamp(error, -Slew * step, Slew * step));
            Now = Math.Min(Now, latest + ForesightSeconds * ticksPerSecond);
            // After a pause the delay builds up again with nothing drawn going back.
            delayTicks = Math.Min(delayTicks + step / 2, delaySeconds * ticksPerSecond);
        }
    }
}
