import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { fromJson } from "@bufbuild/protobuf";
import { EntitySchema, FrameSchema, World, distance } from "aggrod-client";

const folder = new URL("../../frames/", import.meta.url);
const files = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
const idsOf = (items) => items.map(({ id }) => `${id}`).sort();

/** What must be exactly the same. */
function factsOf({ role, kind, relation, hp, maxHp, stance, statuses, resources, cast }) {
  const stacks = statuses.map(({ id, stacks, absorbs }) => `${id} ${stacks} ${absorbs}`).sort();
  const [{ mode, targetId, sitting }, casting] = [stance, cast && [cast.skill, cast.channel, cast.lengthMs]];
  return { role, kind, relation, hp, maxHp, mode, targetId, sitting, stacks, bars: idsOf(resources), casting };
}

function compare(own, wanted) {
  const near = (a, b, slack, what) => assert.ok(Math.abs(a - b) <= slack, `${what} of ${own.kind}: ${a}, not ${b}`);
  const twin = (list, { id }) => own[list].find((item) => item.id === id);
  assert.deepEqual(factsOf(own), factsOf(wanted));
  near(distance(own.position, wanted.position), 0, 0.01, "the error in position");
  near(own.cast?.remainingMs ?? 0, wanted.cast?.remainingMs ?? 0, 1, "the cast");
  for (const status of wanted.statuses) near(twin("statuses", status).remainingMs, status.remainingMs, 1, status.id);
  for (const resource of wanted.resources) near(twin("resources", resource).value, resource.value, 0.01, resource.id);
}

test("there are recorded frames", () => assert.notEqual(files.length, 0));

for (const name of files) {
  test(`the world agrees with the server's views in ${name}`, () => {
    const lines = readFileSync(new URL(name, folder), "utf8").trim().split("\n").map(JSON.parse);
    const world = new World();
    assert.ok(lines.at(-1).view);
    for (const [at, { frame, view }] of lines.entries()) {
      world.apply(fromJson(FrameSchema, frame));
      if (!view) continue;
      try {
        const entities = view.entities.map((entity) => fromJson(EntitySchema, entity));
        assert.deepEqual(idsOf([...world.entities.values()]), idsOf(entities));
        for (const entity of entities) compare(world.entities.get(entity.id), entity);
        assert.deepEqual(idsOf([...world.marks.values()]), [...view.marks].sort());
        assert.deepEqual(world.doors, new Map(view.doors.map(({ id, open = false }) => [id, open])));
      } catch (cause) {
        throw new Error(`line ${at + 1}: ${cause.message}`, { cause });
      }
    }
  });
}
