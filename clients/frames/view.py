"""What a player must know, worked out from the admin's Look and never from frames."""

import math

from aggrod.v1.entity_pb2 import Entity, Stance, Vec3
from aggrod.v1.look_pb2 import LookResponse, Marker
from google.protobuf.json_format import MessageToDict

# One who is in view stays there to this share of the view range.
LINGER = 1.1


def entity_of(look: LookResponse, marker: Marker) -> Entity:
    kind = look.kinds[marker.kind]
    return Entity(
        id=marker.id,
        role=kind.role,
        kind=kind.id,
        relation=kind.relation,
        hp=marker.hp,
        max_hp=marker.max_hp,
        position=Vec3(x=marker.path[0], y=marker.path[1], z=marker.path[2]),
        stance=Stance(mode=marker.mode, target_id=marker.target_id, sitting=marker.sitting),
        statuses=marker.statuses,
        resources=marker.resources,
        cast=marker.cast if marker.HasField("cast") else None,
    )


def in_view(look: LookResponse, eye_id: int, view_range: float, known: set[int]) -> set[int]:
    """`known` is the answer for the frame before, or empty for a snapshot."""
    eye = next(marker for marker in look.markers if marker.id == eye_id)
    return {eye_id} | {
        marker.id
        for marker in look.markers
        if not marker.hidden
        and math.dist(marker.path[:3], eye.path[:3]) <= view_range * (LINGER if marker.id in known else 1)
    }


def view_of(look: LookResponse, ids: set[int]) -> dict[str, object]:
    """It has all the zone's marks, so the player must stay near whoever makes one."""
    markers = sorted((marker for marker in look.markers if marker.id in ids), key=lambda marker: marker.id)
    return {
        "entities": [MessageToDict(entity_of(look, marker)) for marker in markers],
        "marks": [str(mark.id) for mark in look.marks],
        "doors": [MessageToDict(door) for door in look.doors],
    }
