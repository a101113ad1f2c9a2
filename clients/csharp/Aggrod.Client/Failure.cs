namespace Aggrod.Client
{
    /// <summary>gRPC's status codes, which the server uses over WebSocket too.</summary>
    public enum StatusCode
    {
        Ok, Cancelled, Unknown, InvalidArgument, DeadlineExceeded, NotFound, AlreadyExists, PermissionDenied,
        ResourceExhausted, FailedPrecondition, Aborted, OutOfRange, Unimplemented, Internal, Unavailable, DataLoss,
        Unauthenticated,
    }

    /// <summary>Why a connection has ended.</summary>
    public sealed class Failure
    {
        internal Failure(StatusCode code, string message) => (Code, Message) = (code, message);

        public StatusCode Code { get; }
        public string Message { get; }

        /// <summary>Whether the same request may work later. The server may be full, or the game may have stalled.</summary>
        internal bool IsPassing => Code is StatusCode.Unavailable or StatusCode.Internal or StatusCode.Unknown
            or StatusCode.DataLoss or StatusCode.Cancelled or StatusCode.DeadlineExceeded or StatusCode.ResourceExhausted;

        public override string ToString() => $"{Code}: {Message}";
    }
}
