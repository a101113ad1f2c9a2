import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { adminService } from "../src/aggrod-client.js";

export const AGGROD =
  process.env.AGGROD_TEST_BIN ?? fileURLToPath(new URL("../../target/debug/aggrod", import.meta.url));
const WITH_POSTGRES = fileURLToPath(new URL("../../tests/with-postgres", import.meta.url));
export const KEY = "a-key-for-tests-that-is-long-enough";
export const MARKUP = "<img src=x onerror=window.breached=1>";
/** It ends a test that would hang, and measures nothing. */
const PATIENCE_MS = 90_000;
const VIEWPORT = { width: 1024, height: 768 };

export function launch() {
  return chromium.launch({ executablePath: process.env.AGGROD_TEST_CHROMIUM ?? "/usr/bin/chromium" });
}

export const run = (...args) => execFileSync(AGGROD, args, { env: {}, encoding: "utf8" }).trim();

/** The URL of an empty database, which lasts until its input is closed at the end of the test. */
export async function database(t) {
  const script = 'echo "$AGGROD_TEST_DATABASE_URL"; cat';
  const child = spawn(WITH_POSTGRES, ["sh", "-c", script], { stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "exit");
  t.after(() => child.stdin.end() && ended);
  for await (const line of createInterface(child.stdout)) return line;
  throw new Error("Postgres has not started");
}

/** Runs the program until the test ends, and gives what `pattern` captures in its output. */
export async function start(t, args, pattern) {
  const child = spawn(AGGROD, args, { env: {}, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const stop = (signal = "SIGKILL") => child.kill(signal) && ended;
  t.after(() => stop());
  const found = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => pattern.test(line) && resolve(pattern.exec(line)[1]));
    ended.then(() => reject(new Error(`aggrod ${args[0]} has ended`)));
  });
  return { found, stop };
}

export async function serve(t, args = [], listen = "127.0.0.1:0") {
  const { found, stop } = await start(t, ["serve", "--json", "--listen", listen, ...args], /"address":"([^"]+)"/);
  return { address: found, url: `http://${found}/`, stop };
}

/** The URL of the page of one fight, which a command such as `replay` serves. */
export async function viewer(t, args) {
  const { found } = await start(t, [...args, "--json", "--listen", "127.0.0.1:0"], /"address":"([^"]+)"/);
  return `http://${found}/`;
}

export function folderOf(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "aggrod-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** The test fails on any script error or breach of the page's policy, and if anything is fetched from elsewhere. */
export async function newPage(t, browser, viewport = VIEWPORT) {
  const [page, faults] = [await browser.newPage({ viewport }), []];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /Security Policy/.test(message.text()) && faults.push(message.text()));
  const origins = new Set();
  page.on("request", (request) => {
    const asked = new URL(request.url());
    if (request.isNavigationRequest()) origins.add(asked.origin);
    if (!origins.has(asked.origin) || asked.search.includes("token")) faults.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

export async function open(t, browser, url, viewport) {
  const page = await newPage(t, browser, viewport);
  await page.goto(url);
  await expose(page);
  return page;
}

const expose = (page) => page.evaluate(async () => void Object.assign(window, { ...(await import("/main.js")) }));

export async function reload(page) {
  await page.reload();
  await expose(page);
}

/** Stands in for a browser, where pages are to share their storage as the tabs of one person do. */
export async function profileOf(t, browser) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  t.after(() => context.close());
  return context;
}

export const section = (page, title) => page.getByRole("region", { name: title });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const toast = (page, text) => page.locator("#toast").getByText(text).waitFor();

export async function pause(page) {
  await button(page, "Pause").click();
  await button(page, "Resume").waitFor();
}

/** Until the page has taken so many more looks. */
export function looks(page, count) {
  return page.evaluate((left) => new Promise((done) => window.scene.on("look", () => --left || done())), count);
}

export async function clipboardOf(page) {
  await page.context().grantPermissions(["clipboard-read"]);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** A field of 30 by 20 m that runs with no player. */
export const YARD = {
  "settings.csv": "fade_in,block_rate\n0,0%\n",
  "zones.csv": "id,map,entry_x,entry_z,stay_awake\nyard,yard,10.5,10.5,yes\n",
  "maps/yard.txt": `${".".repeat(30)}\n`.repeat(20),
  "classes.csv": "id,hp,damage\nhero,100000,10\n",
  "monsters.csv": "id,name,hp,wander,temperament\nimp,Imp,1000,0,passive\n",
  "spawns.csv": "id,zone,monster,x,z\nimps,yard,imp,14.5,10.5\n",
};

/** Serves that field, and whatever the test puts in it. */
export async function yard(t, files, args = []) {
  const folder = folderOf(t, { ...YARD, ...files });
  const { url } = await serve(t, ["--content", folder, "--seed", "1", ...args]);
  return { url, admin: adminService(url), save: (name, text) => writeFileSync(join(folder, name), text) };
}

/** For `clickMap`. */
export const selected = () => {
  const { x, z } = window.scene.figures.get(window.scene.selected);
  return { x, z };
};

/** Finds a monster as a user would, which also puts it in the middle of the map. */
export async function find(page, words) {
  await page.locator("#legend").getByText("players").waitFor();
  await page.getByLabel("Search").fill(words);
  await page.locator("#matches button").first().click();
}

export async function clickMap(page, locate) {
  const box = await page.locator("#map").boundingBox();
  const { x, z } = await page.evaluate(locate);
  const [left, top] = await page.evaluate(([x, z]) => [window.view.camera.left(x), window.view.camera.top(z)], [x, z]);
  await page.mouse.click(box.x + left, box.y + top);
}

export async function joinAs(page, playerClass) {
  await page.getByLabel("Class").selectOption(playerClass);
  await page.getByRole("button", { name: "Join and play" }).click();
  await page.locator("#me").getByText("HP").waitFor();
}

/** The red, green and blue of the map's next frame, at points in metres. */
export function inksAt(page, points) {
  return page.evaluate(async (points) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { canvas, camera } = window.view;
    const pen = canvas.getContext("2d");
    return points.map(([x, z]) => [...pen.getImageData(camera.left(x), camera.top(z), 1, 1).data.slice(0, 3)]);
  }, points);
}

/** Waits for the map to write these words. */
export function drawn(page, pattern) {
  return page.evaluate(
    (pattern) =>
      new Promise((resolve, reject) => {
        const pen = window.view.canvas.getContext("2d");
        setTimeout(() => reject(new Error(`the map has not written ${pattern}`)), 30_000);
        pen.fillText = (text, ...place) => {
          CanvasRenderingContext2D.prototype.fillText.call(pen, text, ...place);
          if (pattern.test(text)) resolve(text);
        };
      }),
    pattern,
  );
}
