import assert from "node:assert/strict";
import { after, test } from "node:test";

import { KEY, button, joinAs, launch, looks, open, profileOf, reload, run, toast, yard } from "./support.js";

const browser = await launch();
after(() => browser.close());

const { url } = await yard({ after }, { "classes.csv": "id,hp\nhero,100\nmage,50\n" }, ["--key", KEY]);
const adminToken = (...args) => run("token", "--key", KEY, "--role", "admin", ...args);
const link = `${url}#token=${adminToken()}`;

const shown = (page) => page.locator("#legend").getByText("players").waitFor();
const me = (page) => page.evaluate(() => window.scene.figures.get(window.scene.me)?.kind.name);

async function give(page, token) {
  await page.getByLabel("Admin token").fill(token);
  await button(page, "Open").click();
}

test("a token for a mistyped zone says so, and can be changed", async (t) => {
  const page = await open(t, browser, `${url}#token=${adminToken("--zone", "yrad")}`);
  await page.getByText("Your token is only for the zone yrad, which is not here").waitFor();
  await button(page, "Change token").click();
  await give(page, adminToken("--zone", "yard"));
  await shown(page);

  // Giving up on a change keeps the token.
  await button(page, "Change token").click();
  await page.keyboard.press("Escape");
  await reload(page);
  await shown(page);
});

test("a link with a token works in a tab that is open", async (t) => {
  const page = await open(t, browser, url);
  await page.getByLabel("Admin token").waitFor();
  await page.goto(link);
  await shown(page);
  assert.deepEqual([page.url(), await page.getByLabel("Admin token").isVisible()], [url, false]);
});

test("a token that cannot be read is refused in plain words", async (t) => {
  const [page, token] = [await open(t, browser, url), adminToken()];
  const complaint = page.locator("dialog[open] #login-error");
  for (const broken of ["hello", "a.b.c", token.slice(5), token.slice(0, 50), "jéton…"]) {
    await give(page, broken);
    assert.match(await complaint.textContent(), /^That is not a whole token\. Copy all of it/, broken);
  }
  await give(page, run("token", "--key", `other-${KEY}`, "--role", "admin"));
  assert.equal(await complaint.textContent(), "Refused: the token was not signed with this server's key.");
  await give(page, ` Bearer ${token} `);
  await shown(page);
});

test("two people play side by side without naming themselves", async (t) => {
  const pages = [await open(t, browser, link), await open(t, browser, link)];
  for (const page of pages) await joinAs(page, "hero");
  await looks(pages[0], 2);
  const names = await Promise.all(pages.map(me));
  assert.match(names.join(), /^Designer \d+.*,Designer \d+/);
  assert.notEqual(names[0], names[1]);
});

test("name and class outlast a reload, and a second tab does not throw out the first", async (t) => {
  const profile = await profileOf(t, browser);
  const first = await open(t, profile, link);
  await first.getByLabel("Your name").fill("Ada");
  await joinAs(first, "mage");
  const form = async (page) => {
    await shown(page);
    return [await page.getByLabel("Your name").inputValue(), await page.getByLabel("Class").inputValue()];
  };
  await reload(first);
  assert.deepEqual(await form(first), ["Ada", "mage"]);
  await joinAs(first, "mage");

  const second = await open(t, profile, link);
  assert.deepEqual(await form(second), ["Ada", "mage"]);
  await Promise.all([toast(second, "you play as Ada #2"), joinAs(second, "mage")]);
  assert.deepEqual([await me(first), await me(second)], ["Ada (admin)", "Ada #2 (admin)"]);
});
