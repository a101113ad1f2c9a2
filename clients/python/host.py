"""A game server in miniature. It owns two heroes, all HP and the damage formula; aggrod is the monsters' brains."""

import argparse
import math
import os
import queue
import random
import time
from collections.abc import Iterator

import grpc

from aggrod.v1.entity_pb2 import Entity, Vec3
from aggrod.v1.fact_pb2 import VERDICT_DONE, VERDICT_REFUSED, Actor, Fact
from aggrod.v1.host_pb2 import Ask, AttachRequest, AttachResponse, Batch, Hello, Sync
from aggrod.v1.host_service_pb2_grpc import HostServiceStub
from aggrod.v1.player_pb2 import ListZonesRequest
from aggrod.v1.player_service_pb2_grpc import PlayerServiceStub

ZONE, BOSS = "sunken_barrow", "barrow_king"
TANK, ARCHER = 1001, 1002
POWER, ARMOUR = {TANK: 30, ARCHER: 45}, {TANK: 60, ARCHER: 10}
TOKEN = (("authorization", f"Bearer {os.environ.get('AGGROD_TOKEN')}"),)
# A proxy that cuts a stream may give any of these. nginx's reset arrives as INTERNAL.
RETRY_ON = "UNAVAILABLE", "CANCELLED", "DEADLINE_EXCEEDED", "INTERNAL", "UNKNOWN", "DATA_LOSS"


def hero(hero_id: int, name: str, x: float, hp: int) -> Actor:
    return Actor(id=hero_id, player=Actor.Player(name=name), position=Vec3(x=x, z=22), hp=hp, max_hp=hp)


class Game:
    def __init__(self) -> None:
        self.dice = random.Random(1)
        self.actors = {TANK: hero(TANK, "Tank", 54, 4000), ARCHER: hero(ARCHER, "Archer", 48, 1500)}
        self.boss: Actor | None = None
        self.facts: list[Fact] = []

    def strike(self, source: int, target: int, power: int, skill: str = "") -> None:
        if (victim := self.actors.get(target)) and victim.hp:
            damage = math.ceil(power * self.dice.uniform(0.8, 1.2) * 100 / (100 + ARMOUR.get(target, 0)))
            victim.hp = max(0, victim.hp - damage)
            hit = Fact.Hit(source_id=source, target_id=target, skill=skill, damage=damage, hp=victim.hp)
            hit.threat_factor = 2 if source == TANK else 1
            self.facts.append(Fact(hit=hit))

    def grant(self, ask: Ask) -> bool:
        if ask.HasField("use") and ask.use.damage:
            # A skill that it aims at itself, and that does damage, is a sweep.
            for target in POWER if ask.use.target_id == ask.monster_id else [ask.use.target_id]:
                self.strike(ask.monster_id, target, ask.use.damage, ask.use.skill)
            return True
        if ask.HasField("restore") and (monster := self.actors.get(ask.monster_id)):
            monster.hp = monster.max_hp
            self.facts.append(Fact(vitals=Fact.Vitals(id=monster.id, hp=monster.hp, max_hp=monster.max_hp)))
            return True
        return False

    def adopt(self, entity: Entity) -> None:
        if entity.id not in self.actors:
            monster = Actor.Monster(type=entity.kind, spawn=entity.spawn)
            actor = Actor(id=entity.id, monster=monster, position=entity.position, owner_id=entity.owner_id)
            actor.hp, actor.max_hp = entity.hp, entity.max_hp
            self.actors[entity.id] = actor
            if entity.kind == BOSS:
                self.boss = actor

    def read(self, tick: AttachResponse) -> None:
        for event in tick.events:
            if event.HasField("appeared"):
                self.adopt(event.appeared)
            elif event.HasField("removed"):
                self.actors.pop(event.entity_id, None)
            elif self.boss and event.entity_id == self.boss.id and event.decision.line.text:
                print(f'The boss at {self.boss.hp} HP, {event.decision.WhichOneof("kind")}: "{event.decision.line.text}"')
        for entity in tick.snapshot.entities:
            self.adopt(entity)
            if entity.kind == BOSS:
                print(f"In step: the boss has {entity.hp} HP and the target {entity.stance.target_id}.")
        for whereabouts in tick.positions:
            if actor := self.actors.get(whereabouts.entity_id):
                actor.position.CopyFrom(whereabouts.position)
        for ask in tick.asks:
            verdict = VERDICT_DONE if self.grant(ask) else VERDICT_REFUSED
            self.facts.append(Fact(answer=Fact.Answer(ask_id=ask.id, verdict=verdict)))
        for fault in tick.ignored:
            print("Ignored:", fault)
        for warning in tick.warnings:
            print("Warning:", warning.detail)
        if self.boss and tick.tick % 20 == 0:
            for hero_id, power in POWER.items():
                self.strike(hero_id, self.boss.id, power)


