import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { field, folderOf, serve } from "./support.js";

const source = fileURLToPath(new URL("..", import.meta.url));
const call = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, timeout: 240_000 })).stdout;

test("the packed package, installed elsewhere, has types and runs the README's program", async (t) => {
  const program = /```js\n(.*?)```/s.exec(readFileSync(join(source, "README.md"), "utf8"))[1];
  assert.ok(program.trimEnd().split("\n").length <= 20);
  const game = folderOf(t, {
    "package.json": '{"type": "module"}',
    "play.js": program,
    "typed.ts": `import { Client } from "aggrod-client";
      // @ts-expect-error: a hit has no amount
      new Client({ address: "" }).on("hit", (hit) => hit.damage + hit.amount);`,
  });
  const file = (await call(source, "npm", "pack", "--silent", "--pack-destination", game)).trim();
  await call(game, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", `./${file}`);
  const compiler = join(source, "node_modules/.bin/tsc");
  await call(game, compiler, "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "typed.ts");

  const content = field(t, { "spawns.csv": "id,zone,monster,x,z\nhares,field,hare,25.5,10.5\n" });
  const { url } = await serve(t, ["--content", content]);
  assert.match(await call(game, process.execPath, "play.js", url), /^Hare takes 10\n.*Hare is dead\n$/s);
});
