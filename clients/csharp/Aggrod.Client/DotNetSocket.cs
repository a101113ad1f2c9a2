using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace Aggrod.Client
{
    /// <summary>The usual socket: a <see cref="ClientWebSocket"/>, run on the thread pool.</summary>
    public sealed class DotNetSocket : ISocket
    {
        private const int MessageBytesMax = 16 << 20;
        private const int IncomingMax = 64;
        private const int OutgoingMax = 1024;

        private readonly ConcurrentQueue<byte[]> incoming = new();
        private readonly ConcurrentQueue<byte[]> outgoing = new();
        private readonly SemaphoreSlim room = new(IncomingMax);
        private readonly SemaphoreSlim toSend = new(0);
        private readonly CancellationTokenSource closing = new();
        private string? failure;

        /// <param name="address">A ws:// or wss:// address.</param>
        /// <param name="configure">Can set a proxy or certificates.</param>
        public DotNetSocket(Uri address, Action<ClientWebSocketOptions>? configure = null)
        {
            // Not on the caller's thread, where looking up a name or a proxy could hold up a frame.
            _ = Task.Run(() => Run(address, configure));
        }

        public string? Failure => Volatile.Read(ref failure);

        public void Send(byte[] message)
        {
            if (outgoing.Count >= OutgoingMax)
            {
                Fail($"{OutgoingMax} messages are waiting to be sent");
                return;
            }
            outgoing.Enqueue(message);
            toSend.Release();
        }

        public byte[]? Receive()
        {
            if (!incoming.TryDequeue(out var message)) return null;
            room.Release();
            return message;
        }

        public void Dispose() => Fail("it was closed");

        private void Fail(string reason)
        {
            if (Interlocked.CompareExchange(ref failure, reason, null) == null) closing.Cancel();
        }

        private async Task Run(Uri address, Action<ClientWebSocketOptions>? configure)
        {
            try
            {
                using var socket = new ClientWebSocket();
                configure?.Invoke(socket.Options);
                await socket.ConnectAsync(address, closing.Token).ConfigureAwait(false);
                _ = Write(socket);
                Fail(await Read(socket).ConfigureAwait(false));
            }
            catch (Exception error)
            {
                Fail(error.GetBaseException().Message);
            }
        }

        private async Task<string> Read(WebSocket socket)
        {
            var buffer = new ArraySegment<byte>(new byte[16 << 10]);
            using var message = new MemoryStream();
            while (true)
            {
                var part = await socket.ReceiveAsync(buffer, closing.Token).ConfigureAwait(false);
                if (part.MessageType == WebSocketMessageType.Close) return "the server closed the socket";
                message.Write(buffer.Array, 0, part.Count);
                if (message.Length > MessageBytesMax) return $"a message is over {MessageBytesMax >> 20} MiB";
                if (!part.EndOfMessage) continue;
                // While the game does not poll, reading stops, and the server deals with it as with any slow client.
                await room.WaitAsync(closing.Token).ConfigureAwait(false);
                incoming.Enqueue(message.ToArray());
                message.SetLength(0);
            }
        }

        private async Task Write(WebSocket socket)
        {
            try
            {
                while (true)
                {
                    await toSend.WaitAsync(closing.Token).ConfigureAwait(false);
                    if (!outgoing.TryDequeue(out var message)) continue;
                    var bytes = new ArraySegment<byte>(message);
                    await socket.SendAsync(bytes, WebSocketMessageType.Binary, true, closing.Token).ConfigureAwait(false);
                }
            }
            catch (Exception)
            {
                // The reader reports the end, after it has read any status that says why.
            }
        }
    }
}
