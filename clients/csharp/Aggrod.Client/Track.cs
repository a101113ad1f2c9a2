using System;
using System.Collections.Generic;
using System.Numerics;
using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>An entity's latest walks and stops. Drawing runs behind the frames, so it needs more than the last.</summary>
    internal sealed class Track
    {
        private const int LegsMax = 64;

        private readonly List<(double From, Route? Route, Vector3 Place)> legs = new();

        public void Walk(Route route) => Add(route.StartTick, route, default);

        public void Stand(ulong tick, Vector3 place) => Add(tick, null, place);

        /// <summary>Where it is, and which way it goes if it is walking.</summary>
        public (Vector3 Place, float? Heading) At(double tick, uint tickRate)
        {
            var index = legs.Count - 1;
            while (index > 0 && legs[index].From > tick) index--;
            return legs[index].Route is { } route ? Along(route, tick, tickRate) : (legs[index].Place, null);
        }

        /// <summary>The same, by the last leg alone.</summary>
        public (Vector3 Place, float? Heading) LatestAt(double tick, uint tickRate) =>
            At(Math.Max(tick, legs[^1].From), tickRate);

        public static (Vector3 Place, float? Heading) Along(Route route, double tick, uint tickRate)
        {
            var points = route.Points;
            if (points.Count == 0) return default;
            var left = (float)(route.Speed * Math.Max(tick - route.StartTick, 0) / tickRate);
            for (var index = 1; index < points.Count; index++)
            {
                var from = points[index - 1].ToVector();
                var way = points[index].ToVector() - from;
                var length = way.Length();
                if (left < length) return (from + way * (left / length), way.Degrees());
                left -= length;
            }
            return (points[^1].ToVector(), null);
        }

        private void Add(double from, Route? route, Vector3 place)
        {
            // An entity that has just appeared can be followed by events from earlier in its frame.
            while (legs.Count > 0 && legs[^1].From >= from) legs.RemoveAt(legs.Count - 1);
            if (legs.Count == LegsMax) legs.RemoveAt(0);
            legs.Add((from, route, place));
        }
    }
}
