import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  button,
  clickMap,
  clipboardOf,
  find,
  joinAs,
  launch,
  looks,
  open,
  reload,
  section,
  selected,
  toast,
  yard,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A boss whose running node is far down a long graph once it is hurt. */
const BOSS = {
  "classes.csv": "id,hp,damage,range\nhero,100000,10,8\n",
  "monsters.csv":
    "id,name,hp,damage,wander,temperament,graph\nimp,Imp,1000,1,0,passive,\nboss,Boss,100000,1,0,passive,boss\n",
  "spawns.csv": "id,zone,monster,x,z\nimps,yard,imp,4.5,4.5\nthrone,yard,boss,14.5,10.5\n",
  "skills.csv": "id,aim,status,delay_before_atk\nward,self,warded,0.5\n",
  "statuses.csv": "id,duration\nwarded,600\n",
  "rules.csv": "monster,action,skill,conditions\nboss,buff,ward,on_engage\n",
  "graphs/boss.yaml": `do:\n${"  - wait: 0.01\n".repeat(40)}  - {name: last stand, wait: 600}\n`,
};

const places = (page) =>
  page.locator("#mind h2").evaluateAll((all) => all.map((h2) => `${h2.textContent} ${h2.getBoundingClientRect().top}`));

test("sections keep their places through a fight, and the running node stays in view", async (t) => {
  const page = await open(t, browser, (await yard(t, BOSS)).url);
  await joinAs(page, "hero");
  await find(page, "boss");
  await section(page, "Why each rule is not firing").getByText("on_engage").waitFor();
  const before = await places(page);
  await clickMap(page, selected);
  await section(page, "Statuses").getByText("warded").waitFor();
  const running = page.locator(".diagram .active", { hasText: "last stand" });
  await running.waitFor();
  assert.deepEqual(await places(page), before);
  const isInSight = (node) => {
    const { left, top, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + 20, top + height / 2));
  };
  assert.equal(await running.evaluate(isInSight), true);

  await page.getByLabel("HP in percent").fill("0");
  await button(page, "Set HP %").click();
  await page.locator("#identity").getByText("dead").waitFor();
  assert.deepEqual((await places(page)).slice(0, before.length), before);
});

test("a section stays folded for another monster, and after a reload", async (t) => {
  const page = await open(t, browser, (await yard(t, BOSS)).url);
  const [fold, content] = [button(page, "Ranges"), section(page, "Ranges").getByText("strikes")];
  await find(page, "boss");
  await fold.click();
  await content.waitFor({ state: "hidden" });
  await find(page, "imp");
  assert.equal(await fold.getAttribute("aria-expanded"), "false");
  await reload(page);
  await find(page, "imp");
  assert.deepEqual([await fold.getAttribute("aria-expanded"), await content.isVisible()], ["false", false]);
  await fold.press("Enter");
  await content.waitFor();
});

test("ids can be selected and copied, also where the browser gives no clipboard", async (t) => {
  const page = await open(t, browser, (await yard(t, BOSS)).url);
  await find(page, "boss");
  const copy = async (label, id) => {
    await button(page, `Copy the ${label} id ${id}`).click();
    await toast(page, `Copied ${id}`);
  };
  const entity = await page.evaluate(() => `${window.scene.selected}`);
  await page.locator("#identity").getByText(entity).click();
  await looks(page, 3);
  assert.equal(await page.evaluate(() => `${getSelection()}`), entity);
  for (const [tab, label, id] of [
    ["Monster", "entity", entity],
    ["Monster", "type", "boss"],
    ["Monster", "spawn", "throne"],
    ["Monster", "graph", "boss"],
    ["Spawns", "spawn", "imps"],
    ["Zone", "zone", "yard"],
  ]) {
    await button(page, tab).click();
    await copy(label, id);
    assert.equal(await clipboardOf(page), id);
  }

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { configurable: true }));
  await button(page, "Spawns").click();
  await copy("spawn", "throne");
  await page.evaluate(() => delete navigator.clipboard);
  assert.equal(await clipboardOf(page), "throne");
});

test("Follow ends with Escape, and with its notice's button", async (t) => {
  const page = await open(t, browser, (await yard(t)).url);
  const followed = () => page.evaluate(() => window.scene.followed);
  await find(page, "imp");
  await button(page, "Follow").click();
  await page.keyboard.press("Escape");
  assert.equal(await followed(), 0n);

  await find(page, "imp");
  await button(page, "Follow").click();
  await clickMap(page, () => ({ x: 10, z: 14 }));
  await page.getByText("Following Imp").waitFor();
  await button(page, "Stop").click();
  assert.equal(await followed(), 0n);
});

test("past decisions keep the name of someone who has left", async (t) => {
  const page = await open(t, browser, (await yard(t, BOSS)).url);
  await page.getByLabel("Your name").fill("Ada");
  await joinAs(page, "hero");
  await find(page, "boss");
  await clickMap(page, selected);
  const decisions = section(page, "Recent decisions");
  await decisions.getByText("chases Ada").waitFor();
  await button(page, "Leave").click();
  await decisions.getByText("goes home").waitFor();
  assert.match(await decisions.textContent(), /chases Ada \(admin\)/);
  assert.doesNotMatch(await page.locator("aside").textContent(), /someone who is gone/i);
});

test("Decisions tells of each death once", async (t) => {
  const { url, admin } = await yard(t, {
    "spawns.csv": "id,zone,monster,x,z,count,radius\nimps,yard,imp,15,10,20,6\n",
  });
  const page = await open(t, browser, url);
  await page.waitForFunction(() => window.scene.figures.size === 20);
  const ids = await page.evaluate(() => [...window.scene.figures.keys()]);
  for (const entityId of ids) {
    await admin.setHp({ zone: "yard", entityId, hp: 0 });
    await page.locator(`#feed [data-id="${entityId}"]`, { hasText: "dies" }).first().waitFor();
  }
  await looks(page, 2);
  assert.equal(await page.locator("#feed .entry", { hasText: "dies" }).count(), ids.length);
});
