import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PATIENT, TRANSPORTS, database, field, gamePage, launch, run, serve, site } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A page whose player has joined the only zone by way of the node that lacks it. */
async function joinByWrongNode(t, transport, lease) {
  const [url, origin] = [await database(t), await site(t)];
  run("publish", field(t), "--database-url", url);
  const flags = ["--cluster", "--database-url", url, "--threads", "1", "--allow-origins", origin, "--lease", lease];
  const start = () => serve(t, [...flags, "--reconnect-grace", "300", "--checkpoint-every", "1"]);
  const [nodes, page] = [[await start(), await start()], await gamePage(t, browser, origin)];
  const addresses = nodes.map(({ address }) => `http://${address}`);
  const home = await page.evaluate(
    async ([addresses, transport]) => {
      const { Client, playerService } = window.aggrod;
      let lists;
      do lists = await Promise.all(addresses.map((address) => playerService(address).listZones({})));
      while (!lists.every(({ nodes, zones }) => nodes.length === 2 && zones[0]?.address));
      const home = lists[0].zones[0].address;
      const address = addresses.find((address) => address !== home);
      const client = (window.client = new Client({ address, transport, player: "Ada", silenceMs: 3000 }));
      window.told = [];
      client.on("redirect", (address) => window.told.push(address));
      client.on("retry", ({ rawMessage }) => window.told.push(rawMessage));
      await client.connect();
      await client.useSkill("dash");
      return home;
    },
    [addresses, transport],
  );
  assert.ok((await page.evaluate(() => window.told)).includes(home));
  const at = addresses.indexOf(home);
  return { page, owner: nodes[at], other: addresses[1 - at] };
}

async function playsOn(address) {
  const { client } = window;
  while (client.address !== address || !client.isConnected || !client.map) await client.next("frame");
  return (await client.sit()).accepted;
}

for (const transport of TRANSPORTS) {
  test(`over ${transport}, a player is sent to the zone's node, and follows when that stops`, PATIENT, async (t) => {
    const { page, owner, other } = await joinByWrongNode(t, transport, "300");
    const life = () => [window.client.world.me.id, window.client.world.me.statuses.map(({ id }) => id)];
    const [id] = await page.evaluate(life);
    await owner.stop("SIGTERM");
    assert.equal(await page.evaluate(playsOn, other), true);
    assert.deepEqual(await page.evaluate(life), [id, ["fleet"]]);
  });
}

for (const transport of ["grpc-web", "websocket"]) {
  test(`over ${transport}, a frozen node is left for the one that takes its zone`, PATIENT, async (t) => {
    const { page, owner, other } = await joinByWrongNode(t, transport, "8");
    await page.evaluate(() => (window.told = []));
    void owner.stop("SIGSTOP");
    const { accepted, lost } = await page.evaluate(() => window.client.stop());
    assert.deepEqual([accepted, lost], [false, true]);
    assert.equal(await page.evaluate(playsOn, other), true);
    assert.equal(await page.evaluate(() => window.told[0]), "no word for 3000 ms");
  });
}
