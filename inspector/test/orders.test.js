import assert from "node:assert/strict";
import { after, test } from "node:test";

import { button, clickMap, find, launch, looks, open, pause, toast, yard } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("a speed that is refused does not stay in the list", async (t) => {
  const page = await open(t, browser, (await yard(t, {}, ["--hosted", "yard"])).url);
  await looks(page, 1);
  await page.getByLabel("Speed").selectOption("5");
  await toast(page, /host/);
  await looks(page, 1);
  assert.equal(await page.getByLabel("Speed").inputValue(), "1");
});

test("changes of pace in quick succession all hold", async (t) => {
  const { url, admin } = await yard(t);
  const page = await open(t, browser, url);
  await looks(page, 1);
  /** In one task, so that no look comes between. */
  const rush = (...steps) =>
    page.evaluate((steps) => {
      const speed = document.getElementById("speed");
      for (const step of steps) {
        if (typeof step === "string") document.getElementById(step).click();
        else Object.assign(speed, { value: step }).dispatchEvent(new Event("change"));
      }
    }, steps);
  const reaches = async (speed, paused) => {
    await page.waitForFunction((speed) => window.scene.pace.speed === speed, speed);
    await looks(page, 3);
    const { pace } = (await admin.getStatus({})).zones[0];
    assert.deepEqual([pace.speed, pace.paused], [speed, paused]);
  };
  await rush("pause", 5);
  await reaches(5, true);
  await rush(2, "pause");
  await reaches(2, false);
  await rush("step", 10);
  await reaches(10, true);
});

test("Set HP says that a monster on its way home cannot be hurt", async (t) => {
  const page = await open(t, browser, (await yard(t)).url);
  await find(page, "imp");
  await pause(page);
  await button(page, "Reset").click();
  await page.locator("#identity").getByText("returning").waitFor();
  await button(page, "Set HP %").click();
  await toast(page, "Imp is on its way home, and cannot be hurt");
});

test("Place takes only a whole count from 1 to 100, also once it is pressed", async (t) => {
  const page = await open(t, browser, (await yard(t)).url);
  const orders = [];
  page.on("request", (request) => request.url().endsWith("/Spawn") && orders.push(request));
  await looks(page, 1);
  await button(page, "Spawns").click();
  await button(page, "Place").click();
  for (const count of ["-1", "0", "", "1.5", "101"]) {
    await page.getByLabel("How many").fill(count);
    await clickMap(page, () => ({ x: 5, z: 15 }));
    await toast(page, "Give a whole number from 1 to 100");
  }
  await page.getByLabel("How many").fill("3");
  await clickMap(page, () => ({ x: 5, z: 15 }));
  await page.waitForFunction(() => window.scene.figures.size === 4);
  assert.equal(orders.length, 1);
});

test("Place offers no director", async (t) => {
  const { url } = await yard(t, {
    "zones.csv": "id,map,entry_x,entry_z,director\nyard,yard,10.5,10.5,fate\n",
    "monsters.csv": "id,name,hp,graph\nimp,Imp,10,\nfate,Fate,1,fate\n",
    "graphs/fate.yaml": "runs: always\ndo: {wait: 60}\n",
  });
  const page = await open(t, browser, url);
  await looks(page, 1);
  assert.deepEqual(await page.locator("#types option").allTextContents(), ["Imp (level 1)"]);
});
