import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  KEY,
  MARKUP,
  button,
  clickMap,
  find,
  folderOf,
  joinAs,
  launch,
  open,
  run,
  section,
  selected,
  serve,
  start,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const arena = (t) => [
  "--content",
  folderOf(t, {
    "settings.csv": "fade_in\n0\n",
    "zones.csv": `id,name,map,entry_x,entry_z\narena,${MARKUP},arena,10.5,10.5\n`,
    "classes.csv": "id,hp,damage,range,skills\nhero,100000,10,8,dash\n",
    "skills.csv": "id,aim,status,cooldown\ndash,self,fleet,600\n",
    "statuses.csv": "id,effect,factor,duration\nfleet,haste,150%,5\n",
    "lines.csv": `id,text\n1,${MARKUP}\n`,
    "monsters.csv": `id,name,hp,damage,wander\nimp,${MARKUP},1000,1,0\nhare,Hare,100,1,0\n`,
    "rules.csv": "monster,action,hp_below,conditions,line\nimp,say,,on_engage,1\nimp,flee,10%,,\n",
    "spawns.csv": "id,zone,monster,x,z\nimps,arena,imp,14.5,10.5\nhares,arena,hare,4.5,4.5\n",
    "maps/arena.txt": `${".".repeat(30)}\n`.repeat(20),
  }),
];

const legend = (page, text) => page.locator("#legend > span", { hasText: new RegExp(`^${text}$`) }).waitFor();

test("in the demo, a monster is attacked until it flees, and the panel says why", async (t) => {
  const demo = await start(t, ["demo", "--listen", "127.0.0.1:0"], /Watch and play: +(\S+)/);
  const page = await open(t, browser, demo.found);
  await page.locator("#feed .entry").first().waitFor();
  // No bot is there to take the monster first.
  await page.getByLabel("Zone", { exact: true }).selectOption("the_ossuary");
  await page.locator("#floors button").first().waitFor();
  await joinAs(page, "hunter");
  await button(page, "Spawns").click();
  await page.getByLabel("Monster type").selectOption("moss_hare");
  await button(page, "Place").click();
  await clickMap(page, () => ({ x: 10, z: 14 }));
  await page.waitForFunction(() => [...window.scene.figures.values()].some(({ kind }) => kind.id === "moss_hare"));
  await find(page, "moss hare");
  await section(page, "Why each rule is not firing").getByText("HP 100% is above 80%").waitFor();

  // It would stroll away from under the pointer.
  await button(page, "Pause").click();
  await button(page, "Resume").waitFor();
  await clickMap(page, selected);
  await button(page, "Resume").click();
  const flight = section(page, "Recent decisions").locator(".entry", { hasText: "flees" });
  assert.match(await flight.last().innerText(), /flees for 7 s: HP [\d.]+% is at or below 80% \(rule bolt\)/);
});

test("names and lines stay text", async (t) => {
  const page = await open(t, browser, (await serve(t, arena(t))).url);
  await page.getByLabel("Your name").fill(MARKUP);
  await joinAs(page, "hero");
  await find(page, "imp");
  await clickMap(page, selected);
  await section(page, "Aggro list").getByText(MARKUP).waitFor();
  assert.equal(await page.locator("#identity h3").innerText(), MARKUP);
  assert.equal(await page.locator("#feed q").textContent(), MARKUP);
  await page.getByLabel("Search").fill("img");
  assert.equal(await page.locator("#matches .name").count(), 2);
  assert.deepEqual(await page.evaluate(() => [document.images.length, window.breached]), [1, undefined]);
});

test("a player walks, sits and uses a skill", async (t) => {
  const page = await open(t, browser, (await serve(t, arena(t))).url);
  await joinAs(page, "hero");
  await clickMap(page, () => ({ x: 10, z: 15 }));
  await page.waitForFunction(() => Math.abs(window.scene.figures.get(window.scene.me).z - 15) < 0.2);
  await page.keyboard.press("1");
  await page.waitForFunction(() =>
    /--share: (9\d|100)%/.test(document.querySelector("#abilities button").style.cssText),
  );
  await page.keyboard.press("1");
  await page.getByText("Refused: on cooldown").waitFor();
  await button(page, "Sit").click();
  await page.waitForFunction(() => window.scene.figures.get(window.scene.me).marker.sitting);
  await button(page, "Leave").click();
  await legend(page, "players0");
});

