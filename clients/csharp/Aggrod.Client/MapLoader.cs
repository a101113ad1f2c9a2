using System.IO;
using Aggrod.V1;
using Google.Protobuf;

namespace Aggrod.Client
{
    /// <summary>Keeps the map in step with the zone's epoch, fetching it in parts.</summary>
    internal sealed class MapLoader
    {
        private const long BytesMax = 512 << 20;
        private const double RetrySeconds = 1;

        private readonly ClientOptions options;
        private (string Zone, ulong Epoch)? wanted;
        private uint callId = Connection.ZonesCall;
        private bool isAsked;
        private bool needsToken;
        private double askAt;
        private TokenRequest? token;
        private GetMapResponse? partial;
        private MemoryStream? cells;
        private long bytes;

        public MapLoader(ClientOptions options) => this.options = options;

        public GetMapResponse? Map { get; private set; }

        public bool IsComing => partial != null;

        public void Want(string zone, ulong epoch)
        {
            if (!options.WithMap || wanted == (zone, epoch)) return;
            (wanted, Map) = ((zone, epoch), null);
            StartOver();
        }

        public void NoteLostConnection()
        {
            needsToken = false;
            StartOver();
        }

        public void Ask(Connection connection, double now)
        {
            // A stream outlasts its token, so any call but one that comes with the join needs a fresh one.
            var isLate = needsToken;
            needsToken = true;
            if (wanted is not { } map || Map != null || isAsked || now < askAt) return;
            if (isLate) token ??= new TokenRequest(options, now);
            if (token?.FailureAt(now) != null)
            {
                RetryLater(now);
                return;
            }
            if (token is { Token: null }) return;
            var call = new StreamMapRequest { Zone = map.Zone, WithSolid = options.WithSolid };
            connection.Send(new SocketRequest { Token = token?.Token ?? "", CallId = ++callId, StreamMap = call });
            isAsked = true;
        }

        /// <summary>Takes an answer, and says whether it has completed the map.</summary>
        public bool Take(SocketResponse response, Connection connection, double now)
        {
            if (!isAsked || response.CallId != callId) return false;
            if (response.StreamMap?.Part is { } part)
            {
                bytes += part.CalculateSize();
                if (bytes <= BytesMax) Append(part);
                else connection.Fail(new Failure(StatusCode.OutOfRange, $"the map is over {BytesMax >> 20} MiB"));
            }
            if (response.Status is not { } status) return false;
            if (status.Code == 0 && partial != null)
            {
                if (cells != null) partial.Grid.Cells = ByteString.CopyFrom(cells.GetBuffer(), 0, (int)cells.Length);
                Map = partial;
                StartOver();
                return true;
            }
            var failure = new Failure((StatusCode)status.Code, "the map was refused: " + status.Message);
            if (failure.IsPassing || status.Code == 0) RetryLater(now);
            else connection.Fail(failure);
            return false;
        }

        private void Append(GetMapResponse part)
        {
            // Merging appends a mesh's triangles, but would replace a grid's cells.
            part.Grid?.Cells.WriteTo(cells ??= new MemoryStream());
            (partial ??= new GetMapResponse()).MergeFrom(part);
            if (partial.Grid == null) cells = null;
        }

        private void RetryLater(double now)
        {
            StartOver();
            askAt = now + RetrySeconds;
        }

        private void StartOver() =>
            (isAsked, askAt, token, partial, cells, bytes) = (false, double.NegativeInfinity, null, null, null, 0);
    }
}
