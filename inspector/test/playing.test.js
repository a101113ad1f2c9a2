import assert from "node:assert/strict";
import { after, test } from "node:test";

import { button, clickMap, find, joinAs, launch, looks, open, pause, selected, toast, yard } from "./support.js";

const browser = await launch();
after(() => browser.close());

const CASTER = {
  "classes.csv": "id,hp,damage,range,attack_interval,skills\nhero,100000,1,8,0.5,bolt; ritual; poke\n",
  "skills.csv": `id,aim,range,damage,delay_before_atk,interruptible
bolt,enemy,20,1000,1,
ritual,self,,,60,yes
poke,enemy,1,1,,
`,
  "monsters.csv": "id,name,hp,damage,wander,speed,temperament\nimp,Imp,100000,0,0,0,passive\n",
};

async function asCaster(t, files) {
  const { url, admin } = await yard(t, { ...CASTER, ...files });
  const page = await open(t, browser, url);
  await joinAs(page, "hero");
  await find(page, "imp");
  return { page, admin };
}

const lost = (page, hp) =>
  page.waitForFunction((hp) => 100_000 - window.scene.figures.get(window.scene.selected).marker.hp >= hp, hp);

test("every cast lands while the player keeps attacking, and the attacks go on", async (t) => {
  const { page } = await asCaster(t);
  await clickMap(page, selected);
  await lost(page, 1);
  for (let casts = 1; casts <= 4; casts++) {
    await page.keyboard.press("1");
    await lost(page, casts * 1000);
  }
  const hp = await page.evaluate(() => window.scene.figures.get(window.scene.selected).marker.hp);
  await lost(page, 100_000 - hp + 2);
});

test("an interrupted cast says so, and why", async (t) => {
  const { page, admin } = await asCaster(t);
  const cast = async () => {
    await page.keyboard.press("2");
    await page.locator("#my-cast").getByText("ritual").waitFor();
  };
  await cast();
  await clickMap(page, () => ({ x: 12, z: 14 }));
  await toast(page, "Your ritual was interrupted: you moved");
  await page.locator("#my-cast").getByText("ritual").waitFor({ state: "detached" });
  await cast();
  await admin.setHp({ zone: "yard", entityId: await page.evaluate(() => window.scene.me), hp: 5 });
  await toast(page, "Your ritual was interrupted: you were hit");
});

test("in a pause an intent says that it waits, and is refused aloud at a step", async (t) => {
  const { page } = await asCaster(t);
  await pause(page);
  await page.keyboard.press("3");
  await toast(page, "The zone is paused, so this waits for Step or Resume");
  // A step may fall between the pause's refusal and the next try.
  for (let steps = 0; !(await page.getByText("Refused: out of range").isVisible()); steps++) {
    assert.ok(steps < 20);
    await button(page, "Step").click();
    await looks(page, 3);
  }
});
