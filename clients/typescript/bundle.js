// Writes the package as one file for the inspector, so that building the server needs no Node. With --check, it only compares.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const here = new URL(".", import.meta.url);
const target = new URL("../../inspector/src/aggrod-client.js", here);

const { outputFiles, metafile } = await build({
  absWorkingDir: fileURLToPath(here),
  stdin: { contents: 'export * from "aggrod-client"; export * from "aggrod-client/admin";', resolveDir: "." },
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  lineLimit: 200,
  metafile: true,
  write: false,
});

/** The packages in the bundle, each with the notices at the top of its files. */
const notices = new Map();
for (const path of Object.keys(Object.values(metafile.outputs)[0].inputs).sort()) {
  const name = /node_modules\/(@[^/]+\/[^/]+|[^/]+)/.exec(path)?.[1];
  if (!name) continue;
  const notice = /^\/\/ Copyright.*\n(\/\/.*\n)*/.exec(readFileSync(new URL(path, here), "utf8"))?.[0] ?? "";
  // A comment on the code may follow the Apache notice with no gap.
  notices.set(
    name,
    (notices.get(name) ?? new Set()).add(notice.replace(/(?<=limitations under the License\.\n)[^]*/, "")),
  );
}
const text = [
  "// Generated from clients/typescript, by `npm run bundle` there. Do not edit it.\n",
  ...[...notices].flatMap(([name, texts]) => [`// It holds code of ${name}:\n`, ...[...texts].filter(Boolean)]),
  outputFiles[0].text,
].join("\n");

if (!process.argv.includes("--check")) {
  writeFileSync(target, text);
} else if (!existsSync(target) || readFileSync(target, "utf8") !== text) {
  console.error("inspector/src/aggrod-client.js is stale. Run: npm --prefix clients/typescript run bundle");
  process.exitCode = 1;
}
