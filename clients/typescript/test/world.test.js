// What the recorded views leave out, on made-up frames.

import assert from "node:assert/strict";
import { test } from "node:test";

import { fromJson } from "@bufbuild/protobuf";
import { FrameSchema, World } from "aggrod-client";

import { Prediction } from "../dist/src/prediction.js";
import { Ticker } from "../dist/src/ticker.js";

/** At 10 ticks a second, with a player at the origin and a wolf 5 m along z. */
function start(rest = {}) {
  const world = new World();
  const apply = (tick, events = [], more = {}) =>
    world.apply(fromJson(FrameSchema, { tick, events: events.map((event) => ({ tick, ...event })), ...more }));
  const both = [
    { id: 1, role: "ROLE_PLAYER", position: {} },
    { id: 2, role: "ROLE_MONSTER", position: { z: 5 } },
  ];
  const events = both.map((own) => ({ entityId: own.id, appeared: { ...own, hp: 9, motion: "00_idle" } }));
  apply(100, events, { snapshot: { entityId: 1, tickRate: 10, speed: 5 }, ...rest });
  return { world, apply, wolf: world.entities.get(2n) };
}

const walk = (entityId, startTick, ...points) => ({ entityId, moved: { points, startTick, speed: 5, motion: "run" } });

test("a past tick is placed by the route of that time", () => {
  const { world, apply } = start();
  apply(102, [walk(2, 102, { z: 5 }, { x: 10, z: 5 })]);
  apply(104, [{ entityId: 2, stopped: { position: { x: 1, z: 5 } } }]);
  const places = [101, 102.5, 103, 110].map((tick) => world.positionAt(2n, tick).x);
  assert.deepEqual(places, [0, 0.25, 0.5, 1]);
});

test("motion and facing follow a walk, a target, a swing and a turn", () => {
  const { apply, wolf } = start();
  const seen = (...frame) => apply(...frame) && [wolf.motion, wolf.facing.degrees];
  assert.deepEqual(seen(101, [walk(2, 101, { z: 5 }, { z: 7 })]), ["run", 90]);
  assert.deepEqual(seen(110, [{ entityId: 2, stance: { targetId: 1 } }]), ["00_idle", -90]);
  const swung = { entityId: 2, swung: { motion: "bite", windUpMs: 200, recoveryMs: 200 } };
  assert.deepEqual(seen(111, [swung, { entityId: 2, turned: { degrees: 10, holdMs: 400 } }]), ["bite", 10]);
  assert.deepEqual(seen(114), ["bite", 10]);
  assert.deepEqual(seen(115), ["00_idle", -90]);
});

test("the clock runs on and a mark moves with its carrier, until a snapshot starts all afresh", () => {
  const { world, apply } = start({
    clock: { day: 1, hour: 23, dayLengthMs: 24_000 },
    marks: [{ id: 7, carrierId: 2, remainingMs: 9000, shape: { kind: "cone" } }],
    threat: { monsterId: 2 },
    standing: { enemies: ["guards"] },
  });
  apply(120, [walk(2, 110, { z: 5 }, { z: 50 })]);
  const { shape, remainingMs } = world.marks.get(7n);
  assert.deepEqual(
    [world.clock.day, world.clock.hour, shape.origin.z, shape.facing, remainingMs],
    [2n, 1, 10, 90, 7000],
  );
  assert.deepEqual([world.threat.monsterId, world.standing.enemies], [2n, ["guards"]]);
  apply(121, [], { snapshot: { entityId: 3, tickRate: 10 } });
  assert.deepEqual([world.entities.size, world.marks.size, world.threat, world.standing], [0, 0, undefined, undefined]);
});

test("the ticker evens out jitter, and follows pace, pauses and silence", () => {
  const ticker = new Ticker();
  for (let frame = 0; frame <= 50; frame++) ticker.take(frame * 2, 20, 1, frame * 100 + (frame % 5 === 4 ? 80 : 0));
  assert.ok(Math.abs(ticker.tickAt(5050) - 101) < 0.1);
  const drawn = ticker.drawnAt(5390, 150);
  ticker.take(102, 20, 1, 5390);
  assert.deepEqual([Math.round(drawn), ticker.drawnAt(5390, 150)], [105, drawn]);
  ticker.take(104, 20, 0, 5400);
  assert.equal(ticker.drawnAt(9000, 150), 104);
  ticker.take(104, 20, 5, 10_000);
  assert.deepEqual([ticker.tickAt(10_100), ticker.tickAt(99_000)], [114, 254]);
});

test("a prediction goes on along the true route with no jump, and is taken back after a refusal", () => {
  const { world, apply } = start();
  const prediction = new Prediction(world);
  const [east, south] = [prediction.add({ x: 3, z: 0 }, 100), prediction.add({ x: 0, z: 0.5 }, 104)];
  assert.deepEqual(prediction.positionAt(106, 0), { x: 2, y: 0, z: 0.5 });
  apply(106, [walk(1, 103, {}, { x: 10 })]);
  east({ accepted: true, tick: 103n });
  assert.deepEqual(prediction.positionAt(106, 0), { x: 2, y: 0, z: 0.5 });

  south({ accepted: false, tick: 106n });
  prediction.easeFrom({ x: 2, y: 0, z: 0.5 }, 106, 0);
  assert.deepEqual(prediction.positionAt(106, 0), { x: 2, y: 0, z: 0.5 });
  assert.deepEqual(prediction.positionAt(106, 1e6), { x: 3, y: 0, z: 0 });
});

test("a prediction knows of slows and roots", () => {
  const { world, apply } = start();
  const prediction = new Prediction(world);
  const gain = (status) => apply(100, [{ entityId: 1, statusGained: { status } }]);
  prediction.add({ to: { x: 100, y: 0, z: 0 } }, 100);
  gain({ id: "mud", effect: "slow", factor: 0.5 });
  assert.equal(prediction.positionAt(110, 0).x, 2.5);
  gain({ id: "net", effect: "root" });
  assert.equal(prediction.positionAt(110, 0).x, 0);
});
