import assert from "node:assert/strict";
import { after, test } from "node:test";

import { button, clipboardOf, find, launch, looks, open, pause, toast, yard } from "./support.js";

const browser = await launch();
after(() => browser.close());

const monsters = (...rows) => `id,name,hp,wander\n${rows.map((row) => `${row},0\n`).join("")}`;

test("a save in a pause says that it waits, and offers the tick", async (t) => {
  const { url, save } = await yard(t);
  const page = await open(t, browser, url);
  await find(page, "imp");
  await pause(page);
  const notice = page.getByText("New content is waiting");
  assert.equal(await notice.isVisible(), false);
  save("monsters.csv", monsters("imp,Imp,77"));
  await notice.waitFor();
  // The server offers it to the zone a moment after it has read it.
  for (let steps = 0; await notice.isVisible(); steps++) {
    assert.ok(steps < 50);
    await button(page, "Run one tick").dispatchEvent("click");
    await looks(page, 4);
  }
  await page.getByText("77 of 77").waitFor();
  assert.equal(await button(page, "Resume").isVisible(), true);
});

test("a save keeps the chosen type and variable, and chooses no other for one that has gone", async (t) => {
  const { url, save } = await yard(t, {
    "monsters.csv": monsters("imp,Imp,10", "ogre,Ogre,10"),
    "zone_variables.csv": "id,start\nsiege,no\n",
  });
  const page = await open(t, browser, url);
  const [type, variable] = [page.locator("#types"), page.locator("#variable")];
  const offered = (list, text) => list.locator("option", { hasText: text }).waitFor({ state: "attached" });
  await button(page, "Zone").click();
  await variable.selectOption("zone.siege");
  await button(page, "Spawns").click();
  await type.selectOption("ogre");

  save("monsters.csv", monsters("imp,Imp,10", "ogre,Ogre,10", "bat,Bat,10"));
  save("zone_variables.csv", "id,start\nalarm,no\nsiege,no\n");
  await Promise.all([offered(type, "Bat"), offered(variable, "alarm")]);
  assert.deepEqual([await type.inputValue(), await variable.inputValue()], ["ogre", "zone.siege"]);

  save("monsters.csv", monsters("imp,Imp,10", "ogre,Angry Ogre,10", "bat,Bat,10"));
  await offered(type, "Angry Ogre");
  assert.equal(await type.inputValue(), "ogre");

  save("monsters.csv", monsters("imp,Imp,10", "troll,Troll,10", "bat,Bat,10"));
  await offered(type, "Troll");
  await button(page, "Place").click();
  await toast(page, "Pick a type of monster");
});

/** Two squares of ground, one 5 m above the other. */
const storeys = (side) =>
  [0, 5].map((y) => `v 0 ${y} 0\nv 0 ${y} ${side}\nv ${side} ${y} ${side}\nv ${side} ${y} 0\n`).join("") +
  "f 1 2 3\nf 1 3 4\nf 5 6 7\nf 5 7 8\n";

test("a map edit keeps the floor, the camera and the selection, and says what has happened", async (t) => {
  const spawns = "id,zone,monster,x,y,z\ncellar,tower,imp,14,0,10\nporch,tower,imp,4,5,4\n";
  const { url, save } = await yard(t, {
    "zones.csv": "id,map,entry_x,entry_z,stay_awake\ntower,tower,10,10,yes\n",
    "maps/tower.obj": storeys(20),
    "spawns.csv": `${spawns}attic,tower,imp,14,5,10\n`,
  });
  const page = await open(t, browser, url);
  await looks(page, 1);
  await find(page, await page.evaluate(() => `${[...window.scene.figures].find(([, { x, y }]) => x > 9 && y > 4)[0]}`));
  await page.locator("#identity").getByText("spawn attic").waitFor();
  await button(page, "Zoom in").click();
  await button(page, "Spawns").click();
  const view = () => page.evaluate(() => ({ ...window.view.camera, floor: window.scene.floor }));
  const before = await view();
  assert.equal(before.floor, 1);

  save("maps/tower.obj", storeys(24));
  await toast(
    page,
    "The map has changed, so the zone has started again. Imp of the spawn row attic is selected again.",
  );
  assert.deepEqual(await view(), before);
  assert.equal(await page.locator("#spawns").isVisible(), true);
  await button(page, "Monster").click();
  await page.locator("#identity").getByText("spawn attic").waitFor();

  await pause(page);
  save("maps/tower.obj", storeys(28));
  await page.waitForFunction(() => window.scene.level.bounds.right > 26 && window.scene.mind?.spawn === "attic");
  assert.deepEqual(await view(), before);
});

test("the notice of mistakes has them all, as text that can be selected and copied", async (t) => {
  const { url, save } = await yard(t);
  const page = await open(t, browser, url);
  const broken = (count) => monsters("imp,Imp,1", ...Array.from({ length: count }, (_, at) => `m${at},M,bad${at}`));
  save("monsters.csv", broken(8));
  const last = page.locator("#content-fault").getByText('"bad7" is not a number');
  await last.click({ clickCount: 3 });
  assert.match(await page.evaluate(() => `${getSelection()}`), /row 10, column hp: "bad7"/);
  await button(page, "Copy").click();
  await toast(page, "Copied");
  assert.equal((await clipboardOf(page)).match(/is not a number/g).length, 8);

  save("monsters.csv", broken(40));
  await page.getByText("For the whole list, run aggrod check").waitFor();
});
