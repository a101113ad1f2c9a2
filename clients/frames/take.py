"""One player's stream from a paused zone, with the admin's Look at each tick that can end a frame."""

import json
import threading
import time
from collections.abc import Callable, Iterator

import grpc
from aggrod.v1.admin_pb2 import StepRequest
from aggrod.v1.admin_service_pb2_grpc import AdminServiceStub
from aggrod.v1.entity_pb2 import MODE_DEAD
from aggrod.v1.look_pb2 import LookRequest, LookResponse, Marker
from aggrod.v1.player_pb2 import Frame, Intent, JoinRequest, SendRequest
from aggrod.v1.player_service_pb2_grpc import PlayerServiceStub
from google.protobuf.json_format import MessageToDict
from view import in_view, view_of

ZONE = "yard"
VIEW_EVERY = 10


def wait_for(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not holds():
        if time.monotonic() > deadline:
            raise SystemExit(f"waited 30 s for {what}")
        time.sleep(0.02)


class Take:
    def __init__(self, channel: grpc.Channel) -> None:
        self.admin, self.player = AdminServiceStub(channel), PlayerServiceStub(channel)
        self.frames: list[Frame] = []
        self.looks: dict[int, LookResponse] = {}
        self.tick = self.sequence = 0
        self.session = ""
        self.step()

    def join(self) -> None:
        """A second join ends the first stream, and goes on with the same life."""
        old_session = self.session
        stream = self.player.Join(JoinRequest(zone=ZONE, player="Ada", with_threat=True))

        def read() -> None:
            try:
                for response in stream:
                    self.frames.append(response.frame)
                    self.session = response.frame.snapshot.session or self.session
            except grpc.RpcError as error:
                if error.code().name not in ("ABORTED", "CANCELLED"):
                    raise

        def has_joined() -> bool:
            self.step()
            return self.session != old_session

        threading.Thread(target=read, daemon=True).start()
        wait_for("a snapshot", has_joined)

    def step(self) -> None:
        # A frame ends at each even tick, and at the end of a step. So every frame has its look.
        self.tick = self.admin.Step(StepRequest(zone=ZONE, ticks=2 - self.tick % 2)).tick

        def has_looked() -> bool:
            self.looks[self.tick] = self.admin.Look(LookRequest(zone=ZONE))
            return self.looks[self.tick].status.tick == self.tick

        wait_for(f"tick {self.tick}", has_looked)

    def run(self, seconds: float) -> None:
        for _ in range(round(seconds * 10)):
            self.step()

    def run_until(self, what: str, holds: Callable[[], bool]) -> None:
        for _ in range(200):
            if holds():
                return
            self.step()
        raise SystemExit(f"20 s of game time did not bring {what}")

    def do(self, intent: Intent, then_seconds: float = 0.1) -> None:
        self.sequence += 1
        intent.sequence = self.sequence
        self.player.Send(SendRequest(session=self.session, intents=[intent]))
        self.run(then_seconds)

    def living(self, kind: str) -> Marker:
        """One with the id 0 if there is none."""
        look = self.looks[self.tick]
        found = (marker for marker in look.markers if look.kinds[marker.kind].id == kind and marker.mode != MODE_DEAD)
        return next(found, Marker())

    def lines(self) -> Iterator[str]:
        wait_for("the last frame", lambda: self.frames[-1].tick == self.tick)
        frames = list(self.frames)
        known: set[int] = set()
        snapshot, last_tick = frames[0].snapshot, 0
        for number, frame in enumerate(frames):
            if frame.HasField("snapshot"):
                snapshot, known, last_tick = frame.snapshot, set(), frame.tick - 1
                snapshot.session = ""
            # The view also moves on at ticks whose frame would have been empty.
            for tick, look in self.looks.items():
                if last_tick < tick <= frame.tick:
                    known = in_view(look, snapshot.entity_id, snapshot.view_range, known)
            last_tick = frame.tick
            line: dict[str, object] = {"frame": MessageToDict(frame)}
            is_brief = frame.marks_gone or any(event.HasField("interrupted") for event in frame.events)
            if number % VIEW_EVERY == 0 or number == len(frames) - 1 or frame.HasField("snapshot") or is_brief:
                line["view"] = view_of(self.looks[frame.tick], known)
            yield json.dumps(line, separators=(",", ":")) + "\n"
