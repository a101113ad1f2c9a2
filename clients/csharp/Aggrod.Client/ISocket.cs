using System;

namespace Aggrod.Client
{
    /// <summary>
    /// One WebSocket, which starts to connect when it is made. No member may block or throw. All are called on the
    /// thread that calls the client, so a platform with no threads can supply its own.
    /// </summary>
    public interface ISocket : IDisposable
    {
        /// <summary>Why it has closed or could not open, or null. Set it only after the last message can be received.</summary>
        string? Failure { get; }

        /// <summary>Queues a binary message, even while the socket is still opening.</summary>
        void Send(byte[] message);

        /// <summary>Takes the next whole message, or gives null if none is waiting.</summary>
        byte[]? Receive();
    }
}
