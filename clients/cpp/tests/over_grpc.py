"""Sends the requests of the C++ host's transcript to a server, which must answer as the library did."""

import argparse
import difflib
import io
import queue
from collections.abc import Iterator
from pathlib import Path

import grpc
from google.protobuf.proto import parse_length_prefixed

from aggrod.v1.host_pb2 import AttachRequest, AttachResponse
from aggrod.v1.host_service_pb2_grpc import HostServiceStub

TOP_BIT = 1 << 63
Stream = list[tuple[AttachRequest, AttachResponse]]


def read_streams(path: Path) -> list[Stream]:
    """Each Hello begins one: where the host has restored its zone, a server's host attaches again."""
    streams: list[Stream] = []
    data = io.BytesIO(path.read_bytes())
    while (request := parse_length_prefixed(AttachRequest, data)) is not None:
        response = parse_length_prefixed(AttachResponse, data)
        if response is None:
            raise SystemExit("the transcript is cut short")
        if request.HasField("hello"):
            request.hello.run_id, request.hello.host_clock = 1, True
            if streams:
                # The server remembers its host, and a restored zone does not.
                response.welcome.resumed, response.sequence = True, streams[-1][-1][1].sequence
            streams.append([])
        streams[-1].append((request, without_epoch(response)))
    return streams


def without_epoch(response: AttachResponse) -> AttachResponse:
    """The zone's own ids hold its epoch. They come only as it dismisses its first monsters, so number them in order."""
    if response.HasField("welcome"):
        response.welcome.epoch = 0
    own: dict[int, int] = {}
    for event in response.events:
        if event.entity_id >= TOP_BIT:
            event.entity_id = own.setdefault(event.entity_id, TOP_BIT + len(own))
    return response


def compare(stub: HostServiceStub, stream: Stream) -> None:
    outbox: queue.SimpleQueue[AttachRequest | None] = queue.SimpleQueue()
    requests: Iterator[AttachRequest] = iter(outbox.get, None)
    responses = stub.Attach(requests, timeout=300)
    try:
        for request, wanted in stream:
            outbox.put(request)
            found = without_epoch(next(responses))
            if found != wanted:
                sides = str(wanted).splitlines(), str(found).splitlines()
                lines = difflib.unified_diff(*sides, "library", "server", lineterm="")
                raise SystemExit("\n".join([f"Tick {wanted.tick} differs.", *lines]))
    finally:
        outbox.put(None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("transcript", type=Path)
    parser.add_argument("address")
    args = parser.parse_args()
    streams = read_streams(args.transcript)
    with grpc.insecure_channel(args.address) as channel:
        for stream in streams:
            compare(HostServiceStub(channel), stream)
    ticks = [response for stream in streams for _, response in stream[1:]]
    events, asks = sum(len(tick.events) for tick in ticks), sum(len(tick.asks) for tick in ticks)
    print(f"The same over gRPC: {len(streams)} streams, {len(ticks)} ticks, {events} events and {asks} asks.")


if __name__ == "__main__":
    main()
