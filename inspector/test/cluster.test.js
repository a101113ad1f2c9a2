import assert from "node:assert/strict";
import { after, test } from "node:test";

import { inspectorAt } from "../src/zones.js";
import { KEY, MARKUP, database, folderOf, joinAs, launch, newPage, run, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Publishes two zones, and gives a way to start nodes. By default no lease runs out, however slow the machine. */
async function cluster(t, ...flags) {
  const url = await database(t);
  const world = folderOf(t, {
    "zones.csv": `id,name,map,entry_x,entry_z\neast,East ${MARKUP},field,5,5\nwest,West ${MARKUP},field,5,5\n`,
    "classes.csv": "id,hp,damage\nhero,100,10\n",
    "monsters.csv": "id,hp\nhare,10\n",
    "spawns.csv": "id,zone,monster,x,z\neast_hares,east,hare,15,5\nwest_hares,west,hare,15,5\n",
    "maps/field.txt": `${".".repeat(20)}\n`.repeat(10),
  });
  run("publish", world, "--database-url", url);
  const common = ["--cluster", "--database-url", url, "--threads", "1", ...flags];
  return ({ capacity = 2, lease = 300, listen } = {}) =>
    serve(t, [...common, "--capacity", capacity, "--lease", lease], listen);
}

const card = (page, node) => page.getByRole("region", { name: `http://${node.address}`, exact: true });
const notice = (page, name) => page.locator("#absence").getByRole("heading", { name }).waitFor();
const picker = (page) => page.getByLabel("Zone", { exact: true });

/** Until the page is that node's, with a picture of that zone and nothing else in its address. */
async function arrives(page, node, zone) {
  await page.waitForURL(`${node.url}?zone=${zone}`);
  await page.locator("#legend").getByText("players").waitFor();
  await page.locator(`[data-spawn=${zone}_hares]`).waitFor({ state: "attached" });
}

test("the nodes are listed, and the page goes with its token to wherever a zone runs", async (t) => {
  const addNode = await cluster(t, "--key", KEY);
  const [first, page] = [await addNode({ capacity: 1 }), await newPage(t, browser)];
  const token = run("token", "--key", KEY, "--role", "admin");
  await page.goto(`${first.url}#token=${token}`);
  await page.getByRole("button", { name: "Nodes" }).click();
  const own = await card(page, first).locator("[data-zone]").getAttribute("data-zone");
  const other = own === "east" ? "west" : "east";

  await page.getByRole("region", { name: "No node" }).getByRole("button", { name: MARKUP }).click();
  await notice(page, `${MARKUP} is between nodes`);
  assert.deepEqual(await page.evaluate(() => [document.images.length, window.breached]), [1, undefined]);
  const second = await addNode();
  await arrives(page, second, other);
  await joinAs(page, "hero");
  await card(page, second)
    .getByText(/^1 player · release 1 · version \d/)
    .waitFor();
  assert.match(await card(page, second).innerText(), /this node.*Load\s+[\d.]+%\s+Zones\s+1 of 2/s);
  assert.doesNotMatch(await card(page, first).innerText(), /this node/);

  // The other node's zone is the busier one.
  const fresh = await newPage(t, browser);
  await fresh.goto(`${first.url}#token=${token}`);
  await fresh.locator("#legend").getByText("players").waitFor();
  assert.deepEqual([fresh.url(), await picker(fresh).inputValue()], [first.url, own]);
  await fresh.close();

  await card(page, first).locator("[data-zone]").click();
  await arrives(page, first, own);
  await first.stop("SIGTERM");
  await arrives(page, second, own);
});

test("a watched zone is followed when it is handed over, but not back to a node that has died", async (t) => {
  const addNode = await cluster(t);
  const [first, page] = [await addNode(), await newPage(t, browser)];
  // Of two empty zones, the first is the one to go.
  await page.goto(`${first.url}?zone=east`);
  await arrives(page, first, "east");
  // It counts as silent after a third of this, and the first node waits its own lease before it takes the zone.
  const second = await addNode({ lease: 21 });
  await arrives(page, second, "east");
  await page.getByLabel("Your name").fill("Ada");
  await picker(page).selectOption("west");
  await arrives(page, first, "west");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ada");
  await page.goBack();
  await arrives(page, second, "east");

  await second.stop();
  await notice(page, `is on ${second.address}, which does not answer`);
  await page.getByRole("button", { name: "Nodes" }).click();
  await card(page, second).getByText("silent").waitFor();
  assert.equal(page.url(), `${first.url}?zone=east`);
});

test("a node that has restarted is listed once", async (t) => {
  const addNode = await cluster(t);
  const [first, page] = [await addNode(), await newPage(t, browser)];
  const second = await addNode({ capacity: 3 });
  await page.goto(`${first.url}?zone=west#nodes`);
  await card(page, second).getByText("of 3").waitFor();
  await second.stop();
  await addNode({ capacity: 4, listen: second.address });
  await card(page, second).getByText("of 4").waitFor();
  assert.equal(await card(page, second).count(), 1);
  await page.getByRole("heading", { name: /^2 nodes/ }).waitFor();
});

test("a token goes only to another http or https address, and never from https to http", () => {
  const [plain, secure] = [new URL("http://a.test:1"), new URL("https://a.test:1")];
  assert.equal(inspectorAt("http://b.test:2", plain).href, "http://b.test:2/");
  assert.equal(inspectorAt("https://name@b.test/path?query", secure).href, "https://b.test/");
  assert.equal(inspectorAt("http://b.test:2", secure), undefined);
  for (const address of ["javascript:void 0", "data:text/html,", "blob:http://b.test/", "//b.test", "", plain.origin]) {
    assert.equal(inspectorAt(address, plain), undefined, address);
  }
});
