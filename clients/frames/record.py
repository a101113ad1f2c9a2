"""Plays the content in world/ on a server of its own, and writes the frames and views beside this file."""

import argparse
import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import grpc
from aggrod.v1.admin_pb2 import ChangeStandingRequest, ResetMonsterRequest, SetDoorRequest, SetHpRequest
from aggrod.v1.entity_pb2 import Standing, Vec3
from aggrod.v1.player_pb2 import Intent
from take import ZONE, Take

HERE = Path(__file__).parent


def walk(take: Take, x: float, z: float) -> None:
    take.do(Intent(move_to=Intent.MoveTo(destination=Vec3(x=x, z=z), find_path=True)))
    take.run_until("the end of a walk", lambda: len(take.living("knight").path) == 3)


def use(take: Take, skill: str, target_id: int = 0) -> None:
    take.do(Intent(use_skill=Intent.UseSkill(skill=skill, target_id=target_id)), 0.3)


def strike(take: Take, kind: str) -> None:
    take.do(Intent(attack=Intent.Attack(target_id=take.living(kind).id)), 0.6)


def open_gate(take: Take) -> None:
    walk(take, 13, 7)
    take.do(Intent(use_door=Intent.UseDoor(door="gate", open=True)), 0.3)


def stroll(take: Take) -> None:
    """Walks, a pet, a kill and a door, while others come and go."""
    take.do(Intent(sit=Intent.Sit()), 1)
    take.do(Intent(move_to=Intent.MoveTo(destination=Vec3(x=9, z=5.5))), 0.3)
    walk(take, 9, 5.5)
    for _ in range(20):
        if not (rat := take.living("rat")).id:
            break
        walk(take, rat.path[0], rat.path[2])
        strike(take, "rat")
    use(take, "whistle")
    take.admin.ChangeStanding(ChangeStandingRequest(zone=ZONE, player="Ada", give=Standing(tags=["ratter"])))
    open_gate(take)
    use(take, "sprint")
    walk(take, 37, 4)
    take.do(Intent(dismiss=Intent.Dismiss(target_id=take.living("hound").id)), 0.5)
    take.do(Intent(move_to=Intent.MoveTo(destination=Vec3(x=2, z=4), find_path=True)), 2)
    take.do(Intent(stop=Intent.Stop()), 1)
    walk(take, 2, 4)
    take.admin.SetDoor(SetDoorRequest(zone=ZONE, door="gate", open=False))
    take.run(2)


def fight(take: Take) -> None:
    """A reset, casts with their marks, a second join, a death with a new life, and a win."""
    warden = take.living("warden").id

    def await_cast(skill: str) -> None:
        take.run_until(skill, lambda: take.living("warden").cast.skill == skill)

    def engage() -> None:
        open_gate(take)
        walk(take, 22, 7)
        strike(take, "warden")

    engage()
    take.run(6)
    for skill in "blaze", "drain":
        await_cast(skill)
        take.run(0.6)
        use(take, "kick", warden)
    use(take, "mend")
    take.run(1)
    strike(take, "warden")
    await_cast("blaze")
    take.run(0.3)
    take.join()
    walk(take, 26, 10)
    take.run(3)
    take.admin.ResetMonster(ResetMonsterRequest(zone=ZONE, entity_id=warden))
    take.run(2)
    take.admin.SetHp(SetHpRequest(zone=ZONE, entity_id=take.living("knight").id, hp=0))
    take.run(2)
    engage()
    take.run(3)
    take.admin.SetHp(SetHpRequest(zone=ZONE, entity_id=warden, hp=0))
    take.run(5)


def record(aggrod: str, play: Callable[[Take], None]) -> str:
    command = [aggrod, "serve", "--json", "--log-level=warn", "--listen=127.0.0.1:0", "--seed=1"]
    # A key or a database in the environment is meant for another server.
    env = {name: value for name, value in os.environ.items() if not name.startswith(("AGGROD_", "DATABASE_URL"))}
    with subprocess.Popen([*command, f"--content={HERE / 'world'}"], stdout=subprocess.PIPE, env=env) as server:
        try:
            if not server.stdout or not (ready := server.stdout.readline()):
                raise SystemExit("the server did not start")
            with grpc.insecure_channel(json.loads(ready)["address"]) as channel:
                take = Take(channel)
                take.join()
                play(take)
                return "".join(take.lines())
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aggrod", help="the program to record")
    args = parser.parse_args()
    for play in stroll, fight:
        (HERE / f"{play.__name__}.jsonl").write_text(record(args.aggrod, play), encoding="utf-8")


if __name__ == "__main__":
    main()
