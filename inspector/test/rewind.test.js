import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { Client, adminService } from "../src/aggrod-client.js";
import {
  KEY,
  MARKUP,
  YARD,
  button,
  clickMap,
  find,
  folderOf,
  joinAs,
  launch,
  looks,
  open,
  pause,
  run,
  section,
  serve,
  toast,
  viewer,
  yard,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

/** An ogre that shrugs off any hero, and crushes them once it has fought for a second. */
const OGRE = {
  ...YARD,
  "classes.csv": "id,hp,damage\nhero,100,1\n",
  "monsters.csv": "id,name,hp,damage,wander,temperament,sight\nogre,Ogre,1000,1,0,aggressive,10\n",
  "spawns.csv": "id,zone,monster,x,z,encounter\nden,yard,ogre,12.5,10.5,lair\n",
  "encounters.csv": "id\nlair\n",
  "skills.csv": "id,aim,range,damage,delay_before_atk\ncrush,enemy,5,500,0.5\n",
  "rules.csv": "monster,name,action,skill,conditions\nogre,finisher,skill,crush,fight_time >= 1\n",
};

const lane = (page, name) => page.locator("#lanes").getByRole("group", { name });
const tickOf = (page) => page.evaluate(() => Number(window.scene.look.status.tick));
const reach = (page, tick) => page.waitForFunction((tick) => Number(window.scene.look?.status.tick) === tick, tick);

async function ogreTrial(t) {
  const content = folderOf(t, OGRE);
  const page = await open(t, browser, await viewer(t, ["trial", content, "spawn:den", "--fights=1", "--timeline=1"]));
  await lane(page, "Casts").getByRole("button").waitFor();
  await page.locator("#identity").getByText("Ogre", { exact: true }).waitFor();
  return { page, content };
}

/** Has a hero die on a server that records, and gives the file. */
async function recordWipe(t) {
  const folder = folderOf(t, {});
  const { url, stop } = await serve(t, ["--content", folderOf(t, OGRE), "--record", folder]);
  const { player, token } = await adminService(url).issuePlayerToken({ zone: "yard", player: MARKUP });
  const client = new Client({ address: url, token, zone: "yard", player, withMap: false });
  const wiped = new Promise((resolve) => client.on("word", ({ name }) => name === "encounter_wipe" && resolve()));
  await client.connect();
  await wiped;
  client.leave();
  await stop("SIGTERM");
  const file = readdirSync(folder, { recursive: true }).find((name) => name.endsWith(".aggrec"));
  return join(folder, file);
}

test("a recorded wipe is rewound to the blow that caused it, and to its reason", async (t) => {
  const page = await open(t, browser, await viewer(t, ["replay", await recordWipe(t)]));
  await page.locator("#title").getByText(".aggrec").waitFor();
  await lane(page, "Encounters").getByRole("button", { name: "lair: wipe" }).click();
  const blow = section(page, "The blow");
  await blow.getByText("The decision behind it").waitFor();
  assert.match(await blow.textContent(), /<img .* is killed by Ogre \(crush, \d+ damage\)/);
  assert.match(await blow.textContent(), /uses crush on <img .*: its formula holds.*\(rule finisher\)/);
  // The ogre has not reset yet.
  await page.locator("#identity").getByText("fighting").waitFor();
  await section(page, "Cast").getByText("crush").waitFor();

  const before = await tickOf(page);
  await blow.locator(".time").first().click();
  await reach(page, before + 1);
  await button(page, "Decisions").click();
  await page.locator("#feed").getByText("is killed by Ogre").waitFor();
  await page.keyboard.press("ArrowLeft");
  await reach(page, before);
  assert.doesNotMatch(await page.locator("#feed").textContent(), /is killed/);
  assert.match(await page.locator("#feed").textContent(), /uses crush/);
  assert.equal(await page.evaluate(() => window.breached), undefined);
});

test("a failing scenario opens where it fails, behind a token, with nothing of a live server", async (t) => {
  const steps = "steps: [{at: 1, who: A, do: hit, target: imps, amount: 50}]";
  const text = `seconds: 3\nzone: yard\nplayers: {A: {at: [13, 10]}}\n${steps}\nexpect: [{state: {who: imps, hp: 1000}}]\n`;
  const file = join(folderOf(t, { "unhurt.yaml": text }), "unhurt.yaml");
  const page = await open(t, browser, await viewer(t, ["test", file, "--content", folderOf(t, YARD), "--key", KEY]));
  await page.getByLabel("Admin token").fill(run("token", "--key", KEY, "--role", "admin"));
  await button(page, "Open").click();
  await page.locator("#remarks").getByText("line 5: expected").waitFor();
  await page.getByText("1.00 s · tick 20").waitFor();
  await page.locator("#identity").getByText("950 of 1000").waitFor();
  const live = "#zones, #pause, #join, #reset, #hp, #charts, #strip, #era, [data-tab=spawns], #nodes-tab";
  assert.equal(await page.locator(live).filter({ visible: true }).count(), 0);
  await button(page, "One tick back").click();
  await page.locator("#identity").getByText("1000 of 1000").waitFor();
  await button(page, "Save as scenario").click();
  await page.getByText("it is a scenario already").waitFor();
});

test("a timeline is dragged with one request at a time, zoomed, and worked by keys", async (t) => {
  const { page } = await ogreTrial(t);
  const ruler = page.getByRole("slider");
  const [box, last] = [await ruler.boundingBox(), Number(await ruler.getAttribute("aria-valuemax"))];
  let release;
  const [asked, held] = [[], new Promise((resolve) => (release = resolve))];
  await page.route("**/Recall", (route) => asked.push(route) && held.then(() => route.continue()));
  await page.mouse.move(box.x + box.width * 0.9, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 4, box.y + 5, { steps: 12 });
  await page.mouse.up();
  release();
  const tick = Number(await ruler.getAttribute("aria-valuenow"));
  await reach(page, tick);
  assert.ok(Math.abs(tick - last / 4) <= 1);
  assert.equal(asked.length, 2);

  const cast = lane(page, "Casts").getByRole("button");
  await cast.hover();
  await page.getByRole("tooltip").getByText("crush on hero").waitFor();
  await cast.press("Enter");
  await section(page, "Recent decisions").getByText("uses crush").waitFor();
  const start = ruler.getByText("0 s", { exact: true });
  await page.keyboard.press("+");
  await start.waitFor({ state: "detached" });
  await page.keyboard.press("Home");
  await reach(page, 0);
  await start.waitFor();
  await page.keyboard.press("0");
  await lane(page, "Deaths").getByRole("button").press("Enter");
  await section(page, "The blow").getByText("uses crush").waitFor();
});

test("playing the past stops at a breakpoint, and then goes on to the end", async (t) => {
  const { page } = await ogreTrial(t);
  await button(page, "Pause when the rule finisher fires").click();
  await page.keyboard.press("Escape");
  await page.getByLabel("Playback rate").selectOption("10");
  await button(page, "Play").click();
  await page.getByText("Ogre fires the rule finisher").waitFor();
  await section(page, "Recent decisions")
    .locator(".entry", { hasText: /^0\.0 s.*uses crush/ })
    .waitFor();
  await button(page, "Play").click();
  await reach(page, Number(await page.getByRole("slider").getAttribute("aria-valuemax")));
  await button(page, "Play").waitFor();
  assert.equal(await page.locator("#paused-by").isVisible(), false);
});

test("a stretch is saved as a scenario that passes, and an empty one is refused", async (t) => {
  const { page, content } = await ogreTrial(t);
  await button(page, "Save as scenario").click();
  await page.getByLabel("To, in seconds").fill("0");
  await button(page, "Download scenario").click();
  await page.getByText("No scenario can be saved: choose a stretch").waitFor();

  const box = await page.getByRole("slider").boundingBox();
  await page.keyboard.down("Shift");
  await page.mouse.move(box.x + box.width - 1, box.y + 40);
  await page.mouse.down();
  await page.mouse.move(box.x - 5, box.y + 40);
  await page.mouse.up();
  await page.keyboard.up("Shift");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download scenario").click()]);
  const file = join(folderOf(t, {}), download.suggestedFilename());
  await download.saveAs(file);
  const expectations = readFileSync(file, "utf8").match(/^ {2}- \{happens: .*/gm);
  assert.match(expectations.join(), /skill: crush/);
  await page.getByText(`Saved ogre.yaml, with ${expectations.length} expectations`).waitFor();
  await page.getByText("aggrod test ogre.yaml --content FOLDER").waitFor();
  assert.match(run("test", file, "--content", content), /1 passed/);
});

test("a live zone is rewound while it runs on, and takes no orders meanwhile", async (t) => {
  const { url, admin } = await yard(t);
  const page = await open(t, browser, url);
  await joinAs(page, "hero");
  await find(page, "imp");
  await page.waitForFunction(() => window.scene.look.status.tick > 20);
  await button(page, "Set HP %").click();
  await page.locator("#identity").getByText("250 of 1000").waitFor();

  await page.locator("#strip-track").click({ position: { x: 12, y: 8 } });
  await page.getByText("This is the past.").waitFor();
  await page.locator("#identity").getByText("1000 of 1000").waitFor();
  assert.equal(await page.locator("#play, #pause, #reset").filter({ visible: true }).count(), 0);
  const [tick, before] = [await tickOf(page), await admin.look({ zone: "yard" })];
  await page.keyboard.press("d");
  await clickMap(page, () => ({ x: 14.5, z: 14 }));
  await page.keyboard.press(".");
  await reach(page, tick + 1);
  let now = before;
  while (now.status.tick < before.status.tick + 10n && !now.status.pace.paused)
    now = await admin.look({ zone: "yard" });
  const places = ({ markers }) => markers.map(({ path }) => path);
  assert.deepEqual([now.status.pace.paused, places(now), await tickOf(page)], [false, places(before), tick + 1]);

  await button(page, "Back to live").click();
  await looks(page, 2);
  assert.ok((await tickOf(page)) >= before.status.tick);
  await button(page, "Leave").waitFor();
  await pause(page);
});

test("a server that keeps no past says so", async (t) => {
  const page = await open(t, browser, (await yard(t, {}, ["--rewind", "0"])).url);
  await looks(page, 1);
  await button(page, "Rewind").click();
  await toast(page, "keeps no past");
  assert.equal(await page.evaluate(() => window.scene.isPast), false);
});
