// The package in Node, against one server.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Client, Code, Refusal, nameOf } from "aggrod-client";
import { adminService } from "aggrod-client/admin";

import { Nodes } from "../dist/src/nodes.js";
import { KEY, PATIENT, TRANSPORTS, clientOf, field, run, serve, until } from "./support.js";

for (const transport of TRANSPORTS) {
  test(`over ${transport}, each connection gets a fresh token, and a refusal ends the client`, PATIENT, async (t) => {
    const { address } = await serve(t, ["--content", field(t), "--key", KEY]);
    const good = run("token", "--key", KEY, "--player", "Ada");
    const tokens = [() => Promise.reject(new Error("the login is down")), () => good, () => good, () => "stale"];
    const client = clientOf(t, { address, transport, withMap: false, token: () => tokens.shift()() });
    const firstRetry = client.next("retry");
    await client.connect();
    assert.equal((await firstRetry).rawMessage, "the login is down");
    const { entityId } = client.world.snapshot;
    client.reconnect();
    assert.equal((await client.next("snapshot")).entityId, entityId);
    client.reconnect();
    assert.equal((await client.next("end")).code, Code.Unauthenticated);
    assert.deepEqual(await client.sit(), { accepted: false, refusal: Refusal.TRY_AGAIN, tick: 0n, lost: false });

    const lost = clientOf(t, { address, transport, token: good, zone: "moon" });
    await assert.rejects(lost.connect(), { code: Code.NotFound, message: /moon/ });
  });

  test(`over ${transport}, a map comes in parts, and again with new content`, PATIENT, async (t) => {
    const content = field(t);
    const client = clientOf(t, { address: (await serve(t, ["--content", content])).address, transport });
    const [first] = await Promise.all([client.next("map"), client.connect()]);
    assert.equal(first.level.value.width, 60);
    const rows = `${".".repeat(20)}${"#".repeat(1080)}\n`.repeat(999);
    writeFileSync(join(content, "maps/field.txt"), `${rows}${"#".repeat(1100)}\n`);
    const { cells } = (await client.next("map")).level.value;
    assert.deepEqual([cells.length, cells[998 * 1100], cells[999 * 1100]], [1_100_000, 0, 1]);
  });
}

test("every intent reaches the zone, and too many at once are refused", PATIENT, async (t) => {
  const client = clientOf(t, { address: (await serve(t, ["--content", field(t)])).address });
  await client.connect();
  const { id } = [...client.world.entities.values()].find(({ kind }) => kind === "hare");
  const results = await Promise.all([
    client.moveTo({ x: 50, y: 0, z: 10 }, false),
    client.stop(),
    client.useDoor("gate", true),
    client.interact(id, "wave"),
    client.recruit(id),
    client.dismiss(id),
    client.attack(1n),
    client.sit(),
  ]);
  assert.equal(
    results.map(({ refusal }) => nameOf(Refusal, refusal)).join(" "),
    "blocked unspecified unknown_door unspecified wrong_target unknown_target unknown_target unspecified",
  );
  assert.equal(client.world.me.stance.sitting, true);
  const flood = Array.from({ length: 300 }, () => client.stop());
  assert.equal((await Promise.race([flood[299], flood[0]])).refusal, Refusal.RATE_LIMITED);
  assert.ok((await Promise.all(flood)).every(({ lost }) => !lost));
});

test("an idle client acknowledges, and its clock stands in a pause", PATIENT, async (t) => {
  const { address } = await serve(t, ["--content", field(t)]);
  const [client, admin] = [clientOf(t, { address }), adminService(address)];
  let snapshots = 0;
  client.on("snapshot", () => snapshots++);
  await client.connect();
  // After one acknowledgement, the server starts afresh with a client that sends no more for 2 s.
  const { tick } = await client.stop();
  await until(client, () => client.world.tick > tick + 80n);
  assert.equal(snapshots, 1);
  await admin.setPace({ zone: "field", pace: { paused: true, speed: 1 } });
  await until(client, () => client.world.pace.paused);
  assert.equal((await client.stop()).refusal, Refusal.PAUSED);
  assert.equal(client.drawTick, Number(client.world.tick));
});

test("a client gives up on a server that has gone, and says where", PATIENT, async (t) => {
  const { address, stop } = await serve(t, ["--content", field(t)]);
  const client = clientOf(t, { address, patienceMs: 500 });
  await client.connect();
  const [error] = await Promise.all([client.next("end"), stop()]);
  assert.match(error.message, new RegExp(`gave up on http://${address}`));
});

test("bad input gets a clear error", () => {
  const address = "127.0.0.1:1";
  assert.throws(() => new Client({}), /undefined is no address/);
  assert.throws(() => new Client({ address: "ftp://a.test" }), /is no address/);
  assert.throws(() => new Client({ address, transport: "udp" }), /one of grpc-web/);
  assert.throws(() => new Client({ address, silenceMs: 5 }), /2000 or more/);
  const client = new Client({ address });
  assert.throws(() => client.attack(7), /must be a bigint/);
  assert.throws(() => client.steer(NaN, 0), /finite number/);
  assert.throws(() => client.moveTo({ x: 1, z: 1 }), /finite number/);
  assert.throws(() => client.useSkill("x".repeat(999)), /up to 128/);
});

test("a token never leaves TLS, nor its node with `stay`", () => {
  const secure = new Nodes("wss://a.test", false);
  secure.note(["http://b.test"]);
  secure.moveOn();
  assert.deepEqual([secure.follow("http://b.test"), secure.current], [false, "https://a.test"]);
  assert.equal(secure.follow("https://b.test"), true);
  assert.equal(new Nodes("a.test", true).follow("http://b.test"), false);
});
