using System;
using System.Collections.Generic;
using System.Linq;

namespace Aggrod.Client
{
    /// <summary>Chooses where to connect next, and how soon.</summary>
    internal sealed class Nodes
    {
        private const int KnownMax = 256;
        private const double FirstWaitSeconds = 0.25;
        private const double LongestWaitSeconds = 4;

        private readonly Uri first;
        private readonly Random random = new();
        private List<Uri> known;
        private int failures;
        private bool wasRedirected;

        public Nodes(string address)
        {
            Current = first = Parse(address)
                ?? throw new ArgumentException($"\"{address}\" is not an address such as http://127.0.0.1:50051");
            known = new List<Uri> { first };
        }

        public Uri Current { get; private set; }

        /// <summary>The first address is kept, as it may be a balancer that outlasts every node.</summary>
        public void Learn(IEnumerable<string> addresses) =>
            known = addresses.Select(Accept).OfType<Uri>().Prepend(first).Distinct().Take(KnownMax).ToList();

        /// <summary>Null for what is no address, or would send the token in the clear when the game has asked for TLS.</summary>
        public Uri? Accept(string address) =>
            Parse(address) is { } uri && (uri.Scheme == "wss" || first.Scheme == "ws") ? uri : null;

        public void NoteSuccess() => (failures, wasRedirected) = (0, false);

        /// <summary>Moves on to the redirect, or else to another node. Gives the seconds to wait.</summary>
        public double MoveOn(Uri? redirect)
        {
            var others = known.Where(node => node != Current).ToList();
            Current = redirect ?? (others.Count == 0 ? Current : others[random.Next(others.Count)]);
            // Two in a row may be nodes that point at each other.
            var isAtOnce = redirect != null && !wasRedirected;
            wasRedirected = redirect != null;
            if (isAtOnce) return 0;
            // Chance keeps a whole zone's players from coming back at the same moment.
            return Math.Min(FirstWaitSeconds * Math.Pow(2, failures++), LongestWaitSeconds) * (1 + random.NextDouble()) / 2;
        }

        private static Uri? Parse(string? address)
        {
            if (address == null) return null;
            var full = address.Contains("://", StringComparison.Ordinal) ? address : "http://" + address;
            if (!Uri.TryCreate(full, UriKind.Absolute, out var uri)) return null;
            var scheme = uri.Scheme switch { "http" or "ws" => "ws", "https" or "wss" => "wss", _ => null };
            var path = uri.AbsolutePath == "/" ? "/ws" : uri.AbsolutePath;
            return scheme == null ? null : new Uri($"{scheme}://{uri.Authority}{path}{uri.Query}");
        }
    }
}
