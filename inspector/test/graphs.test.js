import assert from "node:assert/strict";
import { after, test } from "node:test";

import { button, find, launch, looks, open, section, yard } from "./support.js";

const browser = await launch();
after(() => browser.close());

const SENTRY = {
  "monsters.csv": "id,name,hp,wander,temperament,graph\nimp,Imp,1000,0,passive,sentry\n",
  "graphs/sentry.yaml": `runs: always
do:
  states:
    watch:
      do:
        selector:
          - {if: hp <= 10%, name: cower, wait: 600}
          - {name: gaze, wait: 600}
      next:
        - {to: sulk, if: hp <= 50%}
    sulk:
      do: {name: mope, wait: 600}
`,
};

test("a diagram says why a branch is passed over, and leads each transition to its state", async (t) => {
  const page = await open(t, browser, (await yard(t, SENTRY)).url);
  await find(page, "imp");
  for (const name of ["Graphs", "Large view"]) {
    if (name === "Large view") await button(page, name).click();
    const graph = section(page, name).locator(".graph");
    await graph.locator(".active.action", { hasText: "gaze" }).waitFor();
    await graph.locator(".condition .why-not", { hasText: "hp <= 10% does not hold" }).waitFor();
    const transition = graph.locator(".transition", { hasText: "hp <= 50% does not hold" });
    const parts = [graph.locator(".arrow"), transition, graph.locator(".state", { hasText: "sulk" })];
    const [arrow, from, to] = await Promise.all(parts.map((part) => part.boundingBox()));
    const meets = (y, box) => y > box.y && y < box.y + box.height && Math.abs(arrow.x + arrow.width - box.x) < 3;
    assert.deepEqual([meets(arrow.y, from), meets(arrow.y + arrow.height, to)], [true, true]);
  }
  await page.keyboard.press("Escape");
  await section(page, "Graphs").getByText("gaze").waitFor();
});

test("a live zone pauses when a state is entered, and selects who has entered it", async (t) => {
  const { url, admin } = await yard(t, SENTRY);
  const page = await open(t, browser, url);
  await find(page, "imp");
  const entityId = await page.evaluate(() => window.scene.selected);
  await button(page, "Pause when the state sulk is entered").click();
  await page.waitForFunction(() => window.scene.look.breakpoints.length === 1);
  await page.keyboard.press("Escape");
  await admin.setHp({ zone: "yard", entityId, hp: 400 });
  await page.getByText("Imp enters the state sulk").waitFor();
  await section(page, "Graphs").locator(".active", { hasText: "state sulk" }).waitFor();

  await section(page, "Breakpoints").getByRole("button", { name: "Clear the breakpoint" }).click();
  await page.waitForFunction(() => window.scene.look.breakpoints.length === 0);
  await button(page, "Resume").click();
  await page.locator("#paused-by").waitFor({ state: "hidden" });
  await looks(page, 2);
  assert.equal(await section(page, "Breakpoints").isVisible(), false);
});
