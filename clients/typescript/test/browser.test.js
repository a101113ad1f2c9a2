// The package in Chromium, on a page of another site than the server.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { KEY, MARKUP, PATIENT, TRANSPORTS, field, gamePage, launch, run, serve, site } from "./support.js";

const browser = await launch();
after(() => browser.close());

async function hunt(options) {
  const { Client, Refusal, nameOf } = window.aggrod;
  const client = new Client({ ...options, withThreat: true });
  const [map, ended, hits] = [client.next("map"), client.next("end"), []];
  client.on("hit", ({ damage }, { name, role }) => role === window.aggrod.Role.MONSTER && hits.push([name, damage]));
  await client.connect();
  const { world } = client;
  const hare = [...world.entities.values()].find(({ kind }) => kind === "hare");
  const dashes = await Promise.all([client.useSkill("dash"), client.useSkill("fly")]);
  while (!world.threat) await Promise.all([client.attack(hare.id), client.next("frame")]);
  const { aggro } = await client.getMonster(hare.id);
  while (hare.hp) await client.attack(hare.id);
  const { x } = world.me.position;
  await client.steer(1, 0);
  while (world.me.position.x < x + 2) await client.next("frame");
  const { width, cells } = (await map).level.value;
  await client.leave();
  return {
    refusals: dashes.map(({ refusal }) => nameOf(Refusal, refusal)),
    statuses: world.me.statuses.map(({ id }) => id),
    aggro: aggro.map(({ name }) => name),
    map: [width, cells.length, cells[40]],
    hits,
    error: await ended,
  };
}

for (const transport of TRANSPORTS) {
  test(`a page plays over ${transport}`, PATIENT, async (t) => {
    const origin = await site(t);
    const content = field(t, { "monsters.csv": `id,name,hp,damage,wander\nhare,${MARKUP},30,1,0\n` });
    const { address } = await serve(t, ["--content", content, "--key", KEY, "--allow-origins", origin]);
    const token = run("token", "--key", KEY, "--player", "Åda");
    const [page, forms] = [await gamePage(t, browser, origin), new Set()];
    page.on("request", (request) => request.url().endsWith("/Join") && forms.add("grpc-web"));
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) =>
        forms.add(typeof payload === "string" ? "websocket-json" : "websocket"),
      ),
    );
    assert.deepEqual(await page.evaluate(hunt, { address, token, transport }), {
      refusals: ["unspecified", "unknown_skill"],
      statuses: ["fleet"],
      aggro: ["Åda"],
      map: [60, 1200, 1],
      hits: Array(3).fill([MARKUP, 10]),
      error: undefined,
    });
    assert.deepEqual([...forms], [transport]);
  });
}
