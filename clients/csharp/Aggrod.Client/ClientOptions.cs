using System;
using System.Diagnostics;
using System.Threading.Tasks;

namespace Aggrod.Client
{
    /// <summary>How to connect and play. The client takes a copy.</summary>
    public sealed class ClientOptions
    {
        /// <summary>Any node, as host:port or with http, https, ws or wss. Without a path, /ws is added.</summary>
        public string Address { get; set; } = "http://127.0.0.1:50051";

        /// <summary>Needed where the server has a key. It then decides the player, zone and class.</summary>
        public string Token { get; set; } = "";

        /// <summary>In place of <see cref="Token"/>. Called from Poll, for each connection and each later map.</summary>
        public Func<Task<string>>? GetToken { get; set; }

        public string Player { get; set; } = "";
        public string Zone { get; set; } = "";
        public string PlayerClass { get; set; } = "";

        /// <summary>Ask for <see cref="World.Threat"/>.</summary>
        public bool WithThreat { get; set; }

        /// <summary>Fetch <see cref="PlayerClient.Map"/>. A game that ships its own levels can do without.</summary>
        public bool WithMap { get; set; } = true;

        /// <summary>Have a mesh's solid triangles in the map too.</summary>
        public bool WithSolid { get; set; }

        /// <summary>How far behind the server others are drawn, so that the next frame has come when it is needed.</summary>
        public double DelaySeconds { get; set; } = 0.15;

        /// <summary>A node that says nothing for this long is left. It must be over 1, the time between heartbeats.</summary>
        public double SilenceSeconds { get; set; } = 5;

        /// <summary>The most changes of direction to send. Keep it well under the server's intents_per_second.</summary>
        public double SteersPerSecond { get; set; } = 20;

        public Func<Uri, ISocket> OpenSocket { get; set; } = address => new DotNetSocket(address);

        /// <summary>Real time in seconds, from any start. It must never go back.</summary>
        public Func<double> Seconds { get; set; } = () => (double)Stopwatch.GetTimestamp() / Stopwatch.Frequency;

        internal ClientOptions CheckedCopy()
        {
            Require(DelaySeconds is >= 0 and <= 1, "DelaySeconds must be from 0 to 1");
            Require(SilenceSeconds > 1, "SilenceSeconds must be over 1, the time between heartbeats");
            Require(SteersPerSecond >= 1, "SteersPerSecond must be 1 or more");
            Require(Token != null && Player != null && Zone != null && PlayerClass != null,
                "Token, Player, Zone and PlayerClass can be empty, but not null");
            Require(GetToken == null || Token!.Length == 0, "set Token or GetToken, not both");
            Require(OpenSocket != null && Seconds != null, "OpenSocket and Seconds cannot be null");
            return (ClientOptions)MemberwiseClone();
        }

        private static void Require(bool holds, string message)
        {
            if (!holds) throw new ArgumentException(message);
        }
    }
}