class Link:
    """Numbers batches, and keeps each until aggrod has confirmed it."""

    def __init__(self, game: Game, cut_at_hp: int) -> None:
        self.game, self.cut_at_hp = game, cut_at_hp
        self.hello = Hello(zone=ZONE, run_id=random.randrange(1, 2**64), host_clock=True, with_positions=True)
        self.sequence = 0
        self.unconfirmed: list[Batch] = []

    def next_batch(self, sync: Sync | None = None) -> AttachRequest:
        self.sequence += 1
        self.unconfirmed.append(Batch(sequence=self.sequence, facts=self.game.facts, sync=sync))
        self.game.facts = []
        return AttachRequest(batch=self.unconfirmed[-1])

    def play(self, stub: HostServiceStub) -> bool:
        """Until the boss is dead, which gives True, or the stream ends."""
        outbox: queue.SimpleQueue[AttachRequest | None] = queue.SimpleQueue()
        outbox.put(AttachRequest(hello=self.hello))
        requests: Iterator[AttachRequest] = iter(outbox.get, None)
        stream = stub.Attach(requests, metadata=TOKEN)
        try:
            for response in stream:
                self.unconfirmed = [batch for batch in self.unconfirmed if batch.sequence > response.sequence]
                if response.HasField("welcome"):
                    if not response.welcome.resumed:
                        self.unconfirmed, self.game.facts = [], []
                    for batch in self.unconfirmed:
                        outbox.put(AttachRequest(batch=batch))
                    outbox.put(self.next_batch(Sync(actors=self.game.actors.values(), complete=True)))
                    continue
                boss = self.game.boss
                if boss and not boss.hp and not self.game.facts and not self.unconfirmed:
                    self.game.read(response)
                    return True
                self.game.read(response)
                if not self.unconfirmed:
                    outbox.put(self.next_batch())
                if boss and boss.hp < self.cut_at_hp:
                    print(f"Cutting the stream with the boss at {boss.hp} HP.")
                    self.cut_at_hp = 0
                    stream.cancel()
            return False
        finally:
            outbox.put(None)


def dial(address: str) -> grpc.Channel:
    scheme, _, place = address.rpartition("://")
    return grpc.secure_channel(place, grpc.ssl_channel_credentials()) if scheme == "https" else grpc.insecure_channel(place)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", nargs="?", default="127.0.0.1:50051")
    parser.add_argument("--cut-at-hp", type=int, default=0, help="drop the stream once, to show that the fight goes on")
    args = parser.parse_args()
    link, address, nodes = Link(Game(), args.cut_at_hp), args.address, {args.address}
    while True:
        try:
            with dial(address) as channel:
                # When a node of a cluster stops, only the others can say where its zones have gone.
                nodes.update(PlayerServiceStub(channel).ListZones(ListZonesRequest(), metadata=TOKEN, timeout=5).nodes)
                if link.play(HostServiceStub(channel)):
                    return print("The boss is dead. HP left:", *(link.game.actors[hero_id].hp for hero_id in POWER))
            print("Trying again: the stream has ended")
        except grpc.RpcError as error:
            if error.code().name not in RETRY_ON:
                raise SystemExit(error.details()) from error
            sent_to = {entry.key: entry.value for entry in error.trailing_metadata() or ()}.get("aggrod-address")
            print(f"Sent to {sent_to!s}." if sent_to else f"Trying again: {error.details()}")
            address = sent_to or random.choice(list(nodes))
        time.sleep(0.25)


if __name__ == "__main__":
    main()