test("keys steer the player, who moves before the server has heard of it", async (t) => {
  const page = await open(t, browser, (await serve(t, arena(t))).url);
  await joinAs(page, "hero");
  const start = await page.evaluate(() => window.scene.figures.get(window.scene.me).marker.path);
  await page.getByLabel("Search").pressSequentially("was");
  assert.equal(await page.getByLabel("Search").inputValue(), "was");
  await page.keyboard.press("Escape");

  // An acknowledgement alone is shorter than this. One that was held would keep the intent from being sent at all.
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/aggrod.v1.PlayerService/Send", async (route) => {
    if (route.request().postDataBuffer().length > 50) await gate;
    await route.continue().catch(() => {});
  });
  await page.keyboard.down("s");
  await page.waitForFunction(([, , from]) => {
    const { z, marker } = window.scene.figures.get(window.scene.me);
    return z > from + 0.5 && marker.path[2] === from;
  }, start);
  letThrough();
  await page.keyboard.down("ArrowRight");
  await page.keyboard.up("s");
  await page.waitForFunction(([x]) => window.scene.figures.get(window.scene.me).marker.path[0] > x + 2, start);
  await page.keyboard.up("ArrowRight");
  await page.waitForFunction(() => {
    const { x, z, marker } = window.scene.figures.get(window.scene.me);
    return !marker.speed && Math.hypot(x - marker.path[0], z - marker.path[2]) < 0.01;
  });
});

test("a zone is paused, stepped and given orders", async (t) => {
  const page = await open(t, browser, (await serve(t, arena(t))).url);
  await find(page, "imp");
  await button(page, "Pause").click();
  await button(page, "Resume").waitFor();
  const tick = Number(/tick (\d+)/.exec(await page.locator("#clock").innerText())[1]);
  await button(page, "Step").click();
  await page.getByText(new RegExp(`tick ${tick + 1}$`)).waitFor();
  await button(page, "Set HP %").click();
  await page.getByText("250 of 1000").waitFor();
  await page.getByLabel("Speed").selectOption("5");
  await page.waitForFunction(() => window.scene.pace.speed === 5 && window.scene.pace.paused);
  await button(page, "Zoom in").click();
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
  await button(page, "Reset").click();
  await page.getByText("1000 of 1000").waitFor();
  await section(page, "Recent decisions").getByText("it was told to").waitFor();

  await button(page, "Spawns").click();
  await page.getByLabel("hares is on").click();
  await legend(page, "idle1");
  await page.getByLabel("hares is on").click();
  await legend(page, "idle2");
});

test("a graph is shown whole, with its active path lit", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}?zone=stormhorn_pass`);
  await joinAs(page, "warden");
  await find(page, "tightrope");
  const graph = section(page, "Graph tightrope");
  await graph.locator(".active", { hasText: "patrol" }).waitFor();
  assert.deepEqual(await graph.locator(".active").allInnerTexts(), ["states", "state walk", "patrol"]);
  await graph.getByText("to balance: lean > 6").waitFor();
});

test("a level with storeys is shown a floor at a time", async (t) => {
  const page = await open(t, browser, `${(await serve(t)).url}?zone=the_ossuary`);
  await find(page, "bone archer");
  assert.equal(await page.locator("#floors button").count(), 2);
  await page.locator("#floors button:first-child[aria-pressed=true]").waitFor();
  const archer = await page.evaluate(selected);
  const isClickable = async ({ x, z }) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return window.view.figureAt(window.view.camera.left(x), window.view.camera.top(z))?.kind.id === "bone_archer";
  };
  assert.equal(await page.evaluate(isClickable, archer), true);
  await page.locator("#floors button").last().click();
  assert.equal(await page.evaluate(isClickable, archer), false);
});

test("a lost connection is told, and comes back with the player", async (t) => {
  const [content, first] = [arena(t), await serve(t, arena(t))];
  const page = await open(t, browser, first.url);
  await joinAs(page, "hero");
  await first.stop();
  await page.getByRole("alert").getByText("Connection lost").waitFor();
  await serve(t, content, first.address);
  await page.getByRole("alert").waitFor({ state: "hidden" });
  await legend(page, "players1");
});

test("with a key it needs an admin token", async (t) => {
  const { url } = await serve(t, [...arena(t), "--key", KEY]);
  const token = (...args) => run("token", "--key", KEY, ...args);
  const page = await open(t, browser, url);
  await page.getByLabel("Admin token").fill(token("--player", "ada"));
  await button(page, "Open").click();
  await page.getByText("needs a token with the role admin").waitFor();
  assert.equal(await page.evaluate(() => window.scene.figures.size), 0);
  await page.getByLabel("Admin token").fill(token("--role", "admin"));
  await button(page, "Open").click();
  await joinAs(page, "hero");

  const linked = await open(t, browser, `${url}#token=${token("--role", "admin")}`);
  await legend(linked, "players1");
  assert.equal(linked.url(), url);
});

