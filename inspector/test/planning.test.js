import assert from "node:assert/strict";
import { after, test } from "node:test";

import { find, folderOf, launch, open, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

const SMITH = `runs: always
variables: {has_ore: no, armed: no, rich: no}
do:
  name: work
  goals:
    - {name: get rich, want: rich, priority: 2}
    - {name: arm, want: armed}
  steps:
    - {name: dig, stand: 0.1, effects: {has_ore: yes}}
    - {name: forge, if: has_ore, stand: 3600, effects: {armed: yes}}
`;

test("a planner shows its goal, its steps and why the other goal has lost", async (t) => {
  const content = folderOf(t, {
    "zones.csv": "id,map,entry_x,entry_z,stay_awake\nforge,forge,1.5,1.5,yes\n",
    "maps/forge.txt": `${".".repeat(12)}\n`.repeat(12),
    "classes.csv": "id,hp\nhero,100\n",
    "monsters.csv": "id,hp,graph\nsmith,50,smith\n",
    "spawns.csv": "id,zone,monster,x,z\nanvil,forge,smith,6,6\n",
    "graphs/smith.yaml": SMITH,
  });
  const page = await open(t, browser, (await serve(t, ["--content", content])).url);
  await find(page, "smith");
  const plan = page.getByRole("region", { name: "Plan: work" });
  await plan.locator("li.active").getByText("forge").waitFor();
  assert.deepEqual(await plan.locator("li.done").allTextContents(), ["dig"]);
  assert.deepEqual(await plan.locator("p").allTextContents(), [
    "For arm",
    "Not get rich: no plan: nothing makes `rich` true",
  ]);
});
