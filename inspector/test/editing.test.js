import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { MARKUP, button, clipboardOf, folderOf, launch, open, run, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** As Excel saves it. */
const SPAWNS =
  "\ufeffid,zone,monster,count,x,z,radius,route,notes\r\n" +
  'imps,yard,imp,2,14.50,10.5,2,,"near the well, for now"\r\n' +
  "guard,yard,imp,1,4.5,4.5,,8 4; 20 4,\r\n";
const YARD = {
  "zones.csv": "id,map,entry_x,entry_z,stay_awake\nyard,yard,2.5,2.5,yes\n",
  "maps/yard.txt": `${".".repeat(30)}\n`.repeat(20),
  "classes.csv": "id,hp,damage\nhero,100,10\n",
  "monsters.csv": "id,name,hp,wander\nimp,Imp,10,0\nogre,Ogre,10,0\n",
  "spawns.csv": SPAWNS,
};

/** Opens edit mode on a server of that folder. */
async function editing(t, folder) {
  const { url } = await serve(t, ["--content", folder]);
  const page = await open(t, browser, url);
  await button(page, "Edit").click();
  await button(page, "Add spawn").waitFor();
  return { page, read: (name) => readFileSync(join(folder, name), "utf8") };
}

async function pointAt(page, [x, z]) {
  const box = await page.locator("#map").boundingBox();
  const [left, top] = await page.evaluate(([x, z]) => [window.view.camera.left(x), window.view.camera.top(z)], [x, z]);
  await page.mouse.move(box.x + left, box.y + top);
}

async function drag(page, from, to, beforeDrop = () => {}) {
  await pointAt(page, from);
  await page.mouse.down();
  await pointAt(page, to);
  await beforeDrop();
  await page.mouse.up();
  await page.locator('#edit[aria-busy="false"]').waitFor();
}

const click = (page, point) => drag(page, point, point);
const field = (page, name) => page.locator("#edit").getByLabel(name, { exact: true });
const outcome = (page) => page.locator("#edit-outcome").innerText();

async function press(page, key) {
  await page.keyboard.press(key);
  await page.locator('#edit[aria-busy="false"]').waitFor();
}

test("a drag of a spawn changes one line of its file, and undo takes each edit back", async (t) => {
  const { page, read } = await editing(t, folderOf(t, YARD));
  const sent = [];
  page.on("request", (request) => request.url().endsWith("EditLayout") && sent.push(request));
  await drag(page, [14.5, 10.5], [20, 15], () => page.keyboard.press("Escape"));
  await drag(page, [14.5, 10.5], [14.6, 13.1]);
  const moved = SPAWNS.replace("14.50,10.5", "14.50,13");
  assert.equal(read("spawns.csv"), moved);
  assert.equal(sent.length, 1);
  assert.match(await outcome(page), /Changed imps in spawns.csv, row 2/);
  await page.waitForFunction(() => window.scene.description.spawns.some(({ centre }) => centre.z === 13));

  await drag(page, [16.5, 13], [17.73, 13], () => page.keyboard.down("Shift"));
  await page.keyboard.up("Shift");
  assert.match(read("spawns.csv"), /14.50,13,3\.2\d,/);

  await drag(page, [14.5, 13], [14.5, -1]);
  assert.match(await outcome(page), /Nothing is written, as the content would have a mistake/);
  assert.equal(await field(page, "z").inputValue(), "13");

  await press(page, "Control+z");
  assert.equal(read("spawns.csv"), moved);
  await button(page, "Undo").click();
  await page.locator("#edit button:disabled", { hasText: "Undo" }).waitFor();
  assert.equal(read("spawns.csv"), SPAWNS);
});

test("waypoints are dragged, inserted, added and deleted", async (t) => {
  const { page, read } = await editing(t, folderOf(t, YARD));
  const hasRoute = (route) => assert.equal(read("spawns.csv"), SPAWNS.replace("8 4; 20 4", route));
  await click(page, [4.5, 4.5]);
  await drag(page, [20, 4], [24, 4]);
  hasRoute("8 4; 24 4");
  await drag(page, [16, 4], [16, 7]);
  hasRoute("8 4; 16 7; 24 4");
  await button(page, "Add waypoints").click();
  await click(page, [24, 16]);
  hasRoute("8 4; 16 7; 24 4; 24 16");
  await press(page, "Escape");
  await click(page, [8, 4]);
  await press(page, "Delete");
  hasRoute("16 7; 24 4; 24 16");
});

test("new rows are placed, and edit mode outlasts the restart that an area brings", async (t) => {
  const { page, read } = await editing(t, folderOf(t, YARD));
  await button(page, "Add spawn").click();
  await field(page, "monster").selectOption("ogre");
  await field(page, "count").fill("3");
  await click(page, [25, 15]);
  assert.equal(read("spawns.csv"), `${SPAWNS}yard_ogre_1,yard,ogre,3,25,15,2,,\r\n`);
  await press(page, "Delete");
  assert.equal(read("spawns.csv"), SPAWNS);

  await button(page, "Add marker").click();
  assert.equal(await field(page, "id").inputValue(), "marker_1");
  await field(page, "id").fill(MARKUP);
  await click(page, [8, 15]);
  assert.match(await outcome(page), /<img/);
  await field(page, "id").fill("well");
  await click(page, [8, 15]);
  assert.match(read("markers.csv"), /^well,yard,8,15\r$/m);

  await button(page, "Add area").click();
  await click(page, [22, 12]);
  await page.waitForFunction(() => window.scene.level.map.safeAreas.length === 1 && window.scene.look);
  await drag(page, [24, 12], [26, 12]);
  assert.match(read("map_objects.csv"), /^safe_1,yard,safe,23,12,6,4\r$/m);
  await press(page, "Control+z");
  await press(page, "Control+z");
  assert.throws(() => read("map_objects.csv"), /ENOENT/);

  await button(page, "Add area").click();
  await field(page, "kind").selectOption("jump");
  await click(page, [10, 17]);
  await click(page, [13, 17]);
  await page.waitForFunction(() => window.scene.level.map.terrain.length === 1);
  await drag(page, [13, 17], [13, 18]);
  assert.match(read("terrain.csv"), /^jump_1,yard,jump,10,17,13 18\r$/m);
});

test("only the floor on show is edited, and it gives a new row its height", async (t) => {
  const storeys = [0, 5].map((y) => `v 0 ${y} 0\nv 0 ${y} 20\nv 20 ${y} 20\nv 20 ${y} 0\n`).join("");
  const spawns = "id,zone,monster,x,y,z\nbasement,tower,imp,14,0,10\nloft,tower,imp,14,5,10\n";
  const folder = folderOf(t, {
    ...YARD,
    "zones.csv": "id,map,entry_x,entry_z\ntower,tower,10,10\n",
    "maps/tower.obj": `${storeys}f 1 2 3\nf 1 3 4\nf 5 6 7\nf 5 7 8\n`,
    "spawns.csv": spawns,
  });
  const { page, read } = await editing(t, folder);
  await page.locator("#floors button").first().click();
  await drag(page, [14, 10], [6, 12]);
  await button(page, "Add spawn").click();
  await click(page, [14, 15]);
  assert.equal(read("spawns.csv"), `${spawns.replace("14,5,10", "6,5,12")}tower_imp_1,tower,imp,14,5,15\n`);
});

test("a row of a workbook gives the row to paste, with all of its changes", async (t) => {
  const folder = join(folderOf(t, {}), "book");
  run("export", "--xlsx", "--from", folderOf(t, YARD), folder);
  const { page, read } = await editing(t, folder);
  await click(page, [14.5, 10.5]);
  const [name] = /\S+\.xlsx/.exec(await page.locator("#edit").innerText());
  const before = read(name);
  await drag(page, [14.5, 10.5], [18, 10.5]);
  await drag(page, [18, 10.5], [18, 13]);
  assert.match(await outcome(page), /For imps, paste this over row \d+ of .*sheet spawns/);
  await page.locator("#edit-outcome").getByRole("button", { name: "Copy" }).click();
  assert.match(await clipboardOf(page), /^imps\tyard\timp\t2\t18\t+13\t/);
  assert.equal(read(name), before);
  await button(page, "Discard").click();
  assert.equal(await field(page, "x").inputValue(), "14.5");
});

test("a file that has changed meanwhile is left alone, and read again", async (t) => {
  const folder = folderOf(t, YARD);
  const { page, read } = await editing(t, folder);
  const save = (text) => writeFileSync(join(folder, "spawns.csv"), text);
  const theirs = SPAWNS.replace("14.50", "12.5");
  // The save comes after the drop, so that only the server can know of it.
  await page.route("**/EditLayout", (route) => (save(theirs), route.continue()), { times: 1 });
  await drag(page, [14.5, 10.5], [18, 13]);
  assert.match(await outcome(page), /changed meanwhile, so nothing is written/);
  assert.equal(read("spawns.csv"), theirs);
  assert.equal(await field(page, "x").inputValue(), "12.5");
  await page.waitForFunction(() => window.scene.description.spawns.some(({ centre }) => centre.x === 12.5));

  await drag(page, [12.5, 10.5], [18, 13], async () => {
    save(SPAWNS);
    await page.waitForFunction(() => document.querySelector('#edit [aria-label="x"]').value === "14.5");
  });
  assert.equal(read("spawns.csv"), SPAWNS);

  save(SPAWNS.replace("14.50", "far"));
  await page.locator("#edit").getByText("The files have a mistake").waitFor();
  save(SPAWNS);
  await button(page, "Add spawn").waitFor();
});

test("a row that is drawn in Tiled says why it stays", async (t) => {
  const objects = [{ id: 1, name: "well", type: "marker", point: true, x: 80, y: 150 }];
  const wall = { type: "objectgroup", name: "collision", objects: [{ id: 2, x: 290, y: 0, width: 10, height: 10 }] };
  const layers = [wall, { type: "objectgroup", name: "things", objects }];
  const map = { orientation: "orthogonal", width: 30, height: 20, tilewidth: 10, tileheight: 10, tilesets: [], layers };
  const files = { ...YARD, "maps/yard.tmj": JSON.stringify(map) };
  delete files["maps/yard.txt"];
  const { page } = await editing(t, folderOf(t, files));
  await drag(page, [8, 15], [12, 15]);
  assert.match(await outcome(page), /well cannot be moved here: it is drawn in maps.yard.tmj/);
  assert.equal(await field(page, "x").inputValue(), "8");
  assert.equal(await field(page, "x").isDisabled(), true);
});

test("nothing is edited in the past, or with content that is not from files", async (t) => {
  const { url } = await serve(t);
  const page = await open(t, browser, url);
  await button(page, "Edit").click();
  await page.locator("#edit").getByText("serve a folder with --content").waitFor();
  await page.evaluate(() => {
    window.scene.isPast = true;
    window.scene.tell("past");
  });
  assert.equal(await button(page, "Edit").isDisabled(), true);
  assert.equal(await page.locator("#edit").isVisible(), false);
});
