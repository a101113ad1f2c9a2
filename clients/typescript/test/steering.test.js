import assert from "node:assert/strict";
import { test } from "node:test";

import { distance } from "aggrod-client";

import { Steering } from "../dist/src/steering.js";
import { PATIENT, clientOf, field, serve, until } from "./support.js";

async function joined(t, transport) {
  const content = field(t, { "spawns.csv": "id,zone,monster,x,z\n" });
  const client = clientOf(t, { address: (await serve(t, ["--content", content])).address, transport });
  await client.connect();
  return client;
}

for (const transport of ["grpc-web", "websocket"]) {
  test(`over ${transport}, a held direction is predicted at once, and lasts up to a wall`, PATIENT, async (t) => {
    const client = await joined(t, transport);
    const { id, position: start } = client.world.me;
    const result = client.steer(1, 0);
    // Nothing has been sent yet, as that waits for this function to yield.
    assert.ok(client.positionOf(id).x > start.x);
    const { accepted, tick } = await result;
    assert.deepEqual([accepted, tick], [true, client.world.me.route.startTick]);

    // One intent is good for 12 m of these 29.
    await until(client, () => client.world.me.position.x > 39 && !client.world.me.route);
    await client.steer(0, 0);
    await until(client, () => distance(client.positionOf(id), client.world.me.position) < 0.01);
    assert.ok(client.positionOf(id).x < 40);
  });
}

test("a stick that never rests stays within the server's limit", PATIENT, async (t) => {
  const [client, results] = [await joined(t, "websocket"), []];
  for (let turn = 0; turn < 2000; turn++) {
    results.push(client.steer(Math.cos(turn), Math.sin(turn)));
    await new Promise(setImmediate);
  }
  assert.ok((await Promise.all([...results, client.steer(0, 0)])).every(({ accepted }) => accepted));
  assert.equal(client.world.me.route, undefined);
});

test("a held direction goes on after a lost stream", PATIENT, async (t) => {
  const client = await joined(t, "websocket");
  await client.steer(0.1, 0);
  client.reconnect();
  await client.next("snapshot");
  const { tick } = client.world;
  await until(client, () => client.world.me.route?.startTick > tick);
  assert.ok(Math.abs(client.world.me.route.speed - 0.6) < 0.01);
});

test("no key held sends nothing, so that it leaves a click's walk alone", async () => {
  const sent = [];
  const steering = new Steering(
    async (...way) => sent.push(way) && { accepted: true },
    () => 1,
  );
  await steering.hold(1, 0);
  steering.release();
  await steering.hold(0, 0);
  assert.deepEqual(sent, [[1, 0, true]]);
});
