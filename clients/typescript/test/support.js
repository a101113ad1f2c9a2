import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import { Client } from "aggrod-client";
import { build } from "esbuild";
import { WebSocket } from "ws";

import { folderOf } from "../../../inspector/test/support.js";

export { KEY, MARKUP, database, folderOf, launch, run, serve } from "../../../inspector/test/support.js";

export const TRANSPORTS = ["grpc-web", "websocket", "websocket-json"];
/** It ends a test that would hang, and measures nothing. */
export const PATIENT = { timeout: 120_000 };

/** A field of 60 by 20 m, with a wall from x = 40 on. Players enter at (10.5, 10.5). */
export const field = (t, changes = {}) =>
  folderOf(t, {
    "settings.csv": "fade_in\n0\n",
    "zones.csv": "id,map,entry_x,entry_z,entry_radius\nfield,field,10.5,10.5,0\n",
    "classes.csv": "id,hp,damage,range,speed,skills\nhero,100000,10,8,6,dash\n",
    "skills.csv": "id,aim,status,cooldown\ndash,self,fleet,600\n",
    "statuses.csv": "id,effect,factor,duration\nfleet,haste,150%,600\n",
    "monsters.csv": "id,name,hp,damage,wander\nhare,Hare,20,1,0\n",
    "spawns.csv": "id,zone,monster,x,z\nhares,field,hare,14.5,10.5\n",
    "maps/field.txt": `${".".repeat(40)}${"#".repeat(20)}\n`.repeat(20),
    ...changes,
  });

export function clientOf(t, options) {
  const client = new Client({ player: "Ada", WebSocket, ...options });
  t.after(() => client.close());
  return client;
}

export async function until(client, holds) {
  while (!holds()) await client.next("frame");
}

/** The origin of a game's site, whose page has the package as `aggrod`. */
export async function site(t) {
  const entryPoints = [fileURLToPath(import.meta.resolve("aggrod-client"))];
  const { outputFiles } = await build({ entryPoints, bundle: true, globalName: "aggrod", write: false });
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
    response.end(url === "/" ? '<meta charset="utf-8"><script src="aggrod.js"></script>' : outputFiles[0].text);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A page of that site, which fails the test on any uncaught error. */
export async function gamePage(t, browser, origin) {
  const [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(error));
  t.after(async () => {
    await page.close();
    if (faults.length) throw faults[0];
  });
  await page.goto(origin);
  return page;
}
