import assert from "node:assert/strict";
import { after, test } from "node:test";

import { joinAs, launch, looks, open, yard } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** The hares are far enough from a player at the entry to stay asleep. */
const { url } = await yard(
  { after },
  {
    "zones.csv": "id,map,entry_x,entry_z\ncave,yard,1.5,1.5\nyard,yard,1.5,1.5\n",
    "maps/yard.txt": `${".".repeat(200)}\n`.repeat(10),
    "monsters.csv": "id,name,hp,wander\nbat,Cave Beast,10,0\nhare,Yard Beast,10,0\n",
    "spawns.csv": "id,zone,monster,x,z,count,radius\nbats,cave,bat,190,5,1,0\nhares,yard,hare,190,5,3,3\n",
  },
);

const names = (page) => page.locator("#matches .name:visible").allTextContents();

async function search(t) {
  const page = await open(t, browser, `${url}?zone=yard`);
  await looks(page, 1);
  return { page, field: page.getByLabel("Search") };
}

test("the results are those of the zone that is shown", async (t) => {
  const { page, field } = await search(t);
  await field.fill("beast");
  assert.equal((await names(page)).length, 3);
  await page.getByLabel("Zone", { exact: true }).selectOption("cave");
  await page.waitForFunction(() => window.scene.look?.status.id === "cave");
  await field.focus();
  assert.deepEqual(await names(page), ["Cave Beast"]);
});

test("the arrow keys go round the results, and Enter takes the one that is lit", async (t) => {
  const { page, field } = await search(t);
  await field.fill("beast");
  const ids = await page.locator("#matches button").evaluateAll((all) => all.map(({ dataset }) => dataset.id));
  for (const key of ["ArrowUp", "ArrowDown", "ArrowDown"]) await field.press(key);
  await looks(page, 2);
  await field.press("Enter");
  assert.equal(await page.evaluate(() => `${window.scene.selected}`), ids[1]);
});

test("those who are asleep, and players, are found by those words", async (t) => {
  const { page, field } = await search(t);
  await page.getByLabel("Your name").fill("Ada");
  await joinAs(page, "hero");
  await field.fill("asleep");
  assert.deepEqual(await names(page), ["Yard Beast", "Yard Beast", "Yard Beast"]);
  await field.fill("player");
  assert.deepEqual(await names(page), ["Ada (admin)"]);
});
