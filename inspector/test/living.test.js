import assert from "node:assert/strict";
import { after, test } from "node:test";

import { drawn, find, folderOf, inksAt, launch, open, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A sentry with a cone, who suspects its well when the alarm is set, and wolves that come at night. */
async function camp(t) {
  const content = folderOf(t, {
    "zones.csv": "id,map,entry_x,entry_z,stay_awake,day_length\ncamp,camp,1.5,1.5,yes,86400\n",
    "maps/camp.txt": `${".".repeat(48)}\n`.repeat(36),
    "classes.csv": "id,hp\nhero,100\n",
    "zone_variables.csv": "id,start\nalarm,no\n",
    "terrain.csv": "map,id,kind,x,z,width,depth\ncamp,mud,rough,8,28,6,6\n",
    "markers.csv": "zone,id,x,z\ncamp,well,26,18\n",
    "monsters.csv": "id,base,hp,wander,sight,sight_arc,search_time\nwolf,,50,0,,,\nsentry,wolf,,,8,90,600\n",
    "rules.csv": "monster,action,fires,conditions,arguments\nsentry,suspect,when_calm,zone.alarm,to = well\n",
    "spawns.csv": "id,zone,monster,x,z,condition\npost,camp,sentry,22,18,\npack,camp,wolf,40,30,zone.night\n",
  });
  return open(t, browser, (await serve(t, ["--content", content])).url);
}

async function set(page, name, value) {
  await page.getByRole("button", { name: "Zone", exact: true }).click();
  await page.getByLabel("Variable", { exact: true }).selectOption(name);
  await page.getByLabel("Value").fill(value);
  await page.getByRole("button", { name: "Set", exact: true }).click();
}

test("night darkens the map and brings the wolves that the spawns waited for", async (t) => {
  const page = await camp(t);
  const waiting = page.getByText("None come, as zone.night does not hold.");
  await page.getByRole("button", { name: "Spawns" }).click();
  await waiting.waitFor();
  const [day, mud] = await inksAt(page, [
    [12.5, 8.5],
    [8.5, 28.5],
  ]);
  assert.ok(mud[0] > day[0] + 15, `${mud} against ${day}`);

  await set(page, "zone.hour", "23");
  await page.locator("#clock").getByText("day 1, 23:0").waitFor();
  await waiting.waitFor({ state: "detached" });
  const [night] = await inksAt(page, [[12.5, 8.5]]);
  assert.ok(night[0] < day[0] - 5, `${night} against ${day}`);
  await find(page, "wolf");
  await set(page, "zone.alarm", "maybe");
  await page.getByText("Write a number, yes or no").waitFor();
});

test("a sentry shows its cone, its base and its suspicion", async (t) => {
  const page = await camp(t);
  await find(page, "sentry");
  await page.getByRole("region", { name: "In the world" }).getByText("it inherits from wolf").waitFor();
  const [ahead, behind] = await inksAt(page, [
    [28.5, 19.5],
    [16.5, 19.5],
  ]);
  assert.ok(ahead[2] > behind[2] + 5, `${ahead} against ${behind}`);

  await set(page, "zone.alarm", "yes");
  await page.getByText("zone.alarm = yes").waitFor();
  await drawn(page, /^\?$/);
});