test("with no key, another site's page cannot pause a zone", async (t) => {
  const { url } = await serve(t, arena(t));
  const site = createServer((_, response) => response.end("another site")).listen(0, "127.0.0.1");
  await once(site, "listening");
  t.after(() => site.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  const answer = page.waitForResponse(/Step/);
  const step = [0, 0, 0, 0, 7, 10, 5, ...Buffer.from("arena")];
  await page.evaluate(
    ([url, body]) => void fetch(url, { method: "POST", mode: "no-cors", body: Uint8Array.from(body) }).catch(() => {}),
    [`${url}aggrod.v1.AdminService/Step`, step],
  );
  assert.equal((await answer).status(), 403);
  await page.close();
});

test("one server has no Nodes tab, and says when a watched instance closes", async (t) => {
  const { url } = await serve(t, arena(t));
  const { zone } = JSON.parse(run("instance", "open", "arena", "ada", "--idle", "1h", "--json", "--target", url));
  const page = await open(t, browser, `${url}?zone=${zone}#nodes`);
  await joinAs(page, "hero");
  assert.deepEqual(await page.locator("nav :visible").allInnerTexts(), ["Decisions", "Monster", "Spawns", "Zone"]);
  assert.equal(await page.locator("#feed").isVisible(), true);
  assert.match(await page.locator("#zones :checked").textContent(), /> ~1/);
  run("instance", "close", zone, "--target", url);
  await page.getByRole("heading", { name: "The instance arena~1 has closed" }).waitFor();
  assert.equal(await page.getByRole("alert").isVisible(), false);
  await page.getByLabel("Zone", { exact: true }).selectOption("arena");
  await joinAs(page, "hero");
});

test("a fight can be stepped through", async (t) => {
  const page = await open(t, browser, (await serve(t, arena(t))).url);
  await joinAs(page, "hero");
  await find(page, "imp");
  await button(page, "Pause").click();
  await button(page, "Resume").waitFor();
  await clickMap(page, selected);
  for (let steps = 0; !(await page.getByText("990 of 1000").isVisible()); steps++) {
    assert.ok(steps < 200);
    const clock = await page.locator("#clock").innerText();
    await page.keyboard.press(".");
    await page.getByText(clock, { exact: true }).waitFor({ state: "hidden" });
  }
});

test("a saved table shows at once, and a broken one says why it does not", async (t) => {
  const content = arena(t);
  const page = await open(t, browser, `${(await serve(t, content)).url}`);
  await find(page, "hare");
  writeFileSync(join(content[1], "monsters.csv"), "id,hp\nimp,1\nhare,lots\n");
  await page.getByText('monsters.csv, row 3, column hp: "lots" is not a number').waitFor();
  writeFileSync(join(content[1], "monsters.csv"), "id,hp\nimp,1\nhare,77\n");
  await page.getByText("77 of 77").waitFor();
  await page.locator("#content-fault").waitFor({ state: "hidden" });
});

test("a companion is recruited and dismissed, and a director says why it places", async (t) => {
  const page = await open(t, browser, (await serve(t)).url);
  await page.locator("#legend").getByText("players").waitFor();
  await page.getByLabel("Zone", { exact: true }).selectOption("thornwood_road");
  await page.waitForFunction(() => [...window.scene.figures.values()].some(({ kind }) => kind.id === "pathfinder"));
  await joinAs(page, "warden");
  await find(page, "wren");
  await button(page, "Recruit").click();
  await page
    .locator("#identity")
    .getByText(/· with /)
    .waitFor();
  await button(page, "Dismiss").click();
  await section(page, "Recent decisions").getByText("parts from its leader").waitFor();

  await button(page, "Leave").click();
  await page.getByLabel("Zone", { exact: true }).selectOption("the_bastion");
  await page.waitForFunction(() => window.scene.look?.status.id === "the_bastion");
  await joinAs(page, "warden");
  await page.locator("#legend").getByText("director").waitFor();
  await find(page, "the siege");
  await section(page, "Recent decisions")
    .getByText(/places 2 besieger/)
    .waitFor();
});
