using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>What has come of an intent.</summary>
    public sealed class Reply
    {
        internal static readonly Reply Lost = new(Refusal.Unspecified, 0);

        internal Reply(Refusal refusal, ulong tick) => (Refusal, Tick) = (refusal, tick);

        public bool IsAccepted => !IsLost && Refusal == Refusal.Unspecified;

        /// <summary>No result came, as when the connection broke first. The intent may or may not have taken effect.</summary>
        public bool IsLost => this == Lost;

        /// <summary>Why it was refused. An intent that is made while there is no connection gets TryAgain.</summary>
        public Refusal Refusal { get; }

        /// <summary>The tick in which the zone ruled on it, or 0.</summary>
        public ulong Tick { get; }

        public override string ToString() => IsLost ? "Lost" : IsAccepted ? "Accepted" : Refusal.ToString();
    }
}
